/** What the commands list: turns, blocks, the mode and its history. */
import type { AutoState, BlockView, History, Savings, State, TurnView } from '../api.ts'
import { firstWords } from '../text/excerpt.ts'
import { paragraph, wordQuote } from './answers.ts'
import { formatMoney, formatTokens } from './numbers.ts'
import { count, nameTurns, type Say } from './say.ts'

/** A command's answer is stored in the log, so a long list shows its newest rows. */
const ROWS = 300

/** The range language, by example. */
export function wordSyntax(say: Say): string {
  return say(
    'Ranges: 3 · 2..5 · 4.. · ..3 · -3.. (the last three) · 1..3,7 · not 2 (all but)',
    '范围写法：3 · 2..5 · 4.. · ..3 · -3..（最后三轮）· 1..3,7 · not 2（除此之外）',
  )
}

/** Each turn with its number, first words and size. */
export function listTurns(say: Say, { turns, totals }: Pick<State, 'turns' | 'totals'>): string {
  const size = formatTokens(totals.sentTokens)
  return paragraph(say, [
    say(
      `${count(turns.length, 'turn')}; the next request has ${size} tokens.`,
      `共 ${turns.length} 轮，下一次请求为 ${size} token。`,
    ),
    ...rows(say, turns, (turn) => [
      `${turn.turn}. ${firstWords(turn.prompt, 60)}`,
      formatTokens(turn.tokens),
      ...marksOf(say, turn),
    ]),
  ])
}

function marksOf(say: Say, { status, blocks, pinned }: TurnView): string[] {
  const marks = {
    sent: [],
    offloaded: [say(`offloaded in ${blocks.join(', ')}`, `已卸载到 ${blocks.join('、')}`)],
    compacted: [say('compacted', '已压缩')],
    running: [say('running', '进行中')],
  }[status]
  return pinned ? [...marks, say('pinned', '已固定')] : marks
}

/** Each block with its id, title, turns and sizes. */
export function listBlocks(say: Say, blocks: readonly BlockView[]): string {
  if (blocks.length === 0) return say('Nothing is offloaded.', '没有已卸载的内容。')
  return paragraph(say, [
    say(`${count(blocks.length, 'block')} offloaded:`, `已卸载 ${blocks.length} 个块：`),
    ...rows(say, blocks, ({ id, title, turns, tokens, digestTokens, compacted }) => [
      `${id} "${title}"`,
      nameTurns(say, turns),
      `${formatTokens(tokens)} → ${formatTokens(digestTokens)}`,
      ...(compacted ? [say('compacted', '已压缩')] : []),
    ]),
  ])
}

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

function rows<Item>(say: Say, items: readonly Item[], cells: (item: Item) => string[]): string[] {
  const earlier = items.length - ROWS
  const note = say(`… ${earlier} earlier ones are in the Context tab.`, `… 更早的 ${earlier} 项见“上下文”标签页。`)
  return [...(earlier > 0 ? [note] : []), ...items.slice(-ROWS).map((item) => cells(item).join(' · '))]
}
