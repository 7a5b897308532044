/**
 * The part of selecting that the surface decides. A replacement is written long after the turns that it hides, and the
 * system prompt changes on the way, so these events cannot simply stay in the turn in which the log has them.
 */
import { type Carried, STUB } from '../../clip/carry.ts'
import { readPath } from '../../clip/references.ts'
import type { Rulebook, TypeRules } from '../../clip/rulebook.ts'
import type { Content } from '../../outline/message.ts'
import type { Outline } from '../../outline/outline.ts'
import type { Node } from '../../outline/types.ts'
import { type EventData, type Gauge, type HostEvent, partMessage, replacing, withMessage } from '../events.ts'
import type { Source } from '../source.ts'
import { inherited } from './inherited.ts'

/** What the child's surface is to be. */
export interface SurfaceOrder {
  source: Source
  carried: Carried
  rulesOf: Rulebook
  gauge: Gauge
  blank: readonly Content[]
  /** Whether a message stays behind although its turn is chosen. */
  omits(node: Node): boolean
  /** The clip goes to another workspace. */
  moves: boolean
}

/** The current system prompt: the newest one or, on hosts that record changes to its sections, all of them. */
export function systemPrompt(outline: Outline): Node[] {
  const all = outline.surface.nodes.filter(({ kind }) => kind === 'system')
  if (all.some(({ message }) => 'sections' in message.source)) return all
  return all.filter((node, index) => index === 0 || node.message.content.length > 0).slice(-1)
}

/**
 * The source's events, with all that the child's surface needs inside the chosen turns and nothing else of that sort.
 * Events keep their seqs as identities, and new ones get seqs past the end.
 */
export function followSurface(order: SurfaceOrder): HostEvent[] {
  const { source, rulesOf } = order
  const chosen = new Set(source.turns)
  const needs = new Needs(order, chosen)
  const placed: HostEvent[] = []
  /** Events that the child needs, met outside the chosen turns. They move to the start of the next chosen one. */
  let displaced: HostEvent[] = []
  let hasHead = false
  let lastTurnEnd = 0
  let turn = 0

  for (const event of source.events) {
    const { type, data } = event
    if (type === 'turn/start') turn = data.turn!
    const inside = turn === 0 || chosen.has(turn)
    const needed = needs.of(event, turn)
    if (!needed) placed.push(inside ? inherited(event, source.quotes) : event)
    // No message may come before the system prompt.
    else if (inside && (hasHead || !event.surfaceOp)) placed.push(...needed)
    else displaced.push(...needed)
    if (!inside) continue

    if (type === 'turn/end') lastTurnEnd = placed.length - 1
    if (type === 'step/start' && !hasHead) {
      placed.push(...needs.head(event))
      hasHead = true
    }
    if (hasHead && displaced.length > 0 && (type === 'turn/start' || type === 'step/start')) {
      for (const each of displaced) placed.push(within(turn, each, rulesOf))
      displaced = []
    }
  }
  return withTail(placed, lastTurnEnd, displaced, rulesOf)
}

/** `placed` with `displaced` after its last chosen turn, or inside that turn if a trimmed result needs an open one. */
function withTail(placed: HostEvent[], lastTurnEnd: number, displaced: HostEvent[], rulesOf: Rulebook): HostEvent[] {
  const nextTurn = placed.findIndex(({ type }, index) => index > lastTurnEnd && type === 'turn/start')
  const leftOut = nextTurn < 0 ? [] : placed.splice(nextTurn)
  const tail = placed.splice(lastTurnEnd + 1).concat(displaced)
  const end = displaced.some(({ type }) => type === 'tool/result') ? placed.splice(lastTurnEnd) : []
  const openTurn = end[0]?.data.turn ?? null
  return placed.concat(
    tail.map((each) => within(openTurn, each, rulesOf)),
    end,
    leftOut,
  )
}

/** An event that follows a replacement may name the turn that is open around it. That is `turn` now. */
function within(turn: number | null, event: HostEvent, rulesOf: Rulebook): HostEvent {
  return rulesOf(event.type).follows && 'turn' in event.data ? { ...event, data: { ...event.data, turn } } : event
}

/** Says what the child gets for each event that a surface rule names, and for each message that is not in its turn. */
class Needs {
  private readonly firstLeftOut: number
  /** Rows whose first event has come along, by their group. */
  private readonly rows = new Set<unknown>()
  /** For each field of a source that a `follows` rule names: the carried replacements, by its value. */
  private readonly followed = new Map<string, Map<unknown, Node>>()
  /** Replacements whose price an event that follows them has given. */
  private readonly priced = new Set<Node>()
  private nextSeq: number

