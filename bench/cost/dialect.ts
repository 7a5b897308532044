/** Reads the recording tools' calls as DSH's, where that makes the plugin protect a step. */
import type { Call } from './transcripts.ts'

/** Whether `call` loads a skill. */
export function loadsSkill(call: Call): boolean {
  return call.name.toLowerCase() === 'skill'
}

/** The name under which DSH would log `call`. */
export function toolName(call: Call): string {
  return loadsSkill(call) ? 'skill' : call.name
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
