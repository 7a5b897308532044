/** Follows the host's language. */
import type { Language } from '../../api.ts'
import { languageOf } from '../../words/say.ts'
import { Store, useStore } from '../data/store.ts'
import { type Context, withServices } from '../host/context.ts'
import { type Words, wordsIn } from './words.ts'

const WORDS: Record<Language, Words> = { en: wordsIn('en'), zh: wordsIn('zh') }
let hostLanguage: (() => Language) | undefined

/** The page's language. */
export const language = new Store<Language>(languageOf(navigator.language))

/** Connects this module to the host. Without its locale service, the browser's language counts. */
export function connectLanguage(ctx: Context): void {
  withServices(ctx, ['locale'], (inner) => {
    const { locale } = inner
    const read = (): Language => locale.resolveText({ en: 'en', zh: 'zh' })
    language.set(read())
    hostLanguage = read
    inner.effect(() => locale.subscribe(() => language.set(read())))
  })
}

/** The words of the moment, outside a component. The host may ask for a label before it has told of a change. */
export function currentWords(): Words {
  return WORDS[hostLanguage?.() ?? language.get()]
}

/** The words, in a component. */
export function useWords(): Words {
  return WORDS[useStore(language)]
}
