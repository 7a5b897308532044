/** The use cases that count money: what a session's cuts have saved, and what automatic mode would have. */
import { setImmediate as breathe } from 'node:timers/promises'
import type { Evidence, Savings } from '../api.ts'
import type { Host } from '../host/host.ts'
import type { Log } from '../host/logs.ts'
import { type Director, Replay } from '../host/replay.ts'
import { type Limits, UNLIMITED } from '../offload/room.ts'
import { ByModel } from '../outline/routes.ts'
import { planAuto } from '../policy/auto.ts'
import { evidenceOf, usageOf } from '../policy/evidence.ts'
import { compare, type Terms } from '../policy/savings.ts'
import type { AutoSettings } from '../policy/settings.ts'
import { settingOf } from './auto.ts'

/** A replay lets the host work after this long. */
const SLICE_MS = 1

/** What the cuts of one run did. */
export interface RunSavings extends Savings {
  blocks: number
  /** What those blocks keep out of a request. */
  hiddenTokens: number
}

/** Each log's replay, which goes on from where it was while the settings and the pins stay the same. */
const replays = new WeakMap<Log, { settings: AutoSettings; pins: string; replay: Replay }>()

/** Prices, and the host's limits on each route that the session has used. */
export async function termsOf(host: Host, log: Log): Promise<Terms> {
  const limits = new ByModel<Limits>()
  for (const { route } of log.outline.requests.list) {
    if (route && !limits.get(route)) limits.add(route, await host.limits(log, route))
  }
  return { tariffs: await host.settings.tariffs(), limitsOf: (route) => limits.get(route) ?? UNLIMITED }
}

/** What a session's cuts have saved in its requests after `since`. */
export async function savingsIn(host: Host, log: Log, since = -Infinity): Promise<Savings> {
  if (log.outline.parts.length === 0) return { tokens: 0, money: 0 }
  const terms = await termsOf(host, log)
  return compare(log.outline, { ...terms, since }).savings
}

/** The blocks that a session has cut since `since` and still hides, and what it has saved since then. */
export async function runSavings(host: Host, sessionId: string, since: number): Promise<RunSavings> {
  const log = await host.logs.read(sessionId)
  const parts = log.outline.parts.filter(({ node, record }) => {
    // A fork's log begins with its parent's cuts, which are older than the fork.
    return !record.open && log.events[node.seq]!.time >= Math.max(since, log.header.createdAt)
  })
  const blocks = new Set(parts.map(({ record }) => record.blocks.at(-1)!.id)).size
  const hiddenTokens = parts.reduce((total, { tokens, node }) => total + tokens - node.tokens, 0)
  return { blocks, hiddenTokens, ...(await savingsIn(host, log, since)) }
}

/** What automatic mode, with the present settings and pins, would have saved had it been on from the start. */
export async function evidenceIn(host: Host, sessionId: string): Promise<Evidence> {
  const log = await host.logs.read(sessionId)
  const [setting, terms] = await Promise.all([settingOf(host, log), termsOf(host, log)])
  const { settings } = setting
  const pins = [...setting.protection.pins].join()
  const known = replays.get(log)
  const replay = known?.settings === settings && known.pins === pins ? known.replay : new Replay(log, host.gauge)
  replays.set(log, { settings, pins, replay })

  const { list } = log.outline.requests
  const { protection, isRemembered, tariffs } = setting
  const always = { ...settings, mode: 'auto' as const }
  const director: Director = {
    cut(outline, index, { opensTurn, incomingTokens }) {
      const { route, time } = list[index]!
      const limits = terms.limitsOf(route)
      const check = {
        settings: always,
        protection,
        isRemembered,
        tariffs,
        limits,
        time,
        opensTurn,
        incomingTokens,
        since: -1,
      }
      const plan = planAuto(outline, check)
      return typeof plan === 'string' ? [] : plan.writes
    },
    usage: (outline, index) => usageOf(outline, list[index]!, terms.tariffs),
  }
  // The log may grow meanwhile, and the two bills must end at the same request.
  for (let paused = performance.now(); replay.answered < log.outline.requests.list.length; ) {
    try {
      replay.answer(director)
    } catch (error) {
      replays.delete(log)
      throw error
    }
    if (performance.now() - paused < SLICE_MS) continue
    await breathe()
    paused = performance.now()
  }
  return evidenceOf(log.outline, replay.outline, replay.cuts, terms)
}
