/** The use case of a clip: choosing the turns, and making a new session of them. */
import type { Clip, ClipInput, WorkspaceView } from '../api.ts'
import { messagesIn } from '../clip/account.ts'
import { findNamed } from '../clip/names.ts'
import { clipTitle, topicOf } from '../clip/title.ts'
import { asRefusal, Refusal } from '../errors.ts'
import { childOf, type Workspace } from '../host/children.ts'
import type { Host } from '../host/host.ts'
import type { Log } from '../host/logs.ts'
import { narrower } from '../host/permissions.ts'
import { buildSeed } from '../host/seed.ts'
import { Source } from '../host/source.ts'
import { titleTurnsOf } from '../host/titles.ts'
import { lineOf } from '../limits.ts'
import { planCutIfAny } from '../offload/cut.ts'
import type { Write } from '../offload/plan.ts'
import { firstOf } from '../offload/room.ts'
import { turnTitle } from '../offload/titles.ts'
import type { Outline } from '../outline/outline.ts'
import { type Protection, unitsOf } from '../outline/units.ts'
import { reasoningTokensOf, unsentReasoning } from '../policy/reasoning.ts'
import { formatRange } from '../range/format.ts'
import { parseRange } from '../range/parse.ts'
import type { Unworded } from './change.ts'
import { protectionOf, setPins } from './pins.ts'
import { findTurns } from './reading.ts'
import { sendRecord } from './record.ts'
import { secretsIn, textsToRedact } from './secrets.ts'

/** Options that exclude each other. */
const CONFLICTS: [keyof ClipInput, keyof ClipInput][] = [
  ['full', 'lean'],
  ['into', 'full'],
  ['into', 'workspace'],
  ['into', 'title'],
]

/** Chosen turns, and what is to be done with them. */
export interface Order extends Omit<ClipInput, 'redact'> {
  log: Log
  turns: number[]
  redact: string[] | undefined
}

/** What an order comes to, where that is more than nothing. */
export type Delivery = Pick<Clip, 'title' | 'tokens'> & Partial<Unworded<Clip>>

/** Makes a new session of the chosen turns, or puts them into another. The source is neither changed nor woken. */
export async function clip(host: Host, sessionId: string, input: ClipInput): Promise<Unworded<Clip>> {
  const given = (option: keyof ClipInput): boolean => input[option] !== undefined && input[option] !== false
  const conflict = CONFLICTS.find((pair) => pair.every(given))
  if (conflict) throw new Refusal('options-conflict', { options: conflict.map((option) => `--${option}`) })
  const { range, find } = input
  const redact = textsToRedact(input.redact)
  const log = await host.logs.read(sessionId)

  // Words alone only list: the person has not yet seen what they match.
  const lists = find !== undefined && !range?.trim()
  let turns = parseRange(lists ? '..' : (range ?? ''), log.outline.finishedTurns)
  if (find !== undefined) {
    const matching = new Set(await findTurns(host, sessionId, find))
    turns = turns.filter((turn) => matching.has(turn))
    if (turns.length === 0) throw new Refusal('no-match', { words: find })
  }

  const order = { ...input, log, turns, redact, dryRun: lists || input.dryRun }
  return {
    sessionId: null,
    turns,
    range: formatRange(turns),
    found: find === undefined ? [] : turns.map((turn) => ({ turn, prompt: turnTitle(log.outline, turn) })),
    sourceTokens: log.outline.sentTokens - reasoningTokensOf(unsentReasoning(log.outline).keys()),
    foldedTurns: [],
    expandedTurns: [],
    expandedTokens: 0,
    dropsReasoning: false,
    secrets: [],
    redacted: false,
    unmatched: [],
    workspace: null,
    permissions: null,
    into: null,
    warnings: [],
    ...(await (input.into === undefined ? makeChild(host, order) : sendRecord(host, order, input.into))),
  }
}

/** The workspaces that a session's turns can go to. */
export function workspacesFor(host: Host, sessionId: string): (WorkspaceView & { current: boolean })[] {
  return host.children.workspaces().map((each) => ({ ...viewOf(each), current: each.sessionIds.includes(sessionId) }))
}

