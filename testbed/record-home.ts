/**
 * `npx tsx testbed/record-home.ts`: records what this release stores, under `test/fixtures/home-<version>`.
 * A recorded home is never changed again: every later release must open it.
 */
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../scripts/bundle.ts'
import { Host } from './host.ts'
import { playSample, sourceFile } from './sample.ts'
import { fingerprint } from './wire.ts'

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
const target = join(ROOT, 'test', 'fixtures', `home-${version}`)
if (existsSync(target)) throw new Error(`${target} is already recorded`)

const host = await Host.start()
try {
  const chat = await host.newChat()
  await playSample(chat, 7)
  const untouched = fingerprint(await chat.say('Thanks'))
  await chat.post('offload', { spans: [{ range: '1', title: 'The empty cart' }, { range: '2' }, { range: '4' }] })
  await chat.post('merge', { tombSeq: 'b2' })
  await chat.run('/restore 4')
  await chat.run('/pin 5')
  await chat.post('auto', { mode: 'auto', timing: 'cooldown', cooldownTurns: 1, minTokens: 1, keepTurns: 3 })
  await chat.say('Go on')
  await chat.post('auto', { mode: 'suggest' })
  const sent = fingerprint(await chat.say('And on'))
  const clip = await chat.klip('2,5')

  // Every depth of a cut, and cuts below the turn.
  const deep = await host.newChat()
  await chat.post('auto', { mode: 'manual' })
  await playSample(deep, 6)
  await deep.say(`Why does this fail?\n${sourceFile('pasted', 20)}`)
  await playSample(deep, 3)
  const before = fingerprint(await deep.say('Thanks'))
  for (const line of ['6 --steps 2', '7 --prompt', '8..9 --drop --note A detour']) await deep.run(`/offload ${line}`)
  await deep.run('/restore 9')
  await deep.post('auto', { mode: 'auto', timing: 'payback', keepTurns: 0, targetTokens: 10_000 })
  await deep.say('Go on')
  await deep.post('auto', { mode: 'manual', timing: 'cooldown', keepTurns: 3, targetTokens: 0 })
  await chat.post('klip', { range: '2', into: deep.id })
  const further = [{ sessionId: deep.id, sent: fingerprint(await deep.say('And on')), untouched: before }]
  await chat.post('auto', { mode: 'suggest' })

  const stored = async (each: typeof chat): Promise<object> => {
    const { offloaded, turns } = await each.get('state')
    const { history } = await each.get('history')
    return {
      sessionId: each.id,
      blocks: offloaded.map(({ id, title, turns, by, merged }: Record<string, unknown>) => ({
        id,
        title,
        turns,
        by,
        merged,
      })),
      pinned: turns.flatMap(({ turn, pinned }: { turn: number; pinned: boolean }) => (pinned ? turn : [])),
      history,
      suggested: (await each.get('auto')).pending?.turns ?? null,
    }
  }
  const expected = { sessions: [await stored(chat), await stored(clip), await stored(deep)], sent, untouched, further }
  await host.halt()
  const wanted = (path: string): boolean => !/session\.lock$|session_projcache|workspace\.json$/.test(path)
  for (const path of ['sessions', 'storages', 'profiles/web/cordis.patch.yml']) {
    cpSync(join(host.home, path), join(target, path), { recursive: true, filter: wanted })
  }
  writeFileSync(join(target, 'expected.json'), `${JSON.stringify(expected, null, 2)}\n`)
} finally {
  await host.stop()
}
