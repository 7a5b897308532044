/** The slash commands: each parses its line, calls the service and words the answer. */
import { asRefusal, Refusal } from '../errors.ts'
import type { CommandDoor } from '../host/doors.ts'
import type { OWN_COMMANDS } from '../host/events.ts'
import type { Host } from '../host/host.ts'
import { isBlockId } from '../outline/blocks.ts'
import { applyPending, autoState, configure, dismissPending, historyOf } from '../service/auto.ts'
import { offload, restore } from '../service/blocks.ts'
import { clip } from '../service/clip.ts'
import { pinsOf, setPins } from '../service/pins.ts'
import { blocksIn, stateOf } from '../service/state.ts'
import { paragraph, wordClip, wordCut, wordPins, wordRestore } from '../words/answers.ts'
import { listBlocks, listHistory, listTurns, wordMode, wordSavings, wordSyntax } from '../words/listings.ts'
import { wordRefusal } from '../words/refusals.ts'
import { type Say, sayIn } from '../words/say.ts'
import { type Arguments, type Option, parseArguments, wordsIn } from './arguments.ts'

/** One use of a command. */
interface Call extends Arguments {
  host: Host
  sessionId: string
  say: Say
  usage: string
}

interface Command {
  description: [en: string, zh: string]
  hint: string
  options: Option[]
  /** The answer to the command alone, above its usage. */
  list(call: Call): Promise<string>
  run(call: Call): Promise<string>
}

const MODES = ['manual', 'suggest', 'auto'] as const

const listPins = async ({ host, sessionId, say }: Call): Promise<string> => {
  const { pins, warnings } = await pinsOf(host, sessionId)
  if (warnings[0]) throw warnings[0]
  return wordPins(say, [...pins])
}

const COMMANDS: Record<(typeof OWN_COMMANDS)[number], Command> = {
  klip: {
    description: ['Clip chosen turns into a new session', '把选定的轮次剪到新会话'],
    hint: '<range> [--title …] [--dry-run]',
    options: ['title', 'dry-run'],
    list: async ({ host, sessionId, say }) => listTurns(say, await stateOf(host, sessionId)),
    run: async ({ host, sessionId, say, subject, title, dryRun }) =>
      wordClip(say, await clip(host, sessionId, { range: subject, title, dryRun })),
  },
  offload: {
    description: ['Take finished turns out of what the model is sent', '把已完成的轮次移出模型上下文'],
    hint: '<range> [--title …] [--dry-run] | mode manual|suggest|auto | history | apply | dismiss',
    options: ['title', 'dry-run'],
    async list({ host, sessionId, say }) {
      const state = await stateOf(host, sessionId)
      const auto = await autoState(
        host,
        state.warnings.some(({ code }) => code === 'store-failed') ? undefined : sessionId,
      )
      const saved = auto.savings.tokens !== 0 && wordSavings(say, auto.savings)
      const lines = [listTurns(say, state), listBlocks(say, state.offloaded), saved, wordMode(say, auto)]
      return paragraph(say, lines, state.warnings)
    },
    async run(call) {
      const { host, sessionId, say, subject, title, dryRun } = call
      if (/^(mode|history|apply|dismiss)$/.test(wordsIn(subject)[0] ?? '')) return automatic(call)
      return wordCut(say, await offload(host, sessionId, [{ range: subject, title }], 'user', { dryRun }))
    },
  },
  restore: {
    description: ['Send offloaded turns to the model again, exactly', '把已卸载的轮次原样恢复给模型'],
    hint: '<range> | <block ids> | all [--dry-run]',
    options: ['dry-run'],
    list: async ({ host, sessionId, say }) => listBlocks(say, await blocksIn(host, sessionId)),
    async run({ host, sessionId, say, subject, dryRun }) {
      const words = wordsIn(subject)
      const named = words.length > 0 && words.every(isBlockId) ? { blocks: words } : { range: subject }
      return wordRestore(say, await restore(host, sessionId, words.join() === 'all' ? {} : named, { dryRun }))
    },
  },
  pin: {
    description: ['Keep turns from being offloaded', '固定轮次，使其不被卸载'],
    hint: '<range>',
    options: [],
    list: listPins,
    run: async ({ host, sessionId, say, subject }) => {
      const pinned = await setPins(host, sessionId, subject, true)
      const hidden = new Set((await blocksIn(host, sessionId)).flatMap(({ turns }) => turns))
      return wordPins(
        say,
        pinned,
        pinned.filter((turn) => hidden.has(turn)),
      )
    },
  },
  unpin: {
    description: ['Let pinned turns be offloaded again', '取消固定轮次'],
    hint: '<range>',
    options: [],
    list: listPins,
    run: async ({ host, sessionId, say, subject }) => wordPins(say, await setPins(host, sessionId, subject, false)),
  },
}

/** `/offload mode`, `history`, `apply` and `dismiss`. */
async function automatic({ host, sessionId, say, subject, title, dryRun, usage }: Call): Promise<string> {
  const [verb, ...rest] = wordsIn(subject)
  const mode = MODES.find((each) => verb === 'mode' && each === rest.join())
  const extra = dryRun ? '--dry-run' : title ? '--title' : mode ? '' : rest.join(' ')
  if (extra) throw new Refusal('bad-option', { option: extra, usage })

  if (verb === 'history') return listHistory(say, await historyOf(host, sessionId))
  if (verb === 'apply') return wordCut(say, await applyPending(host, sessionId))
  if (verb === 'dismiss') {
    await dismissPending(host, sessionId)
    return say('Suggestion dismissed.', '已忽略该建议。')
  }
  if (mode) await configure(host, { mode })
  return wordMode(say, await autoState(host, sessionId))
}

/** The commands, for the host. */
export function commandsOf(host: Host): CommandDoor[] {
  return Object.entries(COMMANDS).map(([name, { description, hint, options, list, run }]) => ({
    name,
    description: sayIn(host.settings.language)(...description),
    hint,
    async run(sessionId, line) {
      const say = sayIn(host.settings.language)
      const usage = `/${name} ${hint}`
      try {
        const call = { ...parseArguments(line, options, usage), host, sessionId, say, usage }
        const bare = /^(help|\?|？)?$/i.test(call.subject) && call.title === undefined && !call.dryRun
        const text = bare ? `${await list(call)}\n\n${usage}\n${wordSyntax(say)}` : await run(call)
        return { kind: 'success', text }
      } catch (error) {
        return { kind: 'error', text: wordRefusal(say, host.report(asRefusal(error))) }
      }
    },
  }))
}
