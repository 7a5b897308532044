/** What each of DSH's messages is to a cut. */

import type { Message } from '../outline/message.ts'
import { textOf } from '../outline/message.ts'
import type { NodeKind } from '../outline/types.ts'
import { type Header, type HostEvent, type HostMessage, OWN_KIND } from './events.ts'

const kinds = (kind: NodeKind, ...sources: string[]): [string, NodeKind][] => sources.map((source) => [source, kind])

/** User-role messages by their producer. One that is not listed is never hidden. */
const KIND_BY_SOURCE = new Map([
  ...kinds('prompt', 'user', 'user-question-reply', 'im'),
  ...kinds('trigger', 'goal', 'schedule', 'webhook'),
  ...kinds('report', 'tool-jobs', 'subagent-settled', 'subagent-user-message', 'agent-message'),
  ...kinds('snapshot', 'runtime-context', 'todo-reminder'),
  ...kinds('summary', 'compact-checkpoint'),
  ...kinds(
    'notice',
    OWN_KIND,
    'time-context',
    'tmux-context',
    'user-approval',
    'model-selection',
    'plan-mode',
    'retry',
    'working-directory',
    'repeat-tool-reminder',
    'tool-goal',
    'session-reference',
    'plugin-reference',
    'cua-activity',
    'cua-inputs-released',
  ),
])

/** The kind of an event's message. A write of a part becomes one in the outline. */
export function kindOf({ type, surfaceOp }: HostEvent, { source }: HostMessage, header: Partial<Header>): NodeKind {
  if (type === 'assistant/message') return 'reply'
  if (type === 'tool/result') return 'result'
  if (type === 'system/message') return 'system'
  if (type !== 'user/message') return 'standing'
  if (surfaceOp !== 'append') return source.kind === 'compact-checkpoint' ? 'summary' : 'foreign'
  if (source.kind === OWN_KIND && source.trigger) return 'trigger'
  if (source.kind === OWN_KIND && source.notice?.kind === 'record') return 'report'
  // A subagent takes its parent's messages as orders.
  if (source.senderSessionId !== undefined && source.senderSessionId === header.parentSession) return 'prompt'
  return KIND_BY_SOURCE.get(source.kind) ?? 'standing'
}

/** A refusal by the person that goes on to give a reason. The bare ones hold no word of theirs. */
const REFUSAL_WITH_REASON = /^(?:Error: )?the user\b[^\n]{0,300}\b(?:feedback|said|reason|comment)\b[^\n:]{0,20}:\s*\S/i

/** Whether a tool's result holds what the person said, or their approval of the plan in its call. */
export function holdsAnswer(tool: string | undefined, result: Pick<Message, 'content' | 'isError'>): boolean {
  if (result.isError) return REFUSAL_WITH_REASON.test(textOf(result))
  if (tool === 'exit_plan_mode') return !textOf(result).startsWith('The user dismissed')
  return tool === 'ask_user_question'
}
