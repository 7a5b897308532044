/** The plugin's automatic mode as a policy. Every decision and every word comes from `src/`. */
import type { AutoSettings } from '../../src/api.ts'
import { planCut } from '../../src/offload/cut.ts'
import { autoNotice } from '../../src/offload/notices.ts'
import { tokensOf } from '../../src/outline/surface.ts'
import { autoLimits, planAuto } from '../../src/policy/auto.ts'
import { DEFAULT_AUTO } from '../../src/policy/settings.ts'
import { TOOL_SCHEMAS } from '../../testbed/tool-schemas.ts'
import { countTokens } from '../tokenizer.ts'
import { type Message, note } from './message.ts'
import type { Planner, Policy } from './policy.ts'
import { Session } from './session.ts'

/** Plans the requests of `session` as the plugin would with `settings`, switched on before the first turn. */
export function autoPlanner(settings: AutoSettings, session = new Session()): Planner {
  let logged = 0
  return ({ history, turn, opensTurn, time }) => {
    const fresh = history.slice(logged)
    logged = history.length
    const isOpener = (message: Message) => opensTurn && message.turn === turn
    for (const message of fresh) if (!isOpener(message)) session.add(message)
    if (opensTurn) {
      session.startTurn(time)
      const notice = cutIfDue(session, settings, time)
      for (const message of fresh.filter(isOpener)) session.add(message)
      if (notice) session.add(note(turn, notice))
    }
    return session.request
  }
}

/** The check before a turn's first request. Gives the notice, if it cut. */
function cutIfDue(session: Session, settings: AutoSettings, time: number): string | undefined {
  const { outline } = session
  const check = { settings, pins: new Set<number>(), time, since: -Infinity, dismissedTurn: 0, betweenSteps: false }
  const spans = planAuto(outline, check)
  if (spans.length === 0) return undefined
  const { writes } = planCut(outline, spans, 'auto', autoLimits(settings))
  const freedTokens = tokensOf(writes.flatMap((write) => write.replaces)) - tokensOf(writes)
  session.commit(writes)
  return autoNotice(spans.length, freedTokens)
}

function shipped(name: string, label: string, changes: Partial<AutoSettings>): Policy {
  return {
    name,
    label,
    prefixTokens: countTokens(JSON.stringify(TOOL_SCHEMAS)),
    start: ({ hit, miss }) =>
      autoPlanner({ ...DEFAULT_AUTO, mode: 'auto', prices: { default: { hit, miss } }, ...changes }),
  }
}

/** Automatic mode with no setting changed. */
export const defaults: Policy = shipped('defaults', 'dsh-context-clip, defaults', {})

/** Automatic mode that keeps only the new turn. */
export const keepTurns1: Policy = shipped('keepTurns1', 'dsh-context-clip, keepTurns: 1', { keepTurns: 1 })
