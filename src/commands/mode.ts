/** The side of `/offload` that shows and steers automatic mode. */
import { setTimeout as sleep } from 'node:timers/promises'
import type { AutoState } from '../api.ts'
import { asRefusal, Refusal } from '../errors.ts'
import { applyPending, dismissPending } from '../service/auto.ts'
import type { Unworded } from '../service/change.ts'
import { evidenceIn } from '../service/savings.ts'
import { stateOf } from '../service/state.ts'
import { autoState, configure, historyOf } from '../service/status.ts'
import { wordCut } from '../words/answers.ts'
import { listBlocks, listTurns } from '../words/listings.ts'
import { paragraph } from '../words/paragraph.ts'
import { listHistory, wordEvidence, wordMode, wordSavings } from '../words/status.ts'
import { wordsIn } from './arguments.ts'
import type { Call } from './command.ts'

type ModeCall = Omit<Call, 'options'> & { options: object }

const MODES = ['manual', 'suggest', 'auto'] as const
/** The answer does not wait longer for the replay of a long session, which goes on without it. */
const EVIDENCE_WAIT_MS = 50

/** The answer to `/offload` alone. */
export async function overview(call: ModeCall): Promise<string> {
  const { host, sessionId, say } = call
  const state = await stateOf(host, sessionId)
  const auto = await autoState(host, sessionId)
  const saved = auto.savings.tokens !== 0 && wordSavings(say, auto.savings)
  const lines = [listTurns(say, state), listBlocks(say, state.offloaded), saved, wordMode(say, auto)]
  const warnings = new Map([...state.warnings, ...auto.warnings].map((warning) => [warning.message, warning]))
  return paragraph(say, [...lines, await evidenceLine(call, auto)], [...warnings.values()])
}

/** What automatic mode would have saved, while it is off and would have done better than the cuts so far. */
async function evidenceLine({ host, sessionId, say }: ModeCall, auto: Unworded<AutoState>): Promise<string | false> {
  if (auto.mode === 'auto') return false
  const replayed = evidenceIn(host, sessionId).catch((error: unknown) => {
    // The answer's warnings already name a store that cannot be read.
    host.report(asRefusal(error))
    return false as const
  })
  const evidence = await Promise.race([replayed, sleep(EVIDENCE_WAIT_MS, undefined, { ref: false })])
  if (evidence === undefined) {
    return say(
      'What automatic mode would have saved here is being worked out: run /offload again in a moment.',
      '正在计算自动模式在此能节省多少，请稍后再次运行 /offload。',
    )
  }
  if (!evidence || evidence.cuts === 0) return false
  const { tokens, money } = auto.savings
  const better = evidence.money === null || money === null ? evidence.tokens > tokens : evidence.money > money
  if (!better) return false
  return `${wordEvidence(say, evidence)}${say(' /offload mode auto switches it on.', '可用 /offload mode auto 开启。')}`
}

/** Whether a subject is one of automatic mode's verbs, and not a range. */
export function isModeVerb(subject: string): boolean {
  return /^(mode|history|apply|dismiss)$/.test(wordsIn(subject)[0] ?? '')
}

/** `/offload mode`, `history`, `apply` and `dismiss`. */
export async function runModeVerb({ host, sessionId, say, subject, options, usage }: ModeCall): Promise<string> {
  const [verb, ...rest] = wordsIn(subject)
  const mode = MODES.find((each) => verb === 'mode' && each === rest.join())
  const [option] = Object.keys(options)
  const extra = option ? `--${option}` : mode ? '' : rest.join(' ')
  if (extra) throw new Refusal('bad-option', { option: extra, usage })

  if (verb === 'history') return listHistory(say, await historyOf(host, sessionId))
  if (verb === 'apply') return wordCut(say, await applyPending(host, sessionId))
  if (verb === 'dismiss') {
    await dismissPending(host, sessionId)
    return say('Suggestion dismissed.', '已忽略该建议。')
  }
  if (mode) await configure(host, { mode })
  const auto = await autoState(host, sessionId)
  return paragraph(say, [wordMode(say, auto)], auto.warnings)
}
