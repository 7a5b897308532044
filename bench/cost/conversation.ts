/** Turns a transcript into messages, and finds what each step needed to have in view. */
import { countTokens } from '../tokenizer.ts'
import { type Message, TOOL_FRAMING_TOKENS } from './message.ts'
import { anchorsOf, argumentText, hasAnchor, hasName, namesIn } from './needs.ts'
import type { StepRecord, Transcript } from './transcripts.ts'

/** One request to replay. */
export interface Step {
  time: number
  /** The position of the model's reply in `messages`; all before it is the history. */
  index: number
  /** The names in the step's call arguments that the recorded model had in view. */
  names: string[]
  /** The anchors of the step's edits that the recorded model had in view. */
  anchors: string[]
}

/** A transcript, ready to be replayed under any policy. */
export interface Conversation {
  name: string
  messages: Message[]
  steps: Step[]
}

/** Counts every message of `transcript` and lists its steps. */
export function toConversation({ name, records }: Transcript): Conversation {
  const messages: Message[] = []
  const steps: Step[] = []
  let turn = 0
  let awaitsPrompt = true
  let visibleFrom = 0
  for (const record of records) {
    if (record.kind === 'summary') {
      visibleFrom = messages.length
    } else if (record.kind === 'step') {
      const seen = messages.slice(visibleFrom)
      const names = [...namesIn(record.calls.map(argumentText).join('\n'))].filter((used) => hasName(seen, used))
      const anchors = record.calls.flatMap(anchorsOf).filter((anchor) => hasAnchor(seen, anchor))
      steps.push({ time: record.time, index: messages.length, names, anchors })
      turn = Math.max(turn, 1)
      messages.push(...stepMessages(record, turn))
      awaitsPrompt = true
    } else {
      if (record.kind === 'user' && awaitsPrompt) {
        turn++
        awaitsPrompt = false
      }
      messages.push({ kind: record.kind, turn: Math.max(turn, 1), text: record.text, tokens: countTokens(record.text) })
    }
  }
  return { name, messages, steps }
}

function stepMessages(step: StepRecord, turn: number): Message[] {
  const callTokens = step.calls.reduce((sum, call) => sum + countTokens(call.arguments) + TOOL_FRAMING_TOKENS, 0)
  const text = [step.reasoning, step.text, ...step.calls.map(argumentText)].join('\n')
  const tokens = countTokens(step.reasoning) + countTokens(step.text) + callTokens
  const results = step.calls.map((call): Message => {
    return {
      kind: 'result',
      turn,
      step,
      call,
      text: call.result,
      tokens: countTokens(call.result) + TOOL_FRAMING_TOKENS,
    }
  })
  return [{ kind: 'reply', turn, step, text, tokens }, ...results]
}
