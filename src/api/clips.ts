/** The JSON of the routes that clip and export turns. */
import type { Detail } from '../clip/account.ts'
import type { BlockInput } from './blocks.ts'

/** `true` replaces all that looks like a secret. A list replaces those texts as well. */
export type RedactInput = boolean | string[]

/** What to clip, and where to. `full` excludes `lean`, and `into` excludes `full`, `workspace` and `title`. */
export interface ClipInput {
  /** It may be left out only with `find`, and then nothing is written. */
  range?: string
  /** Keeps only the turns that match these words. */
  find?: string
  title?: string
  redact?: RedactInput
  /** Offloaded turns come as originals. */
  full?: boolean
  /** All work comes folded. */
  lean?: boolean
  /** The id, name or folder of the workspace to make the clip in. */
  workspace?: string
  /** The id or title of a session that gets the turns as one quoted record. No new session is made. */
  into?: string
  dryRun?: boolean
}

/** What was found to redact, and whether it was replaced. */
export interface Secrets {
  /** Distinct values by kind, such as `github` or `password`. The kind `text` is the texts that were named. */
  secrets: { kind: string; count: number }[]
  redacted: boolean
  /** Texts that were named and occur nowhere. */
  unmatched: string[]
}

/** A workspace that a clip can go to. */
export interface WorkspaceView {
  id: string
  title: string
  folder: string
}

/** The outcome of a clip. Without `redact`, only a preview or a record looks for secrets. */
export interface Clip extends Secrets {
  /** The new session, or the one that got the record; null when nothing was written. */
  sessionId: string | null
  title: string
  turns: number[]
  /** `turns` in the range language. */
  range: string
  /** With `find`: each of `turns`, with the first words of its prompt. */
  found: { turn: number; prompt: string }[]
  /** The size of its first request (with `into`, of the record), and of the source's next one. */
  tokens: number
  sourceTokens: number
  /** Turns of which some or all comes as a digest, and can be restored in the clip. */
  foldedTurns: number[]
  /** Turns that come as originals because their summary also covers a turn that is left out, and their size. */
  expandedTurns: number[]
  expandedTokens: number
  /** Its model will not be sent the reasoning of these turns, whose signatures no longer fit. */
  dropsReasoning: boolean
  /** The workspace that it goes to, if that is not the source's. */
  workspace: WorkspaceView | null
  /** Its permissions, if they are narrower than the source's. */
  permissions: string | null
  /** The session that gets the record. */
  into: { sessionId: string; title: string } | null
  warnings: string[]
}

/** What to export: turns, or a block. */
export type ExportInput = ({ range: string } | BlockInput) & {
  format: 'markdown' | 'json'
  /** The talk alone, the talk with work logs, or every message, which is the default. */
  detail?: Detail
  redact?: RedactInput
}

/** A file to download or copy. */
export interface Export extends Secrets {
  filename: string
  text: string
}

/** The GET routes that say where turns can go. Sessions come from `sessions`. */
export interface ClipGets {
  /** `current` marks the workspace of the session. */
  workspaces: { input: object; output: { workspaces: (WorkspaceView & { current: boolean })[] } }
}

/** The POST routes that take turns elsewhere. */
export interface ClipPosts {
  klip: { input: ClipInput; output: Clip }
  export: { input: ExportInput; output: Export }
}
