/** Select turns, see what a cut would do, and offload, restore, clip or pin them. */
import { Button, Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useMemo, useState } from 'react'
import type { State } from '../../api.ts'
import type { Actions } from '../data/actions.ts'
import { TYPING_MS, useQuery } from '../data/query.ts'
import { useStore } from '../data/store.ts'
import { Icon } from '../host/icon.tsx'
import { Legend } from '../ui/legend.tsx'
import { ChangePreview } from '../ui/quote.tsx'
import { ClipDialog } from '../ui/range-dialogs.tsx'
import { useWords } from '../words/language.ts'
import type { Selection } from './selection.ts'
import { TurnList } from './turn-list.tsx'

interface Props {
  state: State
  actions: Actions
  selection: Selection
}

/** The range field, the list, and the preview with its buttons. */
export function TurnsPane({ state, actions, selection }: Props): ReactNode {
  const words = useWords()
  const { text, turns, setText } = selection
  const cuttable = useMemo(() => new Set(state.candidates.map(({ turn }) => turn)), [state])
  return (
    <>
      <div className="ccl-toolbar">
        <Input
          className="ccl-range"
          aria-label={words.range}
          aria-invalid={text.trim() !== '' && turns.size === 0}
          placeholder={words.rangeExample}
          autoComplete="off"
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button size="sm" onClick={() => setText(text ? '' : '..')}>
          {text ? words.clear : words.selectAll}
        </Button>
      </div>
      <TurnList turns={state.turns} cuttable={cuttable} selection={selection} />
      <Legend labels={words.makeUp} />
      <SelectionBar {...{ state, actions, selection, cuttable }} />
    </>
  )
}

function SelectionBar({ state, actions, selection, cuttable }: Props & { cuttable: ReadonlySet<number> }): ReactNode {
  const words = useWords()
  const { busy } = useStore(actions.status)
  const [clipping, setClipping] = useState(false)
  const { range } = selection
  const chosen = state.turns.filter(({ turn }) => selection.turns.has(turn))
  const idle = busy || chosen.length === 0
  const restorable = chosen.some(({ blocks }) => blocks.length > 0)
  const onlyRestorable = restorable && !chosen.some(({ turn }) => cuttable.has(turn))
  const pinning = chosen.length > 0 && chosen.every(({ pinned }) => pinned) ? 'unpin' : 'pin'

  const input = range ? { range, dryRun: true } : undefined
  const options = { version: state, delayMs: TYPING_MS }
  const preview = useQuery(onlyRestorable ? 'cancel' : 'offload', actions.sessionId, input, options)
  const refused = preview.error !== undefined && !preview.stale
  const finish = async (action: Promise<boolean>): Promise<void> => {
    if (await action) selection.setText('')
  }

  return (
    <footer className="ccl-footer">
      {range ? (
        <ChangePreview query={preview} lead={onlyRestorable ? words.restore : words.offload} />
      ) : (
        <p className="ccl-hint">{words.selectHint}</p>
      )}
      <div className="ccl-buttons">
        <Button
          size="sm"
          icon={<Icon name="pin" />}
          title={words.pinHelp}
          disabled={idle}
          onClick={() => actions.pin(pinning, range)}
        >
          {words[pinning]}
        </Button>
        <Button
          variant="outline"
          size="sm"
          icon={<Icon name="clip" />}
          title={words.clipHelp}
          disabled={idle}
          onClick={() => setClipping(true)}
        >
          {words.clip}
        </Button>
        {restorable && (
          <Button
            variant={onlyRestorable ? 'primary' : 'outline'}
            size="sm"
            icon={<Icon name="restore" />}
            disabled={idle || (onlyRestorable && refused)}
            onClick={() => finish(actions.restore({ range }))}
          >
            {words.restore}
          </Button>
        )}
        {!onlyRestorable && (
          <Button
            variant="primary"
            size="sm"
            icon={<Icon name="offload" />}
            title={words.offloadHelp}
            disabled={idle || refused}
            onClick={() => finish(actions.offload({ range }))}
          >
            {words.offload}
          </Button>
        )}
      </div>
      {clipping && <ClipDialog actions={actions} range={range} onClose={() => setClipping(false)} />}
    </footer>
  )
}
