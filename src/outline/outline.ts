/** The one picture of a session that every feature reads. `host/reader.ts` builds it, event by event. */
import {
  contentTokens,
  imagesOf,
  type Message,
  markImages,
  messageTokens,
  textOf,
  tokensWithoutReasoning,
} from './message.ts'
import { Requests } from './requests.ts'
import { isSameModel } from './routes.ts'
import { Sizes } from './sizes.ts'
import { Surface, tokensOf } from './surface.ts'
import type { MakeUp, Node, Part, PartRecord, Route, Seq, StepFacts, Turn, TurnNumber, Usage } from './types.ts'

/** A message as it enters the log. With `tokens`, its size is already known. */
export type Arrival = Pick<Node, 'seq' | 'kind' | 'message' | 'gaugeTokens' | 'paths'> & { tokens?: number | undefined }

/** Turns, surface, parts and requests of one session. */
export class Outline {
  readonly surface = new Surface()
  readonly requests = new Requests()
  readonly sizes = new Sizes()
  /** Turn `n` is at `n - 1`. The last may be running. */
  readonly turns: Turn[] = []
  readonly parts: Part[] = []
  readonly partsById = new Map<string, Part>()
  /** The parts that each block id has ever named. */
  readonly partsByBlock = new Map<string, Set<Part>>()
  /** The block that each write of a part put it in, by the write's seq. */
  readonly blockBySeq: string[] = []
  /** Open parts by the id of their node's message. */
  readonly openParts = new Map<string, Part>()
  /** By producer. */
  readonly newestSnapshots = new Map<string, Node>()
  /** The reply that wrote the newest todo list, while that has open items. */
  todoReply: Node | undefined

  title = ''
  windowTokens: number | undefined
  /** The next request's model ties reasoning to the history before it, so a change there drops it. */
  bindsReasoning = false
  turnRunning = false
  stepRunning = false
  compacting = false
  /** Requests answered so far, a parent's included. Automatic mode's clocks count these. */
  clock = 0
  /** Turns that came from a clip's source or, if it is forked, from its parent. */
  inheritedTurns = 0
  forked = false
  /** The request that awaits its reply: what it left out, and the first write that came too late for it. */
  inFlight: { hiddenTokens: number; lateSeq?: Seq } | undefined
  /** The turn of the last automatic cut. */
  lastAutoTurn: TurnNumber = 0
  /** The newest turn that has ever gone down to a line. */
  lastLineTurn: TurnNumber = 0

  /** The model whose reasoning alone is sent, on a route that drops that of others. */
  private soleReasoner: Route | undefined
  /** Messages that arrive between turns are first read in the next one, and belong to it. */
  private upcoming = blankTurn(1)

  /** @param sketched No model will read its new digests, so they need only have their size. */
  constructor(readonly sketched = false) {}

  get finishedTurns(): number {
    return this.turns.length - Number(this.turnRunning)
  }

  /** The size of the next request, its new prompt aside. */
  get sentTokens(): number {
    return this.sizes.sentTokens
  }

  /** The size of the tool schemas. */
  get toolTokens(): number {
    return this.sizes.tools.tokens
  }

  /** The turn that a message joins now. */
  get currentTurn(): Turn {
    return this.turnRunning ? this.turns.at(-1)! : this.upcoming
  }

  /** What is known of the running step, to add to. */
  get stepFacts(): StepFacts {
    const reply = this.currentTurn.lastReply
    if (!reply) return {}
    reply.facts ??= {}
    return reply.facts
  }

  startTurn(seq: Seq, time: number): void {
    this.turns.push(Object.assign(this.upcoming, { seq, time }))
    this.upcoming = blankTurn(this.turns.length + 1)
    this.turnRunning = true
  }

  startStep(): void {
    this.currentTurn.steps++
    this.stepRunning = true
    this.inFlight = { hiddenTokens: this.sizes.hiddenTokens }
  }

