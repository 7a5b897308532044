/** The row of a `/klip` command, with a link to the session that it made. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import { chatActions } from '../data/actions.ts'
import type { SessionProps } from '../host/context.ts'
import { Icon } from '../host/icon.tsx'
import { useWords } from '../words/language.ts'

interface Props extends SessionProps {
  node: { args?: string | null; outcome: { kind: string; text?: string } | null }
}

/** The command, its whole answer, and the link. */
export function KlipRow({ sessionId, node: { args, outcome } }: Props): ReactNode {
  const words = useWords()
  const made = outcome?.kind === 'success' ? newSessionOf(outcome.text ?? '') : undefined
  return (
    <div className="ccl ccl-klip">
      <div className="ccl-buttons">
        <Icon name="clip" />
        <span className="ccl-ellipsis">/klip {args?.trim()}</span>
      </div>
      <p className={outcome?.kind === 'error' ? 'ccl-text ccl-error' : 'ccl-text'}>
        {outcome ? outcome.text : words.running}
      </p>
      {made && (
        <Button
          variant="outline"
          size="sm"
          icon={<Icon name="locate" />}
          onClick={() => chatActions(sessionId).open(made)}
        >
          {words.openClip}
        </Button>
      )}
    </div>
  )
}

/** Only the first line counts: the others quote titles and prompts, which may hold any id. */
function newSessionOf(answer: string): string | undefined {
  return /^.*?(session-[\da-f-]{36})/.exec(answer)?.[1]
}
