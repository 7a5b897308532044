/** What clips, records and exports share about secrets. */
import type { RedactInput, Secrets } from '../api.ts'
import { accountOf, type Detail, type Passage } from '../clip/account.ts'
import type { Source } from '../host/source.ts'
import { checkLimit } from '../limits.ts'
import type { Node } from '../outline/types.ts'

/** The texts to redact besides secrets; undefined if nothing is to be redacted. */
export function textsToRedact(redact: RedactInput | undefined): string[] | undefined {
  if (!redact) return undefined
  const texts = redact === true ? [] : redact.map((text) => text.trim().toWellFormed()).filter(Boolean)
  checkLimit('redact', texts.join(' ').length)
  return [...new Set(texts)]
}

/**
 * What an answer says of the secrets in `nodes`, which are messages of the source's `original`, told in `detail`.
 *
 * @param told The account that is given of them, if there is one.
 */
export function secretsIn(
  source: Source,
  nodes: readonly Node[],
  detail: Detail,
  named: readonly string[] | undefined,
  told?: readonly Passage[],
): Secrets {
  const leaving = nodes.filter(({ message }) => !source.isStub(message))
  const account = (): readonly Passage[] =>
    told && source.outline === source.original ? told : accountOf(source.original, leaving, detail)
  const tally = source.tally(detail === 'all' ? leaving : account().map(({ text }) => text))
  return {
    secrets: tally.counts,
    redacted: named !== undefined,
    unmatched: named?.filter((text) => !tally.hasNamed(text)) ?? [],
  }
}
