/** The tools' listings, each a bounded page. */
import { Refusal } from '../errors.ts'
import type { ToolAnswer } from '../host/doors.ts'
import { type Candidate, candidateLine } from '../offload/candidates.ts'
import { isTalk } from '../offload/cut.ts'
import { refOf } from '../outline/blocks.ts'
import { textOf } from '../outline/message.ts'
import { tokensOf, turnsOf } from '../outline/surface.ts'
import type { Hold, Unit } from '../outline/units.ts'
import { footerOf } from '../recall/answers.ts'
import { firstWords } from '../text/excerpt.ts'

const UNITS_PER_PAGE = 100
const CANDIDATES_PER_PAGE = 40

/** Why a line would stay in a cut, in the model's terms. */
const STAYS: Record<Exclude<Hold, 'offloaded'>, string> = {
  standing: 'standing',
  running: 'running',
  pinned: 'pinned',
  words: "the user's words",
  tool: 'protected tool',
}

/** The surface, one line per piece that a cut may start or end with. A digest and the steps behind it are one. */
export function listUnits(units: readonly Unit[], page = 1): ToolAnswer {
  const runs: Unit[][] = []
  for (const unit of units) {
    const last = runs.at(-1)
    if (unit.nodes[0]!.part?.record.lead && last?.[0]?.hold === 'offloaded') last.push(unit)
    else runs.push([unit])
  }
  const { items, footer } = pageOf(runs, UNITS_PER_PAGE, page)
  const head =
    'start..end, turn, step, tokens, content. A span is safe from the start of any line to the end of a later one.'
  const prompts = items.map(([unit]) => unit!).filter(({ nodes }) => nodes[0]!.kind === 'prompt')
  return { text: [head, ...items.map(lineOf), footer].join('\n'), quotedTurns: turnsOf(prompts) }
}

function lineOf(run: readonly Unit[]): string {
  const [first, last] = [run[0]!, run.at(-1)!]
  const { seq, kind, part, message } = first.nodes[0]!
  const calls = message.content.flatMap((piece) => (piece.type === 'tool-call' ? piece.name : []))
  let what =
    calls.length > 0 ? `calls ${firstWords([...new Set(calls)].join(), 60)}` : kind === 'reply' ? 'answer' : kind
  if (part) what = `${part.record.open ? 'restored' : 'block'} ${refOf(part).id}`
  if (kind === 'prompt') what += ` ${JSON.stringify(firstWords(textOf(message), 40))}`
  if (first.hold && first.hold !== 'offloaded') what += ` (stays: ${STAYS[first.hold]})`
  else if (!first.hold && isTalk(first)) what += ' (stays: short)'
  const steps = last.turn === first.turn && last.step > first.step ? `${first.step}..${last.step}` : first.step
  return `${seq}..${last.nodes.at(-1)!.seq} turn ${first.turn} step ${steps} ${tokensOf(run)} ${what}`
}

/** The candidates, one line each. */
export function listCandidates(candidates: readonly Candidate[], page = 1): ToolAnswer {
  if (candidates.length === 0) return { text: 'Nothing can be offloaded now.', quotedTurns: [] }
  const { items, footer } = pageOf(candidates, CANDIDATES_PER_PAGE, page)
  const lines = items.map((each) => {
    const line = candidateLine({ ...each, answer: firstWords(each.answer, 80) })
    return `${line}. For: ${each.reasonsFor.join() || '-'}. Against: ${each.reasonsAgainst.join() || '-'}.`
  })
  return { text: [...lines, footer].join('\n'), quotedTurns: turnsOf(items) }
}

function pageOf<Item>(all: readonly Item[], size: number, page: number): { items: Item[]; footer: string } {
  const pages = Math.max(1, Math.ceil(all.length / size))
  if (page < 1 || page > pages) throw new Refusal('page-not-found', { pages })
  return { items: all.slice((page - 1) * size, page * size), footer: footerOf(page, page < pages, pages) }
}
