/** The use cases that show automatic mode and set it: settings, savings and history. */
import type { AutoSettings, AutoState, History } from '../api.ts'
import type { Host } from '../host/host.ts'
import { partsCutAs } from '../offload/restore.ts'
import { chartOf, savingsOf } from '../policy/savings.ts'
import { suggestionOf } from './auto.ts'

/** The settings and, for a session, its suggestion and savings. */
export async function autoState(host: Host, sessionId: string | undefined): Promise<AutoState> {
  const settings = host.settings.auto
  if (sessionId === undefined) return { ...settings, pending: null, savings: { tokens: 0, money: 0 } }
  const log = await host.logs.read(sessionId)
  const record = settings.mode === 'suggest' ? await host.store.session(sessionId) : undefined
  const pending = record ? suggestionOf(host, log.outline, record) : null
  return { ...settings, pending, savings: savingsOf(log.outline.requests.list, settings.prices) }
}

/** Saves settings. A change of mode starts every session's clock at its present turn. */
export async function configure(host: Host, changes: Partial<AutoSettings>): Promise<void> {
  await host.settings.save(changes)
  await host.store.since(host.settings.auto.mode, Date.now())
}

/** A session's automatic cuts, savings and requests. */
export async function historyOf(host: Host, sessionId: string): Promise<History> {
  const log = await host.logs.read(sessionId)
  const record = await host.store.session(sessionId)
  const { outline } = log
  const history = record.history.map((entry) => ({
    ...entry,
    blocks: entry.blocks.map((block) => ({ ...block, restored: partsCutAs(outline, block.id).length === 0 })),
  }))
  const { list } = outline.requests
  return { history, savings: savingsOf(list, host.settings.auto.prices), requests: chartOf(list) }
}
