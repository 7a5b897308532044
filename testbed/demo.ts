/** `npm start`: DSH with the plugin, the scripted model and a long sample conversation, in a home that is thrown away. */
import open from 'open'
import { Host } from './host.ts'
import { playSample } from './sample.ts'
import { pieces } from './wire.ts'

console.log('Setting up DSH and the sample conversation…')
const host = await Host.start()
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => host.stop())
host.model.title = 'Tidy up the shop'
host.model.fallback = (body) => ({
  text: `I am a scripted model. This request held ${pieces(body).length - 1} blocks.`,
})
await playSample(await host.newChat())

console.log(
  `\nOpen ${host.loginUrl}\nPick "Tidy up the shop", then try the Context tab, /klip 1..3,7 or /offload 1..10.`,
)
console.log('Ctrl+C stops it.')
await open(host.loginUrl)
