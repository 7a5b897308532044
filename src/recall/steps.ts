/** A turn opened to its prompt, its steps and its answer. */
import type { Actions, Whereabouts } from '../outline/turns.ts'

/** One call of a step. */
export interface CallView {
  tool: string
  /** Its command, path or other main argument, on one short line. */
  target: string
  failed: boolean
}

/** A prompt, a step, the final answer, or a message from the host such as instructions or a notice. */
export interface StepView {
  kind: 'prompt' | 'step' | 'answer' | 'context'
  /** The step that it is, or that it came before. */
  step: number
  /** Its recorded messages, which `read` takes. */
  startSeq: number
  endSeq: number
  /** The first words of its text. */
  preview: string
  calls: CallView[]
  /** Its size as recorded. */
  tokens: number
  /** What the model is sent for it now. A digest counts at the first step that it stands for. */
  sentTokens: number
  status: Whereabouts | 'running'
  /** The block that hides it, if one does. */
  block: string | null
  /** Why it cannot be offloaded, though it is sent. `standing`: instructions, a skill or an open todo list. */
  stays: 'standing' | 'running' | 'pinned' | null
  can: Actions
}
