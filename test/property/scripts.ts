import fc from 'fast-check'
import { Refusal } from '../../src/errors.ts'
import { DEFAULT_TABLES } from '../../src/host/default-rules.ts'
import { buildSeed } from '../../src/host/seed.ts'
import { Source } from '../../src/host/source.ts'
import { planCut } from '../../src/offload/cut.ts'
import { planMerge, planRename, planUnmerge } from '../../src/offload/regroup.ts'
import { planRestore, planUndo } from '../../src/offload/restore.ts'
import { UNLIMITED } from '../../src/offload/room.ts'
import { selectAll, selectParts } from '../../src/offload/select.ts'
import { blocksOf } from '../../src/outline/blocks.ts'
import { unitsOf } from '../../src/outline/units.ts'
import { planRoom } from '../../src/policy/pressure.ts'
import { LogWriter, roughGauge } from '../../testbed/log.ts'

export const SEED = 20_270_103

const pick = fc.nat(1000)
const oneIn = (count) => fc.nat(count - 1).map((n) => n === 0)

/** What can be done between turns, and between the steps of a running one. */
const CHANGES = ['cut', 'cut', 'cutSeqs', 'cutSteps', 'cutPrompt', 'drop', 'gist', 'squeeze', 'pin'].concat([
  'restore',
  'restoreTurn',
  'restoreSteps',
  'undo',
  'merge',
  'unmerge',
  'rename',
])
export const EDITS = ['turn', 'turn', 'turn', 'turn', 'turn', ...CHANGES]

const shape = fc.record({
  steps: fc.array(fc.array(fc.constantFrom(1, 40, 200), { minLength: 1, maxLength: 3 }), { maxLength: 4 }),
  injected: fc.subarray(['time-context', 'runtime-context', 'some-other-plugin']),
  asks: oneIn(4),
  longAnswer: oneIn(5),
  aborted: oneIn(8),
  /** What happens before the turn's last step. The host trims results only then. */
  meanwhile: fc.option(fc.record({ kind: fc.constantFrom('trim', 'trim', ...CHANGES), a: pick, b: pick }), { freq: 2 }),
})

export const operation = (kinds) => fc.record({ kind: fc.constantFrom(...kinds), a: pick, b: pick, shape })

/** Every text of a turn holds its mark, and each is different. */
function scriptOf(mark, { steps, injected, asks, longAnswer, aborted }) {
  const question = { calls: [{ name: 'ask_user_question', input: { mark }, result: `${mark} typed answer` }] }
  const reads = steps.map((sizes, step) => ({
    reasoning: `${mark} thought ${step}`,
    calls: sizes.map((size, call) => ({
      name: 'read',
      input: { file_path: `/${mark}/${step}-${call}.ts` },
      result: `${mark} result ${step}-${call} ${'some\twords\r\n'.repeat(size)}`,
    })),
  }))
  return {
    prompt: `${mark} prompt ${'pasted words '.repeat(60)}`,
    injected: injected.map((kind) => ({ kind, text: `${mark} ${kind}` })),
    steps: asks ? reads.toSpliced(1, 0, question) : reads,
    answer: aborted ? undefined : `${mark} answer${longAnswer ? '\n\nOne more point.'.repeat(500) : ''}`,
  }
}

export function clipOf(log, turns, cleaning) {
  const source = new Source(log.log, turns, cleaning)
  const order = { source, title: { text: 'Clip', turns: '' }, tables: DEFAULT_TABLES, gauge: roughGauge }
  return new LogWriter(buildSeed(order).events)
}

/** A random choice of turns, never empty. */
export function turnsBy(log, bits) {
  const all = log.outline.turns.map(({ number }) => number)
  const some = all.filter((turn) => (bits >> (turn % 10)) & 1)
  return some.length > 0 ? some : all
}

/**
 * Applies one operation other than a turn or a clip. Gives false if the plugin refuses it. `turns` has each turn's
 * recorded messages, whether it is `pinned`, and whether the person has `named` its words.
 */
