/** What the user can do to a session, and the outcome of the last thing done. */
import { writeClipboard } from '@deepseek-ai/dsh-client-ui-primitives'
import { useEffect } from 'react'
import type { BlockView, Change, Quote, SpanInput } from '../../api.ts'
import { changeNotes, wordDone } from '../../words/answers.ts'
import { clipNotes, secretNotes } from '../../words/clips.ts'
import type { SessionProps } from '../host/context.ts'
import { locateBlock } from '../host/locate.ts'
import { isRunning, openSession } from '../host/navigate.ts'
import { ignoreSecondClick } from '../ui/second-click.ts'
import { currentWords } from '../words/language.ts'
import { get, type Input, messageOf, post, Refused } from './http.ts'
import { client, postQuery, refresh, send } from './queries.ts'
import { noteStanding } from './standings.ts'
import { Store } from './store.ts'

/** What an action did, or why it did not. */
export interface Outcome {
  text: string
  failed?: boolean
  /** The command that `text` answers. */
  command?: string
  quote?: Quote
  notes?: string[]
  /** What takes a cut back. */
  undo?: string[]
  /** It tells how the blocks stand, so their next change ends it. */
  ofBlocks?: boolean
}

/** Where an action stands. */
export interface Status {
  busy: boolean
  outcome?: Outcome | undefined
  /** The page has loaded what the outcome changed. */
  settled?: boolean
}

/** Does something and gives its outcome, which it may also `tell` ahead of that. */
type Action = (tell: (outcome: Outcome) => void) => Promise<Outcome | undefined>

/** Runs one action at a time. Each resolves to whether it worked, as soon as its outcome is known. */
export class Actions {
  readonly status = new Store<Status>({ busy: false })
  /** How many workbenches are showing the outcome. With none, it shows above the composer. */
  readonly shownBy = new Store(0)

  /** Called when the host pushes a change of the session's log. */
  onPush: (() => void) | undefined

  constructor(readonly sessionId: string) {}

  offload(spans: Input<'offload'>): Promise<boolean> {
    return this.change((tell) => this.commit('offload', spans, tell))
  }

  /** Offloads `cut` in one batch, then asks the model about `ask`. A cut that was made keeps its undo if asking fails. */
  applyMarks(cut: SpanInput[], ask: SpanInput[]): Promise<boolean> {
    return this.change(async (tell) => {
      const made = cut.length > 0 && (await this.commit('offload', { spans: cut }, tell))
      if (ask.length === 0) return made || undefined
      const asked = await send('ask-ai', this.sessionId, { spans: ask }).then(
        ({ candidates }): Outcome => ({ text: currentWords().asked(candidates) }),
        failure,
      )
      return made ? { ...made, failed: asked.failed, notes: [...(made.notes ?? []), asked.text] } : asked
    })
  }

  applySuggestion(id: string): Promise<boolean> {
    return this.change(async () => outcomeOf('offload', await send('apply-pending', this.sessionId, { id })))
  }

  dismissSuggestion(): Promise<boolean> {
    return this.change(async () => void (await send('dismiss-pending', this.sessionId, {})))
  }

  restore(what: Input<'cancel'>): Promise<boolean> {
    return this.change((tell) => this.commit('cancel', what, tell))
  }

  pin(route: 'pin' | 'unpin', range: string): Promise<boolean> {
    return this.run(async () => void (await send(route, this.sessionId, { range })))
  }

  /** Opens the session that got the turns, and tells there what the user should know of them. */
  clip(input: Input<'klip'>): Promise<boolean> {
    return this.change(async () => {
      const { say, clipped } = currentWords()
      const clip = await send('klip', this.sessionId, input)
      const outcome = { text: clipped(clip), notes: [...clipNotes(say, clip), ...clip.warnings] }
      try {
        await openSession(clip.sessionId!)
        if (outcome.notes.length > 0) actionsOf(clip.sessionId!).show(outcome)
        return undefined
      } catch (error) {
        return { ...outcome, notes: [...outcome.notes, messageOf(error)] }
      }
    })
  }

  rename({ id }: BlockView, title: string): Promise<boolean> {
    return this.run(async () => void (await send('rename', this.sessionId, { tombSeq: id, title })))
  }

  regroup(route: 'merge' | 'unmerge', { id }: BlockView): Promise<boolean> {
    return this.run(async () => void (await send(route, this.sessionId, { tombSeq: id })))
  }

