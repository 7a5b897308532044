/**
 * The JSON of the HTTP API, shared by the service, the routes and the page. Types only.
 *
 * Every GET takes `sessionId` in its query and every POST in its body, unless its entry says otherwise. Any route takes
 * `?lang=en|zh`, the language of its messages.
 */
import type { AutoGets, AutoPosts } from './api/auto.ts'
import type { BlockPosts } from './api/blocks.ts'
import type { ClipGets, ClipPosts } from './api/clips.ts'
import type { ReadingPosts } from './api/reading.ts'
import type { ViewGets } from './api/views.ts'

export type * from './api/auto.ts'
export type * from './api/blocks.ts'
export type * from './api/clips.ts'
export type * from './api/money.ts'
export type * from './api/reading.ts'
export type * from './api/views.ts'

/** A language that the plugin speaks. */
export type Language = 'en' | 'zh'

/** The body of every refusal. */
export interface ErrorBody {
  error: { code: string; message: string }
}

/** GET routes under `/api/context-clip/`: further query fields, and the answer. */
export interface GetRoutes extends ViewGets, AutoGets, ClipGets {}

/** POST routes under `/api/context-clip/`: the body, and the answer. */
export interface PostRoutes extends BlockPosts, ReadingPosts, ClipPosts, AutoPosts {}