  constructor(
    private readonly order: SurfaceOrder,
    private readonly chosen: ReadonlySet<number>,
  ) {
    this.firstLeftOut = order.source.outline.turns.find(({ number }) => !chosen.has(number))?.number ?? Infinity
    this.nextSeq = order.source.events.length
  }

  /** Undefined for an event that stays or goes with the turn that it is in. */
  of(event: HostEvent, turn: number): HostEvent[] | undefined {
    const rules = this.order.rulesOf(event.type)
    if (rules.head || (rules.local && this.order.moves)) return []
    if (event.surfaceOp) return this.message(event, turn)
    if (!rules.follows && !rules.price && !rules.row) return undefined

    const node = rules.follows && this.followedBy(event, rules.follows)
    if (!node) return this.isCurrentRow(event, rules, turn) ? [event] : []
    if (!rules.price) return [event]
    this.priced.add(node)
    return [{ ...event, data: { ...event.data, ...this.replacing(node).price } }]
  }

  /** The system prompt, for the step that `start` opens. */
  head(start: HostEvent): HostEvent[] {
    return systemPrompt(this.order.source.outline).map(({ message }) => ({
      ...this.fresh(start, 'system/message', { ...start.data, message }),
      surfaceOp: 'append',
    }))
  }

  private message(event: HostEvent, turn: number): HostEvent[] | undefined {
    const { source, carried, omits } = this.order
    const { surface } = source.original
    if (event.surfaceOp === 'append') {
      const recorded = surface.at(event.seq)!
      if (omits(recorded)) return []
      if (recorded.turn === turn) return undefined
      return this.chosen.has(recorded.turn) ? [inherited(event, source.quotes)] : []
    }
    const node = source.outline.surface.at(event.seq)
    // Of a part's many writes, only the last comes.
    if (node?.seq !== event.seq || !carried.replacements.has(node)) return []

    const { price, placement } = this.replacing(node)
    // Besides the messages that it hides, a replacement may cite the events that made it.
    const cited = node.part ? [] : event.sourceEventSeqs!.filter((seq) => !surface.at(seq))
    const replacement = {
      ...this.worded(event, node),
      ...placement,
      sourceEventSeqs: [...cited, ...placement.sourceEventSeqs!],
    }
    return this.priced.has(node) ? [replacement] : [this.fresh(event, 'compaction/prune', price), replacement]
  }

  /** A replacement with what it says in the child. */
  private worded(event: HostEvent, node: Node): HostEvent {
    const { source, carried, blank } = this.order
    const write = carried.writes.get(node)
    if (write) return withMessage(event, partMessage(write, blank))
    return carried.stubs.has(node) ? source.stubbed(event) : inherited(event, source.quotes)
  }

  private followedBy(event: HostEvent, { path, source }: NonNullable<TypeRules['follows']>): Node | undefined {
    let nodes = this.followed.get(source)
    if (!nodes) {
      const carried = [...this.order.carried.replacements.keys()]
      nodes = new Map(carried.map((node) => [readPath(node.message.source, [source]), node]))
      nodes.delete(undefined)
      this.followed.set(source, nodes)
    }
    return nodes.get(readPath(event, path.split('.')))
  }

  /** The event of a row that has its name decides for the rest of its group. */
  private isCurrentRow(event: HostEvent, { row, groups: [group] }: TypeRules, turn: number): boolean {
    if (!row) return false
    const name = readPath(event, row.path.split('.'))
    const key = group ? readPath(event, group.path) : event.seq
    if (typeof name === 'string' && this.firstLeftOut > turn + 1 && !row.stale.includes(name)) this.rows.add(key)
    return this.rows.has(key)
  }

  private replacing(node: Node): ReturnType<typeof replacing> {
    const { carried, gauge, blank } = this.order
    const covered = carried.replacements.get(node)!.map((each) => {
      const write = carried.writes.get(each)
      const message = carried.stubs.has(each) ? { ...each.message, content: STUB } : write && partMessage(write, blank)
      return message ? { seq: each.seq, gaugeTokens: gauge(message) } : each
    })
    return replacing(covered)
  }

  private fresh({ time }: HostEvent, type: string, data: EventData): HostEvent {
    return { type, seq: this.nextSeq++, time, data }
  }
}
