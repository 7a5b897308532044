/** The plugin's settings, which the host validates and saves in the profile, and the user's language. */
import schema, { type Schema } from '@deepseek-ai/schemastery'
import type { AutoSettings, Language } from '../api.ts'
import { extendTables, type RuleTables } from '../clip/rules.ts'
import { asRefusal } from '../errors.ts'
import { DEFAULT_AUTO } from '../policy/settings.ts'
import { languageOf } from '../words/say.ts'
import type { Context } from './context.ts'
import { DEFAULT_TABLES } from './default-rules.ts'
import { need } from './features.ts'

/** The plugin's entry in a profile. */
const ENTRY = 'context-clip'

// These also take what people type by hand: `Auto`, `"3"`, `20,000`. The host copies each conversion by its source
// text, so one can use no outer name.
function oneOf(...words: string[]): Schema {
  const typed = schema.string().pattern(new RegExp(`^(${words.join('|')})$`, 'i'))
  return schema.union([...words, schema.transform(typed, (text) => text.toLowerCase())])
}

function atLeast(least: 0 | 1): Schema {
  const typed = schema.string().pattern(new RegExp(String.raw`^[${least}-9](\d*|\d{0,2}([,_]\d{3})+)$`))
  return schema.union([schema.natural().min(least), schema.transform(typed, (text) => Number(text.replace(/\D/g, '')))])
}

const decimal = schema.transform(schema.string().pattern(/^\d*\.?\d+$/), (text) => Number(text))
const price = schema.union([schema.number().min(0), decimal]).required()
const autoFields: Record<keyof AutoSettings, Schema> = {
  mode: oneOf('manual', 'suggest', 'auto'),
  timing: oneOf('payback', 'cooldown'),
  keepTurns: atLeast(1),
  cooldownTurns: atLeast(1),
  minTokens: atLeast(0),
  longTurnTokens: atLeast(0),
  protectPhrases: schema.array(schema.string()),
  prices: schema.dict(schema.object({ hit: price, miss: price })),
}
const AUTO_KEYS = Object.keys(autoFields) as (keyof AutoSettings)[]

/** The schema of the plugin's config. Rules are checked when a clip uses them, so that a bad one stops nothing else. */
export const Config = schema.object({
  ...Object.fromEntries(AUTO_KEYS.map((key) => [key, autoFields[key].default(DEFAULT_AUTO[key]).volatile()])),
  turnRules: schema.any(),
  seqRules: schema.any(),
  seqSurface: schema.any(),
})

/** The config as the host hands it over. */
export type LiveConfig = { [Key in keyof AutoSettings]: { get(): AutoSettings[Key] } } & Partial<
  Record<keyof RuleTables, unknown>
>

/** Reads and saves settings. */
export class Settings {
  /** Counts the changes, whoever made them. */
  revision = 0
  /** The language of the page that called last, for a host that follows the browser's. */
  pageLanguage: Language = 'en'

  constructor(
    private readonly ctx: Context,
    private readonly config: LiveConfig,
  ) {
    ctx.on('loader/volatile-update', () => void this.revision++)
  }

  get auto(): AutoSettings {
    const values = Object.fromEntries(AUTO_KEYS.map((key) => [key, this.config[key].get()])) as Partial<AutoSettings>
    return { ...DEFAULT_AUTO, ...values, prices: { ...DEFAULT_AUTO.prices, ...values.prices } }
  }

  /** The default rule tables with the user's. */
  get tables(): RuleTables {
    const { turnRules, seqRules, seqSurface } = this.config
    // A key with nothing after it is null in YAML.
    return extendTables(DEFAULT_TABLES, {
      turnRules: turnRules ?? {},
      seqRules: seqRules ?? {},
      seqSurface: seqSurface ?? [],
    })
  }

  /** Keys of the config that mean nothing, which are most likely misspelt. */
  get unknownKeys(): string[] {
    return Object.keys(this.config).filter((key) => !(key in autoFields || key in DEFAULT_TABLES))
  }

  get language(): Language {
    const entries = this.ctx.get('configEditor')?.entries?.()
    const chosen = entries?.find(({ options }) => options.id === 'locale')?.options.config?.preference
    return chosen ? languageOf(chosen) : this.pageLanguage
  }

  async save(changes: Partial<AutoSettings>): Promise<void> {
    const ops = Object.entries(changes).map(([key, value]) => ({ op: 'set' as const, path: [key], value }))
    if (ops.length === 0) return
    await need(this.ctx, 'settings', 'mutate')
      .mutate(ENTRY, ops)
      .catch((error: unknown) => Promise.reject(asRefusal(error, 'store-failed')))
  }
}
