/** Times each feature through each interface, in a session whose older half is offloaded. */
import type { Chat } from '../../testbed/chat.ts'
import type { Host, Json } from '../../testbed/host.ts'
import { type Figure, median } from './figures.ts'
import { makeSession, type Subject } from './material.ts'
import { type Lap, lap, startStopwatch } from './stopwatch.ts'

const FIRST_MS = 150
const WARM_MS = 50

/** The name of a row, or none for what only puts the session back as it was; and the call. */
type Operation = [what: string | undefined, run: (round: number) => Promise<Json>]

/** The times of each operation: the first in a host that has just started, and the median of the later ones. */
export interface Timings {
  chat: Chat
  first: Figure[]
  warm: Figure[]
}

/** Stores the session, cuts its older half, restarts the host, and then runs every operation `1 + rounds` times. */
export async function timeOperations(host: Host, subject: Subject, rounds: number): Promise<Timings> {
  const [chat, target] = [await host.storeChat(subject.events), await host.storeChat(makeSession(3))]
  const laps = new Map<string, Lap[]>()
  const perform = async (operations: Operation[], round: number): Promise<void> => {
    for (const [what, run] of operations) {
      // An operation that fails has no time, which is a miss.
      const timing = await lap(host, () => run(round)).catch((error: Error): Lap => {
        if (round === 0) console.error(`${what}: ${error.message}`)
        return { value: Number.NaN, hostMs: 0 }
      })
      if (what) laps.set(what, [...(laps.get(what) ?? []), timing])
    }
  }
  const spans = subject.olderHalf
  const previewHalf: Operation = [
    'Preview half of the session (route)',
    () => chat.post('offload', { spans, dryRun: true }),
  ]
  const evidence: Operation = ['What automatic mode would have saved (route)', () => chat.get('evidence')]

  await startStopwatch(chat)
  await chat.get('state')
  for (let round = 0; round <= rounds; round++) await perform([previewHalf, evidence], round)
  await perform([['Offload half of the session (route)', () => chat.post('offload', { spans })]], 0)

  await host.restart()
  await startStopwatch(chat)
  const operations = [...routes(chat, subject, target), ...commands(chat, subject), ...tools(chat, subject)]
  for (let round = 0; round <= rounds; round++) await perform(operations, round)

  const rows = [...laps]
  return {
    chat,
    first: rows.map(([what, [timing]]) => ({ what, ...timing!, unit: 'ms', limit: FIRST_MS })),
    warm: rows
      .filter(([, timings]) => timings.length > 1)
      .map(([what, [, ...later]]) => ({ what, ...median(later, ({ value }) => value), unit: 'ms', limit: WARM_MS })),
  }
}

function named(door: string, operations: Operation[]): Operation[] {
  return operations.map(([what, run]) => [what && `${what} (${door})`, run])
}

