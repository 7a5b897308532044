/** `/pin` and `/unpin`. */
import { pinsOf, setPins } from '../service/pins.ts'
import { blocksIn } from '../service/state.ts'
import { wordPins } from '../words/answers.ts'
import { type Call, command } from './command.ts'

async function listPins({ host, sessionId, say }: Call): Promise<string> {
  const { pins, warnings } = await pinsOf(host, sessionId)
  if (warnings[0]) throw warnings[0]
  return wordPins(say, [...pins])
}

/** Pins turns. */
export const pin = command({
  description: ['Keep turns from being offloaded', '固定轮次，使其不被卸载'],
  hint: '<range>',
  options: {},
  list: listPins,
  async run({ host, sessionId, say, subject }) {
    const pinned = await setPins(host, sessionId, subject, true)
    const hidden = new Set((await blocksIn(host, sessionId)).flatMap(({ turns }) => turns))
    const offloaded = pinned.filter((turn) => hidden.has(turn))
    return wordPins(say, pinned, offloaded)
  },
})

/** Unpins turns. */
export const unpin = command({
  description: ['Let pinned turns be offloaded again', '取消固定轮次'],
  hint: '<range>',
  options: {},
  list: listPins,
  run: async ({ host, sessionId, say, subject }) => wordPins(say, await setPins(host, sessionId, subject, false)),
})
