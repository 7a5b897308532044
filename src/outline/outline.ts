/** The one incremental fold of a session, which every feature reads. `host/reader.ts` feeds it. */
import type { MakeUp } from '../api.ts'
import { contentTokens, imagesOf, type Message, markImages, messageTokens, textOf } from './message.ts'
import { Requests } from './requests.ts'
import { Surface, tokensOf } from './surface.ts'
import type { Node, NodeKind, Part, PartRecord, Seq, Turn, TurnNumber, Usage } from './types.ts'

/** A message as it enters the log. */
export interface Arrival {
  seq: Seq
  kind: NodeKind
  message: Message
}

/** Turns, surface, parts and requests of one session. */
export class Outline {
  readonly surface = new Surface()
  readonly requests = new Requests()
  /** Turn `n` is at `n - 1`. The last may be running. */
  readonly turns: Turn[] = []
  readonly parts: Part[] = []
  /** The parts that each block id has ever named. */
  readonly partsByBlock = new Map<string, Set<Part>>()
  /** Open parts by the id of their node's message. */
  readonly openParts = new Map<string, Part>()
  /** Steps that loaded a skill, and the step that wrote the newest todo list, if that is open. */
  readonly skillSteps = new Set<number>()
  todoStep: number | undefined

  title = ''
  /** The prompt that the title quotes, when the host fell back on its first words. */
  titleSeq: Seq | undefined
  toolTokens = 0
  windowTokens: number | undefined
  turnRunning = false
  stepRunning = false
  compacting = false
  /** Steps so far, through the whole log. */
  step = 0
  /** Turns that came from a clip's source or, if it is forked, from its parent. */
  inheritedTurns = 0
  forked = false
  /** The request that awaits its reply: what it left out, and the first write that came too late for it. */
  inFlight: { hiddenTokens: number; lateSeq?: Seq } | undefined
  /** The turn of the last automatic cut. */
  lastAutoTurn: TurnNumber = 0

  private surfaceTokens = 0
  private hiddenTokens = 0
  /** Messages that arrive between turns are first read in the next one, and belong to it. */
  private upcoming = blankTurn(1)

  get finishedTurns(): number {
    return this.turns.length - Number(this.turnRunning)
  }

  /** The size of the next request, its new prompt aside. */
  get sentTokens(): number {
    return this.toolTokens + this.surfaceTokens
  }

  /** The turn that a message joins now. */
  get currentTurn(): Turn {
    return this.turnRunning ? this.turns.at(-1)! : this.upcoming
  }

  startTurn(seq: Seq, time: number): void {
    this.turns.push(Object.assign(this.upcoming, { seq, time }))
    this.upcoming = blankTurn(this.turns.length + 1)
    this.turnRunning = true
  }

  startStep(): void {
    this.step++
    this.stepRunning = true
    this.inFlight = { hiddenTokens: this.hiddenTokens }
  }

  /** Notes the request that a reply answers. Call it before appending the reply. */
  answer(seq: Seq, time: number, usage: Usage | undefined): void {
    const late = this.inFlight?.lateSeq
    const hiddenTokens = late === undefined ? this.hiddenTokens : this.inFlight!.hiddenTokens
    const sent = { turn: this.turns.length, time, tokens: this.sentTokens, hiddenTokens }
    this.requests.answer(late === undefined ? seq : late - 1, sent, usage)
    if (late !== undefined) this.requests.replacedBy = 'us'
    this.inFlight = undefined
  }

  append(arrival: Arrival): void {
    const turn = this.currentTurn
    const node = newNode(arrival, turn.number, this.step, measure(arrival, turn.makeUp))
    if (node.kind === 'prompt' || node.kind === 'trigger') turn.openers.push(node)
    if (node.kind !== 'reply') this.requests.add(node.tokens)
    this.surface.append(node)
    this.surfaceTokens += node.tokens
  }

