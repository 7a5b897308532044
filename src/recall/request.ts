/** The next request, message by message, as the model will be sent it. */

/** One message of the next request. */
export interface SentMessage {
  /** `read` takes it as `sentSeq`. */
  seq: number
  /** `summary` is the host's compaction; `context` is instructions, notices and what other plugins put there. */
  kind: 'system' | 'prompt' | 'reply' | 'result' | 'digest' | 'summary' | 'context'
  /** Null for the system prompt and for summaries. */
  turn: number | null
  step: number | null
  tokens: number
  /** The first words of its text, or the tools that it calls. */
  preview: string
  /** For a digest: its block, and its whole text. */
  block?: string
  text?: string
}

/** The next request, its new prompt aside. */
export interface NextRequest {
  /** All of it, with `toolTokens`. */
  tokens: number
  /** The tool schemas, which come before the messages. */
  toolTokens: number
  messages: SentMessage[]
  cache: {
    /** How much of the request's start the provider's cache should serve. */
    cachedTokens: number
    /** The index of the first message that it will not serve; null if it serves them all. */
    breaksAt: number | null
    /** `cold`: nothing is cached. `changed`: messages that were cached have changed. `new`: only new ones miss. */
    reason: 'cold' | 'changed' | 'new'
  }
}
