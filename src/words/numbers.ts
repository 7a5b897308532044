/** Sizes and money as people read them, in either language. */

/** The first format takes some 20 ms to make, so none is made while the host starts. */
function formatter(options: Intl.NumberFormatOptions): (value: number) => string {
  let format: Intl.NumberFormat | undefined
  return (value) => {
    format ??= new Intl.NumberFormat('en-US', options)
    return format.format(value || 0)
  }
}

const whole = formatter({ maximumFractionDigits: 0 })
const compact = formatter({ notation: 'compact', maximumSignificantDigits: 3 })
const dollars = formatter({ style: 'currency', currency: 'USD' })
const cents = formatter({ style: 'currency', currency: 'USD', maximumSignificantDigits: 2 })

/** `840`, `9,120`, `48.3K`, `1.25M`. */
export function formatTokens(tokens: number): string {
  return (Math.abs(tokens) < 10_000 ? whole : compact)(tokens)
}

/** `$0.0042`, `-$0.031`, `$1.20`. */
export function formatMoney(usd: number): string {
  return (Math.abs(usd) < 0.1 ? cents : dollars)(usd)
}