export function edit(log, { kind, a, b }, turns = []) {
  const { outline } = log
  const protection = { pins: new Set(turns.flatMap(({ pinned }, index) => (pinned ? index + 1 : []))) }
  const units = unitsOf(outline, protection)
  const blocks = blocksOf(outline)
  const block = blocks[a % blocks.length]
  const ends = (count) => [a % count, b % count].sort((x, y) => x - y)
  const rangeIn = (count) =>
    ends(count)
      .map((n) => n + 1)
      .join('..')
  const turn = (a % outline.turns.length) + 1
  const steps = { range: `${turn}`, steps: rangeIn(outline.turns[turn - 1].steps) }
  const range = rangeIn(Math.max(1, outline.finishedTurns))
  const cut = (choice, span = {}, by = 'user') => {
    const [units] = selectAll(outline, unitsOf(outline, protection), [choice])
    if (span.lifts) for (const unit of units) if (turns[unit.turn - 1]) turns[unit.turn - 1].named = true
    return planCut(outline, [{ units, ...span }], by)
  }
  const restore = (parts) => planRestore(outline, parts, UNLIMITED)
  const plans = {
    cut: () => cut({ range }),
    cutSeqs() {
      const [first, last] = ends(units.length)
      return cut({ startSeq: units[first].nodes[0].seq, endSeq: units[last].nodes.at(-1).seq })
    },
    cutSteps: () => cut(steps),
    cutPrompt: () => cut({ range: `${turn}`, prompt: true }, { lifts: ['words'] }),
    drop: () => cut(b % 2 ? { range } : steps, { drop: true, note: 'A note', lifts: ['words'] }),
    gist: () => cut({ range }, { title: 'A title', gist: 'A gist' }, 'model'),
    squeeze() {
      const keep = { protection, steps: 1, tokens: 0, turns: 0, isRemembered: undefined }
      return planRoom(
        outline,
        keep,
        { limits: UNLIMITED, targetTokens: (outline.sentTokens * a) / 1000, incomingTokens: 0 },
        true,
      )
    },
    restore: () => block && restore(block.parts),
    restoreTurn: () => restore(selectParts(outline, outline.parts, { range: `${turn}` })),
    restoreSteps: () => restore(selectParts(outline, outline.parts, steps)),
    restoreAll: () => restore(outline.parts),
    undo: () => block && planUndo(outline, [block.ref.id], UNLIMITED),
    merge: () => block && planMerge(outline, block, undefined),
    unmerge: () => block && planUnmerge(block),
    rename: () => block && planRename(block, 'Renamed'),
  }
  if (kind === 'pin') {
    if (turn <= outline.finishedTurns) turns[turn - 1].pinned = !turns[turn - 1].pinned
    return true
  }
  if (kind === 'trim') {
    const results = outline.surface.nodes.filter((node) => node.kind === 'result' && node.tokens > 500)
    const node = results[a % results.length]
    if (node) log.trim(node, 100)
    return Boolean(node)
  }
  if (kind === 'compact') {
    const nodes = units.slice(1, 2 + (a % (units.length - 1))).flatMap((unit) => unit.nodes)
    const marks = nodes.flatMap(({ message }) => JSON.stringify(message.content).match(/mark\d+x/g) ?? [])
    log.compact(nodes, `Summary of ${marks}`)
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

/** A log after `operations`, with each turn's mark and its messages as the host last had them. */
export function play(operations, after = () => {}) {
  let log = new LogWriter()
  let turns = []
  let marks = 0
  const take = (turnShape) => {
    const turn = { mark: `mark${++marks}x`, messages: [] }
    const script = scriptOf(turn.mark, turnShape)
    const start = log.events.length
    turns.push(turn)
    for (const step of log.playing(script))
      if (turnShape.meanwhile && step > 1 && step > script.steps.length) edit(log, turnShape.meanwhile, turns)
    for (const { surfaceOp, type, data } of log.events.slice(start)) {
      if (surfaceOp === 'append' && type !== 'system/message') turn.messages.push(data.message ?? data)
      else if (type === 'tool/result')
        for (const each of turns)
          each.messages = each.messages.map((old) => (old.id === data.message.id ? data.message : old))
    }
  }
  take({ steps: [[200]], injected: [] })
  for (const step of operations) {
    if (step.kind === 'turn') take(step.shape)
    else if (step.kind === 'clip') {
      const chosen = turnsBy(log, step.a)
      log = clipOf(log, chosen)
      turns = chosen.map((turn) => turns[turn - 1])
    } else edit(log, step, turns)
    after(log, turns, step)
  }
  return { log, turns }
}
