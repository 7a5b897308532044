/** Finds what looks like a secret. Every scan is linear: what a rule rejects, it has read only a bounded part of. */
import { findTokens } from './token-rules.ts'

/** A stretch of a text that looks like a secret. */
export interface Secret {
  start: number
  end: number
  /** The issuer of a token, such as `github`, or `private-key`, `password`, `credential` or `authorization`. */
  kind: string
}

/** A keyword that the regex engine finds fast, and a closer look at each place where it occurs. */
interface Finder {
  keyword: RegExp
  inspect(text: string, match: RegExpExecArray): Secret | undefined
}

/** The engine compiles a pattern when it first runs, so these cost nothing at start-up. */
const FINDERS: Finder[] = [
  { keyword: /-----BEGIN[A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g, inspect: privateKey },
  { keyword: /:\/\/[^\s:/@"'\\]{0,128}:([^\s/"'\\]{3,256})@/g, inspect: urlPassword },
  {
    keyword: /(?:authorization[\\"']{0,8} ?[:=,] ?[\\"'`]{0,8}(?:bearer|basic|token)|bearer) ([\w.~+/=-]{8,})/gi,
    inspect: authorization,
  },
  {
    keyword:
      /(secret|token|pass(?:word|wd|phrase)?|pwd|credentials?|key|密码|密钥)(?:_(?:base|prod|dev|live|test|\d{1,2}))?(?:\\{0,7}["'`])?( {0,3}(?::=|=>|[=:：是为]) {0,3}| is | )(\\{0,7}["'`])?(?=[^\s"'`\\])/gi,
    inspect: assignment,
  },
]

/** The secrets of `text`, in order. They do not overlap. */
export function findSecrets(text: string): Secret[] {
  const found: Secret[] = findTokens(text)
  for (const { keyword, inspect } of FINDERS) {
    keyword.lastIndex = 0
    for (let match = keyword.exec(text); match; match = keyword.exec(text)) {
      const secret = inspect(text, match)
      if (!secret) continue
      found.push(secret)
      keyword.lastIndex = Math.max(keyword.lastIndex, secret.end)
    }
  }
  return found.length > 1 ? joinOverlaps(found) : found
}

/** `text` with a marker in the place of each secret. */
export function maskSecrets(text: string): string {
  return replaceSpans(text, findSecrets(text), '[secret]')
}

/** `spans` in order, with those that overlap made one. Of two that start together, the earlier in the list names it. */
export function joinOverlaps<Span extends { start: number; end: number }>(spans: readonly Span[]): Span[] {
  const joined: Span[] = []
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1)
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end)
    else joined.push({ ...span })
  }
  return joined
}

/** `text` with `marker` in the place of each of `spans`, which are in order and apart. */
export function replaceSpans(text: string, spans: readonly { start: number; end: number }[], marker: string): string {
  let result = ''
  let from = 0
  for (const { start, end } of spans) {
    result += text.slice(from, start) + marker
    from = end
  }
  return result + text.slice(from)
}

/** Lines of base64, with room between them for an escaped line break or a line number, and the closing line if any. */
const KEY_BODY =
  /(?:(?!-----).){0,120}?[A-Za-z\d+/]{40}(?:(?:(?!-----).){0,16000}-----END[A-Z ]{0,40}-----|[\w+/=]*(?:.{1,16}?[A-Za-z\d+/=]{16,}){0,200})/sy

function privateKey(text: string, match: RegExpExecArray): Secret | undefined {
  KEY_BODY.lastIndex = match.index + match[0].length
  return KEY_BODY.test(text) ? { start: match.index, end: KEY_BODY.lastIndex, kind: 'private-key' } : undefined
}

function urlPassword(_text: string, match: RegExpExecArray): Secret | undefined {
  const value = match[1]!
  // Digits before a query or a fragment are a port.
  if (STAND_IN.test(value) || /^\d+[?#]/.test(value)) return undefined
  const end = match.index + match[0].length - 1
  return { start: end - value.length, end, kind: 'password' }
}

function authorization(_text: string, match: RegExpExecArray): Secret | undefined {
  const value = match[1]!.replace(/\.$/, '')
  const inHeader = /^a/i.test(match[0])
  if (STAND_IN.test(value) || !(inHeader ? /\d|[a-z][A-Z]/.test(value) : looksRandom(value))) return undefined
  const start = match.index + match[0].length - match[1]!.length
  return { start, end: start + value.length, kind: 'authorization' }
}

/** What stands where a secret would: a variable, a path, an address, a mask, a placeholder or a plain word of code. */
const STAND_IN =
  /^(?:\$[{(A-Za-z_]|[<[{(%*…=]|#\{|\.{1,3}[/.]|~\/|\/[a-z.]+(?:\/|$)|[a-z]{2,12}:\/\/|[\w-]{0,12}(?:x{4}|\.{3}$)|your|process\.env|os\.|(?:my|the|a|new|test|fake|dummy|api|access)?[_-]?(?:pass(?:word|wd)?|pwd|secret|token|key)(?:[_-]?here)?$|(?:true|false|null|none|undefined|string|required|optional|change[_-]?me|placeholder|example|redacted)$)/i
/** `key` alone also names map keys and cache keys. After one of these words it is a credential. */
const KEY_OWNER = /(?:api|access|secret|private|signing|encryption|master|licen[cs]e|auth|account|service|admin)[_-]?$/i
/** How much of a value is judged. */
const SAMPLE_CHARS = 80
/** A quotation mark with a letter or a digit right after it closes nothing, so it belongs to the value. */
const VALUES = {
  quoted: /(?:[^"'`\\\r\n]|\\{0,7}["'](?=\w)|\\(?![\\"'`nr])){1,4096}/y,
  env: /(?:[^\s"'`\\]|\\{0,7}["'](?=\w)|\\(?![\\"'`nrt\s])){1,4096}(?<![,;)])/y,
  bare: /[^\s"'`\\,;&<>)\]}，。；]*[^\s"'`\\,;&<>)\]}，。；.:]/y,
}

/** A value after a name such as `DB_PASSWORD`, `"apiKey"` or `--token`. The less sure the name, the more random the value. */
function assignment(text: string, match: RegExpExecArray): Secret | undefined {
  const [whole, word, separator, quote] = match as unknown as [string, string, string, string | undefined]
  let from = match.index
  while (from > match.index - 40 && /[\w-]/.test(text[from - 1] ?? '')) from--
  const owner = text.slice(from + Number(text[from - 1] === '\\'), match.index)
  if (separator === ' ' && !owner.startsWith('--')) return undefined

  const password = /^p|密码/i.test(word)
  const short = /^(?:pass|pwd)$/i.test(word)
  if (short && !/[_-]$/.test(owner)) return undefined
  const vague = /^key$/i.test(word) && !KEY_OWNER.test(owner)
  const env = separator === '=' && /^[A-Z\d_]+$/.test(owner + word)
  if (vague && (!env || /PUB/.test(owner))) return undefined

  const start = match.index + whole.length
  const shape = quote ? VALUES.quoted : env ? VALUES.env : VALUES.bare
  const value = valueAt(text.slice(start, start + SAMPLE_CHARS), 0, shape)
  if (value.length < 6 || STAND_IN.test(value)) return undefined
  if (!isSecretValue(value, { env: env && !vague, password, quoted: quote !== undefined })) return undefined
  return { start, end: start + valueAt(text, start, shape).length, kind: password ? 'password' : 'credential' }
}

function valueAt(text: string, start: number, shape: RegExp): string {
  shape.lastIndex = start
  return shape.exec(text)?.[0] ?? ''
}

function isSecretValue(
  value: string,
  { env, password, quoted }: Record<'env' | 'password' | 'quoted', boolean>,
): boolean {
  const code = !quoted && /^[\w$]+(?:[([<]|[?!]?\.[A-Za-z_]+(?![\w-]))/.test(value)
  if (env) return !code && !/^[A-Z]+(?:_[A-Z]+)+$/.test(value) && (password || !/^[\d.]+$/.test(value))
  if (code || /[^!-~]|\$\{/.test(value)) return false
  if (!password) return looksRandom(value)
  // Outside quotes, letters alone or a name such as `password2` are a variable.
  if (!quoted) return /[A-Za-z]/.test(value) && /[\d@#%^*]/.test(value) && !/pass|pwd|^(?:Uint|Vec|\w+::)/i.test(value)
  return /[\d!@#%^&*]/.test(value) || !/pass|pwd/i.test(value)
}

/** Whether letters and digits, or small and capital letters, take turns more often than they do in a name. */
function looksRandom(value: string): boolean {
  const sample = value.slice(0, SAMPLE_CHARS)
  if (sample.length < 10) return false
  const digitRuns = sample.match(/[A-Za-z]\d|\d[A-Za-z]/g)?.length ?? 0
  const humps = sample.match(/[a-z][A-Z]/g)?.length ?? 0
  return digitRuns >= 3 || humps * 5 > sample.length || (/\d{5}/.test(sample) && /[A-Za-z]/.test(sample))
}
