/**
 * `npm start`: DSH with the plugin, the scripted model and a long sample conversation, in a home that is thrown away.
 * `npm start -- long` starts a long run on one prompt instead, with automatic mode on.
 */
import { setTimeout as sleep } from 'node:timers/promises'
import open from 'open'
import { Host } from './host.ts'
import { LONG_RUN_PROMPT, longRunReply, playSample } from './sample.ts'
import { pieces } from './wire.ts'

const LONG_RUN_STEPS = 150
/** Slow enough to watch. */
const STEP_MS = 700

const [choice] = process.argv.slice(2)
if (choice !== undefined && choice !== 'long') throw new Error('Use "npm start" or "npm start -- long".')

console.log('Setting up DSH and the sample conversation…')
const host = await Host.start()
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => host.stop())
host.model.fallback = async (body) => {
  const reply = longRunReply(host, body, LONG_RUN_STEPS)
  if (reply) return sleep(STEP_MS, reply)
  return { text: `I am a scripted model. This request held ${pieces(body).length - 1} blocks.` }
}

const chat = await host.newChat()
if (choice) {
  await chat.run('/offload mode auto')
  await chat.send(LONG_RUN_PROMPT)
} else {
  host.model.title = 'Tidy up the shop'
  await playSample(chat)
  host.model.title = undefined
}

const advice = choice
  ? [`Pick "${LONG_RUN_PROMPT}" and open the Context tab: automatic mode cuts as its ${LONG_RUN_STEPS} steps go by.`]
  : [
      'Pick "Tidy up the shop", then try the Context tab, /klip 1..3,7 or /offload 1..10.',
      `To watch automatic mode in a long run, type /offload mode auto and then send "${LONG_RUN_PROMPT}".`,
    ]
console.log(['', `Open ${host.loginUrl}`, ...advice, 'Ctrl+C stops it.'].join('\n'))
await open(host.loginUrl)
