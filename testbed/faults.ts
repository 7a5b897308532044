/** Kills the real host at random moments during mixed operations, and checks that nothing is lost. */
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { type Chat, RouteError } from './chat.ts'
import type { Host } from './host.ts'
import { sourceFile } from './sample.ts'
import { pieces } from './wire.ts'

const KINDS = [
  'turn',
  'turn',
  'offload',
  'offload',
  'offload',
  'cancel',
  'cancel',
  'merge',
  'rename',
  'pin',
  'klip',
  'ask-ai',
] as const
const KILL_ONE_IN = 4

/** How long a run is, and its random choices. */
export interface Run {
  operations: number
  seed: number
}

/**
 * After each kill every session must reopen, and those that the operation did not touch must be unchanged.
 * At the end each session is restored whole and must send every finished turn, once and in order.
 */
export async function killAtRandom(
  host: Host,
  run: Run,
): Promise<{ operations: number; kills: number; interrupted: number; sessions: number }> {
  const choices = fc.record({
    kind: fc.constantFrom(...KINDS),
    dice: fc.noBias(fc.array(fc.nat(9999), { minLength: 5, maxLength: 5 })),
  })
  const script = fc.sample(choices, { seed: run.seed, numRuns: run.operations })
  /** The pieces of each finished turn's result, as the model first saw them. */
  const expected = new Map<Chat, string[]>()
  const lastsMs = new Map<string, number>()
  let serial = 0

  const turn = async (chat: Chat): Promise<void> => {
    const mark = `mark${++serial}x`
    const call = { name: 'read', input: { file_path: host.file(`${mark}.txt`, `${mark}\n${sourceFile('shop', 12)}`) } }
    const body = await chat.say(`Read ${mark}`, [{ calls: [call] }])
    expected.get(chat)!.push(pieces(body).findLast((piece) => piece.includes('"tool_result"'))!)
  }
  const perform = async (chat: Chat, kind: (typeof KINDS)[number], [a, b]: number[]): Promise<void> => {
    const { turns, offloaded } = await chat.get('state')
    const range = `${(a! % turns.length) + 1}..${(a! % turns.length) + 1 + (b! % 3)}`
    const tombSeq = offloaded[a! % offloaded.length]?.id ?? 'b0'
    if (kind === 'turn') return turn(chat)
    if (kind === 'klip') {
      const { sessionId } = await chat.post('klip', { range: '..' })
      expected.set(host.chat(sessionId), [...expected.get(chat)!])
    } else if (kind === 'merge' || kind === 'rename')
      await chat.post(kind, { tombSeq, ...(kind === 'rename' && { title: `Title ${a}` }) })
    else await chat.post(kind === 'pin' && b! % 2 ? 'unpin' : kind, { range })
  }
  const picture = async (chat: Chat): Promise<unknown> => {
    const { turns, offloaded, warnings } = await chat.get('state')
    return { offloaded, warnings, pinned: turns.map((each: { pinned: boolean }) => each.pinned) }
  }

  const first = await host.newChat()
  expected.set(first, [])
  for (let count = 0; count < 4; count++) await turn(first)

  const counts = { kills: 0, interrupted: 0 }
  for (const { kind, dice } of script) {
    const chats = [...expected.keys()]
    const chat = chats[dice[2]! % chats.length]!
    const kill = dice[3]! % KILL_ONE_IN === 0
    const others = chats.filter((each) => each !== chat)
    const pictures = kill ? await Promise.all(others.map(picture)) : []
    const started = performance.now()
    const outcome = perform(chat, kind, dice).then(
      () => undefined,
      (error: unknown) => (error instanceof RouteError && error.status < 500 ? undefined : error),
    )
    if (!kill) {
      assert.ifError(await outcome)
      lastsMs.set(kind, performance.now() - started)
      continue
    }
    await sleep(((lastsMs.get(kind) ?? 30) * dice[4]!) / 9999)
    await host.halt('SIGKILL')
    counts.kills++
    if (await outcome) counts.interrupted++
    await host.boot()
    for (const { sessionId } of await host.sessions()) await host.chat(sessionId).log()
    assert.deepEqual(await Promise.all(others.map(picture)), pictures)
    assert.deepEqual((await chat.get('state')).warnings, [])
  }

  // A clip whose answer was cut off is not among the expected ones, and must work all the same.
  const sessions = await host.sessions()
  for (const { sessionId } of sessions) {
    const chat = [...expected.keys()].find(({ id }) => id === sessionId) ?? host.chat(sessionId)
    await chat.command('/restore all')
    const results = expected.get(chat) ?? []
    assert.deepEqual(
      pieces(await chat.say('Last')).filter((piece) => results.includes(piece)),
      results,
    )
  }
  assert.ok([...expected.keys()].every(({ id }) => sessions.some(({ sessionId }) => sessionId === id)))
  return { operations: script.length, ...counts, sessions: sessions.length }
}
