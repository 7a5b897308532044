/**
 * The JSON of the HTTP API, shared by the service, the routes and the page. Types only.
 *
 * Every GET takes `sessionId` in its query and every POST in its body, unless its entry says otherwise. Any route takes
 * `?lang=en|zh`, the language of its messages.
 */

/** A language that the plugin speaks. */
export type Language = 'en' | 'zh'

/** The body of every refusal. */
export interface ErrorBody {
  error: { code: string; message: string }
}

/** Who made a cut. */
export type Author = 'user' | 'model' | 'auto'

/** What a change does to the next request and to the bill. Money is in US dollars. */
export interface Quote {
  beforeTokens: number
  afterTokens: number
  /** Tokens of the next request that miss the cache, its new prompt aside. */
  missTokens: number
  /** The part of that miss which the change causes. */
  recacheTokens: number
  /** The one-off price of `recacheTokens`. */
  cacheCost: number
  /** Negative when requests grow. */
  savingPerRequest: number
  /** Requests until the saving covers the cost; null when there is no saving. */
  paybackRequests: number | null
  /** `cold`: nothing was cached anyway. `head`: the host rewrites a changed system prompt, so everything misses. */
  cache: 'warm' | 'cold' | 'head'
}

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

/** What one cut hides now. */
export interface BlockView {
  id: string
  tombSeq: number
  title: string
  /** The size of the originals. */
  tokens: number
  digestTokens: number
  turns: number[]
  /** The seq of its first hidden message. */
  firstSeq: number
  by: Author
  /** It holds other blocks, which `unmerge` gives back. */
  merged: boolean
  /** The host's summary has replaced some of it, which can be read but not restored. */
  compacted: boolean
}

