/** Prices and cache rules by provider and model: from DSH's catalog, with the user's own prices on top. */
import { ByModel } from '../outline/routes.ts'
import type { Route } from '../outline/types.ts'
import { ANY_MODEL } from '../policy/settings.ts'
import { type Price, type Rate, routeName, type Tariff, type Tariffs } from '../policy/tariff.ts'

/** US dollars per million tokens. A zero means that none is listed. */
interface Cost {
  input: number
  output: number
  cacheRead: number
  cacheWrite: number
}

/** A model in the catalog of pi-ai, through which DSH reaches other providers. */
export interface Listed {
  id: string
  cost: Cost & { tiers?: (Cost & { inputTokensAbove: number })[] }
  /** In seconds. */
  promptCache?: { short: number; long: number }
}

/** The models that a provider is known to serve. */
export type Catalog = (provider: string) => readonly Listed[]

/** How long DSH asks a provider to keep its cache. */
export type Retention = 'none' | 'short' | 'long'

const HOUR_MS = 60 * 60 * 1000
/** DeepSeek promises "hours to days". A provider that we know nothing of gets the same doubt. */
export const LONG_CACHE_LIFE_MS = 7 * 24 * HOUR_MS
const OPENAI_CACHE_LIFE_MS = 24 * HOUR_MS
const CLAUDE_CACHE = { short: 300, long: 3600 }
const CLAUDE_LOOK_BACK_BLOCKS = 20

const DEEPSEEK_PROVIDERS = /^deepseek(-official|-account)?$/
/** DeepSeek's peak prices for the models that DSH comes with, in case a host has no catalog. */
const DEEPSEEK_MODELS: Listed[] = [
  { id: 'deepseek-flash', cost: { input: 0.3, output: 1.2, cacheRead: 0.006, cacheWrite: 0 } },
  { id: 'deepseek-v4-pro', cost: { input: 1.32, output: 3.96, cacheRead: 0.044, cacheWrite: 0 } },
]

/** The host's catalog. It is another package's dependency, so it is named only at run time. */
export async function loadCatalog(): Promise<Catalog> {
  const name = '@earendil-works/pi-ai/providers/all'
  const { getBuiltinModels } = await import(name)
  if (typeof getBuiltinModels !== 'function') throw new Error(`${name} has no getBuiltinModels`)
  return getBuiltinModels
}

/** The tariffs of all routes. Each is looked up once. */
export function tariffsOf(
  catalog: Catalog,
  own: Record<string, Price>,
  retentionOf: (provider: string) => Retention,
): Tariffs {
  const known = new ByModel<(time: number) => Tariff>()
  const lookUp = (route: Route): ((time: number) => Tariff) => {
    const deepseek = DEEPSEEK_PROVIDERS.test(route.provider)
    const models = deepseek ? [...catalog('deepseek'), ...DEEPSEEK_MODELS] : catalog(route.provider)
    const listed = models.find(({ id }) => id === route.model)
    const retention = retentionOf(route.provider)
    const rules = rulesOf(route, listed, retention)
    const priced = listed && listed.cost.input > 0 ? listed.cost : undefined
    const price = ownPrice(own, routeName(route)) ?? ownPrice(own, route.model)
    if (price || !priced) {
      const tariff = { ...rules, price: price ?? ownPrice(own, ANY_MODEL) }
      return () => tariff
    }
    const at = (share: number): Tariff => {
      const rate = (cost: Cost): Rate => rateOf(cost, share, isClaude(route) && retention === 'long')
      const tiers = priced.tiers?.map((tier) => ({ aboveTokens: tier.inputTokensAbove, price: rate(tier) }))
      return { ...rules, price: rate(priced), ...(tiers && { tiers }) }
    }
    const [listPrice, halfPrice] = [at(1), at(0.5)]
    return (time) => (deepseek && !isPeak(time) ? halfPrice : listPrice)
  }
  return (route, time) => {
    if (!route) return { price: undefined, cacheLifeMs: LONG_CACHE_LIFE_MS }
    const tariffAt = known.get(route) ?? known.add(route, lookUp(route))
    return tariffAt(time)
  }
}

/** Whether a model ties each thinking block to the history before it: Claude from 5.5 on, and Fable from 5.1. */
export function bindsReasoning(model: string): boolean {
  const [, family, major, minor = 0] = /claude-([a-z]+)-(\d)(?:[-.](\d)(?!\d))?/.exec(model) ?? []
  return Number(`${major}.${minor}`) >= (family === 'fable' ? 5.1 : 5.5)
}

/** Whether a route goes through one of DeepSeek's own adapters. All others go through pi-ai. */
export function isDeepSeek({ provider }: Route): boolean {
  return provider.startsWith('deepseek-')
}

function isClaude({ model }: Route): boolean {
  return model.includes('claude')
}

function ownPrice(own: Record<string, Price>, key: string): Price | undefined {
  return Object.hasOwn(own, key) ? own[key] : undefined
}

function rulesOf(route: Route, listed: Listed | undefined, retention: Retention): Omit<Tariff, 'price'> {
  if (!isClaude(route))
    return { cacheLifeMs: /^(openai|azure)/.test(route.provider) ? OPENAI_CACHE_LIFE_MS : LONG_CACHE_LIFE_MS }
  // A gateway that the catalog does not know may ask for the longer life by itself.
  const life = (listed?.promptCache ?? CLAUDE_CACHE)[listed && retention !== 'long' ? 'short' : 'long']
  return {
    cacheLifeMs: life * 1000,
    lookBackBlocks: CLAUDE_LOOK_BACK_BLOCKS,
  }
}

/** What misses is written to the cache, which some providers charge for. Claude's one-hour cache doubles the price. */
function rateOf({ input, output, cacheRead, cacheWrite }: Cost, share: number, writesForAnHour: boolean): Rate {
  const miss = writesForAnHour ? 2 * input : Math.max(input, cacheWrite)
  return { hit: (cacheRead || miss) * share, miss: miss * share, plain: input * share, output: output * share }
}

/** DeepSeek's list prices hold on weekdays, 09–12 and 14–18 Beijing time. At other times it charges half. */
function isPeak(time: number): boolean {
  const beijing = new Date(time + 8 * HOUR_MS)
  const [day, hour] = [beijing.getUTCDay(), beijing.getUTCHours()]
  return day >= 1 && day <= 5 && ((hour >= 9 && hour < 12) || (hour >= 14 && hour < 18))
}
