/** Replays one conversation under one policy, and counts what it costs and what the model loses. */
import type { Conversation } from './conversation.ts'
import { type Message, sumTokens } from './message.ts'
import { hasAnchor, hasName } from './needs.ts'
import type { Planner, Policy } from './policy.ts'
import type { Prices, Usage } from './prices.ts'
import type { Call, StepRecord } from './transcripts.ts'

/** The system prompt and the host's tools. */
export const FIXED_PREFIX_TOKENS = 10_000

const RECALL_OUTPUT_TOKENS = 150
const RECALL_RESULT_TOKENS = 1500
/** Three digits are one token, so a policy that reads this text finds the right size, and no name or anchor. */
const RECALL_RESULT = '000'.repeat(RECALL_RESULT_TOKENS)

/** What one replay came to. */
export interface Reading {
  usage: Usage
  peakTokens: number
  steps: number
  recalls: number
  stepsWithNames: number
  lostNames: number
  stepsWithAnchors: number
  lostAnchors: number
  lastRequest: readonly Message[]
  /** The policy's search as the replay left it. */
  search: Planner['search']
}

/**
 * How a recall is charged.
 *
 * - `step`: it joins the history as a step of its own, and stays in view until the policy cuts it like any other.
 * - `lasting`: its result is paid for in every later request, out of any policy's reach.
 * - `free`: it is only counted, so that the bill can be compared with a real host's.
 */
export type RecallCharge = 'step' | 'lasting' | 'free'

/** Sends one request per step of `conversation`, as `policy` shapes it. */
export function replay(
  { messages, steps }: Conversation,
  policy: Policy,
  prices: Prices,
  charge: RecallCharge = 'step',
): Reading {
  const plan = policy.start(prices)
  let prefixTokens = FIXED_PREFIX_TOKENS + policy.prefixTokens
  const reading: Reading = {
    usage: { hit: 0, miss: 0, output: 0 },
    peakTokens: 0,
    steps: steps.length,
    recalls: 0,
    stepsWithNames: steps.filter((step) => step.names.length > 0).length,
    lostNames: 0,
    stepsWithAnchors: steps.filter((step) => step.anchors.length > 0).length,
    lostAnchors: 0,
    lastRequest: [],
    search: plan.search,
  }
  const history: Message[] = []
  const billed = new Map<Message, Pick<Usage, 'hit' | 'miss'>>()
  let cached: readonly Message[] = []

  function send(request: readonly Message[], reply: Message, isWarm: boolean): void {
    const tokens = prefixTokens + sumTokens(request)
    const hit = isWarm ? prefixTokens + sharedTokens(cached, request) : 0
    reading.usage.hit += hit
    reading.usage.miss += tokens - hit
    reading.usage.output += reply.tokens
    reading.peakTokens = Math.max(reading.peakTokens, tokens)
    billed.set(reply, { hit, miss: tokens - hit })
    reading.lastRequest = request
    cached = [...request, reply]
    history.push(reply)
  }

  for (const [number, { time, index, names, anchors }] of steps.entries()) {
    const previous = steps[number - 1]
    const reply = messages[index]!
    const idleMs = time - (previous?.time ?? time)
    const fresh = messages.slice(previous ? previous.index + 1 : 0, index)
    history.push(...fresh)
    const request = plan({
      history,
      view: [...cached, ...fresh],
      turn: reply.turn,
      opensTurn: !previous || messages[previous.index]!.turn !== reply.turn,
      step: number,
      time,
      billed,
    })

    const losesName = names.some((name) => !hasName(request, name))
    const losesAnchor = anchors.some((anchor) => !hasAnchor(request, anchor))
    const needsRecall = losesName || losesAnchor
    if (losesName) reading.lostNames++
    if (losesAnchor) reading.lostAnchors++
    if (needsRecall) reading.recalls++

    const isWarm = previous !== undefined && idleMs < prices.cacheLifeMs
    if (needsRecall && charge === 'step') {
      const [ask, answer] = recallStep(reply.turn, time)
      send(request, ask, isWarm)
      history.push(answer)
      send([...cached, answer], reply, true)
    } else {
      send(request, reply, isWarm)
    }
    if (needsRecall && charge === 'lasting') {
      reading.usage.hit += prefixTokens + sumTokens(request)
      reading.usage.miss += RECALL_RESULT_TOKENS
      reading.usage.output += RECALL_OUTPUT_TOKENS
      prefixTokens += RECALL_RESULT_TOKENS
    }
  }
  return reading
}

/** The least that any policy pays: each token once, the output, and the fixed prefix on every request. */
export function floorUsage({ messages, steps }: Conversation, { cacheLifeMs }: Prices): Usage {
  const sent = messages.slice(0, (steps.at(-1)?.index ?? -1) + 1)
  const output = sumTokens(sent.filter((message) => message.kind === 'reply'))
  const prefixMisses = steps.filter((step, i) => i === 0 || step.time - steps[i - 1]!.time >= cacheLifeMs).length
  return {
    hit: FIXED_PREFIX_TOKENS * (steps.length - prefixMisses),
    miss: FIXED_PREFIX_TOKENS * prefixMisses + sumTokens(sent) - output,
    output,
  }
}

function sharedTokens(cached: readonly Message[], request: readonly Message[]): number {
  const firstChange = request.findIndex((message, i) => message !== cached[i])
  return sumTokens(firstChange < 0 ? request : request.slice(0, firstChange))
}

function recallStep(turn: number, time: number): [ask: Message, answer: Message] {
  const call: Call = {
    id: `recall-${time}`,
    name: 'load_context',
    arguments: '{}',
    result: RECALL_RESULT,
    isError: false,
  }
  const step: StepRecord = { kind: 'step', time, reasoning: '', text: '', calls: [call] }
  return [
    { kind: 'reply', turn, step, text: '', tokens: RECALL_OUTPUT_TOKENS },
    { kind: 'result', turn, step, call, text: call.result, tokens: RECALL_RESULT_TOKENS },
  ]
}
