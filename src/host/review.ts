/**
 * Gives the host's auto-review the history that lies under our parts.
 *
 * The reviewer decides on a tool call from the person's messages and the earlier calls; it is kept from tool output and
 * reasoning, which a web page could have written. It would take a digest or a transcript whole, as a fact, and miss the
 * orders in it. So its request is sent again with each part replaced by what the reviewer takes from the originals.
 */
import { isFolded } from '../outline/blocks.ts'
import { textOf } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import type { Node } from '../outline/types.ts'
import { isWithdrawn } from '../outline/withdrawn.ts'
import { estimateTokens } from '../text/tokens.ts'
import type { Chunk, Context, StreamOptions } from './context.ts'
import { type HostMessage, OWN_KIND } from './events.ts'
import type { Log, Logs } from './logs.ts'

const POLICY = 'REVIEW_POLICY'
/** The history is indented JSON, in which no line is empty, so no text inside it can imitate a heading. */
const HISTORY = /(?<=\n\nFILTERED_HISTORY\n\n).*?(?=\n\nPENDING_ACTION\n\n)/s
/** Room for the newest calls of folded steps. All of a long run's calls would not fit the reviewer's window. */
const FOLDED_CALL_TOKENS = 8000

/** What the host records on the source of an order. */
type Source = HostMessage['source'] & { rpcId?: string; senderSessionId?: string }

/** One item of the reviewer's history. */
interface Entry {
  kind: 'user-message' | 'tool-call'
  role: 'human-instruction' | 'direct-parent-instruction' | 'fact'
  source?: Source
  [field: string]: unknown
}

/** Listens to the reviewer's requests. One that cannot be put right fails, and the host then runs no call. */
export function informReviewer(ctx: Context, logs: Logs): void {
  const resent = new WeakSet<object>()

  ctx.on('llm/stream', (options, next) => {
    if (!options.system?.startsWith(POLICY) || resent.has(options.messages)) return next()
    return review(options, next, ctx.get('agents')?.currentInitiator?.()?.id)
  })

  async function* review(
    options: StreamOptions,
    next: () => AsyncIterable<Chunk>,
    sessionId: string | undefined,
  ): AsyncIterable<Chunk> {
    const [message, ...others] = options.messages
    const text = options.messages.map((message) => textOf(message)).join('\n')
    const log = sessionId ? await logs.read(sessionId).catch(() => undefined) : undefined
    if (!log?.outline.parts.length && !text.includes(`"kind": "${OWN_KIND}"`)) return yield* next()
    if (!log || others.length > 0 || !HISTORY.test(text)) {
      throw new Error('context-clip cannot show this reviewer what was offloaded; choose another /permission')
    }
    const informed = text.replace(HISTORY, (history) => JSON.stringify(unfold(JSON.parse(history), log), null, 2))
    const messages = [{ ...message!, content: [{ type: 'text' as const, text: informed }] }]
    resent.add(messages)
    yield* ctx.get('llm')!.stream({ ...options, messages })
  }
}

/** `history` with the entries of each part in its place, and without our other messages: a record quotes tool output. */
function unfold(history: readonly Entry[], log: Log): Entry[] {
  const { nodes } = log.outline.surface
  const places = new Map(nodes.map((node, place) => [keyOf(node.message.source), place]))
  places.delete(undefined)
  const told = toldCalls(log.outline)
  let done = 0
  // A part with no text has no entry of its own, so parts are placed by the nodes that have one.
  const partsUpTo = (place: number): Entry[] => {
    let end = Math.max(place, done)
    while (nodes[end]?.part) end++
    const parts = nodes.slice(done, end).flatMap((node) => node.part ?? [])
    done = end
    return parts.flatMap((part) =>
      part.members.flatMap((node) => {
        if (node.kind === 'reply') return !isFolded(part) || told.has(node) ? callsIn(node, log) : []
        return wordsIn(node, log).filter(({ role }) => role !== 'fact' || !isFolded(part))
      }),
    )
  }
  const entries = history.flatMap((entry) => {
    const place = places.get(keyOf(entry.source))
    const before = place === undefined ? [] : partsUpTo(place)
    return entry.source?.kind === OWN_KIND ? before : [...before, entry]
  })
  return entries.concat(partsUpTo(nodes.length))
}

/** What tells a part or a person's message from all others, in an entry as on the surface. */
function keyOf(source: Source | undefined): string | undefined {
  return source?.kind === OWN_KIND ? source.part?.id : source?.rpcId
}

/** The newest replies in folded parts whose calls fit the room for them. */
function toldCalls(outline: Outline): Set<Node> {
  const told = new Set<Node>()
  let room = FOLDED_CALL_TOKENS
  for (const { part } of outline.surface.nodes.toReversed()) {
    if (!part || !isFolded(part) || isWithdrawn(outline, part)) continue
    for (const node of part.members.toReversed().filter(({ kind }) => kind === 'reply')) {
      const tokens = estimateTokens(JSON.stringify(node.message.content.filter(({ type }) => type === 'tool-call')))
      if (tokens > room) continue
      room -= tokens
      told.add(node)
    }
    if (room < 100) break
  }
  return told
}

/** The calls that a reply's step started, those inside `run_code` too. */
function callsIn({ seq }: Node, { events }: Log): Entry[] {
  const entries: Entry[] = []
  for (let at = seq + 1; at < events.length && events[at]!.type !== 'step/end'; at++) {
    const { type, data } = events[at]!
    const { name, arguments: input } = data as { name: string; arguments: unknown }
    const call = { kind: 'tool-call', role: 'fact' } as const
    if (type === 'tool/call') entries.push({ ...call, mode: 'native', name, arguments: input })
    if (type === 'tool/ptc-dispatch-start') {
      entries.push({ ...call, mode: 'ptc-inner', name, arguments: JSON.stringify(input, null, 2) })
    }
  }
  return entries
}

/** The pieces of a user-role message, each with the authority that the host gives it. */
function wordsIn(node: Node, log: Log): Entry[] {
  const { role, content, source } = node.message
  if (role !== 'user' || source.kind === 'tool' || source.kind === OWN_KIND) return []
  const authority = authorityOf(node, log)
  return content.map((piece) => ({
    kind: 'user-message',
    role: piece.type === 'text' ? authority : 'fact',
    source,
    content: [piece],
  }))
}

function authorityOf(node: Node, { header, outline }: Log): Entry['role'] {
  const { kind, rpcId, senderSessionId }: Source = node.message.source
  if (kind === 'user' && rpcId !== undefined) return 'human-instruction'
  if (header.parentSession === undefined) return 'fact'
  const isTask = header.origin === 'subagent' && node === outline.turns[outline.inheritedTurns]?.openers[0]
  const fromParent = kind === 'user' ? isTask : kind === 'agent-message' && senderSessionId === header.parentSession
  return fromParent ? 'direct-parent-instruction' : 'fact'
}
