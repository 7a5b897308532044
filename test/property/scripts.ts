import fc from 'fast-check'
import { Refusal } from '../../src/errors.ts'
import { DEFAULT_TABLES } from '../../src/host/default-rules.ts'
import { buildSeed } from '../../src/host/seed.ts'
import { Source } from '../../src/host/source.ts'
import { planCut } from '../../src/offload/cut.ts'
import { ROOMY } from '../../src/offload/digest.ts'
import { planMerge, planRename, planUnmerge } from '../../src/offload/regroup.ts'
import { planRestore, planUndo } from '../../src/offload/restore.ts'
import { selectAll } from '../../src/offload/select.ts'
import { blocksOf } from '../../src/outline/blocks.ts'
import { unitsOf } from '../../src/outline/units.ts'
import { LogWriter, roughGauge } from '../../testbed/log.ts'

export const SEED = 20_270_103

const pick = fc.nat(1000)
export const shape = fc.record({
  steps: fc.array(fc.array(fc.constantFrom(1, 40, 200), { minLength: 1, maxLength: 3 }), { maxLength: 3 }),
  injected: fc.subarray(['time-context', 'runtime-context', 'some-other-plugin']),
  aborted: fc.integer({ min: 0, max: 7 }).map((n) => n === 0),
})

export const operation = (kinds) => fc.record({ kind: fc.constantFrom(...kinds), a: pick, b: pick, shape })
export const EDITS = [
  'turn',
  'turn',
  'turn',
  'cut',
  'cut',
  'cutSteps',
  'restore',
  'restoreTurn',
  'undo',
  'merge',
  'unmerge',
  'rename',
]

/** Every text of a turn holds its mark, and each is different. */
export function addTurn(log, mark, { steps, injected, aborted }) {
  log.turn({
    prompt: `${mark} prompt`,
    injected: injected.map((kind) => ({ kind, text: `${mark} ${kind}` })),
    steps: steps.map((sizes, step) => ({
      reasoning: `${mark} thought ${step}`,
      calls: sizes.map((size, call) => ({
        name: 'read',
        input: { file_path: `/${mark}/${step}-${call}.ts` },
        result: `${mark} result ${step}-${call} ${'some\twords\r\n'.repeat(size)}`,
      })),
    })),
    answer: aborted ? undefined : `${mark} answer`,
  })
}

export function clipOf(log, turns) {
  const source = new Source(log.log, turns)
  const order = { source, title: { text: 'Clip', turns: '' }, tables: DEFAULT_TABLES, gauge: roughGauge }
  return new LogWriter(buildSeed(order).events)
}

/** A random choice of turns, never empty. */
export function turnsBy(log, bits) {
  const all = log.outline.turns.map(({ number }) => number)
  const some = all.filter((turn) => (bits >> (turn % 10)) & 1)
  return some.length > 0 ? some : all
}

/** Applies one operation other than a turn or a clip. Gives false if the plugin refuses it. */
export function edit(log, { kind, a, b }) {
  const { outline } = log
  const units = unitsOf(outline, new Set())
  const blocks = blocksOf(outline)
  const block = blocks[a % blocks.length]
  const ends = (count) => [a % count, b % count].sort((x, y) => x - y)
  const cut = (span) =>
    planCut(
      outline,
      selectAll(outline, new Set(), [span]).map((units) => ({ units })),
      'user',
      ROOMY,
    )
  const plans = {
    cut: () =>
      cut({
        range: ends(outline.turns.length)
          .map((n) => n + 1)
          .join('..'),
      }),
    cutSteps() {
      const [first, last] = ends(units.length)
      return cut({ startSeq: units[first].nodes[0].seq, endSeq: units[last].nodes.at(-1).seq })
    },
    restore: () => block && planRestore(outline, block.parts, Infinity),
    restoreTurn: () =>
      block &&
      planRestore(
        outline,
        block.parts.filter(({ node }) => node.turn === block.parts[b % block.parts.length].node.turn),
        Infinity,
      ),
    restoreAll: () => planRestore(outline, outline.parts, Infinity),
    undo: () => block && planUndo(outline, [block.ref.id], Infinity),
    merge: () => block && planMerge(outline, block, undefined),
    unmerge: () => block && planUnmerge(block),
    rename: () => block && planRename(block, 'Renamed'),
  }
  if (kind === 'compact') {
    const nodes = units.slice(1, 2 + (a % (units.length - 1))).flatMap((unit) => unit.nodes)
    log.compact(
      nodes,
      `Summary of ${nodes.flatMap(({ message }) => JSON.stringify(message.content).match(/mark\d+x/g))}`,
    )
    return true
  }
  try {
    const plan = plans[kind]()
    if (plan) log.commit(plan.writes)
    return Boolean(plan)
  } catch (error) {
    if (error instanceof Refusal) return false
    throw error
  }
}

/** A log after `operations`, with each turn's mark and recorded messages. */
export function play(operations, after = () => {}) {
  let log = new LogWriter()
  let turns = []
  let marks = 0
  const take = (turnShape) => {
    const mark = `mark${++marks}x`
    const start = log.events.length
    addTurn(log, mark, turnShape)
    const appended = log.events.slice(start).filter(({ surfaceOp, type }) => surfaceOp && type !== 'system/message')
    turns.push({ mark, messages: appended.map(({ data }) => data.message ?? data) })
  }
  take({ steps: [[200]], injected: [], aborted: false })
  for (const step of operations) {
    if (step.kind === 'turn') take(step.shape)
    else if (step.kind === 'clip') {
      const chosen = turnsBy(log, step.a)
      log = clipOf(log, chosen)
      turns = chosen.map((turn) => turns[turn - 1])
    } else edit(log, step)
    after(log, turns)
  }
  return { log, turns }
}
