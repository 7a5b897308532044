/** Kills the real host at random moments during mixed operations, and checks that nothing is lost. */
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import type { State } from '../src/api.ts'
import { type Chat, RouteError } from './chat.ts'
import type { Host } from './host.ts'
import type { Step } from './model.ts'
import { sourceFile } from './sample.ts'
import { pieces, textOf, type WireBody } from './wire.ts'

/** How often each operation is chosen. `run` is a turn long enough for automatic mode to cut between its steps. */
const WEIGHTS = { turn: 2, run: 2, offload: 2, steps: 2, cancel: 3, merge: 1, rename: 1, pin: 1, klip: 1, 'ask-ai': 1 }
const KILL_ONE_IN = 4
const RUN_STEPS = 8
const SMALL_TARGET = { mode: 'auto', targetTokens: 14_000 }

type Kind = keyof typeof WEIGHTS

/** How long a run is, and its random choices. */
export interface Run {
  operations: number
  seed: number
}

/** What a run did. `automatic` counts the blocks that automatic mode was seen to make. */
export type Counts = Record<'operations' | 'kills' | 'interrupted' | 'sessions' | 'automatic', number>

/** What the model has been sent in a session, and so must never be lost: prompts, and results by their marks. */
interface Told {
  prompts: string[]
  results: Map<string, string>
}

/** One operation, and the turns whose blocks or pins it may change. */
interface Operation {
  kind: Kind
  turns: number[]
  perform(): Promise<unknown>
}

/**
 * After each kill every session must reopen, and those that the operation did not touch must be unchanged. In the one
 * that it touched, blocks and pins may have moved only as asked, and the next request must agree with them.
 * At the end each session is restored whole and must send every result that it ever sent, once and in order.
 */
export async function killAtRandom(host: Host, run: Run): Promise<Counts> {
  const choices = fc.record({
    kind: fc.oneof(
      ...Object.entries(WEIGHTS).map(([kind, weight]) => ({ arbitrary: fc.constant(kind as Kind), weight })),
    ),
    dice: fc.noBias(fc.array(fc.nat(9999), { minLength: 5, maxLength: 5 })),
  })
  const script = fc.sample(choices, { seed: run.seed, numRuns: run.operations })
  const told = new Map<Chat, Told>()
  const lastsMs = new Map<Kind, number>()
  let serial = 0

  // The host has stored a request's messages by the time that the model gets it.
  const turn = (chat: Chat, calls: number, size: number): Promise<unknown> => {
    const { prompts, results } = told.get(chat)!
    const prompt = `Prompt ${++serial}.`
    const marks = Array.from({ length: calls }, () => `mark${++serial}x`)
    const steps = [...marks, undefined].map(
      (mark, index): Step =>
        (body) => {
          if (index === 0) prompts.push(prompt)
          else results.set(marks[index - 1]!, resultsIn(body).at(-1)!)
          if (!mark) return { text: 'Done.' }
          const file_path = host.file(`f${++serial}.txt`, `${mark}\n${sourceFile('shop', size)}`)
          return { calls: [{ name: 'read', input: { file_path } }] }
        },
    )
    return chat.say(prompt, steps)
  }
  const choose = (chat: Chat, state: State, kind: Kind, [a, b]: number[]): Operation => {
    const first = (a! % state.turns.length) + 1
    const turns = Array.from({ length: kind === 'steps' ? 1 : 1 + (b! % 3) }, (_, index) => first + index)
    const range = `${first}..${turns.at(-1)}`
    const tombSeq = state.offloaded[a! % state.offloaded.length]?.id ?? 'b0'
    const post = (route: string, body: object) => () => chat.post(route, body)
    const performs: Record<Kind, () => Promise<unknown>> = {
      turn: () => turn(chat, 2, 12),
      run: () => turn(chat, RUN_STEPS, 40),
      offload: post('offload', { range }),
      steps: post('offload', { range, steps: `${1 + (b! % 2)}..2` }),
      cancel: post('cancel', { range }),
      merge: post('merge', { tombSeq }),
      rename: post('rename', { tombSeq, title: `Title ${a}` }),
      pin: post(b! % 2 ? 'unpin' : 'pin', { range }),
      'ask-ai': post('ask-ai', { range }),
      async klip() {
        const { sessionId } = await chat.post('klip', { range: '..' })
        told.set(host.chat(sessionId), structuredClone(told.get(chat)!))
      },
    }
    return { kind, turns, perform: performs[kind] }
  }

  const first = await host.newChat()
  told.set(first, { prompts: [], results: new Map() })
  for (let count = 0; count < 4; count++) await turn(first, 2, 12)

  const counts = { kills: 0, interrupted: 0, automatic: 0 }
  for (const { kind, dice } of script) {
    const chats = [...told.keys()]
    const chat = chats[dice[2]! % chats.length]!
    const kill = dice[3]! % KILL_ONE_IN === 0
    const others = chats.filter((each) => each !== chat)
    const pictures = kill ? await Promise.all(others.map(pictureOf)) : []
    const before: State = await chat.get('state')
    const operation = choose(chat, before, kind, dice)
    if (kind === 'run') await chat.post('auto', SMALL_TARGET)

    const started = performance.now()
    const outcome = operation.perform().then(
      () => undefined,
      (error: unknown) => (error instanceof RouteError && error.status < 500 ? undefined : error),
    )
    if (kill) {
      await sleep(((lastsMs.get(kind) ?? 30) * dice[4]!) / 9999)
      await host.halt('SIGKILL')
      counts.kills++
      if (await outcome) counts.interrupted++
      await host.boot()
    } else {
      assert.ifError(await outcome)
      lastsMs.set(kind, performance.now() - started)
    }
    if (kind === 'run') {
      await chat.post('auto', { mode: 'manual' })
      const { offloaded }: State = await chat.get('state')
      counts.automatic += offloaded.filter(({ id }) => !before.offloaded.some((block) => block.id === id)).length
    }
    if (!kill) continue

    for (const { sessionId } of await host.sessions()) await host.chat(sessionId).log()
    assert.deepEqual(await Promise.all(others.map(pictureOf)), pictures)
    checkMoves(before, await chat.get('state'), operation)
    await checkNextRequest(chat, told.get(chat)!)
  }

  // A clip whose answer was cut off is not among the known ones, and must work all the same.
  const sessions = await host.sessions()
  for (const { sessionId } of sessions) {
    const chat = [...told.keys()].find(({ id }) => id === sessionId) ?? host.chat(sessionId)
    await chat.command('/restore all')
    const results = [...(told.get(chat)?.results.values() ?? [])]
    assert.deepEqual(
      resultsIn(await chat.say('Last')).filter((piece) => results.includes(piece)),
      results,
    )
  }
  assert.ok([...told.keys()].every(({ id }) => sessions.some(({ sessionId }) => sessionId === id)))
  return { operations: script.length, ...counts, sessions: sessions.length }
}

