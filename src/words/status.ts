/** What the commands say of automatic mode: the mode, savings and history. */
import type { AutoState, Evidence, History, NoCut, Savings } from '../api.ts'
import { formatMoney, formatTokens } from './numbers.ts'
import { paragraph } from './paragraph.ts'
import { wordQuote } from './quote.ts'
import { count, nameTurns, type Say } from './say.ts'

/** The mode, and the suggestion that waits or why there is no cut. */
export function wordMode(say: Say, { mode, pending, noCut }: Pick<AutoState, 'mode' | 'pending' | 'noCut'>): string {
  const modes = {
    manual: say(
      'Mode: manual. Nothing is cut unless you or the model ask.',
      '模式：手动。除非你或模型要求，否则不会卸载。',
    ),
    suggest: say(
      'Mode: suggest, in all sessions. Cuts are offered above the composer and in /offload, and wait for you.',
      '模式：建议（适用于所有会话）。建议会显示在输入框上方和 /offload 中，由你决定。',
    ),
    auto: say(
      'Mode: auto, in all sessions. Finished work is offloaded by itself; /offload history lists the cuts.',
      '模式：自动（适用于所有会话）。已完成的工作会自动卸载，可用 /offload history 查看。',
    ),
  }
  if (!pending) return paragraph(say, [modes[mode], noCut !== null && wordNoCut(say, noCut)])
  const [size, what] = [formatTokens(pending.tokens), nameTurns(say, pending.turns)]
  return paragraph(say, [
    modes[mode],
    say(
      `${count(pending.blocks, 'block')}, about ${size} tokens can go (${what}): /offload apply or /offload dismiss.`,
      `可卸载 ${pending.blocks} 个块，约 ${size} token（${what}）：/offload apply 或 /offload dismiss。`,
    ),
    wordQuote(say, pending.quote),
  ])
}

const NO_CUT: Record<NoCut, [en: string, zh: string]> = {
  settling: [
    'the mode was just switched on, or the session was just copied, so it waits a few requests',
    '刚开启该模式，或会话刚被复制，需再等几次请求',
  ],
  cooldown: ['the cooldown has not passed, or less than the least size can go', '冷却期未过，或可卸载的内容少于最小值'],
  'no-price': [
    'this model has no known price, so it cuts only when a request grows too large. Add the price in Settings → Context clip',
    '该模型的价格未知，因此只在请求过大时卸载。可在“设置 → 上下文剪切”中添加价格',
  ],
  'not-paying': ['caching the rest again would cost more than a cut saves', '重新缓存其余内容的成本高于卸载所能节省的'],
  'nothing-to-cut': [
    'all that is sent is new, protected or already offloaded',
    '发送的内容都是新的、受保护的或已经卸载',
  ],
  blocked: ['the warning must be dealt with first', '需先处理警告中的问题'],
  failed: ['the last check failed', '上一次检查失败'],
  dismissed: [
    'you dismissed the last suggestion, so the next waits a few turns',
    '你忽略了上一条建议，下一条会在几轮之后出现',
  ],
}

/** Why automatic mode makes no cut now. */
export function wordNoCut(say: Say, noCut: NoCut): string {
  const [en, zh] = NO_CUT[noCut]
  return say(`No cut for now: ${en}.`, `暂不卸载：${zh}。`)
}

/** The line at the end of a headless run. */
export function wordRun(say: Say, blocks: number, hiddenTokens: number, savings: Savings): string {
  const [size, amount] = [formatTokens(hiddenTokens), wordAmount(say, savings)]
  return say(
    `offloaded ${count(blocks, 'block')} (${size} tokens); saved, net of re-caching: ${amount}.`,
    `已卸载 ${blocks} 个块（${size} token）；净节省（已扣除重新缓存）：${amount}。`,
  )
}

/** What a session has saved. */
export function wordSavings(say: Say, savings: Savings): string {
  const amount = wordAmount(say, savings)
  return say(`Saved so far, net of re-caching: ${amount}.`, `迄今净节省（已扣除重新缓存）：${amount}。`)
}

/** What automatic mode would have saved, in one session or in several. */
export function wordEvidence(say: Say, evidence: Evidence): string {
  const { sessions, requests, cuts, money, stockMoney, unpriced } = evidence
  const [where, whereZh] =
    sessions === 1 ? ['this session', '这个会话'] : [count(sessions, 'session'), `${sessions} 个会话`]
  if (cuts === 0) {
    return say(
      `Automatic mode would have made no cut in ${where} (${count(requests, 'request')}).`,
      `如果开启自动模式，${whereZh}（${requests} 次请求）中不会发生卸载。`,
    )
  }
  const amount = wordAmount(say, evidence)
  const percent = money !== null && stockMoney ? Math.round((100 * money) / stockMoney) : undefined
  const share = percent === undefined ? '' : say(` (${percent}% of the prompts' cost)`, `（占输入费用的 ${percent}%）`)
  const early =
    (money ?? evidence.tokens) < 0 ? say(' Its cuts would not have paid back yet.', '这些卸载到目前还未回本。') : ''
  const without =
    money !== null && unpriced > 0
      ? say(
          ` The dollars leave out ${count(unpriced, 'session')} with no known price.`,
          `金额不含 ${unpriced} 个价格未知的会话。`,
        )
      : ''
  return say(
    `With ${count(cuts, 'cut')} in ${where}, automatic mode would have saved ${amount}${share}.${early}${without}`,
    `如果开启自动模式，${whereZh}中会卸载 ${cuts} 次，节省 ${amount}${share}。${early}${without}`,
  )
}

function wordAmount(say: Say, { tokens, money }: Savings): string {
  const size = formatTokens(tokens)
  return money === null
    ? say(`${size} tokens (the price is not known)`, `${size} token（价格未知）`)
    : say(`${size} tokens, ${formatMoney(money)}`, `${size} token，${formatMoney(money)}`)
}

/** The automatic cuts, newest first, each with its way back. */
export function listHistory(say: Say, { history, savings }: History): string {
  const lines = history.map(({ turn, tokens, blocks, undo: folded }) => {
    const what = nameTurns(
      say,
      [...new Set(blocks.flatMap((block) => block.turns))].sort((a, b) => a - b),
    )
    const undo = folded.length > 0 ? `/restore ${folded.join(',')}` : say('restored', '已恢复')
    const size = formatTokens(tokens)
    return say(
      `In turn ${turn}: ${what} · ${size} tokens · ${undo}`,
      `第 ${turn} 轮时：${what} · ${size} token · ${undo}`,
    )
  })
  return paragraph(say, [
    wordSavings(say, savings),
    ...(lines.length > 0 ? lines : [say('No automatic cut yet.', '还没有自动卸载记录。')]),
  ])
}
