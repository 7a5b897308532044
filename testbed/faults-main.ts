/** `npm run faults -- [operations] [seed]`: the long run of random kills. */
import { killAtRandom } from './faults.ts'
import { Host } from './host.ts'

const [operations = 200, seed = Date.now() % 1e6] = process.argv.slice(2).map(Number)
console.log(`${operations} operations, seed ${seed}`)
const host = await Host.start()
try {
  const { kills, interrupted, automatic, sessions } = await killAtRandom(host, { operations, seed })
  console.log(
    `${kills} kills, ${interrupted} in mid-operation; ${automatic} automatic blocks. All ${sessions} sessions reopened whole.`,
  )
} finally {
  await host.stop()
}