async function makeChild(host: Host, order: Order): Promise<Delivery> {
  const { log, turns, redact, full, lean, dryRun } = order
  const { header } = log
  const named = lineOf('title', order.title)
  const [{ protection, warnings }, taken, limits] = await Promise.all([
    protectionOf(host, header.id),
    // A profile without a page lists no sessions, and so has no titles to tell apart.
    named ? [] : host.sessions().catch(() => []),
    full ? host.limits(log) : undefined,
  ])
  const { workspace, elsewhere } = destinationOf(host, order)
  const permissions = elsewhere && narrower(log.events, host.children.defaultPermissions())
  const pins = turns.flatMap((turn, index) => (protection.pins.has(turn) ? index + 1 : []))

  // Some models refuse reasoning once the history before it has changed, as it has in a clip.
  const source = new Source(log, turns, { redact, unsign: log.outline.bindsReasoning })
  const title = named
    ? { text: source.redact(named), turns: '' }
    : clipTitle(topicOf(source, titleTurnsOf(log.events, log.outline)), turns, new Set(taken.map((each) => each.title)))
  const { events, ...sizes } = buildSeed({
    source,
    title,
    full,
    tables: host.settings.tables,
    gauge: host.gauge,
    move: elsewhere && { to: elsewhere.folder, permissions },
    cut: lean ? (child) => foldAll(child, { ...protection, pins: new Set(pins) }) : undefined,
  })
  const limit = limits ? firstOf(limits) : Infinity
  if (sizes.tokens >= limit) throw new Refusal('clip-too-large', { tokens: sizes.tokens, limit, into: false })
  const child = childOf(elsewhere ? { ...header, cwd: elsewhere.folder } : header, events)
  await host.children.check(child)

  const unredacted = source.unredacted(child.header.cwd)
  if (unredacted.length > 0) warnings.push(new Refusal('not-redacted', { texts: unredacted }))
  const preview: Delivery = {
    title: title.text,
    ...sizes,
    ...((dryRun || redact) && secretsIn(source, messagesIn(source.original, turns), 'all', redact)),
    dropsReasoning: source.dropsReasoning,
    workspace: elsewhere ? viewOf(elsewhere) : null,
    permissions: permissions?.preset ?? null,
    warnings,
  }
  if (dryRun) return preview

  const sessionId = child.header.id
  await host.children.store(child)
  // From here on the clip exists, so a failure must not hide its id.
  await host.children
    .show(sessionId, workspace?.id)
    .catch((error) => warnings.push(asRefusal(error, 'session-unavailable')))
  if (pins.length > 0)
    await setPins(host, sessionId, formatRange(pins), true).catch((error) => warnings.push(asRefusal(error)))
  return { ...preview, sessionId }
}

/** The workspace that lists the clip. It is `elsewhere` too unless it is the source's. */
function destinationOf(host: Host, { log, workspace: name }: Order): { workspace?: Workspace; elsewhere?: Workspace } {
  const all = host.children.workspaces()
  const own = all.find(({ sessionIds }) => sessionIds.includes(log.header.id))
  if (name === undefined) return { workspace: own }
  const workspace = findNamed('workspace', name, all, ({ id, title, folder }) => {
    return { exact: [id, folder], title, label: `${title} · ${folder}` }
  })
  if (workspace === own) return { workspace }
  if (!workspace.folder) throw new Refusal('unsupported-host', { missing: ["a workspace's path"] })
  if (!workspace.hasFolder()) throw new Refusal('bad-target', { problem: 'no-folder' })
  return { workspace, elsewhere: workspace }
}

/** The writes that fold all the work of a session. None, if none of it gains. */
function foldAll(outline: Outline, protection: Protection): Write[] {
  return planCutIfAny(outline, [{ units: unitsOf(outline, protection) }], 'user')?.writes ?? []
}

function viewOf({ id, title, folder }: Workspace): WorkspaceView {
  return { id, title, folder }
}