  /** Applies a replacement. `record` makes it a write of a part, if it fits what it replaces. */
  replace(arrival: Arrival, startSeq: Seq, endSeq: Seq, record?: PartRecord): void {
    const covered = this.surface.slice(startSeq, endSeq)
    const first = covered[0]!
    const cached = covered.every((node) => node.changedAt <= this.requests.lastSeq)
    for (const node of covered) this.count(node, -1)

    const rewritten = record && covered.length === 1 && first.part?.record.id === record.id ? first.part : undefined
    const node = rewritten?.node ?? newNode(arrival, first.turn, first.step, 0)
    if (!rewritten) this.surface.replace(node, covered)

    if (record && (rewritten || namesMembers(record, covered))) {
      const part = rewritten ?? this.addPart(node, covered, record)
      if (cached) part.lastSent = { request: this.requests.lastSeq, digest: digestOf(part) }
      this.writePart(part, arrival, record)
      this.requests.replacedBy ??= 'us'
      if (this.inFlight) this.inFlight.lateSeq ??= arrival.seq
    } else {
      node.tokens = messageTokens(node.message)
      // The host folds a changed system prompt because of another replacement, which has been noted.
      if (node.kind !== 'system' || !this.requests.replacedBy) this.requests.replacedBy = 'host'
    }
    this.count(node, 1)
  }

  /** Applies the host's marks on images that no longer fit a request. */
  dropImages(seq: Seq, indexes: readonly number[]): void {
    const node = this.surface.at(seq)!
    this.count(node, -1)
    node.message = markImages(node.message, (index) => indexes.includes(index))
    node.tokens = node.part ? passMarksOn(node.part) : messageTokens(node.message)
    node.changedAt = this.requests.lastSeq + 1
    this.requests.replacedBy = 'host'
    this.count(node, 1)
  }

  /** A new part starts out open, which is what its members were. */
  private addPart(node: Node, members: Node[], record: PartRecord): Part {
    node.kind = 'part'
    node.part = { node, members, tokens: tokensOf(members), record: { ...record, open: true }, flippedIn: 0 }
    this.parts.push(node.part)
    return node.part
  }

  private writePart(part: Part, { seq, message }: Arrival, record: PartRecord): void {
    const { node } = part
    this.openParts.delete(node.message.id)
    if (record.open !== part.record.open) {
      part.flippedIn = this.turns.length
      if (!record.open && record.blocks[0]!.by === 'auto') this.lastAutoTurn = this.turns.length
    }
    part.record = record
    node.message = message
    node.tokens = record.open ? passMarksOn(part) : messageTokens(message)
    const asSent = part.lastSent?.request === this.requests.lastSeq && part.lastSent.digest === digestOf(part)
    node.changedAt = asSent ? this.requests.lastSeq : seq
    this.surface.renumber(node, seq)
    if (record.open) this.openParts.set(message.id, part)
    for (const { id } of record.blocks) this.partsByBlock.set(id, (this.partsByBlock.get(id) ?? new Set()).add(part))
  }

  private count(node: Node, sign: 1 | -1): void {
    this.surfaceTokens += sign * node.tokens
    if (node.part) this.hiddenTokens += sign * (node.part.tokens - node.tokens)
  }
}

function blankTurn(number: TurnNumber): Turn {
  const makeUp = { prompt: 0, reasoning: 0, answer: 0, calls: 0, results: 0, other: 0 }
  return { number, seq: -1, time: 0, openers: [], makeUp, recalls: false }
}

function newNode({ seq, kind, message }: Arrival, turn: TurnNumber, step: number, tokens: number): Node {
  return {
    seq,
    kind,
    message,
    turn,
    step,
    tokens,
    changedAt: seq,
    covers: undefined,
    coveredBy: undefined,
    part: undefined,
    counted: undefined,
    previous: undefined,
    next: undefined,
  }
}

/** The size of a message, which is also added to its turn's make-up. */
function measure({ kind, message }: Arrival, makeUp: MakeUp): number {
  if (kind === 'reply') {
    let total = 0
    for (const content of message.content) {
      const tokens = contentTokens(content)
      makeUp[content.type === 'reasoning' ? 'reasoning' : content.type === 'tool-call' ? 'calls' : 'answer'] += tokens
      total += tokens
    }
    return total
  }
  const tokens = messageTokens(message)
  const opener = kind === 'prompt' || kind === 'trigger'
  if (kind !== 'system') makeUp[opener ? 'prompt' : kind === 'result' ? 'results' : 'other'] += tokens
  return tokens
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
    member.message = markImages(member.message, () => images[index++]?.offloaded === true)
    member.tokens = messageTokens(member.message)
  }
  part.tokens = tokensOf(part.members)
  return part.tokens
}
