import { crc32, deflateSync } from 'node:zlib'
import { afterAll, expect, it, onTestFinished } from 'vitest'
import { Host } from '../../testbed/host.ts'
import { sourceFile } from '../../testbed/sample.ts'
import { pieces } from '../../testbed/wire.ts'

/** One host for the tests of a file. */
export async function useHost(options) {
  const host = await Host.start(options)
  afterAll(() => host.stop())
  return host
}

/** A host for the running test alone. */
export async function ownHost(options) {
  const host = await Host.start(options)
  onTestFinished(() => host.stop())
  return host
}

/**
 * Gives an `it` whose tests share the host's restarts, which are most of their time. A test gets `restart` as its
 * argument. They run one at a time, each up to its next restart, and all within the first of them that is run.
 */
export function sharingRestarts(host) {
  const tests = []
  const all = {}
  const runAll = async () => {
    for (let waiting = tests; waiting.length > 0; ) {
      for (const test of waiting) await new Promise((pause) => Object.assign(test, { pause }).resume())
      waiting = waiting.filter(({ done }) => !done)
      if (waiting.length > 0) await host.restart()
    }
  }
  return (name, body) => {
    const test = {}
    const restart = () => new Promise((resume) => Object.assign(test, { resume }).pause())
    test.resume = () => {
      test.result = body(restart)
      test.result.catch(() => {}).then(() => Object.assign(test, { done: true }).pause())
    }
    tests.push(test)
    it(name, { timeout: 300_000 }, async () => {
      all.run ??= runAll()
      await all.run
      await test.result
    })
  }
}

let files = 0

/** A call that reads a new file with `content`. */
export function readCall(chat, content) {
  return { name: 'read', input: { file_path: chat.host.file(`files/${++files}.txt`, content) } }
}

/** A turn whose prompt, result and answer hold `<mark>-prompt`, `<mark>-result` and `<mark>-answer`. */
export function work(chat, mark, size = 20, prompt = `${mark}-prompt`) {
  const call = readCall(chat, `${mark}-result\n${sourceFile('shop', size)}`)
  return chat.say(prompt, [{ calls: [call] }, { reasoning: 'Enough.', text: `${mark}-answer` }])
}

/** A new session with turns marked `t1`, `t2`, … */
export async function chatWith(host, turns, size) {
  const chat = await host.newChat()
  for (let turn = 1; turn <= turns; turn++) await work(chat, `t${turn}`, size)
  return chat
}

/** The marks of the tool results that a request holds, in order. */
export function resultsIn(body) {
  return pieces(body).flatMap((piece) => (piece.includes('"tool_result"') && /1: (\w+)-result/.exec(piece)?.[1]) || [])
}

export const times = (text, word) => text.split(word).length - 1

export function expectExtends(later, earlier) {
  expect(pieces(later).slice(0, pieces(earlier).length)).toEqual(pieces(earlier))
}

/** The log without the rows that every command leaves. */
export async function written(chat) {
  return (await chat.log()).filter(({ type }) => !type.startsWith('command/') && type !== 'session/end-seed')
}

export const blocksOf = async (chat) => (await chat.get('state')).offloaded

/** A reply that waits until `release` is called; `reached` settles when the request for it arrives. */
export function held(reply = { text: 'Released.' }) {
  const gate = {}
  const released = new Promise((resolve) => Object.assign(gate, { release: resolve }))
  gate.reached = new Promise((resolve) => {
    gate.step = () => {
      resolve()
      return released.then(() => reply)
    }
  })
  return gate
}

/** A prompt's image: a small PNG of one grey. */
export function image(grey) {
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data])
    const framed = Buffer.alloc(body.length + 8)
    framed.writeUInt32BE(data.length)
    body.copy(framed, 4)
    framed.writeUInt32BE(crc32(body), body.length + 4)
    return framed
  }
  const rows = Buffer.from(Array.from({ length: 16 }, () => [0, ...Array(16).fill(grey)]).flat())
  const png = Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.from([0, 0, 0, 16, 0, 0, 0, 16, 8, 0, 0, 0, 0])),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ])
  return { type: 'image', mediaType: 'image/png', data: png.toString('base64') }
}

export const imagesIn = (body) => body.messages.flatMap(({ content }) => content).filter(({ type }) => type === 'image')

/** The host's gauge as it has followed the log, and as a count of the surface gives it. */
export function gauge(chat) {
  return chat.host.inside(async ({ ctx }, id) => {
    const { agent } = await ctx.get('sessionController').resolveAgent(id)
    const { values } = ctx.get('sessionProjections').snapshot(agent.session)
    const messages = agent.session.deriveMessages().filter(({ role }) => role !== 'system')
    const recount = messages.reduce((total, message) => total + ctx.get('tokenMeter').estimateMessage(message), 0)
    return { ...values.contextPressure, ...values.contextBreakdown, recount }
  }, chat.id)
}
