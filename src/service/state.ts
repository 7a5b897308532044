/** The use cases that look at a session as a whole, and the one that asks the model to. */
import type { BlockView, SpanInput, State } from '../api.ts'
import { asRefusal, Refusal } from '../errors.ts'
import type { Host } from '../host/host.ts'
import type { Log } from '../host/logs.ts'
import { checkLimit } from '../limits.ts'
import { blockViews } from '../offload/block-view.ts'
import { askText, type Candidate, candidatesOf, type Judging } from '../offload/candidates.ts'
import { selectAll } from '../offload/select.ts'
import type { Outline } from '../outline/outline.ts'
import { turnsOf } from '../outline/surface.ts'
import { type Unit, unitsOf } from '../outline/units.ts'
import { forecastCache } from '../policy/cache.ts'
import { rememberedTurns } from '../policy/remembered.ts'
import { parseRange } from '../range/parse.ts'
import { type NextRequest, nextRequest } from '../view/request.ts'
import { type StepView, stepsOf } from '../view/steps.ts'
import { compactedTurnsOf, standingOf } from '../view/turns.ts'
import type { Unworded } from './change.ts'
import { protectionOf } from './pins.ts'

/** Unless the settings keep a number of turns, this many count as recent. */
const RECENT_TURNS = 2

/** The whole picture of a session. */
export async function stateOf(host: Host, sessionId: string): Promise<Unworded<State>> {
  const [log, { protection, warnings }] = await Promise.all([host.logs.read(sessionId), protectionOf(host, sessionId)])
  const limits = await host.limits(log)
  const { outline } = log
  const units = unitsOf(outline, protection)
  const judging = judgingOf(host, outline)
  const readOnly = isReadOnly(log)
  const standing = standingOf(outline, units, {
    pins: protection.pins,
    isRemembered: judging.isRemembered,
    readOnly,
    limits,
  })
  const candidates = readOnly ? [] : candidatesOf(outline, units, judging)

  try {
    host.needWriting()
  } catch (error) {
    warnings.push(asRefusal(error))
  }
  if (log.autoFailure && warnings.length === 0) warnings.push(log.autoFailure)
  return {
    sessionId,
    title: outline.title,
    readOnly,
    ...standing,
    candidates: candidates.map(({ answer, ...rest }) => ({ ...rest, gist: answer })),
    offloaded: blockViews(outline, limits, readOnly),
    warnings: [...warnings, ...host.settings.problems, ...host.clashes],
  }
}

/** One turn, the running one too, opened to its prompt, steps and answer. */
export async function turnOf(
  host: Host,
  sessionId: string,
  turn: number,
): Promise<{ turn: number; steps: StepView[] }> {
  const [log, { protection }] = await Promise.all([host.logs.read(sessionId), protectionOf(host, sessionId)])
  const limits = await host.limits(log)
  const { outline } = log
  // A turn that is not there is refused as it is in a range.
  parseRange(`${turn}`, outline.turns.length)
  return { turn, steps: stepsOf(outline, turn, { protection, limits, readOnly: isReadOnly(log) }) }
}

/** What the model will be sent next. */
export async function requestOf(host: Host, sessionId: string): Promise<NextRequest> {
  const [log, tariffs] = await Promise.all([host.logs.read(sessionId), host.settings.tariffs()])
  return nextRequest(log.outline, forecastCache(log.outline, tariffs, Date.now()))
}

/** The blocks that hide something. */
export async function blocksIn(host: Host, sessionId: string): Promise<BlockView[]> {
  const log = await host.logs.read(sessionId)
  const limits = await host.limits(log)
  return blockViews(log.outline, limits, isReadOnly(log))
}

/** What the chat's cards and buttons need: the blocks, and the turns that the host has compacted. */
export async function cardsOf(
  host: Host,
  sessionId: string,
): Promise<{ offloaded: BlockView[]; compactedTurns: number[] }> {
  const [offloaded, log] = await Promise.all([blocksIn(host, sessionId), host.logs.read(sessionId)])
  return { offloaded, compactedTurns: compactedTurnsOf(log.outline) }
}

/** The surface at its safe boundaries. */
export async function unitsIn(host: Host, sessionId: string): Promise<Unit[]> {
  const [log, { protection }] = await Promise.all([host.logs.read(sessionId), protectionOf(host, sessionId)])
  return unitsOf(log.outline, protection)
}

/** The work that could be offloaded. */
export async function candidatesIn(host: Host, sessionId: string): Promise<Candidate[]> {
  const [log, { protection }] = await Promise.all([host.logs.read(sessionId), protectionOf(host, sessionId)])
  return candidatesOf(log.outline, unitsOf(log.outline, protection), judgingOf(host, log.outline))
}

/** Writes one message that asks the model to judge the candidates in `spans` on its next turn. */
export async function askAi(
  host: Host,
  sessionId: string,
  spans: readonly SpanInput[],
): Promise<{ candidates: number; text: string }> {
  checkLimit('spans', spans.length)
  const [log, { protection }] = await Promise.all([host.logs.read(sessionId), protectionOf(host, sessionId)])
  const { outline } = log
  if (outline.compacting && log.session) throw new Refusal('compacting', {})
  const all = unitsOf(outline, protection)
  const chosen = selectAll(outline, all, spans).flat()
  const free = new Set(chosen.flatMap(({ hold, nodes }) => (hold ? [] : nodes)))
  // Prompts come along whether chosen or not, since they divide the work and name it.
  const units = all.filter(({ nodes: [node] }) => free.has(node!) || node!.kind === 'prompt')
  const candidates = candidatesOf(outline, units, judgingOf(host, outline))
  if (candidates.length === 0) {
    const turns = turnsOf(chosen.filter(({ hold }) => hold === 'pinned'))
    throw turns.length > 0 ? new Refusal('pinned', { turns }) : new Refusal('no-gain', {})
  }
  checkLimit('candidates', candidates.length)

  host.needWriting()
  const text = askText(candidates)
  const facts = { kind: 'ask', candidates: candidates.length } as const
  await host.tell(await host.logs.wake(sessionId), { text, facts, quotedTurns: turnsOf(candidates) })
  return { candidates: candidates.length, text }
}

function judgingOf(host: Host, outline: Outline): Judging {
  const { keepTurns, protectPhrases } = host.settings.auto
  return { keepTurns: keepTurns || RECENT_TURNS, isRemembered: rememberedTurns(outline, protectPhrases) }
}

/** The host wakes a subagent's session only for its parent. */
function isReadOnly({ header, session }: Log): boolean {
  return header.origin === 'subagent' && !session
}
