/** The settings of automatic mode, and the one check of them, for the settings file and the page alike. */
import { DEFAULT_PHRASES } from './remembered.ts'
import type { Price } from './tariff.ts'

/** The settings of automatic mode, shared by all sessions. */
export interface AutoSettings {
  mode: 'manual' | 'suggest' | 'auto'
  timing: 'payback' | 'cooldown'
  /** The last turns that are never cut. 0 is unset. */
  keepTurns: number
  cooldownTurns: number
  minTokens: number
  /** Requests are kept under this size. 0 is off. */
  targetTokens: number
  protectPhrases: string[]
  /** Tools whose steps stay. `*` stands for any text. */
  protectTools: string[]
  /** The user's own, by `provider/model` or by model id. `*` serves the models that have no other price. */
  prices: Record<string, Price>
}

/** The name of a setting. */
export type SettingKey = keyof AutoSettings

/** The defaults of the settings. */
export const DEFAULT_AUTO: AutoSettings = {
  mode: 'manual',
  timing: 'payback',
  keepTurns: 0,
  cooldownTurns: 10,
  minTokens: 20_000,
  targetTokens: 0,
  protectPhrases: DEFAULT_PHRASES,
  protectTools: [],
  prices: {},
}

/** Every setting. */
export const SETTING_KEYS = Object.keys(DEFAULT_AUTO) as SettingKey[]
/** The key in `prices` for the models that have no other price. */
export const ANY_MODEL = '*'

const MAX_TEXT_CHARS = 200
const MAX_ITEMS = 1000
/** The host's system prompt and tools alone take about this much. It also catches `100.000`, which YAML reads as 100. */
const MIN_TARGET_TOKENS = 10_000
/** No tool's name holds one of these. */
const TOOL_SEPARATOR = /[\s,，、;]+/

/** What is wrong with a value. */
export type Flaw =
  | { kind: 'not-a-choice'; choices: readonly string[] }
  | { kind: 'too-small' | 'too-long' | 'too-many'; limit: number }
  | { kind: 'not-whole' | 'ambiguous' | 'not-a-list' | 'not-a-table' | 'not-a-price' | 'not-a-pair' | 'hit-over-miss' }

/** A value that a setting cannot have. `key` is the path to it, such as `prices.my-model.hit`. */
export interface SettingFault {
  key: string
  value: string
  flaw: Flaw
}

class Flawed extends Error {
  constructor(
    readonly value: unknown,
    readonly flaw: Flaw,
    readonly path: string[] = [],
  ) {
    super(flaw.kind)
  }
}

const READERS: { [Key in SettingKey]: (value: unknown) => AutoSettings[Key] } = {
  mode: (value) => choice(value, ['manual', 'suggest', 'auto']),
  timing: (value) => choice(value, ['payback', 'cooldown']),
  keepTurns: (value) => (isOff(value) ? 0 : whole(value, 0)),
  cooldownTurns: (value) => whole(value, 1),
  minTokens: (value) => whole(value, 0),
  targetTokens: (value) => (isOff(value) ? 0 : whole(value, MIN_TARGET_TOKENS)),
  protectPhrases: (value) => texts(value, /\n/),
  protectTools: (value) => texts(texts(value, TOOL_SEPARATOR).join(' '), TOOL_SEPARATOR),
  prices,
}

/**
 * Reads the settings in `input` as people write them: `Auto`, `"３"`, `20,000`, `25k`. Null or blank text stands for
 * the default. A setting with a wrong value is left out of `settings`, and named in `faults`.
 */
export function readSettings(input: Partial<Record<SettingKey, unknown>>): {
  settings: Partial<AutoSettings>
  faults: SettingFault[]
} {
  const settings: Partial<Record<SettingKey, unknown>> = {}
  const faults: SettingFault[] = []
  for (const key of SETTING_KEYS) {
    const value = input[key]
    if (value === undefined) continue
    try {
      settings[key] = value === null || plain(value) === '' ? DEFAULT_AUTO[key] : READERS[key](value)
    } catch (error) {
      if (!(error instanceof Flawed)) throw error
      const shown = typeof error.value === 'object' ? JSON.stringify(error.value) : String(error.value)
      faults.push({ key: [key, ...error.path].join('.'), value: shown, flaw: error.flaw })
    }
  }
  return { settings: settings as Partial<AutoSettings>, faults }
}

