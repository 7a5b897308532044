/** The price of a change, in words, for commands and the page alike. */
import type { Quote } from '../api.ts'
import { formatMoney, formatTokens } from './numbers.ts'
import { paragraph } from './paragraph.ts'
import { count, type Say } from './say.ts'

/** A cut that takes more requests than this to pay back is pointed out, and the model must confirm it. */
export const SLOW_PAYBACK_REQUESTS = 50

/** A quote in pieces. `payback` is empty when requests keep their size. */
export interface QuoteLine {
  sizes: string
  cost: string
  payback: string
  slow: boolean
  /** Whole sentences on what is unusual. */
  notes: string[]
}

/** Sizes before and after, the one-off cost and the payback. */
export function wordQuote(say: Say, quote: Quote): string {
  const { sizes, cost, payback, notes } = quoteLine(say, quote)
  const stop = say('.', '。')
  return paragraph(say, [
    say(`Next request: ${sizes} tokens.`, `下一次请求：${sizes} token。`),
    cost + stop,
    payback !== '' && payback + stop,
    ...notes,
  ])
}

/** The pieces of `wordQuote`, for a page to lay out. */
export function quoteLine(say: Say, quote: Quote): QuoteLine {
  const { route, cache, reasoningTokens } = quote
  const slow = (quote.paybackRequests ?? 0) > SLOW_PAYBACK_REQUESTS
  const reasoning = formatTokens(reasoningTokens)
  const notes = [
    slow && say('In a shorter conversation it costs more than it saves.', '如果对话在此之前结束，成本将高于节省。'),
    cache === 'head' &&
      say(
        'The system prompt has changed, so the host rewrites it and the whole request misses the cache.',
        '系统提示已更改，宿主会重写它，因此整个请求都不会命中缓存。',
      ),
    reasoningTokens > 0 &&
      say(
        `This model ties its reasoning to the history before it, so ${reasoning} tokens of later reasoning are left out.`,
        `该模型的推理与之前的历史绑定，因此其后 ${reasoning} token 的推理将不再发送。`,
      ),
    quote.cacheCost === null && route !== '' && wordNoPrice(say, route),
  ]
  return {
    sizes: `${formatTokens(quote.beforeTokens)} → ${formatTokens(quote.afterTokens)}`,
    cost: wordCost(say, quote),
    payback: wordPayback(say, quote),
    slow,
    notes: notes.filter((note) => note !== false),
  }
}

/** Says that a route has no price, and where to add it. */
function wordNoPrice(say: Say, route: string): string {
  return say(
    `No price is known for ${route}. Add it in Settings → Context clip, or under "prices" in the plugin's config.`,
    `${route} 的价格未知。可在“设置 → 上下文剪切”中添加，或写入插件配置的 prices。`,
  )
}

function wordCost(say: Say, { recacheTokens, cacheCost, cache }: Quote): string {
  if (cache === 'absent')
    return say('One-off cache cost: none (this model has no cache)', '一次性缓存成本：无（该模型没有缓存）')
  if (recacheTokens === 0) return say('One-off cache cost: none', '一次性缓存成本：无')
  const size = formatTokens(recacheTokens)
  const again = say(`${size} tokens cached again`, `${size} token 需重新缓存`)
  if (cacheCost === null) return say(`One-off cache cost: ${again}`, `一次性缓存成本：${again}`)
  const cost = formatMoney(cacheCost)
  return say(`One-off cache cost: ${cost} (${again})`, `一次性缓存成本：${cost}（${again}）`)
}

function wordPayback(say: Say, { beforeTokens, afterTokens, savingPerRequest, paybackRequests }: Quote): string {
  const saved = savingPerRequest || beforeTokens - afterTokens
  if (saved === 0) return ''
  const size = formatTokens(Math.abs(saved))
  const amount = savingPerRequest ? formatMoney(Math.abs(saved)) : say(`${size} tokens`, `${size} token`)
  if (saved < 0) return say(`Adds ${amount} per request`, `每次请求增加 ${amount}`)
  if (paybackRequests === null) return say(`Saves ${amount} per request`, `每次请求节省 ${amount}`)
  return say(
    `Saves ${amount} per request; pays back ${paybackRequests > 0 ? `after ${count(paybackRequests, 'request')}` : 'at once'}`,
    `每次请求节省 ${amount}，${paybackRequests > 0 ? `${paybackRequests} 次请求后` : '立即'}回本`,
  )
}
