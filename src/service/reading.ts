/** The use cases that read and search a session's text. None of them wakes a session. */
import { Refusal } from '../errors.ts'
import type { Host } from '../host/host.ts'
import { type BlockName, leadOf, requireFoldedBlock } from '../outline/blocks.ts'
import { textOf } from '../outline/message.ts'
import { type Answer, answerAround, answerPage, answerSearch } from '../recall/answers.ts'
import { entriesIn, readPage } from '../recall/pages.ts'
import { Query } from '../recall/query.ts'
import { allIn, hiddenIn, matchingTurns, search } from '../recall/search.ts'
import { entriesFor, messagesOf, type Only, type Source } from '../recall/sources.ts'
import type { Found, Page, Place } from '../recall/types.ts'
import { sentNode } from '../view/request.ts'

/** One page of original text, or of one message of the next request as it is sent. */
export async function read(
  host: Host,
  sessionId: string,
  source: Source | { sentSeq: number },
  options: { only?: Only; page?: number; at?: Place; query?: string } = {},
): Promise<Page> {
  const query = options.query?.trim() ? new Query(options.query) : undefined
  const { outline } = await host.logs.read(sessionId)
  const entries =
    'sentSeq' in source
      ? entriesIn([sentNode(outline, source.sentSeq)])
      : entriesFor(messagesOf(outline, source), options.only)
  return readPage(entries, options.at ?? options.page, query)
}

/** One page of hits in the offloaded and compacted text or, with `scope: 'all'`, in what is sent too. */
export async function find(
  host: Host,
  sessionId: string,
  text: string,
  { page = 1, scope, turn }: { page?: number; scope?: 'hidden' | 'all'; turn?: number } = {},
): Promise<Found> {
  const query = new Query(text)
  const { outline } = await host.logs.read(sessionId)
  const messages = scope === 'all' ? allIn(outline) : hiddenIn(outline)
  return search(outline, turn ? messages.filter(({ node }) => node.turn === turn) : messages, query, page)
}

/** The turns that match, sent or hidden, ascending. */
export async function findTurns(host: Host, sessionId: string, text: string): Promise<number[]> {
  const query = new Query(text)
  return matchingTurns(allIn((await host.logs.read(sessionId)).outline), query)
}

/** What the model asks `load_context` for. */
export interface Recall {
  source: Source | undefined
  query: string | undefined
  /** A hit's place, as its tag gave it. */
  at: string | undefined
  only: Only | undefined
  page: number
}

/** Answers the model: the text around a hit, else a search within what it names, else a page of that. */
export async function recall(
  host: Host,
  sessionId: string,
  { source, query, at, only, page }: Recall,
): Promise<Answer> {
  if (page < 1) throw new Refusal('bad-input', { detail: 'page: counts from 1' })
  const { outline } = await host.logs.read(sessionId)
  if (at) return answerAround(outline, at)
  const messages = source && messagesOf(outline, source)
  if (query) return answerSearch(outline, messages ?? hiddenIn(outline), new Query(query), page)
  if (!messages) throw new Refusal('bad-input', { detail: 'give turn, tombSeq or query' })
  return answerPage(outline, messages, only, page)
}

/** What the model is sent in a block's place. Parts that have been compacted or deleted send nothing. */
export async function digestOf(host: Host, sessionId: string, block: BlockName): Promise<string> {
  const { outline } = await host.logs.read(sessionId)
  // One line may tell of several blocks of a turn.
  const leads = new Set(requireFoldedBlock(outline, block).parts.map((part) => leadOf(outline, part)))
  return [...leads].flatMap(({ node }) => (!node.coveredBy && textOf(node.message)) || []).join('\n')
}
