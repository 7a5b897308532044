/** What the commands say of automatic mode: the mode, savings and history. */
import type { AutoState, History, Savings } from '../api.ts'
import { formatMoney, formatTokens } from './numbers.ts'
import { paragraph } from './paragraph.ts'
import { wordQuote } from './quote.ts'
import { count, nameTurns, type Say } from './say.ts'

/** The mode, and the suggestion that waits. */
export function wordMode(say: Say, { mode, pending }: AutoState): string {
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
  if (!pending) return modes[mode]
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

/** What a session has saved. */
export function wordSavings(say: Say, savings: Savings): string {
  const [tokens, money] = [formatTokens(savings.tokens), formatMoney(savings.money)]
  return say(
    `Saved so far, net of re-caching: ${tokens} tokens, ${money}.`,
    `迄今净节省（已扣除重新缓存）：${tokens} token，${money}。`,
  )
}

/** The automatic cuts, newest first, each with its way back. */
export function listHistory(say: Say, { history, savings }: History): string {
  const lines = history.map(({ turn, tokens, blocks }) => {
    const folded = blocks.filter(({ restored }) => !restored).map(({ id }) => id)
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
