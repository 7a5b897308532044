/** `/klip`. */
import { clip } from '../service/clip.ts'
import { stateOf } from '../service/state.ts'
import { wordClip } from '../words/clips.ts'
import { listTurns } from '../words/listings.ts'
import { command } from './command.ts'

/** Clips turns. */
export const klip = command({
  description: ['Clip chosen turns into a new session', '把选定的轮次剪到新会话'],
  hint: '<range> [--title …] [--dry-run]',
  options: { title: 'text', 'dry-run': 'flag' },
  list: async ({ host, sessionId, say }) => listTurns(say, await stateOf(host, sessionId)),
  run: async ({ host, sessionId, say, subject, options }) =>
    wordClip(say, await clip(host, sessionId, { range: subject, title: options.title, dryRun: options['dry-run'] })),
})
