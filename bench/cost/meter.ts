/** Replays one conversation under one policy, and counts what it costs and what the model loses. */
import type { Conversation } from './conversation.ts'
import { type Message, sumTokens } from './message.ts'
import { hasAnchor, hasName } from './needs.ts'
import type { Policy } from './policy.ts'
import { CACHE_LIFE_MS, type Prices, type Usage } from './prices.ts'

/** The system prompt and the host's tools. */
export const FIXED_PREFIX_TOKENS = 10_000

const RECALL_OUTPUT_TOKENS = 150
const RECALL_RESULT_TOKENS = 1500

/** What one replay came to. */
export interface Reading {
  usage: Usage
  /** The part of `usage` that is charged for recalls. No recorded request holds it. */
  recallUsage: Usage
  peakTokens: number
  steps: number
  recalls: number
  stepsWithNames: number
  lostNames: number
  stepsWithAnchors: number
  lostAnchors: number
}

/** Sends one request per step of `conversation`, as `policy` shapes it. */
export function replay({ messages, steps }: Conversation, policy: Policy, prices: Prices): Reading {
  const plan = policy.start(prices)
  const prefixTokens = FIXED_PREFIX_TOKENS + policy.prefixTokens
  const usage: Usage = { hit: 0, miss: 0, output: 0 }
  const recallUsage: Usage = { hit: 0, miss: 0, output: 0 }
  const reading: Reading = {
    usage,
    recallUsage,
    peakTokens: 0,
    steps: steps.length,
    recalls: 0,
    stepsWithNames: steps.filter((step) => step.names.length > 0).length,
    lostNames: 0,
    stepsWithAnchors: steps.filter((step) => step.anchors.length > 0).length,
    lostAnchors: 0,
  }
  const chargeRecall = (kind: keyof Usage, tokens: number) => {
    usage[kind] += tokens
    recallUsage[kind] += tokens
  }

  let cached: readonly Message[] = []
  for (const [number, { time, index, names, anchors }] of steps.entries()) {
    const previous = steps[number - 1]
    const reply = messages[index]!
    const idleMs = time - (previous?.time ?? time)
    const request = plan({
      history: messages.slice(0, index),
      view: [...cached, ...messages.slice(previous ? previous.index + 1 : 0, index)],
      turn: reply.turn,
      opensTurn: !previous || messages[previous.index]!.turn !== reply.turn,
      step: number,
      time,
      idleMs,
    })

    const isWarm = previous !== undefined && idleMs < CACHE_LIFE_MS
    const tokens = prefixTokens + sumTokens(request)
    const hit = isWarm ? prefixTokens + sharedTokens(cached, request) : 0
    usage.hit += hit
    usage.miss += tokens - hit
    usage.output += reply.tokens

    const recalledTokens = reading.recalls * RECALL_RESULT_TOKENS
    chargeRecall(isWarm ? 'hit' : 'miss', recalledTokens)
    reading.peakTokens = Math.max(reading.peakTokens, tokens + recalledTokens)

    const losesName = names.some((name) => !hasName(request, name))
    const losesAnchor = anchors.some((anchor) => !hasAnchor(request, anchor))
    if (losesName) reading.lostNames++
    if (losesAnchor) reading.lostAnchors++
    if (losesName || losesAnchor) {
      reading.recalls++
      chargeRecall('hit', tokens + recalledTokens)
      chargeRecall('miss', RECALL_RESULT_TOKENS)
      chargeRecall('output', RECALL_OUTPUT_TOKENS)
    }
    cached = [...request, reply]
  }
  return reading
}

/** The least that any policy pays: each token once, the output, and the fixed prefix on every request. */
export function floorUsage({ messages, steps }: Conversation): Usage {
  const sent = messages.slice(0, (steps.at(-1)?.index ?? -1) + 1)
  const output = sumTokens(sent.filter((message) => message.kind === 'reply'))
  const prefixMisses = steps.filter((step, i) => i === 0 || step.time - steps[i - 1]!.time >= CACHE_LIFE_MS).length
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
