/** The side of `/offload` that shows and steers automatic mode. */
import { Refusal } from '../errors.ts'
import { applyPending, dismissPending } from '../service/auto.ts'
import { stateOf } from '../service/state.ts'
import { autoState, configure, historyOf } from '../service/status.ts'
import { wordCut } from '../words/answers.ts'
import { listBlocks, listTurns } from '../words/listings.ts'
import { paragraph } from '../words/paragraph.ts'
import { listHistory, wordMode, wordSavings } from '../words/status.ts'
import { wordsIn } from './arguments.ts'
import type { Call } from './command.ts'

type ModeCall = Omit<Call, 'options'> & { options: object }

const MODES = ['manual', 'suggest', 'auto'] as const

/** The answer to `/offload` alone. */
export async function overview({ host, sessionId, say }: ModeCall): Promise<string> {
  const state = await stateOf(host, sessionId)
  const auto = await autoState(host, sessionId)
  const saved = auto.savings.tokens !== 0 && wordSavings(say, auto.savings)
  const lines = [listTurns(say, state), listBlocks(say, state.offloaded), saved, wordMode(say, auto)]
  return paragraph(say, lines, state.warnings)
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
