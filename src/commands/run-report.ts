/** What a headless run says of its cuts. */
import type { RunReport } from '../host/headless.ts'
import type { Host } from '../host/host.ts'
import { type RunSavings, runSavings } from '../service/savings.ts'
import { sayIn } from '../words/say.ts'
import { wordRun } from '../words/status.ts'

/** Counts what is cut from now on, over all sessions. */
export function runReportOf(host: Host): RunReport {
  const since = Date.now()
  const sessions = new Map<string, RunSavings>()
  let say = sayIn('en')
  return {
    async count(sessionId) {
      say = sayIn(host.settings.language)
      sessions.set(sessionId, await runSavings(host, sessionId, since))
    },
    line() {
      const all = [...sessions.values()]
      const sum = (key: keyof RunSavings): number => all.reduce((total, each) => total + (each[key] ?? 0), 0)
      if (sum('blocks') === 0) return undefined
      const money = all.some((each) => each.money === null) ? null : sum('money')
      return wordRun(say, sum('blocks'), sum('hiddenTokens'), { tokens: sum('tokens'), money })
    },
  }
}
