/** One line about a block. */
import type { ReactNode } from 'react'
import type { BlockView } from '../../api.ts'
import { formatTokens } from '../../words/numbers.ts'
import { useWords } from '../words/language.ts'

/** Its turns, its size before and after, and who cut it. */
export function BlockFacts({ block }: { block: BlockView }): ReactNode {
  const words = useWords()
  const sizes = `${formatTokens(block.tokens)} → ${words.tokens(block.digestTokens)}`
  return (
    <span className="ccl-ellipsis ccl-dim">
      {[words.turns(block.turns), sizes, words.authors[block.by]].join(' · ')}
    </span>
  )
}
