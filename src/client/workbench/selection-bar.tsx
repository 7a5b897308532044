/** What a cut or a restore of the selection would do, and the buttons that act on the selection. */
import { type ReactNode, useState } from 'react'
import type { Actions as Can, State } from '../../api.ts'
import type { Actions } from '../data/actions.ts'
import { getQuery, postQuery, useRemote, useRemotes } from '../data/queries.ts'
import { useStore } from '../data/store.ts'
import { ClipDialog } from '../dialogs/clip-dialog.tsx'
import { ExportDialog } from '../dialogs/export-dialog.tsx'
import { OffloadDialog } from '../dialogs/offload-dialog.tsx'
import { Icon } from '../host/icon.tsx'
import { Button } from '../ui/button.tsx'
import { MenuButton, type MenuPlace } from '../ui/menu-button.tsx'
import { ChangePreview } from '../ui/quote.tsx'
import { useWords } from '../words/language.ts'
import { targetOf } from './rows.ts'
import type { Selection } from './selection.ts'

interface Props {
  state: State
  actions: Actions
  selection: Selection
}

/** Offload and Restore take just what is selected. Pin, Clip and Export take its whole turns. */
export function SelectionBar({ state, actions, selection }: Props): ReactNode {
  const words = useWords()
  const { busy } = useStore(actions.status)
  const [dialog, setDialog] = useState<'clip' | 'export' | 'note' | 'drop'>()
  const [menu, setMenu] = useState<MenuPlace>()
  const { range, turns, spans } = selection
  // A restore names the steps of one turn only.
  const span = spans.length === 1 ? spans[0] : undefined
  const idle = busy || turns.length === 0
  const can = useCan(state, selection)
  const restoring = can.restore && !can.offload
  const pinning = turns.length > 0 && turns.every((turn) => state.turns[turn - 1]?.pinned) ? 'unpin' : 'pin'

  const input = spans.length > 0 ? { spans, dryRun: true } : undefined
  const cut = useRemote(postQuery('offload', actions.sessionId, restoring ? undefined : input))
  const restore = useRemote(
    postQuery('cancel', actions.sessionId, restoring && span ? { ...span, dryRun: true } : undefined),
  )
  const clear = (): void => selection.setText('')
  const finish = async (action: Promise<boolean>): Promise<void> => {
    if (await action) clear()
  }
  const onClose = (): void => setDialog(undefined)

  return (
    <footer className="ccl-footer">
      {!input && <p className="ccl-hint">{words.selectHint}</p>}
      {input && !restoring && <ChangePreview kind="offload" remote={cut} />}
      {restoring && span && <ChangePreview kind="restore" remote={restore} />}
      {restoring && !span && <p className="ccl-hint">{words.oneTurnAtATime}</p>}
      <div className="ccl-buttons">
        <MenuButton
          label={words.moreActions}
          disabled={idle}
          entries={[
            [words.withNote, 'edit', () => setDialog('note'), can.offload],
            [words.dropMenu, 'drop', () => setDialog('drop'), can.drop],
            [words.exportMenu, 'download', () => setDialog('export')],
          ]}
          place={menu}
          onPlace={setMenu}
        />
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
          onClick={() => setDialog('clip')}
        >
          {words.clip}
        </Button>
        {can.restore && can.offload && span && (
          <Button
            variant="outline"
            size="sm"
            icon={<Icon name="restore" />}
            disabled={idle}
            onClick={() => finish(actions.restore(span!))}
          >
            {words.restore}
          </Button>
        )}
        <Button
          variant="primary"
          size="sm"
          icon={<Icon name={restoring ? 'restore' : 'offload'} />}
          title={restoring ? undefined : words.offloadHelp}
          disabled={idle || (restoring ? !span || restore.refused : cut.refused)}
          onClick={() => finish(restoring ? actions.restore(span!) : actions.offload({ spans }))}
        >
          {restoring ? words.restore : words.offload}
        </Button>
      </div>
      {dialog === 'clip' && <ClipDialog {...{ actions, range, onClose }} />}
      {dialog === 'export' && <ExportDialog what={range} {...{ actions, onClose }} />}
      {(dialog === 'note' || dialog === 'drop') && (
        <OffloadDialog what={spans} drop={dialog === 'drop'} onDone={clear} {...{ actions, onClose }} />
      )}
    </footer>
  )
}

/** What the server says can be done to any of the selection. */
function useCan({ sessionId, turns: views }: State, { targets, turns, has }: Selection): Can {
  const opened = targets[0]?.step === undefined ? [] : turns
  const steps = useRemotes(opened.map((turn) => getQuery('turn', sessionId, { turn }))).flatMap(
    ({ data }) =>
      data?.steps.filter((step) => {
        const target = targetOf(data.turn, step)
        return target && has(target)
      }) ?? [],
  )
  const chosen = opened.length > 0 ? steps : turns.map((turn) => views[turn - 1]!)
  const any = (action: keyof Can): boolean => chosen.some(({ can }) => can[action])
  return { offload: any('offload'), drop: any('drop'), restore: any('restore') }
}
