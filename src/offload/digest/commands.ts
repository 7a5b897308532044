/** How a command ended, and the few words of its output that decided it. */
import { argumentOf, type Call, commandOf, outputOf } from '../../outline/calls.ts'
import { charsFor, firstWords } from '../../text/excerpt.ts'
import { cleaned, marked } from './quote.ts'

/** How shells' tools say that a command failed: first in the output, or in a mark at its end. */
const FAILURE_FIRST = /^(?:Error: )?Exit code (\d+)\b/i
const FAILURE_LAST = /(?:\[exit code: (\d+)\]|exited with code (\d+)|\[(timed out|killed)[^\]\n]*\])\s*$/i
const MARK_CHARS = 120

/** Lines that tell of a fault, and lines that sum a run up. */
const FAULT =
  /\b(?:errors?|fail(?:ed|ures?|ing)?|fatal|panic|exception|conflict|denied|refused|cannot|undefined|expected|not found|no such)\b|Error\b|^\S+:\d+[:)]|[✗✕×]|错误|失败/i
const SUMMARY =
  /\b\d+ (?:[a-z]+ )?(?:passed|passing|failed|failing|issues?|errors?|problems?|warnings?|changed|tests?)\b|^\[\S+ [\da-f]{7,}\]|https?:\/\//i
/** Lines that show a fault whatever the exit code, which a pipe to `tail` or `head` hides. */
const SURE_FAULT =
  /^(?:--- )?FAIL|^panic:|^fatal:|^Traceback|^\w*(?:Error|Exception):|^error\b|^\S+:\d+:\d+: |: error\b|^CONFLICT|^[✗✕×]/i
/** How much of an output a work log repeats, without a fault in it and with one. */
const TOKENS = { fine: 35, faulty: 70 }
/** Only the two ends of a huge output are read. */
const SCANNED_CHARS = 20_000
const LAST_CHARS = 3000
const LINE_CHARS = 200
/** A line of a key, whose own first line may be too far away to give it away. */
const ENCODED = /^[\w+/=-]{40,}$/
/** What such a command prints, or such a file holds, is secret whatever it looks like. */
const SECRET_SOURCE =
  /(?:^|[\s/\\"'])(?:\.env(?!\.(?:example|sample|template))|\.npmrc|\.netrc|\.pgpass|id_(?:rsa|ed25519|ecdsa)|credentials|secrets?\.(?:json|ya?ml|toml))\b|\.(?:pem|key)(?![\w.])|\bprintenv\b|^env$/

/** How a call failed, in a few words; undefined if it did not. A command fails without its call being an error. */
export function failureOf(call: Call): string | undefined {
  if (commandOf(call) !== undefined) {
    const output = outputOf(call)
    const mark = (call.result?.isError && FAILURE_FIRST.exec(output)) || FAILURE_LAST.exec(output.slice(-MARK_CHARS))
    const code = mark && (mark[1] ?? mark[2])
    if (mark && code !== '0')
      return code ? `failed with exit code ${code}` : mark[3] === 'killed' ? 'was killed' : mark[3]
  }
  return call.result?.isError ? 'failed' : undefined
}

/** Whether a command failed, by its exit code or by the end of its output. */
export function showsFault(call: Call): boolean {
  const lastLines = outputOf(call).slice(-LAST_CHARS).split('\n')
  return failureOf(call) !== undefined || lastLines.some((line) => SURE_FAULT.test(line.trim().slice(0, LINE_CHARS)))
}

/** Whether a call reads a place where secrets are kept, so that no word of its result may be repeated. */
export function readsSecrets(call: Call): boolean {
  return SECRET_SOURCE.test((commandOf(call) ?? argumentOf(call, 'file_path', 'path') ?? '').slice(0, 2000))
}

/**
 * A few words of a call's output, as data: the lines that tell of a fault or sum the run up, then its ends. They
 * keep their order, and `…` stands for what lies between.
 */
export function decidingWords(call: Call): string | undefined {
  if (readsSecrets(call)) return undefined
  const whole = outputOf(call).replace(FAILURE_FIRST, '')
  const output =
    whole.length > 2 * SCANNED_CHARS ? `${whole.slice(0, SCANNED_CHARS)}\n${whole.slice(-SCANNED_CHARS)}` : whole
  const lines = linesOf(output)
  const indexes = lines.map((_, at) => at)
  const matching = (pattern: RegExp): number[] => indexes.filter((at) => pattern.test(lines[at]!.slice(0, LINE_CHARS)))
  const sure = matching(SURE_FAULT)
  const failed = sure.length > 0 || failureOf(call) !== undefined
  const [faults, summaries] = [failed ? [...sure, ...matching(FAULT)] : [], matching(SUMMARY).slice(-2)]
  const tokens = failed ? TOKENS.faulty : TOKENS.fine
  const last = indexes.slice(-1)
  const wanted = failed
    ? [...faults.slice(0, 2), ...summaries, ...faults, ...last]
    : [...summaries, ...indexes.slice(0, 1), ...last]

  const chosen = new Map<number, string>()
  let room = Math.max(tokens, charsFor(output, tokens))
  for (const at of new Set([...wanted, ...indexes.slice(0, tokens)])) {
    if (room < 20) break
    if (ENCODED.test(lines[at]!) && !/^[\da-f]{40}$/.test(lines[at]!)) continue
    const words = firstWords(cleaned(lines[at]!.slice(0, 5 * LINE_CHARS)), Math.min(LINE_CHARS, room + 40))
    chosen.set(at, words)
    room -= words.length
  }
  if (chosen.size === 0) return undefined
  const kept = [...chosen].sort(([a], [b]) => a - b)
  const text = kept.map(([at, words]) => (at > 0 && !chosen.has(at - 1) ? `… ${words}` : words)).join(' ')
  return marked(chosen.has(lines.length - 1) ? text : `${text} …`)
}

/** The distinct lines of an output that say something, without the marks that the host adds. */
function linesOf(output: string): string[] {
  const isMark = (line: string): boolean =>
    line === '[stderr]' || (']0123456789'.includes(line.at(-1)!) && FAILURE_LAST.test(line.slice(-MARK_CHARS)))
  return [...new Set(output.match(/\S(?:[^\r\n]*\S)?/g))].filter((line) => /[\p{L}\d]/u.test(line) && !isMark(line))
}
