/** Users' words as the source of a regular expression. */

/** Matches `text` with any spacing between its words. */
export function loosePhrase(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, String.raw`\s+`)
}

/** Like `loosePhrase`, but not inside a longer Latin word. */
export function wholePhrase(text: string): string {
  return `${/^\w/.test(text) ? '\\b' : ''}${loosePhrase(text)}${/\w$/.test(text) ? '\\b' : ''}`
}
