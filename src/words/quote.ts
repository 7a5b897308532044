/** The price of a change, in words. */
import type { Quote } from '../api.ts'
import { formatMoney, formatTokens } from './numbers.ts'
import { paragraph } from './paragraph.ts'
import { count, type Say } from './say.ts'

/** A cut that takes more requests than this to pay back is pointed out, and the model must confirm it. */
export const SLOW_PAYBACK_REQUESTS = 50

/** Sizes before and after, the one-off cost and the payback. */
export function wordQuote(say: Say, quote: Quote): string {
  const { recacheTokens, paybackRequests, savingPerRequest, cache } = quote
  const sizes = `${formatTokens(quote.beforeTokens)} → ${formatTokens(quote.afterTokens)}`
  const [tokens, cost, saving] = [
    formatTokens(recacheTokens),
    formatMoney(quote.cacheCost),
    formatMoney(Math.abs(savingPerRequest)),
  ]
  const payback = paybackRequests ?? 0
  return paragraph(say, [
    say(`Next request: ${sizes} tokens.`, `下一次请求：${sizes} token。`),
    recacheTokens > 0
      ? say(
          `One-off cache cost: ${cost} (${tokens} tokens cached again).`,
          `一次性缓存成本：${cost}（${tokens} token 需重新缓存）。`,
        )
      : say('One-off cache cost: none.', '一次性缓存成本：无。'),
    cache === 'head' &&
      say(
        'The system prompt has changed, so the host rewrites it and the whole request misses the cache.',
        '系统提示已更改，宿主会重写它，因此整个请求都不会命中缓存。',
      ),
    savingPerRequest > 0 &&
      say(
        `Saves ${saving} per request; pays back ${payback > 0 ? `after ${count(payback, 'request')}` : 'at once'}.`,
        `每次请求节省 ${saving}，${payback > 0 ? `${payback} 次请求后` : '立即'}回本。`,
      ),
    payback > SLOW_PAYBACK_REQUESTS &&
      say('In a shorter conversation it costs more than it saves.', '如果对话在此之前结束，成本将高于节省。'),
    savingPerRequest < 0 && say(`Adds ${saving} per request.`, `每次请求增加 ${saving}。`),
  ])
}