/** A number or a text in its plainest spelling; undefined for anything else. */
function plain(value: unknown): string | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined
  return String(value).normalize('NFKC').trim().toLowerCase()
}

function isOff(value: unknown): boolean {
  return value === false || /^(0|off|none)$/.test(plain(value) ?? '')
}

function choice<Word extends string>(value: unknown, choices: readonly Word[]): Word {
  const word = choices.find((each) => each === plain(value))
  if (!word) throw new Flawed(value, { kind: 'not-a-choice', choices })
  return word
}

const UNITS: Record<string, number> = { '': 1, k: 1e3, 千: 1e3, 万: 1e4, m: 1e6 }

function whole(value: unknown, least: number): number {
  const text = plain(value) ?? ''
  // To some people `25.000` is 25, and to others 25 thousand.
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) throw new Flawed(value, { kind: 'ambiguous' })
  const [, digits, decimals = '', unit] = /^\+?(-?\d+|\d{1,3}(?:[,_ '’]\d{3})+)(\.\d+)? ?([k千万m]?)$/.exec(text) ?? []
  const number = Number((Number(digits?.replace(/[^-\d]/g, '') + decimals) * UNITS[unit!]!).toFixed(6))
  if (!Number.isSafeInteger(number)) throw new Flawed(value, { kind: 'not-whole' })
  if (number < least) throw new Flawed(value, { kind: 'too-small', limit: least })
  return number
}

/** A list of texts, or one text that holds them with `separator` between. */
function texts(value: unknown, separator: RegExp): string[] {
  const items = Array.isArray(value) ? value : typeof value === 'string' ? value.split(separator) : [value]
  if (items.length > MAX_ITEMS) throw new Flawed(items.length, { kind: 'too-many', limit: MAX_ITEMS })
  return [...new Set(items.map((item) => (item === null ? '' : text(item))))].filter(Boolean)
}

function text(value: unknown): string {
  if (typeof value !== 'string' && typeof value !== 'number') throw new Flawed(value, { kind: 'not-a-list' })
  const trimmed = String(value).trim()
  if (trimmed.length > MAX_TEXT_CHARS) throw new Flawed(trimmed, { kind: 'too-long', limit: MAX_TEXT_CHARS })
  return trimmed
}

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/**
 * Whether 0.1.0's page, and not the user, chose a price. It saved Flash's as `default` and for each model that was
 * added, and Pro's beside them.
 */
function cameWithPage(model: string, { hit, miss }: Price): boolean {
  return (hit === 0.003 && miss === 0.15) || (model === 'deepseek-v4-pro' && hit === 0.022 && miss === 0.66)
}

function prices(value: unknown): Record<string, Price> {
  if (!isTable(value)) throw new Flawed(value, { kind: 'not-a-table' })
  const entries = Object.entries(value).filter(([, entry]) => entry !== null)
  if (entries.length > MAX_ITEMS) throw new Flawed(entries.length, { kind: 'too-many', limit: MAX_ITEMS })
  return Object.fromEntries(
    entries.flatMap(([key, entry]) => {
      const model = text(key)
      const own = price(entry, model)
      if ('default' in value && cameWithPage(model, own)) return []
      return [[model === 'default' ? ANY_MODEL : model, own]]
    }),
  )
}

function price(value: unknown, model: string): Price {
  const pair = Object.fromEntries(Object.entries(isTable(value) ? value : {}).map(([key, each]) => [plain(key), each]))
  if (Object.keys(pair).sort().join() !== 'hit,miss') throw new Flawed(value, { kind: 'not-a-pair' }, [model])
  const [hit, miss] = [dollars(pair.hit, [model, 'hit']), dollars(pair.miss, [model, 'miss'])]
  if (hit > miss) throw new Flawed(pair.hit, { kind: 'hit-over-miss' }, [model, 'hit'])
  return { hit, miss }
}

function dollars(value: unknown, path: string[]): number {
  if (typeof value === 'number' && Number.isFinite(value) && value >= 0) return value
  const text = plain(value)?.replace(/^(us)?\$ ?| ?(\$|usd)$/g, '') ?? ''
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) throw new Flawed(value, { kind: 'ambiguous' }, path)
  if (!/^\d{0,9}[.,]?\d{1,12}(e-\d)?$/.test(text)) throw new Flawed(value, { kind: 'not-a-price' }, path)
  return Number(text.replace(',', '.'))
}