/** A cut that suggest mode offers. */
export interface Suggestion {
  id: string
  blocks: number
  turns: number[]
  /** What it frees. */
  tokens: number
  quote: Quote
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

/** Turns in the range language, or a stretch of the surface. */
export type SpanInput = ({ range: string } | { startSeq: number; endSeq: number }) & { title?: string }

/** A block, by its id or by any seq that one of its nodes ever had. */
export interface BlockInput {
  tombSeq: number | string
}

/** The outcome of a cut, a restore, a rename, a merge or an unmerge. */
export interface Change {
  dryRun: boolean
  /** The turns that it touches. */
  turns: number[]
  /** Chosen turns that stay because they are pinned. */
  pinnedTurns: number[]
  /** The blocks that it makes, changes or restores. */
  blocks: Pick<BlockView, 'id' | 'title' | 'turns' | 'tokens'>[]
  quote: Quote
  warnings: string[]
}

/** The outcome of a clip. */
export interface Clip {
  /** The new session; null for a dry run. */
  sessionId: string | null
  title: string
  turns: number[]
  /** The size of its first request, and of the source's next one. */
  tokens: number
  sourceTokens: number
  /** Turns that come as originals because their summary also covers a turn that is left out, and their size. */
  expandedTurns: number[]
  expandedTokens: number
  warnings: string[]
}

/** One piece of a message. A long one goes on over pages. */
export interface Entry {
  seq: number
  turn: number
  kind: 'prompt' | 'context' | 'reasoning' | 'answer' | 'call' | 'result' | 'error' | 'attachment'
  /** For calls, results and errors: the tool's name and the call's id. */
  tool?: string
  callId?: string
  text: string
  continued?: true
}

/** One page of original text. */
export interface Page {
  page: number
  pages: number
  entries: Entry[]
  /** The entries as one fenced text. */
  text: string
}

/** A passage that matches a search. */
export interface Hit {
  /** Null for text that only the host's compaction hides. */
  block: string | null
  /** The page of that block that holds it. */
  page: number
  turn: number
  seq: number
  kind: Entry['kind']
  passage: string
}

/** US dollars per million tokens. */
export interface Price {
  hit: number
  miss: number
}

/** The settings of automatic mode, shared by all sessions. */
export interface AutoSettings {
  mode: 'manual' | 'suggest' | 'auto'
  timing: 'payback' | 'cooldown'
  keepTurns: number
  cooldownTurns: number
  minTokens: number
  /** 0 is off. */
  longTurnTokens: number
  protectPhrases: string[]
  /** By model id; `default` serves the rest. */
  prices: Record<string, Price>
}

/** Saved so far, net of re-caching; negative if so. */
export interface Savings {
  tokens: number
  money: number
}

/** Automatic mode as one session sees it. With no `sessionId`, only the settings are filled. */
export interface AutoState extends AutoSettings {
  pending: Suggestion | null
  savings: Savings
}

/** One automatic cut. */
export interface HistoryEntry {
  id: string
  time: number
  turn: number
  /** What it freed. */
  tokens: number
  blocks: (Change['blocks'][number] & { restored: boolean })[]
}

/** A session's last 50 automatic cuts, newest first, and its requests for a chart. */
export interface History {
  history: HistoryEntry[]
  savings: Savings
  /** Prompt sizes with and without the cuts, thinned evenly to at most 500 points. `request` counts from 1. */
  requests: { request: number; turn: number; tokens: number; uncutTokens: number }[]
}

/** One row of the session list. */
export interface SessionView {
  sessionId: string
  title: string
  updatedAt: number
  running: boolean
}

/** GET routes under `/api/context-clip/`: further query fields, and the answer. */
export interface GetRoutes {
  state: { input: object; output: State }
  /** Takes no `sessionId`. */
  sessions: { input: object; output: { sessions: SessionView[] } }
  /** `State.offloaded` alone, for the chat's cards. */
  blocks: { input: object; output: { offloaded: BlockView[] } }
  /** `sessionId` is optional. */
  auto: { input: object; output: AutoState }
  history: { input: object; output: History }
  /** Changes whenever another GET's answer may have. Cheap enough to poll; `sessionId` is optional. */
  revision: { input: object; output: { revision: string } }
}

/** POST routes under `/api/context-clip/`: the body, and the answer. */
export interface PostRoutes {
  /** Each span becomes one block. */
  offload: { input: (SpanInput | { spans: SpanInput[] }) & { dryRun?: boolean }; output: Change }
  /**
   * Restores a block, turns, those turns of a block, or `all`. `undo` takes back the cuts that made these block ids:
   * older blocks that they took in stay offloaded.
   */
  cancel: {
    input: Partial<BlockInput> & { range?: string; all?: true; undo?: string[]; dryRun?: boolean }
    output: Change
  }
  read: { input: (BlockInput | { startSeq: number; endSeq: number }) & { page?: number }; output: Page }
  /** What the model is sent in a block's place. */
  digest: { input: BlockInput; output: { text: string } }
  search: { input: { query: string; page?: number }; output: { hits: Hit[]; more: boolean } }
  export: { input: BlockInput & { format: 'markdown' | 'json' }; output: { filename: string; text: string } }
  rename: { input: BlockInput & { title: string; dryRun?: boolean }; output: Change }
  /** `with` names a neighbouring block; the default is the previous one. */
  merge: { input: BlockInput & { with?: number | string; dryRun?: boolean }; output: Change }
  unmerge: { input: BlockInput & { dryRun?: boolean }; output: Change }
  pin: { input: { range: string }; output: { pinned: number[] } }
  unpin: { input: { range: string }; output: { pinned: number[] } }
  'ask-ai': { input: SpanInput | { spans: SpanInput[] }; output: { candidates: number; text: string } }
  klip: { input: { range: string; title?: string; dryRun?: boolean }; output: Clip }
  /** Changes the given settings. `sessionId` is optional. */
  auto: { input: Partial<AutoSettings>; output: AutoState }
  /** With `id`, refuses when another suggestion has taken that one's place. */
  'apply-pending': { input: { id?: string }; output: Change }
  'dismiss-pending': { input: object; output: AutoState }
}
