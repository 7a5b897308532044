/**
 * What a step is taken to need: the names in its calls and the anchors of its edits.
 *
 * The meter's idea of a name is kept apart from the plugin's, so that tuning the plugin cannot move the measure.
 */
import type { Message } from './message.ts'
import type { Call } from './transcripts.ts'

const WORD = /[A-Za-z_]\w{5,}/g
const NAME_MARK = /[_\d]|[a-z][A-Z]/
const REPLACED_TEXT_KEY = /^old_?(string|str|text)$/i
const MIN_ANCHOR_CHARS = 25

const namesByMessage = new WeakMap<Message, Set<string>>()

/** Words of 6 or more characters with `_`, a digit or camelCase. */
export function namesIn(text: string): Set<string> {
  return new Set(text.match(WORD)?.filter((word) => NAME_MARK.test(word)))
}

/** The string values in a call's arguments, decoded, one after another. */
export function argumentText(call: Call): string {
  return stringArguments(call)
    .map(([, value]) => value)
    .join('\n')
}

/** For each text that the call replaces, its longest line, if that is long enough to be told from others. */
export function anchorsOf(call: Call): string[] {
  return stringArguments(call)
    .filter(([key]) => REPLACED_TEXT_KEY.test(key))
    .map(([, text]) => text.split('\n').map((line) => line.trim()))
    .map((lines) => lines.reduce((longest, line) => (line.length > longest.length ? line : longest)))
    .filter((line) => line.length >= MIN_ANCHOR_CHARS)
}

/** Whether one of `messages` holds `name` as a whole word. */
export function hasName(messages: readonly Message[], name: string): boolean {
  return messages.findLast((message) => messageNames(message).has(name)) !== undefined
}

/** Whether one of `messages` holds the line `anchor`. */
export function hasAnchor(messages: readonly Message[], anchor: string): boolean {
  return messages.findLast((message) => message.text.includes(anchor)) !== undefined
}

function messageNames(message: Message): Set<string> {
  const names = namesByMessage.get(message) ?? namesIn(message.text)
  namesByMessage.set(message, names)
  return names
}

function stringArguments(call: Call): [key: string, value: string][] {
  const found: [string, string][] = []
  try {
    JSON.parse(call.arguments, (key, value: unknown) => {
      if (typeof value === 'string') found.push([key, value])
      return value
    })
  } catch {
    // Models sometimes write broken JSON, and it stays in view as written.
    return [['', call.arguments]]
  }
  return found
}
