/** What the rows of the list of turns show. The list handles their clicks, by `data-does`. */
import { Tag } from '@deepseek-ai/dsh-client-ui-primitives'
import { type CSSProperties, memo, type ReactNode } from 'react'
import type { Hit, MakeUp, StepView, TurnView } from '../../api.ts'
import { formatTokens } from '../../words/numbers.ts'
import { colourOf } from '../ui/legend.tsx'
import { Marked } from '../ui/marked.tsx'
import { useWords } from '../words/language.ts'
import type { Words } from '../words/words.ts'
import type { Excerpt } from './rows.ts'

/** Characters of a passage that show before its first match. */
const LEAD_CHARS = 24
const STEP_COLOURS = { prompt: 'prompt', step: 'results', answer: 'answer', context: 'other' }

/** What a step is called: `Prompt`, `Step 3`, `Answer`. */
export function nameStep(words: Words, { kind, step }: StepView): string {
  return kind === 'step' ? words.step(step) : words.stepKinds[kind]
}

/** What a step did: its calls, or else its first words. */
export function tellStep({ calls, preview }: StepView): string {
  return calls.map(({ tool, target }) => `${tool} ${target}`.trim()).join(' · ') || preview
}

/** A turn: its number, the start of its prompt and of its answer or else its best match, its state, make-up and size. */
export const TurnCells = memo(function TurnCells(props: {
  view: TurnView
  largest: number
  excerpt: Excerpt | undefined
}): ReactNode {
  const { view, largest, excerpt } = props
  const words = useWords()
  const { turn, prompt, answer, steps, status, can, blocks } = view
  const shares = (Object.keys(words.makeUp) as (keyof MakeUp)[]).filter((kind) => view.makeUp[kind] > 0)
  const makeUp = shares.map((kind) => `${words.makeUp[kind]} ${formatTokens(view.makeUp[kind])}`).join(', ')
  return (
    <>
      <span className="ccl-twist" data-does="open" title={words.stepCount(steps)}>
        {turn}
      </span>
      <span className="ccl-talk">
        <span className="ccl-ellipsis" title={prompt}>
          {prompt || words.noPrompt}
        </span>
        <span className="ccl-ellipsis ccl-dim" title={excerpt?.text ?? answer}>
          {excerpt ? <Marked {...excerpt} lead={LEAD_CHARS} /> : answer}
        </span>
      </span>
      {view.pinned && <Tag tone="warning">{words.reasons.pinned}</Tag>}
      {view.remembered && !view.pinned && status === 'sent' && <Tag tone="warning">{words.reasons.remembered}</Tag>}
      <StatusTag status={status} blocks={blocks} partly={can.offload} />
      <span
        className="ccl-make-up"
        role="img"
        aria-label={makeUp}
        title={makeUp}
        style={bar(
          shares.map((kind) => [kind, view.makeUp[kind]]),
          largest,
        )}
      />
      <Size view={view} />
    </>
  )
})

/** A prompt, a step or an answer. A click on its text reads it. */
export const StepCells = memo(function StepCells({ view, largest }: { view: StepView; largest: number }): ReactNode {
  const words = useWords()
  const { kind, calls, status, block, stays, tokens } = view
  return (
    <>
      <span className="ccl-step-name">{nameStep(words, view)}</span>
      <span className="ccl-talk">
        <span className="ccl-ellipsis" data-does="read" title={words.read}>
          {tellStep(view) || words.read}
        </span>
      </span>
      {calls.some(({ failed }) => failed) && <span className="ccl-dim ccl-error">{words.failed}</span>}
      {stays && status === 'sent' && <Tag tone="warning">{words.stays[stays]}</Tag>}
      <StatusTag status={status} blocks={block ? [block] : []} />
      <span className="ccl-make-up" style={bar([[STEP_COLOURS[kind], tokens]], largest)} />
      <Size view={view} />
    </>
  )
})

/** A passage that matches the search. A click on it opens the page that holds it. */
export function HitCells({ hit: { kind, step, passage, marks, status, block } }: { hit: Hit }): ReactNode {
  const words = useWords()
  return (
    <>
      <span className="ccl-step-name">{kind === 'prompt' ? words.stepKinds.prompt : words.step(step)}</span>
      <span className="ccl-talk">
        <span className="ccl-ellipsis" data-does="read" title={words.read}>
          <Marked text={passage} marks={marks} lead={LEAD_CHARS} />
        </span>
      </span>
      <StatusTag status={status} blocks={block ? [block] : []} />
      <span className="ccl-dim ccl-hit-kind">{words.kinds[kind]}</span>
    </>
  )
}

/** Where something is, unless it is simply sent, and the first blocks that hide it. */
export function StatusTag(props: { status: TurnView['status']; blocks: string[]; partly?: boolean }): ReactNode {
  const { status, blocks, partly } = props
  const words = useWords()
  if (status === 'sent') return null
  const name = status === 'offloaded' && partly ? words.partlyOffloaded : words.status[status]
  return (
    <Tag tone={status === 'running' ? 'info' : 'outline'}>
      <span className={status === 'offloaded' ? 'ccl-wide' : undefined}>{name}&nbsp;</span>
      {blocks.slice(0, 2).join(' ')}
      {blocks.length > 2 && ' …'}
    </Tag>
  )
}

/** A stacked bar as one element's background, since each element of a row adds to the cost of scrolling. */
function bar(shares: [kind: string, tokens: number][], largest: number): CSSProperties {
  let end = 0
  const stops = shares.map(([kind, tokens]) => {
    end += tokens
    return `${colourOf(kind)} 0 max(1px, ${(100 * end) / largest}%)`
  })
  return { background: `linear-gradient(to right, ${[...stops, 'transparent 0'].join()})` }
}

function Size({ view: { tokens, sentTokens } }: { view: TurnView | StepView }): ReactNode {
  return (
    <span className="ccl-size" title={useWords().sizes(tokens, sentTokens)}>
      {formatTokens(tokens)}
    </span>
  )
}
