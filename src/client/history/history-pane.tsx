/** What the cuts have saved or automatic mode would have, and the automatic cuts with their blocks. */
import { Tag } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import type { HistoryEntry } from '../../api.ts'
import { wordNoCut, wordSavings } from '../../words/status.ts'
import type { Actions } from '../data/actions.ts'
import { getQuery, useRemote } from '../data/queries.ts'
import { useStore } from '../data/store.ts'
import { Reader, type Reading, readingOf } from '../dialogs/reader.tsx'
import { ChoiceSetting } from '../settings/fields.tsx'
import { Button } from '../ui/button.tsx'
import { Disclosure } from '../ui/disclosure.tsx'
import { Pending } from '../ui/placeholder.tsx'
import { useWords } from '../words/language.ts'
import { SessionEvidence } from './evidence.tsx'
import { RequestChart } from './request-chart.tsx'

/** The saving, the evidence with the mode's switch, the chart and the history. */
export function HistoryPane({ actions, withMode }: { actions: Actions; withMode: boolean }): ReactNode {
  const { sessionId } = actions
  const words = useWords()
  const remote = useRemote(getQuery('history', sessionId))
  const auto = useRemote(getQuery('auto', sessionId)).data
  const [reading, setReading] = useState<Reading>()
  const { data } = remote
  return (
    <div className="ccl-list ccl-history">
      {data && auto ? (
        <>
          {data.savings.tokens !== 0 && <strong>{wordSavings(words.say, data.savings)}</strong>}
          {(auto.mode !== 'auto' || data.history.length === 0) && <SessionEvidence sessionId={sessionId} />}
          {auto.noCut && <span>{wordNoCut(words.say, auto.noCut)}</span>}
          {withMode && (
            <ChoiceSetting
              name="mode"
              label={words.modeForAll}
              help={words.modeHelp[auto.mode]}
              labels={words.modes}
              value={auto.mode}
            />
          )}
          {data.requests.length > 0 && <RequestChart requests={data.requests} />}
          {data.history.length > 0 && <h3>{words.automaticCuts}</h3>}
          <ul aria-label={words.automaticCuts}>
            {data.history.map((entry) => (
              <Cut key={entry.id} entry={entry} actions={actions} onRead={setReading} />
            ))}
          </ul>
        </>
      ) : (
        <Pending remote={remote} />
      )}
      {reading && <Reader sessionId={sessionId} reading={reading} onClose={() => setReading(undefined)} />}
    </div>
  )
}

function Cut(props: { entry: HistoryEntry; actions: Actions; onRead(reading: Reading): void }): ReactNode {
  const { entry, actions, onRead } = props
  const words = useWords()
  const { busy } = useStore(actions.status)
  const { undo } = entry
  const heading = (
    <span className="ccl-lines">
      <span className="ccl-ellipsis">{words.cutSummary(entry.turn, entry.blocks.length, entry.tokens)}</span>
      <span className="ccl-ellipsis ccl-dim">{words.time(entry.time)}</span>
    </span>
  )
  const aside =
    undo.length > 0 ? (
      <Button variant="outline" size="sm" disabled={busy} onClick={() => actions.restore({ undo })}>
        {words.undo}
      </Button>
    ) : (
      <Tag>{words.undone}</Tag>
    )
  return (
    <li>
      <Disclosure heading={heading} aside={aside}>
        {entry.blocks.map((block) => (
          <button
            key={block.id}
            type="button"
            className="ccl-plain ccl-cut-block"
            onClick={() => onRead(readingOf(block))}
          >
            <Tag tone="neutral">{block.id}</Tag>
            <span className="ccl-lines">
              <span className="ccl-ellipsis">{block.title}</span>
              <span className="ccl-ellipsis ccl-dim">
                {words.turns(block.turns)} · {words.tokens(block.tokens)}
              </span>
            </span>
            {block.restored && <Tag>{words.reasons.restored}</Tag>}
          </button>
        ))}
      </Disclosure>
    </li>
  )
}
