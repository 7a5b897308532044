/** What the cuts have saved, and the automatic ones with their blocks. */
import { Button, Tag } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'
import type { HistoryEntry } from '../../api.ts'
import { formatMoney } from '../../words/numbers.ts'
import { Reader, type Reading, readingOf } from '../blocks/reader.tsx'
import type { Actions } from '../data/actions.ts'
import { useRemote } from '../data/feed.ts'
import { useStore } from '../data/store.ts'
import { Disclosure } from '../ui/disclosure.tsx'
import { Pending } from '../ui/placeholder.tsx'
import { useWords } from '../words/language.ts'
import { RequestChart } from './request-chart.tsx'

/** The net saving, the chart and the history. */
export function HistoryPane({ actions }: { actions: Actions }): ReactNode {
  const words = useWords()
  const { data, error } = useRemote('history', actions.sessionId)
  const [reading, setReading] = useState<Reading>()
  return (
    <div className="ccl-list ccl-history">
      {data ? (
        <>
          <p className="ccl-total">
            <strong>
              {words.netSaving} {formatMoney(data.savings.money)}
            </strong>{' '}
            {words.savingDetail(data.savings.tokens)}
          </p>
          {data.requests.length > 0 ? (
            <RequestChart requests={data.requests} />
          ) : (
            <p className="ccl-hint">{words.noRequests}</p>
          )}
          <h3>{words.automaticCuts}</h3>
          {data.history.length === 0 && <p className="ccl-hint">{words.noHistory}</p>}
          <ul aria-label={words.automaticCuts}>
            {data.history.map((entry) => (
              <Cut key={entry.id} entry={entry} actions={actions} onRead={setReading} />
            ))}
          </ul>
        </>
      ) : (
        <Pending error={error} />
      )}
      {reading && <Reader sessionId={actions.sessionId} reading={reading} onClose={() => setReading(undefined)} />}
    </div>
  )
}

function Cut(props: { entry: HistoryEntry; actions: Actions; onRead(reading: Reading): void }): ReactNode {
  const { entry, actions, onRead } = props
  const words = useWords()
  const { busy } = useStore(actions.status)
  const undo = entry.blocks.filter(({ restored }) => !restored).map(({ id }) => id)
  const time = new Date(entry.time).toLocaleString(words.locale, { dateStyle: 'medium', timeStyle: 'short' })
  const heading = (
    <>
      <span className="ccl-ellipsis">{words.cutSummary(entry.turn, entry.blocks.length, entry.tokens)}</span>
      <span className="ccl-ellipsis ccl-dim">{time}</span>
    </>
  )
  const aside =
    undo.length > 0 ? (
      <Button variant="outline" size="sm" disabled={busy} onClick={() => actions.restore({ undo })}>
        {words.undo}
      </Button>
    ) : (
      <Tag>{words.reasons.restored}</Tag>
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
            <span className="ccl-ellipsis">{block.title}</span>
            <span className="ccl-ellipsis ccl-dim">
              {words.turns(block.turns)} · {words.tokens(block.tokens)}
            </span>
            {block.restored && <Tag>{words.reasons.restored}</Tag>}
          </button>
        ))}
      </Disclosure>
    </li>
  )
}
