/** The use cases that look at a session as a whole, and the one that asks the model to. */
import type { BlockView, SpanInput, State } from '../api.ts'
import { asRefusal, Refusal } from '../errors.ts'
import type { Host } from '../host/host.ts'
import { checkLimit } from '../limits.ts'
import { blockViews } from '../offload/block-view.ts'
import { askText, candidatesOf, type Judging } from '../offload/candidates.ts'
import { selectAll } from '../offload/select.ts'
import { turnTitle } from '../offload/titles.ts'
import type { Outline } from '../outline/outline.ts'
import { turnsOf } from '../outline/surface.ts'
import { standingOf } from '../outline/turns.ts'
import { type Unit, unitsOf } from '../outline/units.ts'
import { rememberedTurns } from '../policy/remembered.ts'
import type { Unworded } from './change.ts'
import { pinsOf } from './pins.ts'

const PROMPT_CHARS = 120

/** The whole picture of a session. */
export async function stateOf(host: Host, sessionId: string): Promise<Unworded<State>> {
  const [log, { pins, warnings }] = await Promise.all([host.logs.read(sessionId), pinsOf(host, sessionId)])
  const { outline } = log
  const units = unitsOf(outline, { pins })
  const judging = judgingOf(host, outline)
  const offloaded = blockViews(outline, await host.limits(log))
  const standing = standingOf(outline, units, offloaded, ({ number }) => ({
    prompt: turnTitle(outline, number, PROMPT_CHARS),
    pinned: pins.has(number),
    remembered: judging.isRemembered(number),
  }))
  const candidates = candidatesOf(outline, units, judging).map(({ answer, ...rest }) => ({ ...rest, gist: answer }))

  try {
    host.needWriting()
  } catch (error) {
    warnings.push(asRefusal(error))
  }
  const failure = log.autoFailure
  if (failure && warnings.length === 0) warnings.push(failure)
  const keys = host.settings.unknownKeys
  if (keys.length > 0) warnings.push(new Refusal('unknown-setting', { keys }))
  return {
    sessionId,
    title: outline.title,
    readOnly: log.header.origin === 'subagent' && !log.session,
    ...standing,
    candidates,
    offloaded,
    warnings,
  }
}

/** The blocks that hide something. */
export async function blocksIn(host: Host, sessionId: string): Promise<BlockView[]> {
  const log = await host.logs.read(sessionId)
  const limits = await host.limits(log)
  return blockViews(log.outline, limits)
}

/** The surface at its safe boundaries. */
export async function unitsIn(host: Host, sessionId: string): Promise<Unit[]> {
  const [log, { pins }] = await Promise.all([host.logs.read(sessionId), pinsOf(host, sessionId)])
  return unitsOf(log.outline, { pins })
}

/** Writes one message that asks the model to judge the candidates in `spans` on its next turn. */
export async function askAi(
  host: Host,
  sessionId: string,
  spans: readonly SpanInput[],
): Promise<{ candidates: number; text: string }> {
  checkLimit('spans', spans.length)
  const [log, { pins }] = await Promise.all([host.logs.read(sessionId), pinsOf(host, sessionId)])
  const { outline } = log
  if (outline.compacting && log.session) throw new Refusal('compacting', {})
  const chosen = selectAll(outline, { pins }, spans).flat()
  const free = chosen.filter(({ hold }) => !hold).sort((a, b) => a.nodes[0]!.place - b.nodes[0]!.place)
  const candidates = candidatesOf(outline, free, judgingOf(host, outline))
  if (candidates.length === 0) {
    const turns = turnsOf(chosen.filter(({ hold }) => hold === 'pinned'))
    throw turns.length > 0 ? new Refusal('pinned', { turns }) : new Refusal('no-gain', {})
  }
  checkLimit('candidates', candidates.length)

  host.needWriting()
  const text = askText(candidates)
  const facts = { kind: 'ask', candidates: candidates.length } as const
  await host.tell(await host.logs.wake(sessionId), { text, facts, quotedTurns: turnsOf(candidates) })
  return { candidates: candidates.length, text }
}

function judgingOf(host: Host, outline: Outline): Judging {
  const { keepTurns, protectPhrases } = host.settings.auto
  return { keepTurns, isRemembered: rememberedTurns(outline, protectPhrases) }
}
