/** The row of one of the plugin's commands. The host's own row shows one line, which would hide a cut's price. */
import type { ReactNode } from 'react'
import { actionsOf } from '../data/actions.ts'
import type { CommandAnswer, SessionProps } from '../host/context.ts'
import { Icon } from '../host/icon.tsx'
import { Button } from '../ui/button.tsx'
import { LongText } from '../ui/long-text.tsx'
import { useWords } from '../words/language.ts'

/** The commands that get this row. */
export const COMMAND_ICONS = {
  klip: 'clip',
  clip: 'clip',
  offload: 'offload',
  restore: 'restore',
  pin: 'pin',
  unpin: 'pin',
} as const

interface Props extends SessionProps {
  node: { name: keyof typeof COMMAND_ICONS; args?: string | null; outcome: CommandAnswer | null }
}

/** The command, its whole answer, and a link to the session that a `/klip` made. */
export function CommandRow({ sessionId, node: { name, args, outcome } }: Props): ReactNode {
  const words = useWords()
  const made =
    COMMAND_ICONS[name] === 'clip' && outcome?.kind === 'success' ? newSessionOf(outcome.text ?? '') : undefined
  return (
    <div className="ccl ccl-command">
      <div className="ccl-buttons">
        <Icon name={COMMAND_ICONS[name]} />
        <span className="ccl-ellipsis">
          /{name} {args?.trim()}
        </span>
      </div>
      <LongText text={outcome ? (outcome.text ?? '') : words.running} failed={outcome?.kind === 'error'} />
      {made && (
        <Button
          variant="outline"
          size="sm"
          icon={<Icon name="locate" />}
          onClick={() => actionsOf(sessionId).open(made)}
        >
          {words.openClip}
        </Button>
      )}
    </div>
  )
}

/** Only the end of the first line counts: the rest quotes titles and prompts, which may hold any id. */
function newSessionOf(answer: string): string | undefined {
  return /(session-[\da-f-]{36})\W*$/.exec(answer.split('\n', 1)[0]!)?.[1]
}
