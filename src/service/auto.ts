/** The use cases of automatic mode: the check before a request, and suggestions. */
import { randomUUID } from 'node:crypto'
import type { Suggestion } from '../api.ts'
import { asRefusal, Refusal } from '../errors.ts'
import type { Host, Upcoming } from '../host/host.ts'
import type { Log } from '../host/logs.ts'
import type { SessionRecord } from '../host/store.ts'
import { autoNotice, type Notice } from '../offload/notices.ts'
import type { Plan } from '../offload/plan.ts'
import { toolPattern } from '../outline/units.ts'
import { type Check, planAuto, type Wait, whyNoCut } from '../policy/auto.ts'
import { rememberedTurns } from '../policy/remembered.ts'
import { change, type Outcome, type Planner } from './change.ts'
import { pinSet } from './pins.ts'

const HISTORY_ENTRIES = 50

/** What a check reads from the host and the store. It holds until a turn opens, or the settings or the store change. */
export type Setting = Omit<Check, 'time' | 'opensTurn' | 'incomingTokens'> & { record: SessionRecord; revision: string }

/** Checks before every request of every session, and keeps the clock of the mode. */
export function runAuto(host: Host): void {
  const settings = new WeakMap<Log, Setting>()
  host.onSettings(() => void host.store.since(host.settings.auto.mode, Date.now()).catch((error) => host.warn(error)))
  host.beforeRequests(async (upcoming) => {
    if (host.settings.auto.mode === 'manual' || isBlocked(host)) return undefined
    let log: Log | undefined
    try {
      log = await host.logs.read(upcoming.sessionId)
      let setting = upcoming.opensTurn ? undefined : settings.get(log)
      if (setting?.revision !== host.revision(undefined)) setting = await settingOf(host, log)
      settings.set(log, setting)
      if (upcoming.opensTurn) log.autoFailure = undefined
      if (log.outline.compacting) return undefined
      return await (setting.settings.mode === 'auto' ? cutIfDue : suggestIfDue)(host, log, setting, upcoming)
    } catch (error) {
      if (log) log.autoFailure = asRefusal(error)
      host.warn(error)
      return undefined
    }
  })
}

/** A wrong setting may be one that protects something, and without `load_context` the model has no way back. */
export function isBlocked({ settings, clashes }: Host): boolean {
  const lacksWayBack = ({ facts }: Refusal): boolean =>
    'names' in facts && !('ours' in facts && facts.ours) && facts.names.includes('load_context')
  return settings.problems.some(({ code }) => code === 'bad-setting') || clashes.some(lacksWayBack)
}

/** Reads what a session's checks depend on. */
export async function settingOf(host: Host, log: Log): Promise<Setting> {
  const settings = host.settings.auto
  const revision = host.revision(undefined)
  const [record, since, limits, tariffs] = await Promise.all([
    host.store.session(log.header.id),
    host.store.since(settings.mode, Date.now()),
    host.limits(log),
    host.settings.tariffs(),
  ])
  const protection = { pins: pinSet(record), tools: toolPattern(settings.protectTools) }
  const isRemembered = rememberedTurns(log.outline, settings.protectPhrases)
  return { settings, record, since, limits, tariffs, protection, isRemembered, revision }
}

/** The check as of now, outside a request. */
function checkNow({ outline }: Log, setting: Setting): Check {
  return { ...setting, time: Date.now(), opensTurn: !outline.turnRunning, incomingTokens: 0 }
}

async function cutIfDue(host: Host, log: Log, setting: Setting, upcoming: Upcoming): Promise<Notice | undefined> {
  const check = { ...setting, ...upcoming, time: Date.now() }
  const due = planAuto(log.outline, check)
  if (typeof due === 'string') return undefined

  // The plan stands unless something was written while `change` read the pins.
  const revision = host.revision(upcoming.sessionId)
  const planner: Planner = (outline, conditions) =>
    planOrRefuse(
      host.revision(upcoming.sessionId) === revision ? due : planAuto(outline, { ...check, ...conditions }),
      'no-gain',
    )
  const outcome = await change(host, upcoming.sessionId, planner, { by: 'auto' })
  ;[log.autoFailure] = await addToHistory(host, log, outcome)
  return autoNotice(outcome.blocks.length, freedBy(outcome))
}

