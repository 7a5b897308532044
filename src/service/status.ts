/** The use cases that show automatic mode and set it: settings, savings and history. */
import type { AutoState, History, ModelPrice } from '../api.ts'
import { asRefusal, Refusal } from '../errors.ts'
import type { Host } from '../host/host.ts'
import { partsCutAs } from '../offload/restore.ts'
import type { Outline } from '../outline/outline.ts'
import { chartOf, savingsOf } from '../policy/savings.ts'
import { readSettings, type SettingKey } from '../policy/settings.ts'
import { priceOf, routeName, type Tariffs } from '../policy/tariff.ts'
import { suggestionOf } from './auto.ts'
import type { Unworded } from './change.ts'

/** The settings and, for a session, its suggestion and savings. A store that cannot be read gives a warning. */
export async function autoState(host: Host, sessionId: string | undefined): Promise<Unworded<AutoState>> {
  const { auto, problems } = host.settings
  const state = { ...auto, pending: null, savings: { tokens: 0, money: 0 }, model: null, noCut: null }
  if (sessionId === undefined) return { ...state, warnings: problems }
  const [log, tariffs] = await Promise.all([host.logs.read(sessionId), host.settings.tariffs()])
  const warnings = [...problems]
  const record =
    auto.mode === 'manual'
      ? undefined
      : await host.store.session(sessionId).catch((error) => void warnings.push(asRefusal(error, 'store-failed')))
  const { outline } = log
  return {
    ...state,
    pending: record && auto.mode === 'suggest' ? await suggestionOf(host, log) : null,
    savings: savingsOf(outline.requests.list, tariffs),
    model: modelOf(outline, tariffs, auto.prices),
    warnings,
  }
}

/** Checks and saves settings: all of them, or none. A change of mode starts every session's clock. */
export async function configure(host: Host, changes: Partial<Record<SettingKey, unknown>>): Promise<void> {
  const { settings, faults } = readSettings(changes)
  if (faults[0]) {
    const facts = { detail: faults[0].key, fault: faults[0] }
    throw new Refusal('bad-input', facts)
  }
  await host.settings.save(settings)
  await host.store.since(host.settings.auto.mode, Date.now())
}

/** A session's automatic cuts, savings and requests. */
export async function historyOf(host: Host, sessionId: string): Promise<History> {
  const [log, tariffs] = await Promise.all([host.logs.read(sessionId), host.settings.tariffs()])
  const record = await host.store.session(sessionId)
  const { outline } = log
  const history = record.history.map((entry) => {
    const blocks = entry.blocks.map((block) => ({ ...block, restored: partsCutAs(outline, block.id).length === 0 }))
    return { ...entry, blocks, undo: blocks.filter(({ restored }) => !restored).map(({ id }) => id) }
  })
  const { list } = outline.requests
  return { history, savings: savingsOf(list, tariffs), requests: chartOf(list) }
}

function modelOf({ requests, sentTokens }: Outline, tariffs: Tariffs, own: AutoState['prices']): ModelPrice | null {
  if (!requests.nextRoute) return null
  const route = routeName(requests.nextRoute)
  const price = priceOf(tariffs(requests.nextRoute, Date.now()), sentTokens, false)
  if (!price) return { route, price: null, source: null }
  const source = Object.values(own).includes(price) ? 'own' : 'catalog'
  return { route, price: { hit: price.hit, miss: price.miss }, source }
}
