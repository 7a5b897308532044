/** What a block is, in a few words. */
import type { ReactNode } from 'react'
import type { BlockView } from '../../api.ts'
import { nameTouched } from '../../words/answers.ts'
import { formatTokens } from '../../words/numbers.ts'
import { useWords } from '../words/language.ts'
import type { Words } from '../words/words.ts'

/** Its turns and steps, its size before and after, who cut it, and its note. */
export function BlockFacts({ block }: { block: BlockView }): ReactNode {
  const words = useWords()
  const { turns, steps, promptsOnly, tokens, digestTokens, by, note } = block
  const sizes = isCompacted(block) ? words.tokens(tokens) : `${formatTokens(tokens)} → ${words.tokens(digestTokens)}`
  const where = steps.length > 0 || promptsOnly ? nameTouched(words.say, block) : words.turns(turns)
  const facts = [where, sizes, words.authors[by], note && `“${note}”`]
  return <span className="ccl-ellipsis ccl-dim">{facts.filter(Boolean).join(' · ')}</span>
}

/** Whether the host's summary has replaced all of a block, which leaves nothing even to rename. */
export function isCompacted({ compacted, can }: BlockView): boolean {
  return compacted && !can.rename
}

/** What sets a block apart from one that is simply offloaded, if anything does. */
export function stateOf(words: Words, block: BlockView): string | undefined {
  if (block.compacted) return isCompacted(block) ? words.status.compacted : words.partlyCompacted
  return block.depth === 'dropped' ? words.dropped : undefined
}
