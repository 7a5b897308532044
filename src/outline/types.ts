/** The words of the design as types: turn, node, part and block. */
import type { Author, MakeUp } from '../api.ts'
import type { Message } from './message.ts'

/** An event's place in the log. */
export type Seq = number & { readonly unit?: 'seq' }

/** A turn's number in the log, from 1. */
export type TurnNumber = number & { readonly unit?: 'turn' }

/**
 * What a message is to a cut.
 *
 * - `prompt`: a person's words. `trigger`: what opens a turn in their place, such as a goal round.
 * - `notice`: passing news, which may go. `snapshot`: news of which the newest must stay.
 * - `standing`: instructions and all that is unknown. Like `system` and `summary`, it always stays.
 */
export type NodeKind =
  'system' | 'prompt' | 'trigger' | 'reply' | 'result' | 'notice' | 'snapshot' | 'standing' | 'summary' | 'part'

/** A message that is, or was, on the surface. A part keeps one node through all of its writes. */
export interface Node {
  seq: Seq
  kind: NodeKind
  message: Message
  /** The turn whose work it holds, which for a replacement is not the turn that wrote it. */
  turn: TurnNumber
  /** Its step, counted through the whole log. */
  step: number
  /** What the model is sent for it. */
  tokens: number
  /** When the model last had to read it anew. */
  changedAt: Seq
  /** What it replaced; for a part, its members. */
  covers: Node[] | undefined
  coveredBy: Node | undefined
  part: Part | undefined
  /** The message whose names are counted as in view for it. */
  counted: Message | undefined
  previous: Node | undefined
  next: Node | undefined
}

/** A block as its parts name it. */
export interface BlockRef {
  id: string
  title: string
  by: Author
  /** The user chose the title; otherwise it may quote the block's first prompt. */
  named?: true
}

/** What each write of a part records in the log. */
export interface PartRecord {
  v: 1
  /** The id of its first member. */
  id: string
  open: boolean
  /** The block that cut it, then each block that it was merged into. The last is its block now. */
  blocks: BlockRef[]
  gist?: string
  /** The ids of its members, on the first write only. */
  members?: string[]
}

/** An unbroken run of messages within one turn that one node stands for, folded or open. */
export interface Part {
  node: Node
  members: Node[]
  /** The size of its members. */
  tokens: number
  record: PartRecord
  /** The turn during or after which it was last folded or opened. */
  flippedIn: TurnNumber
  /** Its digest (null when open) in the last request, noted when it changes: changing it back keeps the cache. */
  lastSent?: { request: Seq; digest: string | null }
}

/** One turn as it was recorded. */
export interface Turn {
  number: TurnNumber
  seq: Seq
  time: number
  /** Its prompts and triggers. */
  openers: Node[]
  makeUp: MakeUp
  /** The model read offloaded text in it. */
  recalls: boolean
}

/** The model that requests go to. */
export interface Route {
  provider: string
  model: string
  reasoningEffort?: string
}

/** What the provider billed for a prompt. `hit` is unknown when it reports no cache. */
export interface Usage {
  hit: number | undefined
  miss: number
}
