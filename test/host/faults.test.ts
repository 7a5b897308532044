import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { killAtRandom } from '../../testbed/faults.ts'
import { sourceFile } from '../../testbed/sample.ts'
import {
  blocksOf,
  chatWith,
  expectExtends,
  gauge,
  ownHost,
  readCall,
  resultsIn,
  useHost,
  work,
  written,
} from './helpers.ts'

const host = await useHost()

/** Puts `replacement(original)` in the place of one of the host's calls until the test ends. */
async function replaceCall(service, call, replacement) {
  await host.inside(
    ({ ctx }, { service, call, replacement }) => {
      const owner = ctx.get(service)
      owner[call] = new Function(`return ${replacement}`)()(owner[call].bind(owner))
    },
    { service, call, replacement: String(replacement) },
  )
  const putBack = () => host.inside(({ ctx }, [service, call]) => delete ctx.get(service)[call], [service, call])
  onTestFinished(putBack)
  return putBack
}

/** Makes the `nth` of the plugin's next appends throw, or kill the host once what came before it is on disk. */
function failAppend(chat, nth, kill) {
  return chat.host.inside(
    async ({ ctx }, { id, nth, kill }) => {
      const { session } = (await ctx.get('sessionController').resolveAgent(id)).agent
      let left = nth
      const append = Object.getPrototypeOf(session).append
      session.append = (type, data, ...rest) => {
        if ((type === 'compaction/prune' || data.source?.kind === 'plugin:dsh-context-clip') && --left === 0) {
          if (kill)
            ctx
              .get('sessions')
              .flush(session)
              .then(() => process.kill(process.pid, 'SIGKILL'))
          throw new Error('disk full')
        }
        return append.call(session, type, data, ...rest)
      }
    },
    { id: chat.id, nth, kill },
  )
}

const storesOf = (host) => {
  const folder = join(host.home, 'storages')
  return readdirSync(folder)
    .filter((name) => /^context_clip_(?!family)/.test(name))
    .map((name) => join(folder, name))
}

// Each write is two events. test/service/faults.test.ts fails every write of every operation.
it('B9: after a failure or a kill inside a write or between two, the session opens and a retry works', async () => {
  const source = await chatWith(host, 1)
  await source.say(
    'Read',
    ['a', 'b'].map((mark) => ({ calls: [readCall(source, `${mark}-result\n${sourceFile('shop', 20)}`)] })),
  )
  const before = source.requests.at(-1).body
  const runs = []
  for (const [route, sent] of [
    ['offload', ['t1']],
    ['cancel', ['t1', 'a', 'b']],
  ]) {
    for (const [nth, kill] of [
      [1, false],
      [2, false],
      [3, false],
      [4, false],
      [2, true],
      [3, true],
    ]) {
      const chat = await source.fork()
      if (route === 'cancel') await chat.post('offload', { range: '2' })
      await failAppend(chat, nth, kill)
      await expect(chat.post(route, { range: '2' })).rejects.toThrow(kill ? undefined : 'disk full')
      if (kill) {
        await host.exited()
        await host.boot()
      }
      await chat.post(route, { range: '2' })
      expect(resultsIn(await chat.say('Next'))).toEqual(sent)
      runs.push(chat)
    }
  }
  await host.restart()
  for (const chat of runs) {
    await chat.command('/restore all')
    expectExtends(await chat.say('Again'), before)
    const { messageTokens, recount } = await gauge(chat)
    expect(messageTokens).toBe(recount)
    await chat.run('/compact')
  }
})

it('K16: the retry of a restore whose flush failed fails again, or makes it durable', async () => {
  const chat = await chatWith(host, 2)
  await chat.run('/offload 1')
  await host.inside(async ({ load }) => {
    const handle = await (await load('node:fs')).promises.open(process.env.DSH_HOME)
    const prototype = Object.getPrototypeOf(handle)
    await handle.close()
    for (const name of ['write', 'writeFile', 'appendFile']) {
      const call = prototype[name]
      prototype[name] = function (...args) {
        return globalThis.diskFull ? Promise.reject(new Error('ENOSPC')) : call.apply(this, args)
      }
    }
    globalThis.diskFull = true
  })
  const restore = () => chat.post('cancel', { range: '1' })
  await expect(restore()).rejects.toMatchObject({ code: 'write-failed' })
  await expect(restore()).rejects.toMatchObject({ code: 'write-failed' })
  await host.inside(() => {
    globalThis.diskFull = false
  })
  await expect(restore()).rejects.toMatchObject({ code: 'not-offloaded' })
  await host.restart('SIGKILL')
  expect(resultsIn(await chat.say('Next'))).toEqual(['t1', 't2'])
})

