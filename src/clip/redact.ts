/** Replaces secrets and named texts, in whatever escaping they stand, and counts them. */
import { loosePhrase } from '../text/pattern.ts'
import { findSecrets, joinOverlaps, replaceSpans, type Secret } from '../text/secrets.ts'
import { type Reading, readingsOf, type Span } from './escapes.ts'

/** The kind under which named texts are counted. */
const NAMED = 'text'
/** A secret that is shorter is replaced only where it looks like one: elsewhere it is likely a word. */
const MIN_SECRET_CHARS = 6
/** The base64 of a shorter text would turn up by chance. */
const MIN_BASE64_CHARS = 8

/** Counts distinct values by kind. */
export class Tally {
  private readonly kinds = new Map<string, string>()
  private readonly named = new Set<string>()

  /** A value counts once, however it is escaped. */
  addSecret({ value, kind }: Found): void {
    const key = value.replace(/\\+[nrt]?|%[\dA-F]{2}|\W/g, '')
    if (!this.kinds.has(key)) this.kinds.set(key, kind)
  }

  addNamed(text: string): void {
    this.named.add(text)
  }

  hasNamed(text: string): boolean {
    return this.named.has(text)
  }

  /** The most frequent kind first. */
  get counts(): { kind: string; count: number }[] {
    const counts = new Map(this.named.size > 0 ? [[NAMED, this.named.size]] : [])
    for (const kind of this.kinds.values()) counts.set(kind, (counts.get(kind) ?? 0) + 1)
    return [...counts].map(([kind, count]) => ({ kind, count })).sort((a, b) => b.count - a.count)
  }
}

/** A secret, and what kind it is. */
export interface Found {
  value: string
  kind: string
}

/** The secrets that `text` shows as it is, which takes a fraction of the time of seeing through its escapes. */
export function plainSecrets(text: string): Found[] {
  return findSecrets(text).map((secret) => foundIn(text, secret))
}

function foundIn(text: string, { start, end, kind }: Secret): Found {
  return { value: text.slice(start, end), kind }
}

/** A text with some escaping undone, and what looks like a secret there. */
type Scan = Reading & { secrets: Secret[] }

/** What redacting a text gives, and what it replaces. */
interface Outcome {
  text: string
  secrets: Found[]
  named: string[]
}

/** Redacts texts. Let it `learn` them all first: a password that one shows as such may stand bare in another. */
export class Redactor {
  private readonly named: { text: string; pattern: RegExp }[]
  private readonly marker: string
  /** The secrets that it has learnt, with their kinds, by their first characters. */
  private readonly secrets = new Map<string, Map<string, string>>()
  private starts: RegExp | undefined
  /** A log holds many texts twice, and each is learnt, redacted and counted. It is still read only once. */
  private readonly scans = new Map<string, Scan[]>()
  private readonly outcomes = new Map<string, Outcome>()

  /** `texts` match in any case and with any spacing. */
  constructor(texts: readonly string[]) {
    this.named = texts.map((text) => {
      // In an address, a plus sign stands for a space.
      const forms = [text, text.replaceAll(' ', '+'), ...base64Forms(text)]
      return { text, pattern: new RegExp(forms.map(loosePhrase).join('|'), 'giu') }
    })
    this.marker = this.namedIn('[redacted]').length > 0 ? '███' : '[redacted]'
  }

  /** Whether there is nothing to replace in the texts that it has learnt. */
  get idle(): boolean {
    return this.named.length === 0 && this.secrets.size === 0
  }

  /** Learns the secrets of `text`, in any escaping. */
  learn(text: string): void {
    for (const scan of this.scan(text)) {
      for (const secret of scan.secrets) this.learnSecret(foundIn(scan.text, secret))
    }
  }

  learnSecret({ value, kind }: Found): void {
    const first = value.slice(0, MIN_SECRET_CHARS)
    const values = this.secrets.get(first) ?? new Map<string, string>()
    if (values.has(value)) return
    this.secrets.set(first, values.set(value, kind))
    this.starts = undefined
    this.outcomes.clear()
  }

  /** The named texts that `text` holds. */
  namedIn(text: string): string[] {
    return this.named.filter(({ pattern }) => text.search(pattern) >= 0).map((named) => named.text)
  }

  /** `text` with a marker in the place of each secret and each named text, which are added to `tally`. */
  redact(text: string, tally?: Tally): string {
    const outcome = this.outcomes.get(text) ?? this.replace(text)
    this.outcomes.set(text, outcome)
    for (const secret of outcome.secrets) tally?.addSecret(secret)
    for (const named of outcome.named) tally?.addNamed(named)
    return outcome.text
  }

  private scan(text: string): Scan[] {
    let scans = this.scans.get(text)
    if (!scans) {
      scans = readingsOf(text).map(({ text, source }) => ({ text, source, secrets: findSecrets(text) }))
      this.scans.set(text, scans)
    }
    return scans
  }

  private replace(text: string): Outcome {
    const outcome: Outcome = { text, secrets: [], named: [] }
    const spans: Span[] = []
    for (const scan of this.scan(text)) {
      for (const secret of scan.secrets.concat(this.learntIn(scan.text))) {
        outcome.secrets.push(foundIn(scan.text, secret))
        spans.push(scan.source(secret))
      }
      for (const { text: named, pattern } of this.named) {
        for (let match = pattern.exec(scan.text); match; match = pattern.exec(scan.text)) {
          outcome.named.push(named)
          spans.push(scan.source({ start: match.index, end: pattern.lastIndex }))
        }
      }
    }
    if (spans.length > 0) outcome.text = replaceSpans(text, joinOverlaps(spans), this.marker)
    return outcome
  }

  /** Where the secrets that it has learnt stand in `text`. */
  private learntIn(text: string): Secret[] {
    const found: Secret[] = []
    if (this.secrets.size === 0) return found
    this.starts ??= new RegExp([...this.secrets.keys()].map(literal).join('|'), 'g')
    const { starts } = this
    starts.lastIndex = 0
    for (let match = starts.exec(text); match; match = starts.exec(text)) {
      const start = match.index
      starts.lastIndex = start + 1
      for (const [value, kind] of this.secrets.get(text.slice(start, start + MIN_SECRET_CHARS)) ?? []) {
        if (value.length < MIN_SECRET_CHARS || !text.startsWith(value, start)) continue
        found.push({ start, end: start + value.length, kind })
        starts.lastIndex = Math.max(starts.lastIndex, start + value.length)
      }
    }
    return found
  }
}

function literal(text: string): string {
  return text.replace(/\W/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

/** What the base64 of any longer text holds for `text`, at each of the three places that it can have in a group. */
function base64Forms(text: string): string[] {
  if (text.length < MIN_BASE64_CHARS) return []
  const bytes = String.fromCharCode(...new TextEncoder().encode(text))
  return [0, 1, 2].map((lead) =>
    btoa(' '.repeat(lead) + bytes).slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + bytes.length) * 4) / 3)),
  )
}
