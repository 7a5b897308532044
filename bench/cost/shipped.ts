/** The plugin's automatic mode as a policy. Every decision and every word comes from `src/`. */
import { autoNotice } from '../../src/offload/notices.ts'
import { freedBy } from '../../src/offload/plan.ts'
import { UNLIMITED } from '../../src/offload/room.ts'
import { UNPROTECTED } from '../../src/outline/units.ts'
import { planAuto } from '../../src/policy/auto.ts'
import { rememberedTurns } from '../../src/policy/remembered.ts'
import { type AutoSettings, DEFAULT_AUTO } from '../../src/policy/settings.ts'
import { fixedTariffs } from '../../src/policy/tariff.ts'
import { firstSearchPage } from '../../src/recall/answers.ts'
import { TOOL_SCHEMAS } from '../../testbed/tool-schemas.ts'
import { countTokens } from '../tokenizer.ts'
import { type Message, note, sumTokens } from './message.ts'
import type { Moment, Planner, Policy } from './policy.ts'
import type { Prices } from './prices.ts'
import { Session } from './session.ts'

/** Plans the requests of `session` as the plugin would with `settings`, switched on before the first turn. */
export function autoPlanner(settings: AutoSettings, prices: Prices, session = new Session()): Planner {
  const { outline } = session
  const standing = {
    settings,
    protection: UNPROTECTED,
    isRemembered: rememberedTurns(outline, settings.protectPhrases),
    tariffs: fixedTariffs(prices, prices.statedLifeMs),
    limits: UNLIMITED,
    since: -Infinity,
  }
  let logged = 0
  const plan = ({ history, turn, opensTurn, time, billed }: Moment): Message[] => {
    // As in the host, the check comes after the last step's results and before what joins the next request.
    const fresh = history.slice(logged)
    logged = history.length
    const firstIncoming = fresh.findLastIndex(({ kind }) => kind === 'reply' || kind === 'result') + 1
    const incoming = fresh.slice(firstIncoming)
    for (const message of fresh.slice(0, firstIncoming)) session.add(message, billed.get(message))
    session.endStep()
    if (opensTurn) session.startTurn(time)

    const cut = planAuto(outline, { ...standing, time, opensTurn, incomingTokens: sumTokens(incoming) })
    if (typeof cut !== 'string') {
      incoming.push(note(turn, autoNotice(1, freedBy(cut.writes)).text))
      session.commit(cut.writes)
    }
    for (const message of incoming) session.add(message)
    return session.request
  }
  return Object.assign(plan, { search: (query: string) => firstSearchPage(outline, query) })
}

function shipped(name: string, label: string, changes: Partial<AutoSettings>): Policy {
  return {
    name,
    label,
    prefixTokens: countTokens(JSON.stringify(TOOL_SCHEMAS)),
    start: (prices) => autoPlanner({ ...DEFAULT_AUTO, mode: 'auto', ...changes }, prices),
  }
}

/** Automatic mode with no setting changed. */
export const defaults: Policy = shipped('defaults', 'dsh-context-clip, defaults', {})

/** Automatic mode that never cuts the running turn. */
export const keepTurns1: Policy = shipped('keepTurns1', 'dsh-context-clip, keepTurns: 1', { keepTurns: 1 })
