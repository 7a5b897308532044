/** Replays a conversation through the real DSH with the plugin installed, and bills what the scripted model received. */

import { TOOLS } from '../../src/tools/schemas.ts'
import type { Chat } from '../../testbed/chat.ts'
import { Host } from '../../testbed/host.ts'
import type { Received, Reply } from '../../testbed/model.ts'
import { type WireBlock, wordsOf } from '../../testbed/wire.ts'
import { countTokens } from '../tokenizer.ts'
import type { Conversation } from './conversation.ts'
import { injectedKind, inputOf, todosOf } from './dialect.ts'
import { type Message, TOOL_FRAMING_TOKENS } from './message.ts'
import { FIXED_PREFIX_TOKENS } from './meter.ts'
import { FLASH, type Usage } from './prices.ts'
import { type Cue, inject, registerTools, skipTime, standIn } from './stage.ts'
import type { StepRecord } from './transcripts.ts'

/** Recorded results are sent whole, as they are offline. */
const NO_SPILL = [{ id: 'spill-policy', disabled: true }]
/** Stands where the protocol needs text and the recording has none. */
const FILLER = '.'
/** The host's clock is moved over pauses of this length. Shorter ones mean nothing to a cache or to the policy. */
const PAUSE_MS = 5 * 60_000

/** One request and its reply. */
interface Scene {
  turn: number
  step: StepRecord
  /** The prompts and injected texts since the step before. */
  incoming: Message[]
  /** The time since the step before. */
  idleMs: number
}

/** What `conversation` is billed for in the real host. In manual mode that is stock DSH's bill: no schemas are counted. */
export function replayLive(conversation: Conversation, mode: 'manual' | 'auto'): Promise<Usage> {
  return withReplay(conversation, { mode, patch: NO_SPILL, prepare: padPrefix }, ({ requests }, scenes) => {
    if (requests.length !== scenes.length)
      throw new Error(`${conversation.name}: DSH sent ${requests.length} requests for ${scenes.length} steps`)
    return usageOf(requests, mode === 'auto')
  })
}

/** Adds a tool that brings the host's prefix to the method's size, since the policy weighs the whole request. */
async function padPrefix({ host }: Chat): Promise<void> {
  const { system = '', tools } = await (await host.newChat()).say(FILLER)
  const missingTokens = FIXED_PREFIX_TOKENS - countTokens(system + JSON.stringify(tools))
  // Three digits are one token.
  await registerTools(host, [standIn('padding')], {}, '000'.repeat(Math.max(1, missingTokens)))
}

/** How a replay's host is set up. `prepare` runs before the first turn. */
interface Setup {
  mode: 'manual' | 'auto'
  patch: object[]
  prepare?(chat: Chat): Promise<void>
}

/** Plays `conversation` in a host of its own, and gives what `read` makes of the session. */
export async function withReplay<Result>(
  conversation: Conversation,
  { mode, patch, prepare }: Setup,
  read: (chat: Chat, scenes: readonly Scene[]) => Result | Promise<Result>,
): Promise<Result> {
  const scenes = scenesOf(conversation)
  const host = await Host.start({ patch })
  try {
    host.model.count = blockTokens
    const tools = scenes.flatMap(({ step }) => step.calls.map(({ name }) => standIn(name)))
    await registerTools(host, [...new Set(tools)], cuesOf(scenes))
    const chat = await host.newChat()
    await chat.post('auto', { mode })
    await prepare?.(chat)
    for (const turn of new Set(scenes.map((scene) => scene.turn))) await playTurn(chat, scenes, turn)
    return await read(chat, scenes)
  } finally {
    await host.stop()
  }
}

function scenesOf({ messages, steps }: Conversation): Scene[] {
  return steps.map(({ index, time }, number) => {
    const previous = steps[number - 1]
    const { turn, step } = messages[index] as Extract<Message, { kind: 'reply' }>
    const incoming = messages.slice(previous ? previous.index + 1 : 0, index).filter(({ kind }) => kind !== 'result')
    return { turn, step, incoming, idleMs: time - (previous?.time ?? time) }
  })
}