async function suggestIfDue(host: Host, log: Log, setting: Setting, upcoming: Upcoming): Promise<undefined> {
  const { outline } = log
  const { record, settings } = setting
  const turn = outline.turns.length
  if (record.dismissedTurn > 0 && turn - record.dismissedTurn < settings.cooldownTurns) return
  const check = { ...setting, ...upcoming, time: Date.now() }
  // What the user is looking at stays as it is, until it has grown old or no longer holds.
  if (record.pending && turn - record.pending.turn < settings.cooldownTurns) {
    if (!upcoming.opensTurn && outline.clock % RENEW_REQUESTS !== 0) return
    if (upcoming.opensTurn && typeof planAuto(outline, { ...check, only: idsOf(record) }) !== 'string') return
  }
  const plan = planAuto(outline, check)
  if (typeof plan === 'string') return
  const ids = plan.writes.flatMap(({ effect, replaces }) =>
    effect === 'folds' ? replaces.map(({ message }) => message.id) : [],
  )
  await host.store.session(upcoming.sessionId, () => ({ pending: { id: randomUUID(), turn, spans: [ids] } }))
}

/** In one long turn, a suggestion that waits is made anew this often, so that it keeps up with the work. */
const RENEW_REQUESTS = 30

/** Why automatic mode makes no cut in a session now; undefined if one is due. */
export async function waitOf(host: Host, log: Log): Promise<Wait | undefined> {
  return whyNoCut(log.outline, checkNow(log, await settingOf(host, log)))
}

/** The suggestion that waits in a session, as far as it holds now. */
export async function suggestionOf(host: Host, log: Log): Promise<Suggestion | null> {
  const setting = await settingOf(host, log)
  const { pending } = setting.record
  if (!pending) return null
  try {
    const outcome = await change(host, log.header.id, pendingPlanner(log, setting), { dryRun: true, by: 'auto' })
    const { blocks, turns, quote } = outcome
    return { id: pending.id, blocks: blocks.length, turns, tokens: freedBy(outcome), quote }
  } catch (error) {
    if (asRefusal(error).code === 'no-suggestion') return null
    throw error
  }
}

/** Cuts what was suggested, as far as it holds now. */
export async function applyPending(host: Host, sessionId: string, id?: string): Promise<Outcome> {
  const log = await host.logs.read(sessionId)
  const setting = await settingOf(host, log)
  const { pending } = setting.record
  if (!pending || (id ?? pending.id) !== pending.id) throw new Refusal('no-suggestion', {})
  const outcome = await change(host, sessionId, pendingPlanner(log, setting), { by: 'auto' })
  return { ...outcome, warnings: [...outcome.warnings, ...(await addToHistory(host, log, outcome))] }
}

/** Drops the suggestion. The next comes no sooner than `cooldownTurns` later; automatic cuts do not wait for that. */
export async function dismissPending(host: Host, sessionId: string): Promise<void> {
  const { outline } = await host.logs.read(sessionId)
  await host.store.session(sessionId, ({ pending }) => {
    if (!pending) throw new Refusal('no-suggestion', {})
    return { pending: null, dismissedTurn: outline.turns.length }
  })
}

function pendingPlanner(log: Log, setting: Setting): Planner {
  const check = { ...checkNow(log, setting), only: idsOf(setting.record) }
  const settings = { ...setting.settings, mode: 'suggest' as const }
  return (outline, conditions) => {
    const isRemembered = rememberedTurns(outline, settings.protectPhrases)
    return planOrRefuse(planAuto(outline, { ...check, ...conditions, settings, isRemembered }), 'no-suggestion')
  }
}

function planOrRefuse(verdict: Plan | Wait, code: 'no-gain' | 'no-suggestion'): Plan {
  if (typeof verdict === 'string') throw new Refusal(code, {})
  return verdict
}

function idsOf({ pending }: SessionRecord): Set<string> {
  return new Set(pending?.spans.flat())
}

/** The cut stands either way, so a failure to save comes back as a warning. */
async function addToHistory(host: Host, { header, outline }: Log, outcome: Outcome): Promise<Refusal[]> {
  // A title repeats a prompt, and the store outlives the log.
  const blocks = outcome.blocks.filter(({ id }) => outcome.undo.includes(id)).map((block) => ({ ...block, title: '' }))
  const entry = { id: randomUUID(), time: Date.now(), turn: outline.turns.length, tokens: freedBy(outcome), blocks }
  try {
    await host.store.session(header.id, ({ history }) => ({
      pending: null,
      history: blocks.length > 0 ? [entry, ...history].slice(0, HISTORY_ENTRIES) : history,
    }))
    return []
  } catch (error) {
    host.warn(error)
    return [asRefusal(error)]
  }
}

function freedBy({ quote }: Outcome): number {
  return quote.beforeTokens - quote.afterTokens
}
