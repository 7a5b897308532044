/** What the commands, the tools and the page say of a change. */
import type { Summary } from '../offload/summary.ts'
import { formatRange } from '../range/format.ts'
import type { Outcome } from '../service/change.ts'
import { paragraph } from './paragraph.ts'
import { wordQuote } from './quote.ts'
import { nameTurns, type Say } from './say.ts'

const LISTED_BLOCKS = 20

/** What a change touches: `turns 2..3`, `steps 3..9 of turn 7`, `the prompt of turn 7`. */
export function nameTouched(
  say: Say,
  { turns, steps, promptsOnly }: Pick<Summary, 'turns' | 'steps' | 'promptsOnly'>,
): string {
  const where = nameTurns(say, turns)
  if (promptsOnly) return say(`the prompt${turns.length > 1 ? 's' : ''} of ${where}`, `${where}的提问`)
  if (steps.length === 0) return where
  return say(
    `step${steps.length > 1 ? 's' : ''} ${formatRange(steps)} of ${where}`,
    `${where}的第 ${formatRange(steps)} 步`,
  )
}

/** The sentence that says what was done. */
export function wordDone(say: Say, kind: 'offload' | 'restore', change: Summary): string {
  const what = nameTouched(say, change)
  if (kind === 'restore') return say(`Restored ${what}.`, `已恢复${what}。`)
  return change.dropped ? say(`Dropped ${what}.`, `已丢弃${what}。`) : say(`Offloaded ${what}.`, `已卸载${what}。`)
}

/** What else the person should know of a change, in its preview and in its answer. */
export function changeNotes(say: Say, change: Summary): string[] {
  const [pinned, own] = [nameTurns(say, change.pinnedTurns), nameTurns(say, change.personTurns)]
  const inner = change.takenIn
    .slice(0, LISTED_BLOCKS)
    .map(({ id, turns }) => say(`${id} (${nameTurns(say, turns)})`, `${id}（${nameTurns(say, turns)}）`))
    .join(', ')
  const notes = [
    change.personTurns.length > 0 &&
      say(`Your own words in ${own} leave the model's view too.`, `你在${own}说的话也会移出模型的视野。`),
    change.pinnedTurns.length > 0 && say(`Pinned, so left in place: ${pinned}.`, `${pinned}已固定，保持原样。`),
    change.takenIn.length > 0 &&
      (change.undo.length > 0
        ? say(`It takes in what was offloaded before: ${inner}.`, `其中并入此前已卸载的 ${inner}。`)
        : say(`Still offloaded, as before that cut: ${inner}.`, `仍保持卸载（与那次卸载之前相同）：${inner}。`)),
    !change.restorable &&
      say(
        'On this model it is too large to restore all at once. It can be read and searched, or restored in part.',
        '在当前模型上，这部分太大，无法一次全部恢复；仍可阅读、搜索或部分恢复。',
      ),
  ]
  return notes.filter((note) => note !== false)
}

/** The answer to a cut. */
export function wordCut(say: Say, outcome: Outcome): string {
  const { dryRun, dropped, blocks, undo, takenIn, restorable, quote, warnings } = outcome
  const what = nameTouched(say, outcome)
  const names = blocks
    .slice(0, LISTED_BLOCKS)
    .map(({ id, title }) => `${id} "${title}"`)
    .join(', ')
  const [verb, past, zh] = dropped ? ['drop', 'Dropped', '丢弃'] : ['offload', 'Offloaded', '卸载']
  const back = `/restore ${undo.join(',')}`
  const lines = [
    dryRun
      ? say(`Preview: would ${verb} ${what}. Nothing was written.`, `预览：将${zh}${what}。未写入任何内容。`)
      : say(`${past} ${what} as ${names}.`, `已将${what}${zh}为 ${names}。`),
    ...changeNotes(say, outcome),
    wordQuote(say, quote),
    !dryRun &&
      restorable &&
      say(`${back} brings ${takenIn.length > 0 ? 'all of it' : 'it'} back.`, `用 ${back} 可恢复。`),
  ]
  return paragraph(say, lines, warnings)
}

/** The answer to a restore. */
export function wordRestore(say: Say, outcome: Outcome): string {
  const what = nameTouched(say, outcome)
  const head = outcome.dryRun
    ? say(`Preview: would restore ${what}. Nothing was written.`, `预览：将恢复${what}。未写入任何内容。`)
    : wordDone(say, 'restore', outcome)
  return paragraph(say, [head, ...changeNotes(say, outcome), wordQuote(say, outcome.quote)], outcome.warnings)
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
