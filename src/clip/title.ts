/** The title of a clip. */
import { turnTitle } from '../offload/titles.ts'
import { textOf } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import type { Node, TurnNumber } from '../outline/types.ts'
import { formatRange } from '../range/format.ts'
import { isDeleted } from '../recall/recorded.ts'
import { firstWords, oneLine } from '../text/excerpt.ts'
import { maskSecrets } from '../text/secrets.ts'
import { type Chosen, numberingOf } from './chosen.ts'

/** A title, and the clip's turns whose words it may repeat, as a range. */
export interface ClipTitle {
  text: string
  turns: string
}

/** What a clip puts before its source's title. */
const PREFIX = /^(?:KLIP\s+(?:\d[\d.,…]*(?: \(\d+\))? · )?)+/
const RANGE_CHARS = 16
/** A title that starts with this much of a prompt quotes it. */
const QUOTE_CHARS = 12
/** More than any title takes from a prompt, with the rest of a secret that starts there. */
const PROMPT_CHARS = 600

/**
 * What the chosen turns are about: the session's title, if they hold all the turns that it came `from`, and else the
 * first words of their first prompt. It holds no secret.
 */
export function topicOf(chosen: Chosen, from: readonly TurnNumber[]): ClipTitle {
  const { outline, original, turns } = chosen
  const { holds, numberOf } = numberingOf(chosen)
  const title = outline.title.replace(PREFIX, '')

  // A title that is the start of a prompt may end in the middle of a secret, where nothing could find that.
  const words = original.title.replace(PREFIX, '').replace(/…?(\s*[(（]\d+[)）])?$/, '')
  const isCutShort = (turn: TurnNumber): boolean => {
    const [before, after] = [startOf(original, turn), maskSecrets(startOf(outline, turn))]
    return after !== before && before.startsWith(words.slice(0, QUOTE_CHARS)) && !after.startsWith(words)
  }
  if (title && from.every(holds) && !from.some(isCutShort)) {
    return { text: maskSecrets(title), turns: formatRange(from.map(numberOf)) }
  }

  const opened = (test: (opener: Node) => boolean): TurnNumber | undefined =>
    turns.find((turn) => outline.turns[turn - 1]!.openers.some((opener) => !isDeleted(opener) && test(opener)))
  const first = opened(({ kind }) => kind === 'prompt') ?? opened(({ message }) => !chosen.isStub(message))
  return first ? { text: turnTitle(outline, first), turns: `${numberOf(first)}` } : { text: `#${turns[0]}`, turns: '' }
}

/**
 * `KLIP <topic>`, unless that is `taken`. Then the range tells the two apart, and after that a number. They come first,
 * since the host's list shows only the start of a title.
 */
export function clipTitle(topic: ClipTitle, turns: readonly TurnNumber[], taken: ReadonlySet<string>): ClipTitle {
  const range = firstWords(formatRange(turns), RANGE_CHARS)
  let text = `KLIP ${topic.text}`
  for (let count = 1; taken.has(text); count++) text = `KLIP ${range}${count > 1 ? ` (${count})` : ''} · ${topic.text}`
  return { ...topic, text }
}

function startOf(outline: Outline, turn: TurnNumber): string {
  const prompt = outline.turns[turn - 1]!.openers.find(({ kind }) => kind === 'prompt')
  return prompt ? oneLine(textOf(prompt.message).trimStart().slice(0, PROMPT_CHARS)) : ''
}
