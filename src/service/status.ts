/** The use cases that show automatic mode and set it: settings, savings and history. */
import type { AutoState, History, ModelPrice, NoCut } from '../api.ts'
import { asRefusal, Refusal } from '../errors.ts'
import type { Host } from '../host/host.ts'
import type { Log } from '../host/logs.ts'
import { partsCutAs } from '../offload/restore.ts'
import { turnTitle } from '../offload/titles.ts'
import type { Outline } from '../outline/outline.ts'
import { chartOf, compare } from '../policy/savings.ts'
import { readSettings, type SettingKey } from '../policy/settings.ts'
import { priceOf, routeName, type Tariffs } from '../policy/tariff.ts'
import { isBlocked, suggestionOf, waitOf } from './auto.ts'
import type { Unworded } from './change.ts'
import { savingsIn, termsOf } from './savings.ts'

/** The settings and, for a session, its suggestion and savings. A store that cannot be read gives a warning. */
export async function autoState(host: Host, sessionId: string | undefined): Promise<Unworded<AutoState>> {
  const { auto, problems } = host.settings
  const state = { ...auto, pending: null, savings: { tokens: 0, money: 0 }, model: null, noCut: null }
  if (sessionId === undefined) return { ...state, warnings: problems }
  const [log, tariffs] = await Promise.all([host.logs.read(sessionId), host.settings.tariffs()])
  const warnings = [...problems]
  const standing = await standingOf(host, log).catch((error: unknown) => {
    warnings.push(asRefusal(error))
    return { pending: null, noCut: 'blocked' as const }
  })
  if (standing.noCut === 'failed') warnings.push(log.autoFailure!)
  const model = modelOf(log.outline, tariffs, auto.prices)
  return { ...state, ...standing, savings: await savingsIn(host, log), model, warnings }
}

/** The suggestion that waits, or why there is no cut. */
async function standingOf(host: Host, log: Log): Promise<Pick<AutoState, 'pending' | 'noCut'>> {
  const { mode, cooldownTurns } = host.settings.auto
  const none = (noCut: NoCut | null): Pick<AutoState, 'pending' | 'noCut'> => ({ pending: null, noCut })
  if (mode === 'manual') return none(null)
  if (isBlocked(host)) return none('blocked')
  if (mode === 'suggest') {
    const pending = await suggestionOf(host, log)
    if (pending) return { pending, noCut: null }
    const { dismissedTurn } = await host.store.session(log.header.id)
    if (dismissedTurn > 0 && log.outline.turns.length - dismissedTurn < cooldownTurns) return none('dismissed')
  }
  const wait = await waitOf(host, log)
  return none(log.autoFailure ? 'failed' : (wait ?? null))
}

/** Checks and saves settings: all of them, or none. A change of mode starts every session's clock. */
export async function configure(host: Host, changes: Partial<Record<SettingKey, unknown>>): Promise<void> {
  const { settings, faults } = readSettings(changes)
  if (faults[0]) throw new Refusal('bad-input', { detail: faults[0].key, fault: faults[0] })
  await host.settings.save(settings)
  await host.store.since(host.settings.auto.mode, Date.now())
}

/** A session's automatic cuts, savings and requests. */
export async function historyOf(host: Host, sessionId: string): Promise<History> {
  const log = await host.logs.read(sessionId)
  const [record, terms] = await Promise.all([host.store.session(sessionId), termsOf(host, log)])
  const { outline } = log
  const history = record.history.map((entry) => {
    const blocks = entry.blocks.map((block) => ({
      ...block,
      title: block.title || turnTitle(outline, block.turns[0]!),
      restored: partsCutAs(outline, block.id).length === 0,
    }))
    return { ...entry, blocks, undo: blocks.filter(({ restored }) => !restored).map(({ id }) => id) }
  })
  const { savings, points } = compare(outline, terms)
  return { history, savings, requests: chartOf(points) }
}

function modelOf({ requests, sentTokens }: Outline, tariffs: Tariffs, own: AutoState['prices']): ModelPrice | null {
  if (!requests.nextRoute) return null
  const route = routeName(requests.nextRoute)
  const price = priceOf(tariffs(requests.nextRoute, Date.now()), sentTokens, false)
  if (!price) return { route, price: null, source: null }
  const source = Object.values(own).includes(price) ? 'own' : 'catalog'
  return { route, price: { hit: price.hit, miss: price.miss }, source }
}
