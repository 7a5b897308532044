/** Reads a command's line as people type it: with smart dashes, any quotes, and options in any order. */
import { Refusal } from '../errors.ts'
import { checkLimit } from '../limits.ts'

/** An option that some command takes. */
export type Option = 'title' | 'dry-run'

/** A command's line, split. */
export interface Arguments {
  /** All that is not an option. */
  subject: string
  title: string | undefined
  dryRun: boolean
}

/** Two dashes start any option. Keyboards also turn them into one long dash, which starts only those that exist. */
const OPTION = /[-－]{2}(\p{L}[\p{L}-]*)|(?<!\p{L})[-－–—]{1,2}(title|dry[-–_]?run)(?!\p{L})/iu
const QUOTED = /^(?:"([^"]*)"|'([^']*)'|[“”]([^“”]*)[“”]|‘([^‘’]*)’|「([^「」]*)」)(?=\s*$|\s+[-－–—\d.]|\s+not\b)/

/**
 * An unquoted title runs to the next option.
 *
 * @throws {Refusal} `bad-option` for one that is not in `allowed`, has no value or comes twice.
 */
export function parseArguments(line: string, allowed: readonly Option[], usage: string): Arguments {
  checkLimit('command', line.length)
  const parsed: Arguments = { subject: '', title: undefined, dryRun: false }
  let rest = line
  for (let match = OPTION.exec(rest); match; match = OPTION.exec(rest)) {
    const name = (match[1] ?? match[2]!).toLowerCase().replace(/^dry.?run$/, 'dry-run') as Option
    const refusal = new Refusal('bad-option', { option: match[0], usage })
    if (!allowed.includes(name) || (name === 'title' && parsed.title)) throw refusal
    parsed.subject += `${rest.slice(0, match.index)} `
    rest = rest.slice(match.index + match[0].length)
    if (name === 'dry-run') {
      parsed.dryRun = true
      continue
    }
    rest = rest.replace(/^\s*[=:＝：]?\s*/, '')
    const quoted = QUOTED.exec(rest)
    const end = quoted?.[0].length ?? OPTION.exec(rest)?.index ?? rest.length
    parsed.title = (quoted?.slice(1).join('') ?? rest.slice(0, end)).trim()
    if (!parsed.title) throw refusal
    rest = rest.slice(end)
  }
  return { ...parsed, subject: (parsed.subject + rest).trim() }
}

/** The lower-case words of a subject, for those that are not a range. */
export function wordsIn(subject: string): string[] {
  return subject
    .normalize('NFKC')
    .toLowerCase()
    .split(/[\s,、;]+/)
    .filter(Boolean)
}
