/** A session as it may leave: without what its chosen turns quote of others and, on request, redacted. */

import { STUB } from '../clip/carry.ts'
import type { Chosen } from '../clip/chosen.ts'
import { type Redactor, surveySecrets, Tally } from '../clip/redact.ts'
import { type Message, messageTokens, textOf } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import { type HostEvent, type HostMessage, messageOf, OWN_KIND, withMessage } from './events.ts'
import type { Log } from './logs.ts'
import { findQuotes, type Quotes } from './quotes.ts'
import { isSigned, redactLog, unsigned } from './redaction.ts'

/** What to take out on the way. */
export interface Cleaning {
  /** Redacts secrets, and these texts. */
  redact?: readonly string[] | undefined
  /** Removes the signatures of all replies. */
  unsign?: boolean | undefined
}

/**
 * Clips, records and exports all read a session through this. Since it edits the events before anything is made of
 * them, no digest, title or index can hold a piece of what it took out. Seqs and turn numbers stay as they are.
 */
export class Source implements Chosen {
  readonly events: readonly HostEvent[]
  readonly outline: Outline
  readonly original: Outline
  readonly quotes: Quotes
  /** Whether replies have lost their signatures, on a route that then leaves out their reasoning. */
  readonly dropsReasoning: boolean
  private readonly kept: ReadonlySet<string> = new Set()
  private readonly redactor: Redactor | undefined

  constructor(
    log: Log,
    readonly turns: readonly number[],
    { redact, unsign }: Cleaning = {},
  ) {
    const chosen = new Set(turns)
    const { surface } = log.outline
    // Other events of a turn that is left out may still come along, as a replacement or a state does.
    const leftOut = ({ seq, surfaceOp, type, data }: HostEvent): boolean =>
      surfaceOp
        ? surfaceOp === 'append' && type !== 'system/message' && !chosen.has(surface.at(seq)!.turn)
        : data.step !== undefined && !chosen.has(data.turn!)
    this.original = log.outline
    this.quotes = findQuotes(log.events, chosen)

    let events = [...log.events]
    for (const seq of this.quotes.leaking) if (!leftOut(events[seq]!)) events[seq] = this.stubbed(events[seq]!)
    if (redact) {
      const redaction = redactLog(events, redact, leftOut)
      events = redaction.events
      this.redactor = redaction.redactor
      this.kept = redaction.kept
    }
    if (unsign) events = events.map((event) => (leftOut(event) ? event : unsigned(event)))

    const edited = log.events.filter((event, seq) => event !== events[seq])
    this.events = events
    this.outline = edited.length > 0 ? log.withEvents(events).outline : log.outline
    this.dropsReasoning = edited.some((event) => {
      const node = isSigned(event) && !isSigned(events[event.seq]!) && this.outline.surface.at(event.seq)
      return node && node.tokens < messageTokens(node.message)
    })
  }

  isStub(message: Message): boolean {
    return this.quotes.leaks(message)
  }

  /** `text` as it may leave. */
  redact(text: string): string {
    return this.redactor?.redact(text) ?? text
  }

  /** The named texts that also stand where they must stay, in a session that works in `folder`. */
  unredacted(folder = ''): string[] {
    return [...new Set([...this.kept, ...(this.redactor?.namedIn(folder) ?? [])])]
  }

  /** What redaction replaces in `texts`, which come from `original`; without it, the secrets that they plainly hold. */
  tally(texts: readonly string[]): Tally {
    if (!this.redactor) return surveySecrets(texts)
    const tally = new Tally()
    for (const text of texts) this.redactor.redact(text, tally)
    return tally
  }

  /** `event` as a stub. A tool's own data and a notice's summary repeat the text, so they go with it. */
  stubbed(event: HostEvent): HostEvent {
    const { meta, ...data } = event.data
    if (!event.surfaceOp) return { ...event, data: { ...data, content: STUB } }
    const message: HostMessage = { ...messageOf(event), content: STUB }
    if (message.source.kind === 'user-question-reply') message.content = withoutQuestions(messageOf(event))
    else if (event.type === 'user/message') {
      const trigger = this.original.surface.at(event.seq)!.kind === 'trigger'
      message.source = { kind: OWN_KIND, form: 'notice', summary: 'Left out of this clip', ...(trigger && { trigger }) }
    }
    return withMessage({ ...event, data }, message)
  }
}

/** The person's late answer, as JSON, repeats the questions of an earlier turn. The answer itself must stay. */
function withoutQuestions(reply: Message): Message['content'] {
  const { questions, ...answer } = JSON.parse(textOf({ content: reply.content.slice(0, 1) }))
  return [{ type: 'text', text: JSON.stringify(answer) }, ...STUB]
}