function resultsIn(body: WireBody): string[] {
  return pieces(body).filter((piece) => piece.includes('"tool_result"'))
}

async function pictureOf(chat: Chat): Promise<unknown> {
  const { turns, offloaded, warnings }: State = await chat.get('state')
  return { offloaded, warnings, pinned: turns.map(({ pinned }) => pinned) }
}

/** An operation may be done in part, but only on its own turns and in its own direction. Pins change all or not at all. */
function checkMoves(before: State, after: State, { kind, turns }: Operation): void {
  assert.deepEqual(after.warnings, [])
  const pairs = before.turns.map((old, index) => ({ old, now: after.turns[index]!, named: turns.includes(old.turn) }))
  for (const { old, now, named } of pairs) {
    const folds = !old.pinned && (kind === 'run' || (named && (kind === 'offload' || kind === 'steps')))
    const allowed = folds ? 1 : named && kind === 'cancel' ? -1 : 0
    const moved = Math.sign(now.offloadedTokens - old.offloadedTokens)
    assert.ok(moved === 0 || moved === allowed, `${kind} changed the blocks of turn ${old.turn}`)
    assert.ok(now.pinned === old.pinned || (named && kind === 'pin'), `${kind} changed the pin of turn ${old.turn}`)
  }
  if (pairs.every(({ old, now }) => old.pinned === now.pinned)) return
  assert.equal(new Set(pairs.filter(({ named }) => named).map(({ now }) => now.pinned)).size, 1)
}

/** Every prompt is sent. Every result is either sent as it was or held by one listed block, whose digest is sent. */
async function checkNextRequest(chat: Chat, { prompts, results }: Told): Promise<void> {
  const { offloaded }: State = await chat.get('state')
  const body = await chat.say('Next')
  const text = textOf(body)
  for (const prompt of prompts) assert.ok(text.includes(prompt), `"${prompt}" is not sent`)
  const hidden: string[] = []
  for (const { id } of offloaded) {
    const { text: digests } = await chat.post('digest', { tombSeq: id })
    const lines: string[] = digests.split('\n').filter(Boolean)
    assert.ok(
      lines.length > 0 && lines.every((line) => text.includes(line)),
      `The digest of ${id} is not sent: "${digests}"`,
    )
    hidden.push((await chat.post('export', { tombSeq: id, format: 'json' })).text)
  }
  const sent = resultsIn(body)
  for (const [mark, result] of results) {
    const places = [...sent.filter((piece) => piece === result), ...hidden.filter((block) => block.includes(mark))]
    assert.equal(places.length, 1, `${mark} is in ${places.length} places`)
  }
}
