/** Sizes and money as people read them, in either language. */

const whole = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 })
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 })
const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' })
const cents = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD', maximumSignificantDigits: 2 })

/** `840`, `9,120`, `48.3K`, `1.25M`. */
export function formatTokens(tokens: number): string {
  return (Math.abs(tokens) < 10_000 ? whole : compact).format(tokens || 0)
}

/** `$0.0042`, `-$0.031`, `$1.20`. */
export function formatMoney(usd: number): string {
  return (Math.abs(usd) < 0.1 ? cents : dollars).format(usd || 0)
}
