/** `/offload` and `/restore`. */
import { isBlockId } from '../outline/blocks.ts'
import * as blocks from '../service/blocks.ts'
import { blocksIn } from '../service/state.ts'
import { wordCut, wordRestore } from '../words/answers.ts'
import { listBlocks } from '../words/listings.ts'
import { wordsIn } from './arguments.ts'
import { command } from './command.ts'
import { isModeVerb, overview, runModeVerb } from './mode.ts'

/** Cuts turns, or steers automatic mode. */
export const offload = command({
  description: ['Take finished work out of what the model is sent', '把已完成的工作移出模型上下文'],
  hint: '<range> [--steps <range>] [--prompt] [--drop] [--note …] [--title …] [--dry-run] | mode manual|suggest|auto | history | apply | dismiss',
  options: { steps: 'text', prompt: 'flag', drop: 'flag', note: 'text', title: 'text', 'dry-run': 'flag' },
  list: overview,
  async run(call) {
    const { host, sessionId, say, subject, options } = call
    if (isModeVerb(subject)) return runModeVerb(call)
    const { 'dry-run': dryRun, ...span } = options
    return wordCut(say, await blocks.offload(host, sessionId, [{ range: subject, ...span }], 'user', { dryRun }))
  },
})

/** Restores turns or blocks. */
export const restore = command({
  description: ['Send offloaded turns to the model again, exactly', '把已卸载的轮次原样恢复给模型'],
  hint: '<range> [--steps <range>] [--prompt] | <block ids> | all [--dry-run]',
  options: { steps: 'text', prompt: 'flag', 'dry-run': 'flag' },
  list: async ({ host, sessionId, say }) => listBlocks(say, await blocksIn(host, sessionId)),
  async run({ host, sessionId, say, subject, options }) {
    const { 'dry-run': dryRun, ...within } = options
    const words = wordsIn(subject)
    const whole = Object.keys(within).length === 0
    const ids = whole && words.length > 0 && words.every(isBlockId)
    const what = ids
      ? { blocks: words }
      : whole && words.join() === 'all'
        ? {}
        : { turns: { range: subject, ...within } }
    return wordRestore(say, await blocks.restore(host, sessionId, what, { dryRun }))
  },
})
