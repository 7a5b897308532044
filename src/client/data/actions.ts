/** What the user can do to a session, and the outcome of the last thing done. */
import { writeClipboard } from '@deepseek-ai/dsh-client-ui-primitives'
import type { BlockView, Change, Quote, SpanInput } from '../../api.ts'
import { locateBlock, openSession } from '../host/navigate.ts'
import { currentWords } from '../words/language.ts'
import { refresh } from './feed.ts'
import { type Input, messageOf, post } from './http.ts'
import { Store } from './store.ts'

/** What an action did, or why it did not. */
export interface Outcome {
  text: string
  failed?: boolean
  quote?: Quote
  notes?: string[]
  /** The blocks of a cut that can be taken back. */
  undo?: string[]
}

/** Runs one action at a time. Each resolves to whether it worked, once the page is up to date. */
export class Actions {
  readonly status = new Store<{ busy: boolean; outcome?: Outcome | undefined }>({ busy: false })

  /** @param onLeave Called when an action shows another view, so that a dialog over it can close. */
  constructor(
    readonly sessionId: string,
    private readonly onLeave?: () => void,
  ) {}

  offload(span: SpanInput): Promise<boolean> {
    return this.run(async () => cutOutcome(await post('offload', this.sessionId, span)))
  }

  /** Cuts `drop` in one batch, then asks the model about `ask`. A cut that was made keeps its undo if asking fails. */
  applyMarks(drop: SpanInput[], ask: SpanInput[]): Promise<boolean> {
    return this.run(async () => {
      const cut = drop.length > 0 ? cutOutcome(await post('offload', this.sessionId, { spans: drop })) : undefined
      if (ask.length === 0) return cut
      const asked = await post('ask-ai', this.sessionId, { spans: ask }).then(
        ({ candidates }): Outcome => ({ text: currentWords().asked(candidates) }),
        failure,
      )
      return cut ? { ...cut, failed: asked.failed, notes: [...(cut.notes ?? []), asked.text] } : asked
    })
  }

  applySuggestion(id: string): Promise<boolean> {
    return this.run(async () => cutOutcome(await post('apply-pending', this.sessionId, { id })))
  }

  dismissSuggestion(): Promise<boolean> {
    return this.run(async () => void (await post('dismiss-pending', this.sessionId, {})))
  }

  restore(what: Input<'cancel'>): Promise<boolean> {
    return this.run(async () => {
      const { turns, quote, warnings } = await post('cancel', this.sessionId, what)
      return { text: currentWords().restored(turns), quote, notes: warnings }
    })
  }

  pin(route: 'pin' | 'unpin', range: string): Promise<boolean> {
    return this.run(async () => void (await post(route, this.sessionId, { range })))
  }

  clip(input: Input<'klip'>): Promise<boolean> {
    return this.run(async () => {
      const { sessionId, title, warnings } = await post('klip', this.sessionId, input)
      const text = currentWords().clipped(title)
      try {
        await openSession(sessionId!)
        this.onLeave?.()
        if (warnings.length > 0) chatActions(sessionId!).status.set({ busy: false, outcome: { text, notes: warnings } })
        return undefined
      } catch (error) {
        return { text, notes: [...warnings, messageOf(error)] }
      }
    })
  }

  rename({ id }: BlockView, title: string): Promise<boolean> {
    return this.run(async () => void (await post('rename', this.sessionId, { tombSeq: id, title })))
  }

  regroup(route: 'merge' | 'unmerge', { id }: BlockView): Promise<boolean> {
    return this.run(async () => void (await post(route, this.sessionId, { tombSeq: id })))
  }

  copy({ id }: BlockView): Promise<boolean> {
    return this.run(async () => {
      const { text } = await post('export', this.sessionId, { tombSeq: id, format: 'markdown' })
      if (!(await writeClipboard(text))) throw new Error(currentWords().cannotCopy)
      return { text: currentWords().copiedBlock(id) }
    })
  }

  export({ id }: BlockView, format: Input<'export'>['format']): Promise<boolean> {
    return this.run(async () => {
      const { filename, text } = await post('export', this.sessionId, { tombSeq: id, format })
      const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }))
      Object.assign(document.createElement('a'), { href, download: filename }).click()
      setTimeout(() => URL.revokeObjectURL(href), 60_000)
      return undefined
    })
  }

  /** Its outcome shows in the chat, which takes the place of the view that asked. */
  locate(block: BlockView): Promise<boolean> {
    this.onLeave?.()
    return chatActions(this.sessionId).run(async () => void (await locateBlock(this.sessionId, block)))
  }

  /** Shows another session. */
  open(sessionId: string): Promise<boolean> {
    return this.run(async () => void (await openSession(sessionId)))
  }

  clearOutcome(): void {
    this.status.set({ busy: this.status.get().busy })
  }

  private async run(action: () => Promise<Outcome | undefined>): Promise<boolean> {
    if (this.status.get().busy) return false
    this.status.set({ ...this.status.get(), busy: true })
    const outcome = await action().catch(failure)
    await refresh()
    this.status.set({ busy: false, outcome })
    return !outcome?.failed
  }
}

const inChat = new Map<string, Actions>()

/** The actions that a session's cards, turns and banner share. Their outcome shows above the composer. */
export function chatActions(sessionId: string): Actions {
  const actions = inChat.get(sessionId) ?? new Actions(sessionId)
  inChat.set(sessionId, actions)
  return actions
}

function cutOutcome({ turns, pinnedTurns, blocks, quote, warnings }: Change): Outcome {
  const words = currentWords()
  const notes = pinnedTurns.length > 0 ? [words.pinnedStay(pinnedTurns), ...warnings] : warnings
  return { text: words.offloaded(turns), quote, notes, undo: blocks.map(({ id }) => id) }
}

function failure(error: unknown): Outcome {
  return { text: messageOf(error), failed: true }
}
