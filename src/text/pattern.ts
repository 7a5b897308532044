/** Users' words as the source of a regular expression, and a class of characters as a table. */

/** Matches `text` with any spacing between its words. */
export function loosePhrase(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, String.raw`\s+`)
}

/** Like `loosePhrase`, but not inside a longer Latin word. */
export function wholePhrase(text: string): string {
  return `${/^\w/.test(text) ? '\\b' : ''}${loosePhrase(text)}${/\w$/.test(text) ? '\\b' : ''}`
}

/** By character code: whether `pattern` matches that ASCII character. */
export function classOf(pattern: RegExp): Uint8Array {
  return Uint8Array.from({ length: 128 }, (_, code) => Number(pattern.test(String.fromCharCode(code))))
}
