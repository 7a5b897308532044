/**
 * The page's own words, each beside its translation. What the commands also say, such as a quote or the outcome of a
 * cut, is worded in `src/words` and takes `say`.
 */
import type { Language } from '../../api.ts'
import { sayIn } from '../../words/say.ts'
import { blockWords } from './blocks.ts'
import { commonWords } from './common.ts'
import { dialogWords } from './dialogs.ts'
import { savingWords } from './savings.ts'
import { settingWords } from './settings.ts'
import { turnWords } from './turns.ts'

/** Every word of the page. */
export type Words = ReturnType<typeof wordsIn>

/** The words in one language. */
export function wordsIn(language: Language) {
  const say = sayIn(language)
  return {
    language,
    say,
    ...commonWords(say),
    ...turnWords(say),
    ...blockWords(say),
    ...dialogWords(say),
    ...savingWords(say),
    ...settingWords(say),
  }
}
