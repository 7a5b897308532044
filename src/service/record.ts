/** The use case of `--into`: chosen turns go to an existing session, as one quoted record. */
import { accountOf, messagesIn, recordOf } from '../clip/account.ts'
import { findNamed } from '../clip/names.ts'
import { topicOf } from '../clip/title.ts'
import { Refusal } from '../errors.ts'
import type { Host } from '../host/host.ts'
import type { Log } from '../host/logs.ts'
import { Source } from '../host/source.ts'
import { titleTurnsOf } from '../host/titles.ts'
import { fits, pressureOf } from '../offload/room.ts'
import { formatRange } from '../range/format.ts'
import { estimateTokens } from '../text/tokens.ts'
import type { Delivery, Order } from './clip.ts'
import { secretsIn } from './secrets.ts'

/** Puts the turns' talk and work logs before the next request of the session that has this id or title. */
export async function sendRecord(host: Host, { log, turns, redact, dryRun }: Order, name: string): Promise<Delivery> {
  const target = await targetOf(host, log, name)
  const limits = await host.limits(target)
  const source = new Source(log, turns, { redact })
  const passages = accountOf(source.outline, messagesIn(source.outline, turns), 'log')
  if (passages.length === 0) throw new Refusal('nothing-to-clip', {})
  const title = topicOf(source, titleTurnsOf(log.events, log.outline)).text
  const range = formatRange(turns)
  const text = recordOf(passages, title, range)

  const tokens = estimateTokens(text)
  const gaugeTokens = host.gauge({ id: '', role: 'user', content: [{ type: 'text', text }], source: { kind: '' } })
  if (!fits(target.outline, limits, { tokens, gaugeTokens })) {
    throw new Refusal('clip-too-large', { ...pressureOf(target.outline, limits, { tokens, gaugeTokens }), into: true })
  }
  const into = { sessionId: target.header.id, title: target.outline.title }
  const preview = {
    title,
    tokens,
    into,
    ...secretsIn(source, messagesIn(source.original, turns), 'log', redact, passages),
  }
  if (dryRun) return preview

  host.needWriting()
  const live = await host.logs.wake(into.sessionId)
  if (live.outline.compacting) throw new Refusal('compacting', {})
  await host.tell(live, { text, facts: { kind: 'record', title, range } })
  return { ...preview, sessionId: into.sessionId }
}

async function targetOf(host: Host, source: Log, name: string): Promise<Log> {
  const targetId = await idOf(host, source, name.trim())
  if (targetId === source.header.id) throw new Refusal('bad-target', { problem: 'same' })
  const target = await host.logs.read(targetId)
  // A message before the system prompt would make the log unreadable.
  if (target.outline.surface.nodes[0]?.kind !== 'system') throw new Refusal('bad-target', { problem: 'blank' })
  return target
}

async function idOf(host: Host, { header, outline }: Log, name: string): Promise<string> {
  const others = (await host.sessions()).filter(
    ({ sessionId, parentId }) => sessionId !== header.id && parentId === undefined,
  )
  if (!others.some(({ title }) => title === name)) {
    // The host does not list a session that has no turn, so an id is taken as it is.
    if (/^session-[\w-]+$/.test(name)) return name
    if (name === outline.title) return header.id
  }
  const found = findNamed('session', name, others, ({ sessionId, title }) => {
    return { exact: [sessionId], title, label: `${title} · ${sessionId}` }
  })
  return found.sessionId
}
