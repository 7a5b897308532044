/** Follows the host's language. */
import type { Language } from '../../api.ts'
import { Store, useStore } from '../data/store.ts'
import { type Context, withServices } from '../host/context.ts'
import { en, type Words } from './en.ts'
import { zh } from './zh.ts'

const WORDS: Record<Language, Words> = { en, zh }
const language = new Store<Language>(navigator.language.startsWith('zh') ? 'zh' : 'en')
let hostLanguage: (() => Language) | undefined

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

/** The language of the moment. The host may ask for a label before this module has heard of a change. */
export function currentLanguage(): Language {
  return hostLanguage?.() ?? language.get()
}

/** The words of the moment, outside a component. */
export function currentWords(): Words {
  return WORDS[currentLanguage()]
}

/** The words, in a component. */
export function useWords(): Words {
  return WORDS[useStore(language)]
}
