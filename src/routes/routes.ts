/** The HTTP API: each route validates its input and calls the service. `api.ts` has the shapes. */
import { asRefusal } from '../errors.ts'
import type { RouteDoor } from '../host/doors.ts'
import type { Host } from '../host/host.ts'
import { languageOf, type Say, sayIn } from '../words/say.ts'
import { AUTO_GETS, AUTO_POSTS } from './auto.ts'
import { BLOCK_POSTS } from './blocks.ts'
import { CLIP_GETS, CLIP_POSTS } from './clips.ts'
import { answer, readBody, refuse } from './http.ts'
import { READING_POSTS } from './reading.ts'
import { answeringOnce } from './repeats.ts'
import type { Route } from './route.ts'
import { VIEW_GETS } from './views.ts'

const GET = { ...VIEW_GETS, ...AUTO_GETS, ...CLIP_GETS }
const POST = { ...BLOCK_POSTS, ...READING_POSTS, ...CLIP_POSTS, ...AUTO_POSTS }

/** The routes under `/api/context-clip/`, for the host. */
export function routesOf(host: Host): RouteDoor[] {
  const tables: Record<string, Record<string, Route<object>>> = { GET, POST }
  return Object.keys({ ...GET, ...POST }).map((name) => ({
    path: `/api/context-clip/${name}`,
    methods: Object.keys(tables).filter((method) => name in tables[method]!),
    fetch: answeringOnce(async (request) => {
      const { lang, ...query } = Object.fromEntries(new URL(request.url).searchParams)
      if (lang) host.settings.pageLanguage = languageOf(lang)
      // Asking the host for its language takes a millisecond, and most answers have no words.
      const say: Say = (english, chinese) => sayIn(lang ? languageOf(lang) : host.settings.language)(english, chinese)
      try {
        const input = request.method === 'GET' ? query : await readBody(request)
        return answer(say, await tables[request.method]![name]!(host, input))
      } catch (error) {
        return refuse(say, host.report(asRefusal(error)))
      }
    }),
  }))
}
