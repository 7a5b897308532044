/** Running totals of the surface, so that the check before a request need not add it up. */
import { isPlainAnswer } from './answers.ts'
import { gainOf } from './digest-size.ts'
import type { Node, Seq } from './types.ts'

/** A bill that is further from our estimate than this is about something else, such as a stand-in's fixed usage. */
const SCALE = { least: 0.75, most: 2 }

/** How the provider's count of a request relates to our estimate. */
export function scaleOf(billedTokens: number, estimatedTokens: number): number {
  return Math.min(SCALE.most, Math.max(SCALE.least, billedTokens / estimatedTokens))
}

/** The size of the next request: by our estimate, by the host's gauge, and as the provider will count it. */
export class Sizes {
  tools = { tokens: 0, gaugeTokens: 0 }
  /** What folded parts keep out of the request. */
  hiddenTokens = 0
  /** At least as much as a cut of steps and notices could take. */
  workTokens = 0
  /** The nodes that `workTokens` counts, each with about what folding it would free. */
  readonly work = new Map<Node, number>()
  /** No part lies after this place. */
  partsThrough: Seq = -1

  /** Over all answered requests: what they were sent, and what folded parts kept out of them. */
  readonly past = { sentTokens: 0, hiddenTokens: 0 }

  private surfaceTokens = 0
  private surfaceGaugeTokens = 0
  /** The size of the surface through each node that `tokensAfter` was asked about. Appends leave these true. */
  private readonly offsets = new Map<Node, number>()
  /** How far the last bill was above the gauge's own count, and its ratio to our estimate. */
  private gaugeLead = 0
  private scale = 1

  /** Our estimate, which every figure that we show uses. */
  get sentTokens(): number {
    return this.tools.tokens + this.surfaceTokens
  }

  /** What the host compares with its threshold: its own count, raised to the last bill. */
  get gaugeTokens(): number {
    return this.tools.gaugeTokens + this.surfaceGaugeTokens + this.gaugeLead
  }

  /** What the provider will count for `tokens` of our estimate, going by its last bill. */
  billed(tokens: number): number {
    return Math.ceil(tokens * this.scale)
  }

  /** The size of all that follows a node of the surface. */
  tokensAfter(node: Node): number {
    if (!this.offsets.has(node)) {
      let offset = this.surfaceTokens
      for (let later = node.next; later; later = later.next) offset -= later.tokens
      this.offsets.set(node, offset)
    }
    return this.surfaceTokens - this.offsets.get(node)!
  }

  /** Adds a node that joins the surface, or takes off one that leaves it. */
  count(node: Node, sign: 1 | -1): void {
    this.surfaceTokens += sign * node.tokens
    this.surfaceGaugeTokens += sign * node.gaugeTokens
    if (node.part) {
      this.hiddenTokens += sign * (node.part.tokens - node.tokens)
      this.partsThrough = Math.max(this.partsThrough, node.place)
    }
    if (sign < 0 && this.offsets.size > 0) {
      for (const known of this.offsets.keys()) if (known.place >= node.place) this.offsets.delete(known)
    }
    if (!isWork(node)) return
    this.workTokens += sign * node.tokens
    if (sign > 0) this.work.set(node, gainOf(node))
    else this.work.delete(node)
  }

  /** Notes what a request was billed as. It is `current` unless the surface changed while it was under way. */
  bill(tokens: number | undefined, current: boolean): void {
    this.past.sentTokens += this.sentTokens
    this.past.hiddenTokens += this.hiddenTokens
    this.gaugeLead = Math.max(0, (tokens ?? 0) - this.tools.gaugeTokens - this.surfaceGaugeTokens)
    if (tokens && current) this.scale = scaleOf(tokens, this.sentTokens)
  }
}

function isWork(node: Node): boolean {
  const { kind, part } = node
  return kind === 'reply' ? !isPlainAnswer(node) : kind === 'result' || kind === 'report' || part?.record.open === true
}
