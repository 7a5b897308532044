/** Stock DSH and the peers' default policies, re-implemented from their documentation. */
import { type Message, note, sumTokens, TOOL_FRAMING_TOKENS } from './message.ts'
import { FIXED_PREFIX_TOKENS } from './meter.ts'
import type { Moment, Planner, Policy } from './policy.ts'

const TRIGGER_TOKENS = 100_000
const PLACEHOLDER_TOKENS = TOOL_FRAMING_TOKENS + 10

const CLIFF = { keptSteps: 3, callChars: 150, resultChars: 500 }
const STUBS = { everyTurns: 10, keptTurns: 2, minTokens: 20_000, minTurnTokens: 800, stubTokens: 90 }

function peer(name: string, label: string, start: () => Planner): Policy {
  return { name, label, prefixTokens: 0, start }
}

function isOverTrigger({ view }: Moment): boolean {
  return FIXED_PREFIX_TOKENS + sumTokens(view) > TRIGGER_TOKENS
}

/** Whenever `isDue`, replaces all results but the last `kept` with a placeholder. */
function maskResults(kept: number, isDue: (moment: Moment) => boolean): Planner {
  return (moment) => {
    if (!isDue(moment)) return moment.view
    const old = new Set<Message>(moment.view.filter((message) => message.kind === 'result').slice(0, -kept))
    return moment.view.map((message) => (old.has(message) ? note(message.turn, '', PLACEHOLDER_TOKENS) : message))
  }
}

function cliffLines(message: Message): string[] {
  switch (message.kind) {
    case 'note':
      return []
    case 'reply':
      return [
        message.step.text,
        ...message.step.calls.map((call) => `${call.name} ${call.arguments.slice(0, CLIFF.callChars)}`),
      ]
    case 'result':
      return message.text.length <= CLIFF.resultChars ? [message.text] : []
    default:
      return [message.text]
  }
}

/** Keeps the opening prompt and the last steps, folds what lies between, and drops the previous fold. */
function cliff(moment: Moment): readonly Message[] {
  const { view, turn } = moment
  const firstKept = view.filter((message) => message.kind === 'reply').at(-CLIFF.keptSteps)
  if (!firstKept || !isOverTrigger(moment)) return view
  const start = view.findIndex((message) => message.kind !== 'user' && message.kind !== 'context')
  const end = view.indexOf(firstKept)
  if (start === end) return view
  const fold = note(turn, view.slice(start, end).flatMap(cliffLines).join('\n'))
  return [...view.slice(0, start), fold, ...view.slice(end)]
}

function stubTurns(): Planner {
  let lastCutTurn = 0
  return ({ view, turn, opensTurn }) => {
    if (!opensTurn || turn - lastCutTurn < STUBS.everyTurns) return view
    const turns = Array.from({ length: turn }, (_, i) => view.filter((message) => message.turn === i + 1))
    const large = turns.slice(0, -STUBS.keptTurns).filter((messages) => sumTokens(messages) >= STUBS.minTurnTokens)
    if (sumTokens(large.flat()) < STUBS.minTokens) return view
    lastCutTurn = turn
    const stub = (first: Message) => note(first.turn, '', STUBS.stubTokens)
    return turns.flatMap((messages) => (large.includes(messages) ? [stub(messages[0]!)] : messages))
  }
}

/** Sends everything. DSH compacts only near its 1M window, which the replay does not model. */
export const stock: Policy = peer('stock', 'Stock DSH', () => (moment) => moment.view)

/** The policies to compare with, stock first. */
export const peers: readonly Policy[] = [
  stock,
  peer('maskEveryStep', 'Mask all but the last 10 results, every step', () => maskResults(10, () => true)),
  peer('maskEvery50', 'The same, every 50 steps', () => maskResults(10, ({ step }) => step % 50 === 0)),
  peer('contextEditing', 'Anthropic context editing', () => maskResults(3, isOverTrigger)),
  peer('cliffCompaction', 'CliffCompaction', () => cliff),
  peer('contextOffload', 'dsh-context-offload', stubTurns),
]
