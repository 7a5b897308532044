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
  const verdicts = new Map<Node, boolean>()
  const asks = (node: Node): boolean => {
    const verdict =
      verdicts.get(node) ?? (node.kind === 'prompt' && pattern?.test(plain(textOf(node.message))) === true)
    verdicts.set(node, verdict)
    return verdict
  }
  return (turn) => outline.turns[turn - 1]?.openers.some(asks) ?? false
}

function patternOf(phrases: readonly string[]): RegExp | undefined {
  const sources = phrases
    .map((phrase) => plain(phrase).trim())
    .filter(Boolean)
    .map((phrase) => (phrase.startsWith('^') ? SENTENCE_START + wholePhrase(phrase.slice(1)) : wholePhrase(phrase)))
  return sources.length > 0 ? new RegExp(sources.join('|')) : undefined
}
