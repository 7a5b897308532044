/** Joins the lines of an answer. */
import type { Refusal } from '../errors.ts'
import { wordRefusal } from './refusals.ts'
import type { Say } from './say.ts'

/** Lines, then the warnings. */
export function paragraph(say: Say, lines: (string | false)[], warnings: readonly Refusal[] = []): string {
  return [...lines.filter(Boolean), ...warnings.map((warning) => wordRefusal(say, warning))].join('\n')
}