  export(input: Input<'export'>, to: 'clipboard' | 'file'): Promise<boolean> {
    return this.run(async () => {
      const words = currentWords()
      const made = await post('export', this.sessionId, input)
      if (to === 'file') download(made.filename, made.text)
      else if (!(await writeClipboard(made.text))) throw new Refused(words.cannotCopy)
      const text = to === 'file' ? words.downloaded(made.filename) : words.copied
      return { text, notes: secretNotes(words.say, made) }
    })
  }

  /** Other actions stay free meanwhile, since older turns may take long to load. */
  locate(block: BlockView): void {
    locateBlock(this.sessionId, block).catch((error) => this.show({ text: messageOf(error), failed: true }))
  }

  /** Shows another session. */
  open(sessionId: string): void {
    openSession(sessionId).catch((error) => this.show({ text: messageOf(error), failed: true }))
  }

  /** Puts `outcome` in the place of the last one. */
  show(outcome: Outcome | undefined): void {
    this.status.set({ busy: this.status.get().busy, outcome, settled: true })
  }

  /**
   * Makes a cut or a restore. The browser hands over its answer only after the host has redrawn for each of its events,
   * which are hundreds for a large cut. The server writes them all at once, so the first to be pushed shows that the
   * change is made, and its preview, which is the same plan, says what it did.
   */
  private async commit<Route extends 'offload' | 'cancel'>(
    route: Route,
    input: Input<Route>,
    tell: (outcome: Outcome) => void,
  ): Promise<Outcome> {
    const preview = postQuery<'offload' | 'cancel'>(route, this.sessionId, { ...input, dryRun: true })
    const planned = await client.fetchQuery({ ...preview, retry: false }).catch(() => undefined)
    this.onPush = () => {
      this.onPush = undefined
      // In a running turn, a push may be that of a step.
      if (planned && !isRunning(this.sessionId)) tell(outcomeOf(route, planned))
    }
    try {
      return outcomeOf(route, await send(route, this.sessionId, input))
    } finally {
      this.onPush = undefined
    }
  }

  /** Asks at once, since a running turn can put off the page's own loading until the blocks have changed again. */
  private async noteBlocks(outcome: Outcome): Promise<void> {
    const blocks = await get('blocks', this.sessionId, {}).catch(() => undefined)
    if (blocks) noteStanding(outcome, blocks.offloaded)
  }

  /** Runs an action after which another button may lie under the pointer. */
  private change(action: Action): Promise<boolean> {
    return ignoreSecondClick(this.run(action))
  }

  private run(action: Action): Promise<boolean> {
    if (this.status.get().busy) return Promise.resolve(false)
    this.status.set({ ...this.status.get(), busy: true })
    return new Promise((resolve) => {
      const tell = (outcome: Outcome | undefined, busy = true): void => {
        this.status.set({ busy, outcome })
        resolve(!outcome?.failed)
      }
      const finish = async (outcome: Outcome | undefined): Promise<void> => {
        tell(outcome, false)
        const status = this.status.get()
        await Promise.all([outcome?.ofBlocks && this.noteBlocks(outcome), refresh()])
        if (this.status.get() === status) this.status.set({ ...status, settled: true })
      }
      void action(tell).catch(failure).then(finish)
    })
  }
}

/** Follows the changes of a session's log that the host pushes. */
export function usePush({ sessionId, useProjection }: SessionProps): void {
  const pushed = useProjection?.('contextClip')
  useEffect(() => {
    const actions = actionsOf(sessionId)
    actions.onPush?.()
    // An action ends in a refresh of its own.
    if (!actions.status.get().busy) void refresh()
  }, [sessionId, pushed])
}

const bySession = new Map<string, Actions>()

/** The actions of a session, which all of its views share, so that each outcome replaces the last. */
export function actionsOf(sessionId: string): Actions {
  const actions = bySession.get(sessionId) ?? new Actions(sessionId)
  bySession.set(sessionId, actions)
  return actions
}

function outcomeOf(route: 'offload' | 'cancel', change: Change): Outcome {
  const { say } = currentWords()
  const notes = [...changeNotes(say, change), ...change.warnings]
  const undo = change.undo.length > 0 && change.restorable ? change.undo : undefined
  return {
    text: wordDone(say, route === 'cancel' ? 'restore' : route, change),
    quote: change.quote,
    notes,
    undo,
    ofBlocks: true,
  }
}

function failure(error: unknown): Outcome {
  const text = messageOf(error)
  return error instanceof Refused
    ? { text, failed: true }
    : { text, failed: true, notes: [currentWords().unsure], ofBlocks: true }
}

function download(filename: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: filename }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}
