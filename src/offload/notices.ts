/** What the plugin tells the model when it acts by itself. */

/** The facts of a notice, from which the page words it in the user's language. */
export type NoticeFacts =
  | { kind: 'auto'; spans: number; tokens: number }
  | { kind: 'ask'; candidates: number }
  | { kind: 'refold'; blocks: string[] }

/** A message from the plugin to the model. */
export interface Notice {
  text: string
  facts: NoticeFacts
  /** The turns whose words it repeats. */
  quotedTurns?: number[]
}

/** Follows an automatic cut. */
export function autoNotice(spans: number, tokens: number): string {
  return `Offloaded ${spans} finished span${spans === 1 ? '' : 's'}, about ${tokens} tokens. load_context reads or searches them.`
}

/** Follows the folding of restored parts that no longer fit. */
export function refoldNotice(blocks: readonly string[]): string {
  return `The request was over the model's window, so restored text was offloaded again: ${blocks.join(', ')}. load_context reads it.`
}
