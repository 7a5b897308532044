/** `/klip`. */
import { clip } from '../service/clip.ts'
import { stateOf } from '../service/state.ts'
import { wordClip, wordClipOptions, wordFound } from '../words/clips.ts'
import { listTurns } from '../words/listings.ts'
import { command } from './command.ts'

/** A word that can only be meant as a range. */
const RANGE = /^(?:all|全部|[-\d.,]+)$/i

/** Clips turns. */
export const klip = command({
  description: ['Clip chosen turns into a new session', '把选定的轮次剪到新会话'],
  hint: '<range> [--find …] [--redact …] [--full | --lean] [--workspace … | --into …] [--title …] [--dry-run]',
  options: {
    find: 'text',
    redact: 'list',
    full: 'flag',
    lean: 'flag',
    workspace: 'text',
    into: 'text',
    title: 'text',
    'dry-run': 'flag',
  },
  list: async ({ host, sessionId, say }) =>
    `${wordClipOptions(say)}\n\n${listTurns(say, await stateOf(host, sessionId))}`,
  async run({ host, sessionId, say, subject, options: { 'dry-run': dryRun, ...options } }) {
    // In `/klip --redact 1..3` the range has been read as a text to redact.
    const [first = '', ...rest] = options.redact ?? []
    const input =
      !subject && RANGE.test(first) ? { ...options, range: first, redact: rest } : { ...options, range: subject }
    const outcome = await clip(host, sessionId, { ...input, dryRun })
    return input.range ? wordClip(say, outcome) : wordFound(say, outcome)
  },
})
