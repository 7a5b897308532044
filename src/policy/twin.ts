/**
 * The prompt of a twin session on stock DSH: the same messages, no cuts, and the host's own trimming and summaries.
 *
 * The twin is the session plus what its cuts hide, less what the host would have removed by now. When the host really
 * summarises the session, the two are alike again.
 */
import type { Limits } from '../offload/room.ts'
import { textOf } from '../outline/message.ts'
import { originalsOf } from '../outline/surface.ts'
import type { Node } from '../outline/types.ts'

/** The host trims a result of over 8,192 characters to its two ends. */
const TRIM = { overChars: 8192, keptChars: 5160 }
/** The size of a summary, until the session has one of its own to go by. */
const SUMMARY_TOKENS = 1500

/** What the host did to make room. All sizes are by our estimate. */
export interface Relief {
  /** How much of the prompt's start is as it was. */
  unchangedTokens: number
  /** Its request for a summary. */
  summary?: { promptTokens: number; cachedTokens: number; outputTokens: number }
}

interface Item {
  node: Node
  tokens: number
  gaugeTokens: number
}

/** The twin's prompt, as far as it differs from the session's uncut one. */
export class Twin {
  /** What the session has and the twin has not: what the host would have removed, and what `omit` was given. */
  removedTokens = 0
  /** It has had a summary that the session has not. */
  summarised = false

  private readonly items: Item[] = []
  /** The messages that the host has really replaced. */
  private readonly gone = new Set<Node>()
  /** Items before the first are summarised, and those before the second trimmed. */
  private keptFrom = 0
  private trimmedTo = 0
  private summaryTokens = SUMMARY_TOKENS
  private readonly total = { tokens: 1, gaugeTokens: 1 }

  /** Takes in a message that joined the session. */
  add(node: Node): void {
    const item = { node, tokens: node.tokens, gaugeTokens: node.gaugeTokens }
    this.items.push(item)
    this.total.tokens += item.tokens
    this.total.gaugeTokens += item.gaugeTokens
  }

  /** Takes in a message that only the cuts made necessary. */
  omit(node: Node): void {
    this.removedTokens += node.tokens
  }

  /** Takes in a replacement that is not a cut of ours. */
  follow(replacement: Node): void {
    for (const node of originalsOf([replacement])) this.gone.add(node)
    if (replacement.kind !== 'summary') return
    this.summaryTokens = replacement.tokens
    this.summarised = false
    this.removedTokens = this.keptFrom = this.trimmedTo = 0
    for (const item of this.items) Object.assign(item, { tokens: item.node.tokens, gaugeTokens: item.node.gaugeTokens })
  }

  /**
   * Makes room as the host would, if it would. `uncutTokens` is the session's prompt with nothing cut, `headTokens` its
   * tools and system prompt, and `scale` what the provider counts for each token of our estimate.
   */
  relieve(uncutTokens: number, headTokens: number, scale: number, limits: Limits): Relief | undefined {
    const size = (): number => uncutTokens - this.removedTokens
    // The gauge is the host's own count, or the last bill if that is higher.
    const pressed = (): boolean =>
      size() * Math.max(scale, this.total.gaugeTokens / this.total.tokens) >= limits.compactAt
    const overflows = !pressed() && size() * scale > limits.overflowAt
    if (!pressed() && !overflows) return undefined

    const unchangedTokens = size() - this.trim()
    if (!overflows && !pressed()) return { unchangedTokens }
    const retained = this.retain(overflows ? 0 : (limits.retainTokens ?? 0))
    const promptTokens = size() - retained
    this.removedTokens += Math.max(0, promptTokens - headTokens - this.summaryTokens)
    this.summarised = true
    const cachedTokens = Math.min(promptTokens, unchangedTokens)
    return { unchangedTokens: headTokens, summary: { promptTokens, cachedTokens, outputTokens: this.summaryTokens } }
  }

  /** Trims the long results, and gives the size that the prompt had from the first of them on. */
  private trim(): number {
    let tailTokens = 0
    for (const item of this.items.slice(Math.max(this.keptFrom, this.trimmedTo))) {
      if (this.gone.has(item.node)) continue
      const chars = item.node.kind === 'result' ? textOf(item.node.message).length : 0
      if (chars > TRIM.overChars || tailTokens > 0) tailTokens += item.tokens
      if (chars <= TRIM.overChars) continue
      const share = TRIM.keptChars / chars
      this.removedTokens += item.tokens * (1 - share)
      item.tokens *= share
      item.gaugeTokens *= share
    }
    this.trimmedTo = this.items.length
    return tailTokens
  }

  /** Leaves the newest whole steps that reach `gaugeTokens`, and gives their size. */
  private retain(gaugeTokens: number): number {
    const kept = { tokens: 0, gaugeTokens: 0 }
    for (let at = this.items.length - 1; at >= this.keptFrom; at--) {
      const item = this.items[at]!
      if (this.gone.has(item.node)) continue
      kept.tokens += item.tokens
      kept.gaugeTokens += item.gaugeTokens
      if (kept.gaugeTokens < gaugeTokens || item.node.kind === 'result') continue
      this.keptFrom = at
      break
    }
    return kept.tokens
  }
}
