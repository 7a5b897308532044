/** The HTTP API: each route validates its input and calls the service. `api.ts` has the shapes. */
import * as z from 'zod/mini'
import type { GetRoutes, PostRoutes } from '../api.ts'
import { asRefusal } from '../errors.ts'
import type { RouteDoor } from '../host/doors.ts'
import type { Host } from '../host/host.ts'
import { applyPending, autoState, configure, dismissPending, historyOf } from '../service/auto.ts'
import { merge, offload, rename, restore, unmerge } from '../service/blocks.ts'
import type { Unworded } from '../service/change.ts'
import { clip } from '../service/clip.ts'
import { setPins } from '../service/pins.ts'
import { digestOf, fileOf, find, read } from '../service/reading.ts'
import { askAi, blocksIn, stateOf } from '../service/state.ts'
import { validate } from '../validate.ts'
import { languageOf, sayIn } from '../words/say.ts'
import { answer, readBody, refuse } from './http.ts'
import { block, choose, dryRun, page, seq, sessionId, settings, spans, spansIn, text } from './inputs.ts'

type Route<Output> = (host: Host, input: unknown) => Promise<Output>
type Routes<Table extends { [Name in keyof Table]: { output: object } }> = {
  [Name in keyof Table]: Route<
    Table[Name]['output'] extends { warnings: string[] } ? Unworded<Table[Name]['output']> : Table[Name]['output']
  >
}

function route<Shape extends z.core.$ZodShape, Output>(
  shape: Shape,
  run: (host: Host, input: z.infer<z.ZodMiniObject<Shape, z.core.$strict>>) => Promise<Output>,
): Route<Output> {
  let schema: z.ZodMiniObject<Shape, z.core.$strict> | undefined
  return (host, input) => {
    schema ??= z.strictObject(shape)
    return run(host, validate(schema, input, 'bad-input'))
  }
}

const anySession = { sessionId: z.optional(sessionId) }
const ofBlock = { sessionId, tombSeq: block }
const ofRange = { sessionId, range: z.string() }

const GET: Routes<GetRoutes> = {
  state: route({ sessionId }, (host, input) => stateOf(host, input.sessionId)),
  sessions: route(anySession, async (host) => ({ sessions: await host.sessions() })),
  blocks: route({ sessionId }, async (host, input) => ({ offloaded: await blocksIn(host, input.sessionId) })),
  auto: route(anySession, (host, input) => autoState(host, input.sessionId)),
  history: route({ sessionId }, (host, input) => historyOf(host, input.sessionId)),
  revision: route(anySession, async (host, input) => ({ revision: host.revision(input.sessionId) })),
}

const POST: Routes<PostRoutes> = {
  offload: route({ sessionId, ...spans, dryRun }, (host, input) =>
    offload(host, input.sessionId, spansIn(input), 'user', input),
  ),
  cancel: route(
    {
      sessionId,
      tombSeq: z.optional(block),
      range: text,
      all: z.optional(z.literal(true)),
      undo: z.optional(z.array(z.string()).check(z.minLength(1))),
      dryRun,
    },
    (host, { sessionId, tombSeq, range, all, undo, dryRun }) => {
      const ways = [tombSeq ?? range, all, undo].filter((way) => way !== undefined)
      if (ways.length !== 1) throw choose('tombSeq, range or both; or all; or undo')
      return restore(
        host,
        sessionId,
        { blocks: tombSeq === undefined ? undefined : [tombSeq], range, undo },
        { dryRun },
      )
    },
  ),
  read: route(
    { sessionId, tombSeq: z.optional(block), startSeq: z.optional(seq), endSeq: z.optional(seq), page },
    (host, { sessionId, tombSeq, startSeq, endSeq, page }) => {
      if (tombSeq !== undefined && (startSeq ?? endSeq) === undefined) return read(host, sessionId, { tombSeq }, page)
      if (tombSeq !== undefined || startSeq === undefined || endSeq === undefined)
        throw choose('tombSeq, or startSeq and endSeq')
      return read(host, sessionId, { startSeq, endSeq }, page)
    },
  ),
  digest: route(ofBlock, async (host, input) => ({ text: await digestOf(host, input.sessionId, input.tombSeq) })),
  search: route({ sessionId, query: z.string(), page }, (host, input) =>
    find(host, input.sessionId, input.query, input.page),
  ),
  export: route({ ...ofBlock, format: z.enum(['markdown', 'json']) }, (host, input) =>
    fileOf(host, input.sessionId, input.tombSeq, input.format),
  ),
  rename: route({ ...ofBlock, title: z.string(), dryRun }, (host, input) =>
    rename(host, input.sessionId, input.tombSeq, input.title, input),
  ),
  merge: route({ ...ofBlock, with: z.optional(block), dryRun }, (host, input) =>
    merge(host, input.sessionId, input.tombSeq, input.with, input),
  ),
  unmerge: route({ ...ofBlock, dryRun }, (host, input) => unmerge(host, input.sessionId, input.tombSeq, input)),
  pin: route(ofRange, async (host, input) => ({ pinned: await setPins(host, input.sessionId, input.range, true) })),
  unpin: route(ofRange, async (host, input) => ({ pinned: await setPins(host, input.sessionId, input.range, false) })),
  'ask-ai': route({ sessionId, ...spans }, (host, input) => askAi(host, input.sessionId, spansIn(input))),
  klip: route({ ...ofRange, title: text, dryRun }, (host, input) => clip(host, input.sessionId, input)),
  auto: route({ ...anySession, ...settings }, async (host, { sessionId, ...changes }) => {
    // An unknown session is refused before anything is saved.
    if (sessionId) await host.logs.read(sessionId)
    await configure(host, changes)
    return autoState(host, sessionId)
  }),
  'apply-pending': route({ sessionId, id: text }, (host, input) => applyPending(host, input.sessionId, input.id)),
  'dismiss-pending': route({ sessionId }, async (host, input) => {
    await dismissPending(host, input.sessionId)
    return autoState(host, input.sessionId)
  }),
}

/** The routes under `/api/context-clip/`, for the host. */
export function routesOf(host: Host): RouteDoor[] {
  const tables: Record<string, Record<string, Route<object>>> = { GET, POST }
  return Object.keys({ ...GET, ...POST }).map((name) => ({
    path: `/api/context-clip/${name}`,
    methods: Object.keys(tables).filter((method) => name in tables[method]!),
    async fetch(request) {
      const query = new URL(request.url).searchParams
      const lang = query.get('lang')
      const language = lang ? languageOf(lang) : host.settings.language
      if (lang) host.settings.pageLanguage = language
      try {
        const input =
          request.method === 'GET' ? { sessionId: query.get('sessionId') ?? undefined } : await readBody(request)
        return answer(sayIn(language), await tables[request.method]![name]!(host, input))
      } catch (error) {
        return refuse(sayIn(language), host.report(asRefusal(error)))
      }
    },
  }))
}
