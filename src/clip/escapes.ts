/** Sees through the escapings that a text may have been put in, and maps what is found there back. */
import { countBelow } from './sorted.ts'

/** A stretch of a text. */
export interface Span {
  start: number
  end: number
}

/** A text with some escaping undone. */
export interface Reading {
  text: string
  /** Where a span of `text` lies in the text that was first given. */
  source(span: Span): Span
}

/** One way of escaping. `decode` gives undefined for what only looks like an escape. */
interface Escaping {
  pattern: RegExp
  decode(match: RegExpExecArray): string | undefined
}

const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' }
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }

const character = (code: number): string | undefined => (code <= 0x10ffff ? String.fromCodePoint(code) : undefined)

const ESCAPINGS: Escaping[] = [
  // JSON, source code and the shell.
  {
    pattern: /\\(?:u([\da-fA-F]{4})|x([\da-fA-F]{2})|([nrtbf])|([^A-Za-z\d]))/g,
    decode: ([, unit, byte, control, plain]) =>
      plain ?? (control ? CONTROLS[control] : character(Number.parseInt(unit ?? byte!, 16))),
  },
  // Addresses: one character's bytes in UTF-8.
  {
    pattern: /%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}/gi,
    decode: ([bytes]) => new URLSearchParams(`_=${bytes}`).get('_')!,
  },
  // HTML and XML.
  {
    pattern: /&(?:#(\d{1,7})|#x([\da-f]{1,6})|(amp|lt|gt|quot|apos));/gi,
    decode: ([, decimal, hex, name]) =>
      name ? ENTITIES[name.toLowerCase()] : character(decimal ? Number(decimal) : Number.parseInt(hex!, 16)),
  },
]

/** How many escapings, one inside the other, are undone. */
const DEPTH = 4

/** `text` itself, and each other text that undoing escapings gives. */
export function readingsOf(text: string): Reading[] {
  const readings: Reading[] = [{ text, source: (span) => span }]
  let level = /[\\%&]/.test(text) ? readings.slice() : []
  for (let depth = 0; depth < DEPTH && level.length > 0; depth++) {
    const known = readings.length
    for (const outer of level) {
      for (const escaping of ESCAPINGS) {
        const inner = undo(outer, escaping)
        if (inner && !readings.some((reading) => reading.text === inner.text)) readings.push(inner)
      }
    }
    level = readings.slice(known)
  }
  return readings
}

function undo(outer: Reading, { pattern, decode }: Escaping): Reading | undefined {
  /** After each escape: the place in the new text, and how much shorter that text is by then. */
  const ends: number[] = []
  const shifts: number[] = []
  let text = ''
  let from = 0
  for (let match = pattern.exec(outer.text); match; match = pattern.exec(outer.text)) {
    text += outer.text.slice(from, match.index) + (decode(match) ?? match[0])
    from = match.index + match[0].length
    ends.push(text.length)
    shifts.push(from - text.length)
  }
  if (from === 0) return undefined
  const place = (index: number): number => index + (shifts[countBelow(ends, index + 1) - 1] ?? 0)
  return {
    text: text + outer.text.slice(from),
    source: ({ start, end }) => outer.source({ start: place(start), end: place(end) }),
  }
}