it('B9: a clip that cannot be stored is reported, and a retry works', async () => {
  const chat = await chatWith(host, 2)
  const sessions = (await host.sessions()).length
  const putBack = await replaceCall('sessionPersistence', 'create', () => () => {
    throw new Error('disk full')
  })
  expect((await chat.command('/klip 2')).text).toMatch(/write failed: disk full/)
  expect(await host.sessions()).toHaveLength(sessions)
  await putBack()
  const child = await chat.klip('2')
  await host.restart('SIGKILL')
  expect(resultsIn(await child.say('Go on'))).toEqual(['t2'])
})

it('loses nothing when the host is killed at random moments', async () => {
  const { kills, automatic } = await killAtRandom(await ownHost(), { operations: 24, seed: 1 })
  expect(kills).toBeGreaterThan(2)
  expect(automatic).toBeGreaterThan(0)
}, 300_000)

it('H2: the store is under DSH_HOME; one that is half-written, unwritable or missing is reported and never reset', async () => {
  const host = await ownHost({
    patch: [{ id: 'context-clip', config: { mode: 'auto', timing: 'cooldown', cooldownTurns: 4, minTokens: 1 } }],
  })
  const [chat, other] = [await chatWith(host, 3), await chatWith(host, 1)]
  await chat.run('/pin 1')
  const [file] = storesOf(host)
  const whole = readFileSync(file, 'utf8')
  writeFileSync(file, whole.slice(0, 60))
  await host.restart()

  expect(resultsIn(await work(chat, 't4'))).toEqual(['t1', 't2', 't3', 't4'])
  expect((await chat.command('/pin 2')).text).toMatch(/could not be read or saved.*Nothing was reset/)
  expect((await chat.get('state')).warnings).toEqual([expect.stringContaining('not valid JSON')])
  expect(await chat.run('/offload 3')).toMatch(/^Offloaded[\s\S]*could not be read/)
  await other.run('/pin 1')
  expect(readFileSync(file, 'utf8')).toBe(whole.slice(0, 60))
  writeFileSync(file, whole)
  expect(await chat.run('/pin')).toMatch(/^Pinned: turn 1\./m)

  // Permissions do not stop root, so the write itself is made to fail.
  await host.inside(async ({ load }) => {
    const { promises } = await load('node:fs')
    const { rename } = promises
    promises.rename = (from, to) =>
      /context_clip/.test(to) && !globalThis.writable ? Promise.reject(new Error('EROFS')) : rename(from, to)
    ;(await load('node:module')).syncBuiltinESMExports()
  })
  await expect(chat.post('pin', { range: '2' })).rejects.toMatchObject({ status: 500, code: 'store-failed' })
  expect(await chat.run('/pin')).toMatch(/^Pinned: turn 1\./m)

  await host.halt()
  for (const path of storesOf(host)) rmSync(path)
  await host.boot()
  expect(await blocksOf(chat)).toHaveLength(1)
  await chat.run('/pin 2')
  expect(existsSync(file)).toBe(true)
})

it('H5: a log of an unknown format is refused before any write', async () => {
  const chat = await chatWith(host, 2)
  const before = await written(chat)
  const sessions = (await host.sessions()).length
  await replaceCall('sessionQuery', 'observeSession', (observe) => async (id, options) => {
    const observation = await observe(id, options)
    const ours = options?.projectionMode === 'none'
    return ours ? { ...observation, header: { ...observation.header, version: 5 } } : observation
  })
  for (const line of ['/offload 1', '/klip 1', '/restore 1', '/pin 1'])
    expect((await chat.command(line)).text).toMatch(/format 5/)
  await expect(chat.post('offload', { range: '1' })).rejects.toMatchObject({ status: 409, code: 'unknown-format' })
  expect(await written(chat)).toEqual(before)
  expect(await host.sessions()).toHaveLength(sessions)
})

it('writes nothing on a host that lacks a call, and says which', async () => {
  const chat = await chatWith(host, 2)
  const before = await written(chat)
  await replaceCall('tokenMeter', 'estimateMessage', () => undefined)
  for (const line of ['/offload 1', '/klip 1'])
    expect((await chat.command(line)).text).toMatch(/lacks tokenMeter\.estimateMessage/)
  expect((await chat.get('state')).warnings).toEqual([expect.stringContaining('writes nothing')])
  expect(await written(chat)).toEqual(before)
})

it('sends the transcript of a restored turn when the host does not let the request be changed', async () => {
  const chat = await chatWith(host, 2)
  for (const line of ['/offload 2', '/restore 2']) await chat.run(line)
  await replaceCall('llm', 'stream', () => () => {
    throw new Error('not allowed')
  })
  const body = await chat.say('Next')
  expect(resultsIn(body)).toEqual(['t1'])
  expect(JSON.stringify(body.messages)).toMatch(/<record>.*t2-result/)
})
