/** What the commands and the tools answer after a change. */
import { formatRange } from '../range/format.ts'
import type { Outcome } from '../service/change.ts'
import { paragraph } from './paragraph.ts'
import { wordQuote } from './quote.ts'
import { nameTurns, type Say } from './say.ts'

const LISTED_BLOCKS = 20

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
