/** What the commands and the tools answer after a change. */
import type { Clip, Quote } from '../api.ts'
import type { Refusal } from '../errors.ts'
import { formatRange } from '../range/format.ts'
import type { Outcome, Unworded } from '../service/change.ts'
import { formatMoney, formatTokens } from './numbers.ts'
import { wordRefusal } from './refusals.ts'
import { count, nameTurns, type Say } from './say.ts'

/** A cut that takes more requests than this to pay back is pointed out, and the model must confirm it. */
export const SLOW_PAYBACK_REQUESTS = 50
const LISTED_BLOCKS = 20

/** Lines, then the warnings. */
export function paragraph(say: Say, lines: (string | false)[], warnings: readonly Refusal[] = []): string {
  return [...lines.filter(Boolean), ...warnings.map((warning) => wordRefusal(say, warning))].join('\n')
}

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

/** The answer to a cut. */
export function wordCut(say: Say, { dryRun, turns, blocks, pinnedTurns, quote, warnings }: Outcome): string {
  const what = nameTurns(say, turns)
  const names = blocks
    .slice(0, LISTED_BLOCKS)
    .map(({ id, title }) => `${id} "${title}"`)
    .join(', ')
  const pinned = nameTurns(say, pinnedTurns)
  const undo = `/restore ${blocks.map(({ id }) => id).join(',')}`
  return paragraph(
    say,
    [
      dryRun
        ? say(`Preview: would offload ${what}. Nothing was written.`, `预览：将卸载${what}。未写入任何内容。`)
        : say(`Offloaded ${what} as ${names}.`, `已将${what}卸载为 ${names}。`),
      pinnedTurns.length > 0 && say(`Pinned, so left in place: ${pinned}.`, `${pinned}已固定，保持原样。`),
      wordQuote(say, quote),
      !dryRun && say(`${undo} brings it back.`, `用 ${undo} 可恢复。`),
    ],
    warnings,
  )
}

/** The answer to a restore. */
export function wordRestore(say: Say, { dryRun, turns, quote, warnings }: Outcome): string {
  const what = nameTurns(say, turns)
  const head = dryRun
    ? say(`Preview: would restore ${what}. Nothing was written.`, `预览：将恢复${what}。未写入任何内容。`)
    : say(`Restored ${what}.`, `已恢复${what}。`)
  return paragraph(say, [head, wordQuote(say, quote)], warnings)
}

/** The answer to a clip. */
export function wordClip(say: Say, clip: Unworded<Clip>): string {
  const { sessionId, title, expandedTurns } = clip
  const what = nameTurns(say, clip.turns)
  const [tokens, source, expandedSize] = [clip.tokens, clip.sourceTokens, clip.expandedTokens].map(formatTokens)
  const expanded = nameTurns(say, expandedTurns)
  return paragraph(
    say,
    [
      sessionId
        ? say(`Clipped ${what} into a new session, ${sessionId}.`, `已将${what}剪到新会话 ${sessionId}。`)
        : say(`Preview: would clip ${what}. Nothing was written.`, `预览：将剪出${what}。未写入任何内容。`),
      say(`Title: ${title}`, `标题：${title}`),
      say(
        `It starts at ${tokens} tokens, sent uncached once; this session sends ${source}.`,
        `新会话从 ${tokens} token 开始（首次请求不命中缓存），当前会话为 ${source} token。`,
      ),
      expandedTurns.length > 0 &&
        say(
          `The host's summary also covers turns that are left out, so the originals come instead: ${expanded}, ${expandedSize} tokens.`,
          `宿主的总结还包含未选的轮次，因此改用原文：${expanded}，共 ${expandedSize} token。`,
        ),
    ],
    clip.warnings,
  )
}

/** The turns that are pinned now, and those of them that were offloaded before. */
export function wordPins(say: Say, turns: readonly number[], offloaded: readonly number[] = []): string {
  if (turns.length === 0) return say('No turn is pinned.', '没有固定的轮次。')
  const [pinned, range] = [nameTurns(say, turns), formatRange(offloaded)]
  return paragraph(say, [
    say(`Pinned: ${pinned}. No cut hides a pinned turn.`, `已固定${pinned}，固定的轮次不会被卸载。`),
    offloaded.length > 0 &&
      say(
        `What was offloaded before stays so until /restore ${range}.`,
        `此前已卸载的部分需用 /restore ${range} 恢复。`,
      ),
  ])
}
