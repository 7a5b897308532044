/** What the commands list: turns and blocks. */
import type { BlockView, State, TurnView } from '../api.ts'
import { firstWords } from '../text/excerpt.ts'
import { formatTokens } from './numbers.ts'
import { paragraph } from './paragraph.ts'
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
      sizeOf(say, formatTokens(turn.tokens)),
      ...marksOf(say, turn),
    ]),
  ])
}

function sizeOf(say: Say, tokens: string): string {
  return say(`${tokens} tokens`, `${tokens} token`)
}

function marksOf(say: Say, { status, blocks, pinned, compactedTokens }: TurnView): string[] {
  const marks: string[] = {
    sent: [],
    offloaded: [say(`offloaded in ${blocks.join(', ')}`, `已卸载到 ${blocks.join('、')}`)],
    compacted: [say('compacted', '已压缩')],
    deleted: [say('deleted by another plugin', '已被其他插件删除')],
    running: [say('running', '进行中')],
  }[status]
  if (compactedTokens > 0 && status !== 'compacted') marks.push(say('partly compacted', '部分已压缩'))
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
      sizeOf(
        say,
        compacted && digestTokens === 0
          ? formatTokens(tokens)
          : `${formatTokens(tokens)} → ${formatTokens(digestTokens)}`,
      ),
      ...(compacted ? [say('compacted', '已压缩')] : []),
    ]),
  ])
}

function rows<Item>(say: Say, items: readonly Item[], cells: (item: Item) => string[]): string[] {
  const earlier = items.length - ROWS
  const note = say(`… ${earlier} earlier ones are in the Context tab.`, `… 更早的 ${earlier} 项见“上下文”标签页。`)
  return [...(earlier > 0 ? [note] : []), ...items.slice(-ROWS).map((item) => cells(item).join(' · '))]
}
