/** Turns in which the user asks for something to be remembered or promised. Automatic mode keeps their talk whole. */
import { textOf } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import type { Node, TurnNumber } from '../outline/types.ts'
import { wholePhrase } from '../text/pattern.ts'

/** The default of the `protectPhrases` setting. `^` ties a phrase to the start of a sentence or a clause. */
export const DEFAULT_PHRASES = [
  ...[
    '记住',
    '记得',
    '牢记',
    '切记',
    '别忘',
    '不要忘',
    '答应我',
    '承诺',
    '约定',
    '永远',
    '从现在起',
    '从现在开始',
    '以后都',
    '今后',
  ],
  ...['記住', '記得', '別忘', '答應我', '承諾', '約定', '永遠'],
  ...['remember', "don't forget", 'do not forget', 'never forget', 'keep in mind', 'bear in mind', 'memorize'],
  ...['promise me', 'you promise', 'promise to', 'promise that', 'we agreed', 'forever'],
  ...['from now on', 'going forward', 'at all times', 'never again'],
  ...['^always', '^never', 'please always', 'please never', 'must always', 'must never'],
]

const SENTENCE_START = String.raw`(?:^|[\n.!?:;,。])[ \t*-]{0,8}`

/** Case, width, spacing and apostrophes do not matter. */
function plain(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/['’‘`]/g, '')
    .toLowerCase()
}

/** Gives a test for the turns of `outline`, which reads each prompt once. A Latin phrase matches only as whole words. */
export function rememberedTurns(outline: Outline, phrases: readonly string[]): (turn: TurnNumber) => boolean {
  const pattern = patternOf(phrases)
  const asks = ({ kind, message }: Node): boolean => kind === 'prompt' && pattern?.test(plain(textOf(message))) === true
  /** By turn: how many of its openers have been read, or -1 once one of them asks. */
  const read: number[] = []
  return (turn) => {
    const openers = outline.turns[turn - 1]?.openers ?? []
    const count = read[turn] ?? 0
    if (count >= 0 && count < openers.length) read[turn] = openers.slice(count).some(asks) ? -1 : openers.length
    return read[turn] === -1
  }
}

function patternOf(phrases: readonly string[]): RegExp | undefined {
  const sources = phrases
    .map((phrase) => plain(phrase).trim())
    .filter(Boolean)
    .map((phrase) => (phrase.startsWith('^') ? SENTENCE_START + wholePhrase(phrase.slice(1)) : wholePhrase(phrase)))
  return sources.length > 0 ? new RegExp(sources.join('|')) : undefined
}
