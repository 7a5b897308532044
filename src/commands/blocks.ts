/** `/offload` and `/restore`. */
import { isBlockId } from '../outline/blocks.ts'
import * as blocks from '../service/blocks.ts'
import { blocksIn } from '../service/state.ts'
import { wordCut, wordRestore } from '../words/answers.ts'
import { listBlocks } from '../words/listings.ts'
import { wordsIn } from './arguments.ts'
import { command } from './command.ts'
import { isModeVerb, overview, runModeVerb } from './mode.ts'

/** Cuts turns, or steers automatic mode. */
export const offload = command({
  description: ['Take finished turns out of what the model is sent', '把已完成的轮次移出模型上下文'],
  hint: '<range> [--title …] [--dry-run] | mode manual|suggest|auto | history | apply | dismiss',
  options: { title: 'text', 'dry-run': 'flag' },
  list: overview,
  async run(call) {
    const { host, sessionId, say, subject, options } = call
    if (isModeVerb(subject)) return runModeVerb(call)
    const span = { range: subject, title: options.title }
    return wordCut(say, await blocks.offload(host, sessionId, [span], 'user', { dryRun: options['dry-run'] }))
  },
})

/** Restores turns or blocks. */
export const restore = command({
  description: ['Send offloaded turns to the model again, exactly', '把已卸载的轮次原样恢复给模型'],
  hint: '<range> | <block ids> | all [--dry-run]',
  options: { 'dry-run': 'flag' },
  list: async ({ host, sessionId, say }) => listBlocks(say, await blocksIn(host, sessionId)),
  async run({ host, sessionId, say, subject, options }) {
    const words = wordsIn(subject)
    const named = words.length > 0 && words.every(isBlockId) ? { blocks: words } : { range: subject }
    const what = words.join() === 'all' ? {} : named
    return wordRestore(say, await blocks.restore(host, sessionId, what, { dryRun: options['dry-run'] }))
  },
})