  /** Notes the request that a reply answers. Call it before appending the reply. */
  answer(seq: Seq, time: number, usage: Usage | undefined): void {
    const late = this.inFlight?.lateSeq
    const hiddenTokens = late === undefined ? this.sizes.hiddenTokens : this.inFlight!.hiddenTokens
    const tokens = this.sentTokens + this.sizes.hiddenTokens - hiddenTokens
    const sent = { turn: this.turns.length, time, tokens, hiddenTokens }
    this.requests.answer(late === undefined ? seq : late - 1, sent, usage)
    if (late !== undefined) {
      this.requests.replacedBy = 'us'
      this.requests.change(this.surface.head!)
    }
    this.sizes.bill(usage && usage.miss + (usage.hit ?? 0), late === undefined)
    this.inFlight = undefined
    this.clock++
  }

  append(arrival: Arrival): void {
    const turn = this.currentTurn
    const step = turn.steps + Number(!this.stepRunning)
    const node = this.newNode(arrival, { place: arrival.seq, turn: turn.number, step })
    node.tokens = measure(arrival, turn.makeUp)
    if (node.kind === 'reply' && this.soleReasoner) node.tokens = replyTokens(node.message, this.soleReasoner)
    if (node.kind === 'prompt' || node.kind === 'trigger') turn.openers.push(node)
    if (node.kind === 'snapshot') this.newestSnapshots.set(node.message.source.kind, node)
    if (node.kind === 'reply') turn.lastReply = node
    else this.requests.add(node.tokens)
    this.surface.append(node)
    this.sizes.count(node, 1)
  }

  /** Applies a replacement. `record` makes it a write of a part, if it fits what it replaces. */
  replace(arrival: Arrival, startSeq: Seq, endSeq: Seq, record?: PartRecord): void {
    const covered = this.surface.slice(startSeq, endSeq)
    const first = covered[0]!
    const changedAt = covered.reduce((latest, node) => Math.max(latest, node.changedAt), -1)
    for (const node of covered) this.sizes.count(node, -1)

    const rewritten = record && covered.length === 1 && first.part?.record.id === record.id ? first.part : undefined
    const node = rewritten?.node ?? this.newNode(arrival, first)
    if (!rewritten) this.surface.replace(node, covered)

    if (record && (rewritten || namesMembers(record, covered))) {
      const part = rewritten ?? this.addPart(node, covered, record)
      const request = this.requests.lastSeq
      if (changedAt <= request) part.lastSent = { request, changedAt, digest: digestOf(part) }
      this.writePart(part, arrival, record)
      this.requests.replacedBy ??= 'us'
      if (this.inFlight) this.inFlight.lateSeq ??= arrival.seq
    } else {
      node.tokens = messageTokens(node.message)
      // The host rewrites a changed system prompt because of another replacement, which has been noted.
      if (node.kind !== 'system' || !this.requests.replacedBy) this.requests.replacedBy = 'host'
    }
    this.requests.change(node)
    this.sizes.count(node, 1)
  }

  /** Applies the host's marks on images that no longer fit a request. */
  dropImages(seq: Seq, indexes: readonly number[]): void {
    const node = this.surface.at(seq)
    // An outline of some turns alone may lack it.
    if (!node) return
    this.sizes.count(node, -1)
    node.message = markImages(node.message, (index) => indexes.includes(index))
    node.tokens = node.part ? passMarksOn(node.part) : messageTokens(node.message)
    node.changedAt = this.requests.lastSeq + 1
    this.requests.replacedBy = 'host'
    this.requests.change(node)
    this.sizes.count(node, 1)
  }

  /** Sizes replies for a route that is sent only the reasoning of `route`'s own model; with none, all reasoning counts. */
  sendReasoningOf(route: Route | undefined): void {
    if (isSameModel(route, this.soleReasoner)) return
    this.soleReasoner = route
    const resize = (node: Node): void => {
      if (node.kind === 'reply') node.tokens = replyTokens(node.message, route)
      if (!node.part) return
      node.part.members.forEach(resize)
      node.part.tokens = tokensOf(node.part.members)
      if (node.part.record.open) node.tokens = node.part.tokens
    }
    for (const node of this.surface.nodes) {
      this.sizes.count(node, -1)
      resize(node)
      this.sizes.count(node, 1)
    }
  }

