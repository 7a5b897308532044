/** Times each feature through each interface, in a live session whose older half is offloaded. */
import type { Chat } from '../../testbed/chat.ts'
import { type Figure, median, time } from './figures.ts'

const ROUNDS = 7
const TOOL_ROUNDS = 3
const QUERIES = ['timeout', 'noSuchName_42', 'cannot find the selector']

/** Gives the median of each operation. `limit` is the target of those that have one. */
export async function timeOperations(chat: Chat, turns: number, limit: number | undefined): Promise<Figure[]> {
  const samples = new Map<string, number[]>()
  const note = (what: string, ms: number): void => void samples.set(what, [...(samples.get(what) ?? []), ms])
  const timed = async (what: string, run: () => Promise<unknown>): Promise<void> => note(what, await time(run))

  const spans = Array.from({ length: turns / 10 }, (_, index) => ({ range: `${index * 5 + 1}..${index * 5 + 5}` }))
  await timed('Price half of the session, first time (route)', () => chat.post('offload', { spans, dryRun: true }))
  const planMs = await time(() => chat.post('offload', { spans, dryRun: true }))
  note("Host's time to record that cut", (await time(() => chat.post('offload', { spans }))) - planMs)
  const range = `${turns - 14}..${turns - 5}`
  for (let round = 0; round < ROUNDS; round++) {
    await timed('State (route)', () => chat.get('state'))
    await timed('Preview 10 turns (route)', () => chat.post('offload', { range, dryRun: true }))
    await timed('Offload 10 turns (route)', () => chat.post('offload', { range }))
    await timed('Restore 10 turns (route)', () => chat.post('cancel', { range }))
    for (const query of QUERIES) await timed(`Search "${query}" (route)`, () => chat.post('search', { query }))
    await timed('Read a page (route)', () => chat.post('read', { tombSeq: 'b2' }))
    await timed('Export a block (route)', () => chat.post('export', { tombSeq: 'b2', format: 'markdown' }))
    await timed('Rename (route)', () => chat.post('rename', { tombSeq: 'b2', title: `Title ${round}` }))
    await timed('Merge (route)', () => chat.post('merge', { tombSeq: 'b2' }))
    await timed('Unmerge (route)', () => chat.post('unmerge', { tombSeq: 'b1' }))
    await timed('History (route)', () => chat.get('history'))
    await timed('Ask the AI (route)', () => chat.post('ask-ai', { range: '-1' }))
    await timed('Clip 10 turns (route)', () => chat.post('klip', { range }))
    await timed('State (/offload)', () => chat.run('/offload'))
    await timed('Preview 10 turns (/offload)', () => chat.run(`/offload ${range} --dry-run`))
    await timed('Offload 10 turns (/offload)', () => chat.run(`/offload ${range}`))
    await timed('Restore 10 turns (/restore)', () => chat.run(`/restore ${range}`))
    await timed('Pin (/pin)', () => chat.run('/pin -1').then(() => chat.run('/unpin -1')))
    await timed('Clip 10 turns (/klip)', () => chat.run(`/klip ${range}`))
  }

  // A tool's time is that of the host's whole execution pipeline, without the model request around it.
  const tool = async (what: string, name: string, input: object): Promise<string> => {
    const { ms, text } = await chat.host.inside(
      async ({ ctx }, { id, name, input }) => {
        const call = {
          callId: 'bench',
          name,
          arguments: input,
          agent: ctx.get('agents').get(id),
          signal: new AbortController().signal,
        }
        const start = performance.now()
        const { isError, content } = await ctx.get('tools').execute(call)
        if (isError) throw new Error(content[0].text)
        return { ms: performance.now() - start, text: content[0].text }
      },
      { id: chat.id, name, input },
    )
    note(`${what} (${name})`, ms)
    return text
  }
  for (let round = 0; round < TOOL_ROUNDS; round++) {
    const { candidates } = await chat.get('state')
    await tool('State', 'offload_list', {})
    await tool('State', 'offload_candidates', {})
    const span = { start: candidates.at(-15).startSeq, end: candidates.at(-6).endSeq, title: 'Ten', confirm: true }
    const [tombSeq] = /b\d+/.exec(await tool('Offload 10 turns', 'offload_context', span))!
    await tool('Read a page', 'load_context', { tombSeq })
    await tool('Search', 'load_context', { query: QUERIES[round] })
    await tool('Restore 10 turns', 'offload_cancel', { tombSeq })
  }

  const targeted = /^(State|Preview|Offload 10|Restore|Search)/
  return [...samples].map(([what, values]) => ({
    what,
    value: median(values),
    unit: 'ms',
    limit: targeted.test(what) ? limit : undefined,
  }))
}
