/** Reads what the recording tools logged as DSH would log it, where that decides what the plugin protects. */
import type { Call, StepRecord } from './transcripts.ts'

const DSH_NAMES = new Map([
  ['Skill', 'skill'],
  ['AskUserQuestion', 'ask_user_question'],
  ['ExitPlanMode', 'exit_plan_mode'],
])

/** The producer of text that was injected right after `step`: a skill, which must stay, or a passing notice. */
export function injectedKind(step: StepRecord | undefined): string {
  return step?.calls.some((call) => toolName(call) === 'skill') ? 'skill-invocation' : 'tool-jobs'
}

/** The name under which DSH would log `call`. */
export function toolName(call: Call): string {
  return DSH_NAMES.get(call.name) ?? call.name
}

/** The todo list that `call` writes, if it writes one. */
export function todosOf(call: Call): { content: string; status: string }[] | undefined {
  if (!/^todo_?write$/i.test(call.name) || call.isError) return undefined
  const { todos } = inputOf(call)
  return Array.isArray(todos) ? todos : undefined
}

/** A call's arguments. Text that is no JSON object is wrapped in one. */
export function inputOf(call: Call): Record<string, unknown> {
  try {
    const input: unknown = JSON.parse(call.arguments)
    if (input && typeof input === 'object' && !Array.isArray(input)) return { ...input }
  } catch {
    // Models sometimes write broken JSON.
  }
  return { text: call.arguments }
}