/** Recorded ids need not be unique. */
function callId(scene: number, call: number): string {
  return `call_${scene}_${call}`
}

/** Whether the time until the next request passes while this scene's calls run, as it does within a turn. */
function pausesInCall(scenes: readonly Scene[], number: number): boolean {
  const [scene, next] = [scenes[number], scenes[number + 1]]
  return !!scene && scene.step.calls.length > 0 && next?.turn === scene.turn && next.idleMs >= PAUSE_MS
}

function cuesOf(scenes: readonly Scene[]): Record<string, Cue> {
  const cues: Record<string, Cue> = {}
  for (const [number, { step, turn }] of scenes.entries()) {
    const endsTurn = scenes[number + 1]?.turn !== turn
    for (const [index, call] of step.calls.entries()) {
      const takesMs = index === 0 && pausesInCall(scenes, number) ? scenes[number + 1]!.idleMs : 0
      cues[callId(number, index)] = {
        result: call.result,
        isError: call.isError,
        endsTurn,
        takesMs,
        todos: todosOf(call),
      }
    }
  }
  return cues
}

async function playTurn(chat: Chat, scenes: readonly Scene[], turn: number): Promise<void> {
  const prepare = async (number: number): Promise<void> => {
    const { incoming, idleMs } = scenes[number]!
    if (idleMs >= PAUSE_MS && !pausesInCall(scenes, number - 1)) await skipTime(chat.host, idleMs)
    for (const { kind, text } of incoming)
      if (kind === 'context') await inject(chat, injectedKind(scenes[number - 1]?.step), text || FILLER)
  }
  const answer = async (number: number): Promise<Reply> => {
    const { step } = scenes[number]!
    const next = scenes[number + 1]
    // The request before a long pause leaves nothing in the cache.
    const { model } = chat.host
    model.caches = (next?.idleMs ?? 0) < FLASH.cacheLifeMs
    if (!model.caches) model.expireCache()
    if (next?.turn === turn) {
      await prepare(number + 1)
      if (step.calls.length === 0 && next.incoming.length === 0) await inject(chat, injectedKind(step), FILLER)
    }
    return replyOf(step, number)
  }

  const numbers = scenes.flatMap((scene, number) => (scene.turn === turn ? number : []))
  const prompts = scenes[numbers[0]!]!.incoming.filter(({ kind }) => kind === 'user')
  await prepare(numbers[0]!)
  await chat.say(
    prompts
      .map(({ text }) => text)
      .join('\n')
      .trim() || FILLER,
    numbers.map((number) => () => answer(number)),
  )
}

function replyOf({ reasoning, text, calls }: StepRecord, number: number): Reply {
  return {
    reasoning: reasoning || (calls.length > 0 ? FILLER : ''),
    text: text || (calls.length > 0 ? '' : FILLER),
    calls: calls.map((call, index) => ({ id: callId(number, index), name: standIn(call.name), input: inputOf(call) })),
  }
}

function blockTokens(block: WireBlock): number {
  if (block.type === 'tool_use') return countTokens(JSON.stringify(block.input)) + TOOL_FRAMING_TOKENS
  return countTokens(wordsOf(block)) + (block.type === 'tool_result' ? TOOL_FRAMING_TOKENS : 0)
}

/** The scripted model's counts, with the method's fixed prefix in place of the host's. */
function usageOf(requests: readonly Received[], countsSchemas: boolean): Usage {
  const usage = { hit: 0, miss: 0, output: 0 }
  for (const { body, hitTokens, missTokens, outputTokens } of requests) {
    const schemas = body.tools!.filter(({ name }) => Object.hasOwn(TOOLS, name))
    const prefixTokens = FIXED_PREFIX_TOKENS + (countsSchemas ? countTokens(JSON.stringify(schemas)) : 0)
    const extraTokens = prefixTokens - countTokens((body.system ?? '') + JSON.stringify(body.tools))
    const hit = hitTokens === 0 ? 0 : hitTokens + extraTokens
    usage.hit += hit
    usage.miss += hitTokens + missTokens + extraTokens - hit
    usage.output += outputTokens
  }
  return usage
}
