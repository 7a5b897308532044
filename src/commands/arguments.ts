/** Reads a command's line as people type it: with smart dashes, any quotes, and options in any order. */
import { Refusal } from '../errors.ts'
import { checkLimit } from '../limits.ts'

/** A command's options by name: a `flag` stands alone, a `text` has one value, and a `list` has any number. */
export type Options = Record<string, 'flag' | 'text' | 'list'>

/** A command's line, split. */
export interface Arguments<Known extends Options> {
  /** All that is not an option. */
  subject: string
  options: {
    [Name in keyof Known]?: Known[Name] extends 'flag' ? true : Known[Name] extends 'list' ? string[] : string
  }
}

const IN_QUOTES = /(?:"([^"]*)"|'([^']*)'|[“”]([^“”]*)[“”]|‘([^‘’]*)’|「([^「」]*)」)/.source
const QUOTED = new RegExp(String.raw`^${IN_QUOTES}(?=\s*$|\s+[-－–—\d.]|\s+not\b)`)
/** One value of a list, in quotes or up to the next space. A comma after it only parts it from the next. */
const ITEM = new RegExp(String.raw`^(?:${IN_QUOTES}(?:[,，、]|(?!\S))|([^\s，、]+?)(?:[，、]|,?(?!\S)))[\s,，、]*`)

/** Two dashes start any option. Keyboards also turn them into one long dash, which starts only the known ones. */
function optionPattern(known: Options): RegExp {
  const names = Object.keys(known).map((name) => name.replaceAll('-', '[-–_]?'))
  const loose = String.raw`(?<!\p{L})[-－–—]{1,2}(${names.join('|') || '(?!)'})(?!\p{L})`
  return new RegExp(String.raw`${loose}|[-－]{2}(\p{L}[\p{L}-]*)`, 'iu')
}

/**
 * A value that is not quoted runs to the next option.
 *
 * @throws {Refusal} `bad-option` for one that is not `known`, has no value or has two.
 */
export function parseArguments<Known extends Options>(line: string, known: Known, usage: string): Arguments<Known> {
  checkLimit('command', line.length)
  const pattern = optionPattern(known)
  const letters = (name: string): string => name.toLowerCase().replace(/[-–_]/g, '')
  const options: Record<string, string | string[] | true> = {}
  let subject = ''
  let rest = line
  for (let match = pattern.exec(rest); match; match = pattern.exec(rest)) {
    const typed = letters(match[1] ?? match[2]!)
    const name = Object.keys(known).find((each) => letters(each) === typed)
    const refusal = new Refusal('bad-option', { option: match[0], usage })
    if (!name || typeof options[name] === 'string') throw refusal
    subject += `${rest.slice(0, match.index)} `
    rest = rest.slice(match.index + match[0].length)
    if (known[name] === 'flag') {
      options[name] = true
      continue
    }
    rest = rest.replace(/^\s*[=:＝：]?\s*/, '')
    if (known[name] === 'list') {
      const items = (options[name] as string[] | undefined) ?? []
      // Only a whole word starts the next option: a value, such as a token, may have dashes inside.
      for (let item = ITEM.exec(rest); item && pattern.exec(item[0])?.index !== 0; item = ITEM.exec(rest)) {
        items.push(item.slice(1).join(''))
        rest = rest.slice(item[0].length)
      }
      options[name] = items
      continue
    }
    const quoted = QUOTED.exec(rest)
    const end = quoted?.[0].length ?? pattern.exec(rest)?.index ?? rest.length
    options[name] = (quoted?.slice(1).join('') ?? rest.slice(0, end)).trim()
    if (!options[name]) throw refusal
    rest = rest.slice(end)
  }
  return { subject: (subject + rest).trim(), options: options as Arguments<Known>['options'] }
}

/** The lower-case words of a subject, for those that are not a range. */
export function wordsIn(subject: string): string[] {
  return subject
    .normalize('NFKC')
    .toLowerCase()
    .split(/[\s,、;]+/)
    .filter(Boolean)
}