  private newNode(arrival: Arrival, { place, turn, step }: Pick<Node, 'place' | 'turn' | 'step'>): Node {
    return {
      seq: arrival.seq,
      place,
      kind: arrival.kind,
      message: arrival.message,
      turn,
      step,
      clock: this.clock,
      tokens: 0,
      gaugeTokens: arrival.gaugeTokens,
      changedAt: arrival.seq,
      facts: undefined,
      paths: arrival.paths,
      covers: undefined,
      coveredBy: undefined,
      part: undefined,
      previous: undefined,
      next: undefined,
    }
  }

  /** A new part starts out open, which is what its members were. */
  private addPart(node: Node, members: Node[], record: PartRecord): Part {
    node.kind = 'part'
    node.part = { node, cutAt: node.seq, members, tokens: tokensOf(members), record: { ...record, open: true } }
    this.parts.push(node.part)
    this.partsById.set(record.id, node.part)
    return node.part
  }

  private writePart(part: Part, { seq, message, gaugeTokens, tokens }: Arrival, record: PartRecord): void {
    const { node } = part
    this.openParts.delete(node.message.id)
    if (record.open !== part.record.open) {
      node.clock = this.clock
      if (!record.open && record.blocks[0]!.by === 'auto') this.lastAutoTurn = this.turns.length
    }
    if (record.depth === 'line') this.lastLineTurn = Math.max(this.lastLineTurn, node.turn)
    part.record = record
    node.message = message
    node.gaugeTokens = gaugeTokens
    node.tokens = record.open ? passMarksOn(part) : (tokens ?? messageTokens(message))
    const asSent = part.lastSent?.request === this.requests.lastSeq && part.lastSent.digest === digestOf(part)
    node.changedAt = asSent ? part.lastSent!.changedAt : seq
    this.surface.renumber(node, seq)
    if (record.open) this.openParts.set(message.id, part)
    this.blockBySeq[seq] = record.blocks.at(-1)!.id
    for (const { id } of record.blocks) {
      if (!this.partsByBlock.get(id)?.add(part)) this.partsByBlock.set(id, new Set([part]))
    }
  }
}

function blankTurn(number: TurnNumber): Turn {
  const makeUp = { prompt: 0, reasoning: 0, answer: 0, calls: 0, results: 0, other: 0 }
  return { number, seq: -1, time: 0, openers: [], makeUp, steps: 0, lastReply: undefined, ending: undefined }
}

/** The size of a message, which is also added to its turn's make-up. */
function measure({ kind, message, tokens: known }: Arrival, makeUp: MakeUp): number {
  if (kind === 'reply') {
    let total = 0
    for (let at = 0; at < message.content.length; at++) {
      const content = message.content[at]!
      const tokens = contentTokens(content)
      makeUp[content.type === 'reasoning' ? 'reasoning' : content.type === 'tool-call' ? 'calls' : 'answer'] += tokens
      total += tokens
    }
    return total
  }
  const tokens = known ?? messageTokens(message)
  const opener = kind === 'prompt' || kind === 'trigger'
  if (kind !== 'system') makeUp[opener ? 'prompt' : kind === 'result' ? 'results' : 'other'] += tokens
  return tokens
}

function replyTokens(reply: Message, soleReasoner: Route | undefined): number {
  const { provider, model } = reply.source
  const own = provider === soleReasoner?.provider && model === soleReasoner?.model && 'replayState' in reply.source
  if (!soleReasoner || own) return messageTokens(reply)
  return tokensWithoutReasoning(reply)
}

function namesMembers({ members }: PartRecord, covered: Node[]): boolean {
  return members?.length === covered.length && covered.every((node, index) => node.message.id === members[index])
}

function digestOf(part: Part): string | null {
  return part.record.open ? null : textOf(part.node.message)
}

/** Copies the image marks of an open part's node to its members, which hold the same images, and gives their size. */
function passMarksOn(part: Part): number {
  const images = imagesOf(part.node.message)
  let index = 0
  for (const member of images.some((image) => image.offloaded) ? part.members : []) {
    const marked = markImages(member.message, () => images[index++]?.offloaded === true)
    if (marked === member.message) continue
    member.message = marked
    member.tokens = messageTokens(marked)
  }
  part.tokens = tokensOf(part.members)
  return part.tokens
}
