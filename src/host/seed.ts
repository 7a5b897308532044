/** Builds a clip's seed: edits the source's events where the surface needs it, then lets the rule tables re-index them. */
import { type Carried, planCarry, stubOf } from '../clip/carry.ts'
import { reindex } from '../clip/reindex.ts'
import type { RuleTables } from '../clip/rules.ts'
import { Refusal } from '../errors.ts'
import type { Message } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import { tokensOf } from '../outline/surface.ts'
import type { Node } from '../outline/types.ts'
import {
  type EventData,
  type Gauge,
  gauged,
  type HostEvent,
  type HostMessage,
  messageOf,
  OWN_COMMANDS,
  OWN_KIND,
  partMessage,
  replacing,
  withMessage,
} from './events.ts'
import { findLeaks } from './quotes.ts'

/** What to clip. */
export interface SeedOrder {
  outline: Outline
  events: readonly HostEvent[]
  turns: readonly number[]
  title: string
  tables: RuleTables
  gauge: Gauge
}

/** A child's whole log, ending in its inherited marker. */
export interface Seed extends Pick<Carried, 'expandedTurns' | 'expandedTokens'> {
  events: HostEvent[]
  /** The size of the child's first request, its new prompt aside. */
  tokens: number
}

/** Plans a clip. It reads nothing but its order and writes nothing. */
export function buildSeed(order: SeedOrder): Seed {
  const { outline, turns, title, tables, gauge } = order
  const leaks = findLeaks(order.events, new Set(turns))
  const carried = planCarry(outline, turns, leaks.has)
  if (carried.tokens === 0) throw new Refusal('nothing-to-clip', {})
  const prompt = systemPrompt(outline)

  const events = reindex(new Edit(order, carried, leaks, prompt).run(), turns, tables)
  const append = (type: string, data: EventData): number =>
    events.push({ type, seq: events.length, time: Date.now(), data })
  const route = outline.requests.nextRoute
  if (route)
    append('model/selection', {
      provider: route.provider,
      model: route.model,
      ...(route.reasoningEffort && { reasoningEffort: route.reasoningEffort }),
    })
  append('session/title', { title, messageSeqs: [], source: { kind: 'user' } })
  append('session/end-seed', { inherited: true })

  const tokens = outline.toolTokens + tokensOf(prompt) + carried.tokens
  nameMembers(events, carried)
  setGauge(events, tokens, gauge)
  return { events, tokens, expandedTurns: carried.expandedTurns, expandedTokens: carried.expandedTokens }
}

/** The current system prompt: the newest one or, on hosts that record changes to its sections, all of them. */
function systemPrompt(outline: Outline): Node[] {
  const all = outline.surface.nodes.filter(({ kind }) => kind === 'system')
  if (all.some(({ message }) => 'sections' in message.source)) return all
  return all.filter((node, index) => index === 0 || node.message.content.length > 0).slice(-1)
}

/** One pass over the source. Events keep their seqs as identities; new ones get seqs past the end. */
class Edit {
  private readonly out: HostEvent[] = []
  /** What a kept turn needs from outside the kept turns. It waits for the next one. */
  private readonly waiting: HostEvent[] = []
  private readonly chosen: ReadonlySet<number>
  private readonly firstLeftOut: number
  /** Prices by the seq of their replacement, or by their compaction's id. */
  private readonly prices = new Map<number | string, EventData>()
  private readonly commands = new Set<string | undefined>()
  /** On newer hosts a change of the workspace's root also sets the folder, so earlier changes of folder are void. */
  private readonly lastRootChange: number
  private nextSeq: number
  private turn = 0

  constructor(
    private readonly order: SeedOrder,
    private readonly carried: Carried,
    private readonly leaks: ReturnType<typeof findLeaks>,
    private readonly prompt: readonly Node[],
  ) {
    this.chosen = new Set(order.turns)
    this.firstLeftOut = order.outline.turns.find(({ number }) => !this.chosen.has(number))?.number ?? Infinity
    this.lastRootChange = order.events.findLastIndex(({ type }) => type === 'workspace-root/change')
    this.nextSeq = order.events.length
    for (const node of carried.replacements.keys()) {
      const { compactionId, sourceCommandId } = (node.message as HostMessage).source
      this.prices.set(compactionId ?? node.seq, this.replacing(node).price)
      if (sourceCommandId) this.commands.add(sourceCommandId)
    }
  }

  run(): HostEvent[] {
    const { out, waiting } = this
    let headed = false
    let lastEnd = 0
    for (const event of this.order.events) {
      const { type, data } = event
      if (type === 'turn/start') this.turn = data.turn!
      const keeping = this.turn === 0 || this.chosen.has(this.turn)
      const needed = this.needed(event)
      if (needed) (keeping && (headed || !event.surfaceOp) ? out : waiting).push(...needed)
      else out.push(keeping ? this.plain(event) : event)
      if (!keeping) continue

      if (type === 'turn/end') lastEnd = out.length - 1
      if (type === 'step/start' && !headed) {
        for (const { message } of this.prompt) {
          out.push(this.fresh(event, 'system/message', { ...data, message }, { surfaceOp: 'append' }))
        }
        headed = true
      }
      if (headed && (type === 'turn/start' || type === 'step/start'))
        for (const each of waiting.splice(0)) out.push(ownedBy(each, this.turn))
    }

    // What still waits follows the last kept turn, and goes inside it if a pruned result needs an open turn.
    const after = out.splice(lastEnd + 1)
    const next = after.findIndex(({ type }) => type === 'turn/start')
    const rest = next < 0 ? [] : after.splice(next)
    const tail = after.concat(waiting)
    const inside = waiting.some(({ type }) => type === 'tool/result')
    const end = inside ? out.splice(lastEnd) : []
    return out.concat(
      tail.map((each) => ownedBy(each, inside ? end[0]!.data.turn! : null)),
      end,
      rest,
    )
  }

