/** The JSON of the routes that show a session as a whole. */
import type { Candidate as CoreCandidate } from '../offload/candidates.ts'
import type { NextRequest } from '../view/request.ts'
import type { StepView } from '../view/steps.ts'
import type { Totals, TurnView } from '../view/turns.ts'
import type { BlockView } from './blocks.ts'

export type { Reason } from '../offload/candidates.ts'
export type { MakeUp } from '../outline/types.ts'
export type { CallView } from '../recall/calls.ts'
export type { Whereabouts } from '../recall/recorded.ts'
export type { NextRequest, SentMessage } from '../view/request.ts'
export type { StepView } from '../view/steps.ts'
export type { Actions, Status, Totals, TurnView } from '../view/turns.ts'

/** Work that is still sent and could go. `gist` is the start of its last answer. */
export type Candidate = Omit<CoreCandidate, 'answer'> & { gist: string }

/** The whole picture of one session. */
export interface State {
  sessionId: string
  title: string
  /** It can be read but not changed, as a finished subagent's session. No turn or step then offers an action. */
  readOnly: boolean
  totals: Totals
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
  /** For a subagent's session, the session that started it. */
  parentId?: string
}

/** The GET routes that show sessions. */
export interface ViewGets {
  state: { input: object; output: State }
  /** One turn opened, the running one too, in order. */
  turn: { input: { turn: number }; output: { turn: number; steps: StepView[] } }
  request: { input: object; output: NextRequest }
  /** Takes no `sessionId`. */
  sessions: { input: object; output: { sessions: SessionView[] } }
  /** For the chat's cards and buttons: `State.offloaded`, and the turns whose status is `compacted`. */
  blocks: { input: object; output: { offloaded: BlockView[]; compactedTurns: number[] } }
  /** Changes whenever another GET's answer may have. Cheap enough to poll; `sessionId` is optional. */
  revision: { input: object; output: { revision: string } }
}
