/** The settings of automatic mode. */
import type { AutoSettings } from '../api.ts'
import { DEFAULT_PRICES } from './price.ts'
import { DEFAULT_PHRASES } from './remembered.ts'

/** The defaults of the settings. */
export const DEFAULT_AUTO: AutoSettings = {
  mode: 'manual',
  timing: 'payback',
  keepTurns: 2,
  cooldownTurns: 10,
  minTokens: 20_000,
  longTurnTokens: 0,
  protectPhrases: DEFAULT_PHRASES,
  prices: DEFAULT_PRICES,
}
