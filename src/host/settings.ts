/** The plugin's settings, which the host saves in the profile, and the user's language. */
import schema from '@deepseek-ai/schemastery'
import type { Language } from '../api.ts'
import { extendTables, type RuleTables } from '../clip/rules.ts'
import { asRefusal, Refusal } from '../errors.ts'
import { type AutoSettings, DEFAULT_AUTO, readSettings, SETTING_KEYS, type SettingKey } from '../policy/settings.ts'
import type { Tariffs } from '../policy/tariff.ts'
import { languageOf } from '../words/say.ts'
import { type Catalog, loadCatalog, type Retention, tariffsOf } from './catalog.ts'
import type { Context } from './context.ts'
import { DEFAULT_TABLES } from './default-rules.ts'
import { need } from './features.ts'

/** The plugin's entry in a profile. */
const ENTRY = 'context-clip'
/** A setting of 0.1.0 that no longer does anything. */
const RETIRED_KEY = 'longTurnTokens'

/**
 * The schema of the plugin's config. It takes anything, since the host would not load a plugin over one wrong value.
 * Settings are checked as they are read, and rules when a clip uses them.
 */
export const Config = schema.object({
  ...Object.fromEntries(SETTING_KEYS.map((key) => [key, schema.any().volatile()])),
  turnRules: schema.any(),
  seqRules: schema.any(),
  seqSurface: schema.any(),
})

/** The config as the host hands it over. */
export type LiveConfig = Record<SettingKey, { get(): unknown }> & Partial<Record<keyof RuleTables, unknown>>

/** What we read of other plugins' configs. */
interface OtherConfig {
  preference?: string
  providers?: Record<string, { cacheRetention?: Retention } | undefined>
}

/** Reads and saves settings. */
export class Settings {
  /** Counts the changes, whoever made them. */
  revision = 0
  /** The language of the page that called last, for a host that follows the browser's. */
  pageLanguage: Language = 'en'

  private checked: { values: unknown[]; auto: AutoSettings; problems: Refusal[] } | undefined
  private catalog: Promise<Catalog> | undefined

  constructor(
    private readonly ctx: Context,
    private readonly config: LiveConfig,
  ) {
    ctx.on('loader/volatile-update', () => void this.revision++)
  }

  /** The settings, with the default in the place of a wrong value. It is the same object until one changes. */
  get auto(): AutoSettings {
    return this.read().auto
  }

  /** What is wrong in the settings file: values that cannot be used, and keys that mean nothing. */
  get problems(): Refusal[] {
    return this.read().problems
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

  get language(): Language {
    const chosen = this.configOf('locale')?.preference
    return chosen ? languageOf(chosen) : this.pageLanguage
  }

  /** Prices and cache rules. On a host with no catalog, only DeepSeek's models and the user's own have a price. */
  async tariffs(): Promise<Tariffs> {
    this.catalog ??= loadCatalog().catch((error: unknown) => {
      this.ctx.logger.warn(`context-clip: the host's price catalog cannot be read: ${error}`)
      return () => []
    })
    return tariffsOf(await this.catalog, this.auto.prices, (provider) => {
      const chosen = this.configOf('llm-pi-ai')?.providers?.[provider]?.cacheRetention
      return chosen ?? (process.env.PI_CACHE_RETENTION === 'long' ? 'long' : 'short')
    })
  }

  /** Saves settings that have been checked. */
  async save(changes: Partial<AutoSettings>): Promise<void> {
    const ops = Object.entries(changes).map(([key, value]) => ({ op: 'set' as const, path: [key], value }))
    if (ops.length === 0) return
    await need(this.ctx, 'settings', 'mutate')
      .mutate(ENTRY, ops)
      .catch((error: unknown) => Promise.reject(asRefusal(error, 'store-failed')))
  }

  private read(): NonNullable<Settings['checked']> {
    const values = SETTING_KEYS.map((key) => this.config[key].get())
    if (this.checked?.values.every((value, index) => value === values[index])) return this.checked
    const { settings, faults } = readSettings(
      Object.fromEntries(SETTING_KEYS.map((key, index) => [key, values[index]])),
    )
    const problems: Refusal[] = faults.map((fault) => new Refusal('bad-setting', fault))
    const keys = Object.keys(this.config).filter(
      (key) => !(key in DEFAULT_AUTO || key in DEFAULT_TABLES || key === RETIRED_KEY),
    )
    if (keys.length > 0) problems.push(new Refusal('unknown-setting', { keys }))
    if (RETIRED_KEY in this.config) problems.push(new Refusal('retired-setting', {}))
    this.checked = { values, auto: { ...DEFAULT_AUTO, ...settings }, problems }
    return this.checked
  }

  private configOf(id: string): OtherConfig | undefined {
    const entries = this.ctx.get('configEditor')?.entries?.()
    return entries?.find(({ options }) => options.id === id)?.options.config
  }
}
