/** The JSON of the routes that show a session as a whole. */
import type { BlockView } from './blocks.ts'

/** Tokens by what they are. `other` is instructions, notices, summaries and digests. */
export interface MakeUp {
  prompt: number
  reasoning: number
  answer: number
  calls: number
  results: number
  other: number
}

/** One turn of the log. */
export interface TurnView {
  turn: number
  /** The seq of its `turn/start`. */
  seq: number
  /** The first words of its prompt. */
  prompt: string
  /** Its size as recorded. */
  tokens: number
  makeUp: MakeUp
  /** What the model is sent of it now, digests included. */
  sentTokens: number
  /** The part of `sentTokens` that no cut hides. */
  protectedTokens: number
  /** Original tokens that blocks hide. */
  offloadedTokens: number
  status: 'sent' | 'offloaded' | 'compacted' | 'running'
  pinned: boolean
  /** Its prompt asks for something to be remembered, so automatic mode leaves it. */
  remembered: boolean
  /** Ids of the blocks that hide some of it. */
  blocks: string[]
}

/** For cutting: `large`, `tool-output`, `old`. Against: the rest. */
export type Reason = 'large' | 'tool-output' | 'old' | 'recent' | 'small' | 'pinned' | 'remembered' | 'restored'

/** A prompt and the work on it that is still sent and could go. */
export interface Candidate {
  turn: number
  startSeq: number
  endSeq: number
  title: string
  /** The start of its last answer. */
  gist: string
  tokens: number
  reasonsFor: Reason[]
  reasonsAgainst: Reason[]
}

/** The whole picture of one session. */
export interface State {
  sessionId: string
  title: string
  totals: {
    /** The next request, with `fixedTokens`. */
    sentTokens: number
    /** The system prompt and the tool schemas. */
    fixedTokens: number
    /** The host's compaction summaries, which belong to no turn. */
    summaryTokens: number
    offloadedTokens: number
    digestTokens: number
    /** Null before the first request. */
    windowTokens: number | null
  }
  turns: TurnView[]
  candidates: Candidate[]
  /** In conversation order. */
  offloaded: BlockView[]
  /** Says what is wrong when pins cannot be read or writing is off. */
  warnings: string[]
}

/** One row of the session list. */
export interface SessionView {
  sessionId: string
  title: string
  updatedAt: number
  running: boolean
}

/** The GET routes that show sessions. */
export interface ViewGets {
  state: { input: object; output: State }
  /** Takes no `sessionId`. */
  sessions: { input: object; output: { sessions: SessionView[] } }
  /** `State.offloaded` alone, for the chat's cards. */
  blocks: { input: object; output: { offloaded: BlockView[] } }
  /** Changes whenever another GET's answer may have. Cheap enough to poll; `sessionId` is optional. */
  revision: { input: object; output: { revision: string } }
}
