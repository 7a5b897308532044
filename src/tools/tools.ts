/** The model's tools, each bound to the session of the agent that calls it. They answer in English. */
import { asRefusal, Refusal } from '../errors.ts'
import type { ToolAnswer, ToolDoor } from '../host/doors.ts'
import type { Host } from '../host/host.ts'
import { offload, restore } from '../service/blocks.ts'
import { recall } from '../service/reading.ts'
import { candidatesIn, unitsIn } from '../service/state.ts'
import { wordRestore } from '../words/answers.ts'
import { paragraph } from '../words/paragraph.ts'
import { SLOW_PAYBACK_REQUESTS, wordQuote } from '../words/quote.ts'
import { wordRefusal } from '../words/refusals.ts'
import { nameTurns, sayIn } from '../words/say.ts'
import { listCandidates, listUnits } from './listings.ts'
import { TOOLS } from './schemas.ts'

/** The arguments of all tools. The host has checked them against the schema of the one that is called. */
interface Args {
  page?: number
  start: number
  end: number
  title: string
  gist?: string
  confirm?: boolean
  tombSeq?: string | number
  query?: string
  turn?: number
  step?: string | number
  only?: string
  at?: string
}

const say = sayIn('en')

const RUN: Record<keyof typeof TOOLS, (host: Host, sessionId: string, args: Args) => Promise<ToolAnswer>> = {
  offload_list: async (host, sessionId, { page }) => listUnits(await unitsIn(host, sessionId), page),

  offload_candidates: async (host, sessionId, { page }) => listCandidates(await candidatesIn(host, sessionId), page),

  async offload_context(host, sessionId, { start, end, title, gist, confirm }) {
    const span = { startSeq: start, endSeq: end, title, gist }
    const maxPaybackRequests = confirm ? undefined : SLOW_PAYBACK_REQUESTS
    const outcome = await offload(host, sessionId, [span], 'model', { maxPaybackRequests })
    const { dryRun, turns, blocks, pinnedTurns, quote, warnings } = outcome
    const lines = [
      dryRun
        ? `Not offloaded: it would not pay back within ${SLOW_PAYBACK_REQUESTS} requests. To make the cut anyway, repeat the call with confirm=true.`
        : `Offloaded ${nameTurns(say, turns)} as block ${blocks[0]!.id}.`,
      pinnedTurns.length > 0 && `Pinned by the user, so left in place: ${nameTurns(say, pinnedTurns)}.`,
      wordQuote(say, quote),
    ]
    return { text: paragraph(say, lines, warnings), quotedTurns: [] }
  },

  async offload_cancel(host, sessionId, { tombSeq }) {
    return { text: wordRestore(say, await restore(host, sessionId, { blocks: [tombSeq!] }, {})), quotedTurns: [] }
  },

  // Models fill arguments that they do not need with empty strings and zeros.
  async load_context(host, sessionId, { tombSeq, turn, step, query, at, only, page }) {
    const view = only?.trim().toLowerCase() || undefined
    if (view !== undefined && view !== 'talk' && view !== 'calls') {
      throw new Refusal('bad-input', { detail: 'only: talk or calls' })
    }
    if (step && !turn) throw new Refusal('bad-input', { detail: 'step: it counts within a turn, so give turn too' })
    // A digest names its block and its turn, and a model may repeat both. The turn says more.
    const source = turn ? { turn, steps: step ? `${step}` : undefined } : tombSeq ? { tombSeq } : undefined
    return recall(host, sessionId, { source, query: query?.trim(), at: at?.trim(), only: view, page: page || 1 })
  },
}

/** The tools, for the host. */
export function toolsOf(host: Host): ToolDoor[] {
  return (Object.keys(TOOLS) as (keyof typeof TOOLS)[]).map((name) => ({
    name,
    ...TOOLS[name],
    run: (sessionId, args) =>
      RUN[name](host, sessionId, args as Args).catch((error) => {
        throw new Error(wordRefusal(say, host.report(asRefusal(error))))
      }),
  }))
}
