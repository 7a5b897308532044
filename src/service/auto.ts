/** The use cases of automatic mode: the check before a request, suggestions, settings and history. */
import { randomUUID } from 'node:crypto'
import type { AutoSettings, Suggestion } from '../api.ts'
import { asRefusal, Refusal } from '../errors.ts'
import type { Host } from '../host/host.ts'
import type { Log } from '../host/logs.ts'
import type { SessionRecord } from '../host/store.ts'
import { gains, planCut, type Span } from '../offload/cut.ts'
import { autoNotice, type Notice } from '../offload/notices.ts'
import type { Plan } from '../offload/plan.ts'
import type { Outline } from '../outline/outline.ts'
import { type Unit, unitsOf } from '../outline/units.ts'
import { autoLimits, planAuto, unprotected } from '../policy/auto.ts'
import { change, type Outcome, outcomeOf } from './change.ts'
import { pinSet } from './pins.ts'

const HISTORY_ENTRIES = 50

const failures = new WeakMap<Outline, Refusal>()

/** Why a session's last check failed, if it did. */
export function autoFailure(outline: Outline): Refusal | undefined {
  return failures.get(outline)
}

/** Checks every turn of every session, and keeps the clock of the mode. */
export function runAuto(host: Host): void {
  host.onSettings(() => void host.store.since(host.settings.auto.mode, Date.now()).catch((error) => host.warn(error)))
  host.beforeRequests(async (sessionId, first) => {
    const settings = host.settings.auto
    if (settings.mode === 'manual' || (!first && settings.longTurnTokens === 0)) return undefined
    let outline: Outline | undefined
    try {
      const log = await host.logs.read(sessionId)
      outline = log.outline
      failures.delete(outline)
      return await check(host, log, settings, first)
    } catch (error) {
      if (outline) failures.set(outline, asRefusal(error))
      host.warn(error)
      return undefined
    }
  })
}

/** Cuts or suggests if it is time, and gives the notice of a cut. */
async function check(host: Host, log: Log, settings: AutoSettings, first: boolean): Promise<Notice | undefined> {
  const sessionId = log.header.id
  const record = await host.store.session(sessionId)
  const since = await host.store.since(settings.mode, Date.now())
  const { outline } = log
  const turn = outline.turns.length
  const { pending, dismissedTurn } = record
  // What the user is looking at stays as it is, until it has grown old or nothing of it can go.
  const shown = settings.mode === 'suggest' && pending && turn - pending.turn < settings.cooldownTurns
  if (outline.compacting || (shown && pendingSpans(outline, record, settings).length > 0)) return undefined

  const time = Date.now()
  const spans = planAuto(outline, { settings, pins: pinSet(record), time, since, dismissedTurn, betweenSteps: !first })
  if (spans.length === 0) return undefined
  if (settings.mode === 'suggest') {
    const ids = spans.map(({ units }) => units.map(idOf))
    await host.store.session(sessionId, () => ({ pending: { id: randomUUID(), turn, spans: ids } }))
    return undefined
  }

  const plan = planCut(outline, spans, 'auto', autoLimits(settings))
  const outcome = outcomeOf(host, outline, plan)
  await host.commit(log, plan.writes)
  const [unsaved] = await remember(host, sessionId, turn, outcome)
  if (unsaved) failures.set(outline, unsaved)
  const facts = { kind: 'auto', spans: outcome.blocks.length, tokens: freedBy(outcome) } as const
  return { text: autoNotice(facts.spans, facts.tokens), facts }
}

/** Cuts what was suggested, less whatever has since been protected or cut. */
export async function applyPending(host: Host, sessionId: string, id?: string): Promise<Outcome> {
  const log = await host.logs.read(sessionId)
  const record = await host.store.session(sessionId)
  const planner = (outline: Outline): Plan => {
    const plan = (id ?? record.pending?.id) === record.pending?.id && pendingPlan(outline, record, host.settings.auto)
    if (!plan) throw new Refusal('no-suggestion', {})
    return plan
  }
  const outcome = await change(host, sessionId, planner, {})
  const unsaved = await remember(host, sessionId, log.outline.turns.length, outcome)
  return { ...outcome, warnings: [...outcome.warnings, ...unsaved] }
}

/** Drops the suggestion. The next comes no sooner than `cooldownTurns` later. */
export async function dismissPending(host: Host, sessionId: string): Promise<void> {
  const { outline } = await host.logs.read(sessionId)
  await host.store.session(sessionId, ({ pending }) => {
    if (!pending) throw new Refusal('no-suggestion', {})
    return { pending: null, dismissedTurn: outline.turns.length }
  })
}

/** Adds a cut to the history. The cut stands either way, so a failure comes back as a warning. */
function remember(host: Host, sessionId: string, turn: number, outcome: Outcome): Promise<Refusal[]> {
  const entry = { id: randomUUID(), time: Date.now(), turn, tokens: freedBy(outcome), blocks: outcome.blocks }
  return host.store
    .session(sessionId, ({ history }) => ({ pending: null, history: [entry, ...history].slice(0, HISTORY_ENTRIES) }))
    .then(
      () => [],
      (error) => {
        host.warn(error)
        return [asRefusal(error)]
      },
    )
}

export function suggestionOf(host: Host, outline: Outline, record: SessionRecord): Suggestion | null {
  const plan = pendingPlan(outline, record, host.settings.auto)
  if (!plan) return null
  const outcome = outcomeOf(host, outline, plan)
  const { blocks, turns, quote } = outcome
  return { id: record.pending!.id, blocks: blocks.length, turns, tokens: freedBy(outcome), quote }
}

function pendingPlan(outline: Outline, record: SessionRecord, settings: AutoSettings): Plan | undefined {
  const spans = pendingSpans(outline, record, settings)
  return spans.length > 0 ? planCut(outline, spans, 'auto', autoLimits(settings)) : undefined
}

function pendingSpans(outline: Outline, record: SessionRecord, settings: AutoSettings): Span[] {
  if (!record.pending) return []
  const free = unitsOf(outline, pinSet(record)).filter(unprotected(outline, settings))
  const byId = new Map(free.map((unit) => [idOf(unit), unit]))
  return record.pending.spans
    .map((ids) => ({ units: ids.flatMap((id) => byId.get(id) ?? []) }))
    .filter(({ units }) => gains(units, autoLimits(settings)))
}

function idOf({ nodes }: Unit): string {
  return nodes[0]!.message.id
}

function freedBy({ quote }: Outcome): number {
  return quote.beforeTokens - quote.afterTokens
}