function routes(chat: Chat, { ten, pastedTurn }: Subject, target: Chat): Operation[] {
  const { range } = ten
  const block = { tombSeq: 'b2' }
  const pasted = { range: String(pastedTurn) }
  const get = (route: string, query?: Record<string, string>) => () => chat.get(route, query)
  const post = (route: string, body: object) => () => chat.post(route, body)
  let cut: string[] = []
  const offload = (body: object) => async () => {
    cut = (await chat.post('offload', body)).blocks.map(({ id }: { id: string }) => id)
  }
  const undo = (): Promise<unknown> => chat.post('cancel', { undo: cut })
  return named('route', [
    ['State', get('state')],
    ['Blocks', get('blocks')],
    ['Revision', get('revision')],
    ['Sessions', get('sessions')],
    ['Workspaces', get('workspaces')],
    ['Automatic mode', get('auto')],
    ['History', get('history')],
    ["A turn's steps", get('turn', { turn: String(pastedTurn) })],
    ['The next request', get('request')],
    ['Preview ten', post('offload', { ...ten, dryRun: true })],
    ['Offload ten', post('offload', ten)],
    ['Restore ten', post('cancel', ten)],
    ['Drop ten', offload({ ...ten, drop: true, note: 'A dead end' })],
    ['Undo', undo],
    ['Offload a prompt', offload({ ...pasted, prompt: true })],
    [undefined, undo],
    ['Search for a word', post('search', { query: 'timeout' })],
    ['Search for an absent name', post('search', { query: 'noSuchName_42' })],
    ['Search for a question', post('search', { query: 'why can it not find the selector' })],
    ['Search all turns', post('search', { query: 'timeout', scope: 'all' })],
    ['Read a block', post('read', block)],
    ["Read a turn's steps", post('read', { turn: 1, steps: '1..2' })],
    ['Read a digest', post('digest', block)],
    ['Rename', (round) => chat.post('rename', { ...block, title: `Title ${round}` })],
    ['Merge', post('merge', block)],
    ['Unmerge', post('unmerge', { tombSeq: 'b1' })],
    ['Pin', post('pin', pasted)],
    ['Unpin', post('unpin', pasted)],
    ['Ask the AI', post('ask-ai', { range: '-1' })],
    ['Export a block', post('export', { ...block, format: 'markdown' })],
    ['Export with work logs', post('export', { range, format: 'markdown', detail: 'log' })],
    ['Export as JSON, redacted', post('export', { range, format: 'json', redact: true })],
    ['Preview a clip', post('klip', { range, dryRun: true })],
    ['Find turns to clip', post('klip', { find: 'selector timeout' })],
    ['Clip', post('klip', { range })],
    ['Clip, redacted', post('klip', { range, redact: ['timeout'] })],
    ['Clip, full', post('klip', { range, full: true })],
    ['Clip, lean', post('klip', { range, lean: true })],
    ['Clip into a session', post('klip', { range, into: target.id })],
  ])
}

function commands(chat: Chat, { ten: { range, steps } }: Subject): Operation[] {
  const ten = steps ? `${range} --steps ${steps}` : range
  const command = (what: string, line: string): Operation => [`${what} (${line.split(' ')[0]})`, () => chat.run(line)]
  return [
    command('State', '/offload'),
    command('Preview ten', `/offload ${ten} --dry-run`),
    command('Offload ten', `/offload ${ten}`),
    command('Restore ten', `/restore ${ten}`),
    command('Pin', '/pin -1'),
    command('Unpin', '/unpin -1'),
    command('List turns', '/klip'),
    command('Clip', `/klip ${range}`),
  ]
}

function tools(chat: Chat, { tenSeqs }: Subject): Operation[] {
  let tombSeq = ''
  const tool = (what: string, name: string, input: () => object): Operation => [
    `${what} (${name})`,
    async () => {
      const result = await execute(chat, name, input())
      if (name === 'offload_context') tombSeq = /\bb\d+/.exec(result.text)![0]
      return result
    },
  ]
  return [
    tool('State', 'offload_list', () => ({})),
    tool('Candidates', 'offload_candidates', () => ({})),
    tool('Offload ten', 'offload_context', () => ({ ...tenSeqs, title: 'Ten', confirm: true })),
    tool('Read a block', 'load_context', () => ({ tombSeq })),
    tool('Read a turn', 'load_context', () => ({ turn: 1 })),
    tool('Search for a question', 'load_context', () => ({ query: 'which option sets the timeout' })),
    tool('Restore ten', 'offload_cancel', () => ({ tombSeq })),
  ]
}

/** A tool's time is that of the host's whole execution pipeline, without the model request around it. */
function execute(chat: Chat, name: string, input: object): Promise<{ insideMs: number; text: string }> {
  return chat.host.inside(
    async ({ ctx }, { id, name, input }) => {
      const { signal } = new AbortController()
      const call = { callId: 'bench', name, arguments: input, agent: ctx.get('agents').get(id), signal }
      const start = performance.now()
      const { isError, content } = await ctx.get('tools').execute(call)
      if (isError) throw new Error(content[0].text)
      return { insideMs: performance.now() - start, text: content[0].text }
    },
    { id: chat.id, name, input },
  )
}