  /** For events that follow the surface and not their place in the log: what the child gets for them. */
  private needed(event: HostEvent): HostEvent[] | undefined {
    const { type, data, seq, surfaceOp } = event
    if (type === 'system/message' || type === 'compaction/prune') return []
    if (type === 'working-directory/change' && seq < this.lastRootChange) return []
    if (type.startsWith('compaction/')) {
      const price = this.prices.get(data.compactionId!)
      return price ? [type === 'compaction/summary' ? { ...event, data: { ...data, ...price } } : event] : []
    }
    if (type.startsWith('command/')) {
      // A row may quote any earlier turn, or hold the next prompt. Ours, and those of what is not carried, are stale.
      const current = type === 'command/run' && this.firstLeftOut > this.turn + 1 && !STALE_COMMANDS.has(data.name!)
      if (current) this.commands.add(data.commandId)
      return this.commands.has(data.commandId) ? [event] : []
    }
    if (!surfaceOp) return undefined

    const node = this.order.outline.surface.at(seq)!
    if (surfaceOp === 'append') {
      if (node.turn === this.turn) return undefined
      return this.chosen.has(node.turn) ? [this.plain(event)] : []
    }
    if (node.seq !== seq || !this.carried.replacements.has(node)) return []
    const { placement } = this.replacing(node)
    const write = this.carried.writes.get(node)
    if (!write) {
      const cited = event.sourceEventSeqs!.filter((each) => !this.order.outline.surface.at(each))
      placement.sourceEventSeqs = [...cited, ...placement.sourceEventSeqs!]
    }
    const replacement = { ...(write ? withMessage(event, partMessage(write)) : this.plain(event)), ...placement }
    const price = this.prices.get(seq)
    return price ? [this.fresh(event, 'compaction/prune', price), replacement] : [replacement]
  }

  /** An event that stays, without what it says of other turns, of the source's goal or of the source's bill. */
  private plain(event: HostEvent): HostEvent {
    const { type, data } = event
    if (type === 'assistant/message' || type === 'assistant/attempt') {
      const { usage, ...rest } = data
      return { ...event, data: { ...rest, stream: data.stream!.filter(({ chunk }) => chunk?.type !== 'usage') } }
    }
    if (this.leaks.dispatches.has(event)) return { ...event, data: stubOf(data as HostMessage) }
    if (!event.surfaceOp) return event
    const message = messageOf(event)
    if (this.leaks.has(message)) {
      const { meta, ...rest } = data
      return withMessage({ ...event, data: rest }, stubOf(message))
    }
    if (message.source.kind !== 'goal') return event
    // The host checks each round against the goal and the rounds before it.
    return withMessage(event, {
      ...message,
      source: { kind: OWN_KIND, form: 'notice', summary: 'Goal round', trigger: true },
    })
  }

  private replacing(node: Node): ReturnType<typeof replacing> {
    const inChild = (covered: Node): Message => {
      const write = this.carried.writes.get(covered)
      if (write) return { ...covered.message, content: write.content }
      return this.leaks.has(covered.message) ? stubOf(covered.message) : covered.message
    }
    const covered = this.carried.replacements.get(node)!.map((each) => ({ seq: each.seq, message: inChild(each) }))
    return replacing(covered, this.order.gauge)
  }

  private fresh({ time }: HostEvent, type: string, data: EventData, placement = {}): HostEvent {
    return { type, seq: this.nextSeq++, time, data, ...placement }
  }
}

const STALE_COMMANDS = new Set<string>([...OWN_COMMANDS, 'compact', 'goal', 'feedback'])

/** A compaction names the turn that is open around it. */
function ownedBy(event: HostEvent, turn: number | null): HostEvent {
  return event.type === 'compaction/start' || event.type === 'compaction/end'
    ? { ...event, data: { ...event.data, turn } }
    : event
}

/** Re-indexing changes the ids of a fork's repair results, so parts name their members last. */
function nameMembers(events: HostEvent[], { writes }: Carried): void {
  const fresh = new Set([...writes.values()].map(({ record }) => record))
  for (const event of events) {
    const record = typeof event.surfaceOp === 'object' ? messageOf(event).source.part : undefined
    if (record?.v !== 2 || !fresh.has(record)) continue
    record.members = event.sourceEventSeqs!.map((seq) => messageOf(events[seq]!).id)
    record.id = record.members[0]!
  }
}

/** The host's gauge starts from the last reply's usage and adds what follows. This makes it end at `tokens`. */
function setGauge(events: HostEvent[], tokens: number, gauge: Gauge): void {
  const last = events.findLast(({ type }) => type === 'assistant/message')
  if (!last) return
  let inputTokens = tokens
  for (const event of events.slice(last.seq)) {
    inputTokens += (event.data.shadowedTokenCount ?? 0) - (event.surfaceOp ? gauged(gauge, messageOf(event)) : 0)
  }
  last.data = { ...last.data, usage: { inputTokens: Math.max(0, inputTokens), outputTokens: 0 } }
}
