/** Plain text that may run to many lines, such as a command's answer. */
import { type ReactNode, useState } from 'react'
import { useWords } from '../words/language.ts'

const SHOWN_LINES = 14

/** Shows its first lines, and a button for the rest. */
export function LongText({ text, failed }: { text: string; failed?: boolean }): ReactNode {
  const words = useWords()
  const [whole, setWhole] = useState(false)
  const lines = text.split('\n')
  const long = lines.length > SHOWN_LINES + 2
  return (
    <div className="ccl-long">
      <p className={failed ? 'ccl-text ccl-error' : 'ccl-text'}>
        {long && !whole ? lines.slice(0, SHOWN_LINES).join('\n') : text}
      </p>
      {long && (
        <button type="button" className="ccl-link" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? words.showLess : words.showAll}
        </button>
      )}
    </div>
  )
}
