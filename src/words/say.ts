/** Picks one of two wordings. Each sentence stands beside its translation, so neither can be forgotten. */
import type { Language } from '../api.ts'
import { formatRange } from '../range/format.ts'

/** Gives the English or the Chinese. */
export type Say = (en: string, zh: string) => string

/** The language for a tag such as `zh-CN`. */
export function languageOf(tag: string): Language {
  return /^zh/i.test(tag) ? 'zh' : 'en'
}

/** Speaks `language`. */
export function sayIn(language: Language): Say {
  return (en, zh) => (language === 'zh' ? zh : en)
}

/** `1 block`, `2 blocks`. */
export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en-US')} ${noun}${amount === 1 ? '' : 's'}`
}

/** `turn 3`, `turns 1..3,7`. */
export function nameTurns(say: Say, turns: readonly number[]): string {
  return say(`turn${turns.length === 1 ? '' : 's'} ${formatRange(turns)}`, `第 ${formatRange(turns)} 轮`)
}
