/** A session as it may leave: without what its chosen turns quote of others and, on request, redacted. */

import { STUB } from '../clip/carry.ts'
import type { Chosen } from '../clip/chosen.ts'
import { plainSecrets, Redactor, Tally } from '../clip/redact.ts'
import { type Message, messageTokens, textOf, wordsOf } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import type { Node } from '../outline/types.ts'
import { type HostEvent, type HostMessage, messageOf, OWN_KIND, withMessage } from './events.ts'
import type { Log } from './logs.ts'
import { findQuotes, type Quotes } from './quotes.ts'
import { redactEvents } from './redaction.ts'
import { isSigned, unsignedEvent } from './signatures.ts'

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
    private readonly log: Log,
    readonly turns: readonly number[],
    { redact, unsign }: Cleaning = {},
  ) {
    const chosen = new Set(turns)
    const { surface } = log.outline
    this.original = log.outline
    this.quotes = findQuotes(log.events, chosen)

    const events = [...log.events]
    const edited = new Set<number>()
    const put = (event: HostEvent): void => {
      if (event !== log.events[event.seq]) edited.add(event.seq)
      events[event.seq] = event
    }
    // Other events of a turn that is left out may still come along, as a replacement or a state does.
    const leaves = ({ seq, surfaceOp, data }: HostEvent): boolean => {
      if (!surfaceOp) return data.step === undefined || chosen.has(data.turn!)
      const { kind, covers, part, turn } = surface.at(seq)!
      return kind === 'system' || (covers !== undefined && !part) || chosen.has(turn)
    }
    for (const seq of this.quotes.leaking) if (leaves(events[seq]!)) put(this.stubbed(events[seq]!))
    if (redact) {
      this.redactor = new Redactor(redact)
      // A password that a turn which is left out shows as such may stand bare in one that is chosen.
      for (const { seq, covers, turn } of surface.recorded) {
        if (!covers && !chosen.has(turn)) for (const secret of log.secretsAt(seq)) this.redactor.learnSecret(secret)
      }
      const redaction = redactEvents(events.filter(leaves), this.redactor)
      redaction.events.forEach(put)
      this.kept = redaction.kept
    }
    if (unsign) events.filter(leaves).map(unsignedEvent).forEach(put)

    this.events = events
    const isNeeded = (event: HostEvent): boolean =>
      leaves(event) || (event.surfaceOp !== undefined && isUnderReplacement(surface.at(event.seq)!))
    this.outline = edited.size > 0 ? log.outlineOf(events.filter(isNeeded)) : log.outline
    this.dropsReasoning = [...edited].some((seq) => {
      const node = isSigned(log.events[seq]!) && !isSigned(events[seq]!) && this.outline.surface.at(seq)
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

  /**
   * What redaction replaces in some messages of `original`, or in texts that were made of them. Without it, the secrets
   * that they plainly hold.
   */
  tally(items: readonly (Node | string)[]): Tally {
    const tally = new Tally()
    for (const item of items) {
      const isText = typeof item === 'string'
      if (this.redactor) for (const text of isText ? [item] : wordsOf(item.message)) this.redactor.redact(text, tally)
      else for (const secret of isText ? plainSecrets(item) : this.log.secretsAt(item.seq)) tally.addSecret(secret)
    }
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

/** Whether something other than a part has replaced the node. That may come along, and must find what it covers. */
function isUnderReplacement({ coveredBy }: Node): boolean {
  return coveredBy !== undefined && (!coveredBy.part || isUnderReplacement(coveredBy))
}

/** The person's late answer, as JSON, repeats the questions of an earlier turn. The answer itself must stay. */
function withoutQuestions(reply: Message): Message['content'] {
  const { questions, ...answer } = JSON.parse(textOf({ content: reply.content.slice(0, 1) }))
  return [{ type: 'text', text: JSON.stringify(answer) }, ...STUB]
}
