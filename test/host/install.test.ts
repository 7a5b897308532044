import { execFile, execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { expect, it, onTestFinished } from 'vitest'
import { dshPlugin, pack, scratch, stagePackage } from '../../testbed/install.ts'
import { dshBin, dshEnv } from '../../testbed/runtime.ts'
import { sourceFile } from '../../testbed/sample.ts'
import { textOf } from '../../testbed/wire.ts'
import {
  blocksOf,
  chatWith,
  expectExtends,
  gauge,
  image,
  imagesIn,
  ownHost,
  readCall,
  resultsIn,
  work,
} from './helpers.ts'

const SOURCES = {
  tarball: (folder) => pack(folder, folder),
  'git URL'(folder) {
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@localhost', ...args], {
        cwd: folder,
        stdio: 'pipe',
      })
    git('init')
    git('add', '.')
    git('commit', '--no-gpg-sign', '-m', 'Package')
    return `git+${pathToFileURL(folder)}`
  },
}

it.each(Object.keys(SOURCES))(
  'H3: installs from a %s into a clean home, brings no other package, and clips and restores',
  async (source) => {
    const [folder, home] = [await stagePackage(), scratch('clean')]
    onTestFinished(() => rmSync(folder, { recursive: true }))
    expect(dshPlugin(home, 'web', 'add', SOURCES[source](folder))).not.toMatch(/approve|ignored build/i)
    const installed = join(home, 'profiles', 'web', 'node_modules')
    expect(readdirSync(installed).filter((name) => !name.startsWith('.'))).toEqual(['dsh-context-clip'])
    const engine = await import(join(installed, 'dsh-context-clip', 'lib', 'engine.js'))
    expect(engine.parseRange('not 2', 3)).toEqual([1, 3])

    const chat = await (await chatWith(await ownHost({ home }), 3)).klip('1,3')
    await chat.run('/offload 2')
    expect(resultsIn(await chat.say('Next'))).toEqual(['t1'])
    await chat.run('/restore 2')
    expect(resultsIn(await chat.say('Next'))).toEqual(['t1', 't3'])
  },
)

it('B8: after an uninstall, parent and clip open and take turns, and restored content is still sent', async () => {
  const host = await ownHost()
  const chat = await chatWith(host, 3)
  await work(chat, 't4', 20, [{ type: 'text', text: 'Look' }, image(5)])
  await chat.post('offload', { spans: ['1', '2', '3', '4'].map((range) => ({ range })) })
  await chat.post('merge', { tombSeq: 'b2' })
  await chat.post('rename', { tombSeq: 'b3', title: 'Three' })
  await chat.run('/restore 4')
  await chat.run('/pin 4')
  await chat.tool('load_context', { query: 'shopRule3' })
  await work(chat, 't6')
  await chat.post('ask-ai', { range: '6' })
  await chat.run('/offload mode suggest')
  const clip = await chat.klip('2..')

  // Some of the providers behind pi-ai refuse an empty message.
  const other = await host.newChat()
  await other.selectClaude('claude-opus-4-5', 'anthropic')
  const steps = [1, 2, 3].map(() => ({ calls: [readCall(other, sourceFile('shop', 20))] }))
  await other.say('Read on', [...steps, { text: 'Done.' }])
  for (const line of ['/offload 1', '/restore 1 --steps 2', '/offload 1', '/offload 1 --drop']) await other.run(line)
  expect(textOf(await other.say('Next'))).not.toContain('…')
  const { messageTokens, recount } = await gauge(other)
  expect(messageTokens).toBe(recount)
  const otherClip = await other.klip('1')

  await host.halt()
  dshPlugin(host.home, 'web', 'remove', 'dsh-context-clip')
  await host.boot()
  for (const each of [other, otherClip]) {
    const hidden = (await each.log()).filter(({ data }) => data.source?.part?.lead)
    expect(new Set(hidden.map(({ data }) => data.content[0]?.text))).toEqual(new Set(['…']))
    expect(textOf(await each.say('Next'))).toContain('…')
  }
  for (const each of [chat, clip]) {
    const body = await each.say('Next')
    expect(body.tools.map(({ name }) => name)).not.toContain('load_context')
    expect(imagesIn(body)).toHaveLength(1)
    expect(textOf(body)).toMatch(/<offloaded block=b3[\s\S]*t4-result[\s\S]*t4-answer/)
    await (await each.fork()).say('In a fork')
    await each.run('/compact')
  }
  await host.restart()
  for (const each of [chat, clip]) await each.say('Again')
})

it('H4: in the headless profile the tools cut and restore, and the commands answer', async () => {
  const host = await ownHost()
  await host.halt()
  // That profile has no composer, so a plugin types the command.
  const typist = host.file(
    'typist.mjs',
    `export const inject = ['commands']
    export const apply = (ctx) => void ctx.on('agent/turn-stopping', async ({ agent, signal }) => {
      console.log((await ctx.commands.execute(agent, '/offload', [], signal)).result.text)
    })`,
  )
  const patch = [{ insert: [{ id: 'typist', name: pathToFileURL(typist).href }] }]
  writeFileSync(join(host.home, 'profiles', 'headless', 'cordis.patch.yml'), JSON.stringify(patch))
  const call = (name, input) => ({ calls: [{ name, input }] })
  const steps = [
    () => call('read', { file_path: host.file('big.txt', `s1-result\n${sourceFile('shop', 100)}`) }),
    () => call('offload_list', {}),
    (body) => {
      const [, start, end] = /(\d+)\.\.(\d+) turn 1 step 1 \d+ calls read/.exec(textOf(body)).map(Number)
      return call('offload_context', { start, end, title: 'Read' })
    },
    () => call('offload_cancel', { tombSeq: 'b1' }),
  ]
  host.model.fallback = (body) => steps.shift()?.(body) ?? { text: 'All done.' }
  const run = promisify(execFile)(dshBin(), ['headless', 'Work'], {
    cwd: host.folder,
    env: dshEnv(host.home, host.model.url),
  })
  run.child.stdin.end()
  expect((await run).stdout).toMatch(/1\. Work · [\s\S]*All done\./)
  const bodies = host.model.requests.filter(({ purpose }) => purpose === 'turn').map(({ body }) => body)
  expect(bodies.map(resultsIn)).toEqual([[], ['s1'], ['s1'], [], ['s1']])
  expectExtends(bodies[4], bodies[0])
})

it('saves settings in the profile, and reads a file with a BOM and CRLF the same', async () => {
  const host = await ownHost()
  const chat = await chatWith(host, 2)
  await chat.run('/offload 1')
  const prices = { 'deepseek-flash': { hit: 1, miss: 2 }, other: { hit: 0, miss: 0 } }
  await chat.post('auto', { mode: 'suggest', keepTurns: 3, protectPhrases: ['记住', 'hold on'], prices })
  const saved = await chat.post('auto', { prices: { 'deepseek-flash': prices['deepseek-flash'] } })
  expect(Object.keys(saved.prices)).not.toContain('other')
  await host.halt()
  writeFileSync(host.patchFile, `\uFEFF${readFileSync(host.patchFile, 'utf8').replace(/\n/g, '\r\n')}`)
  await host.boot()
  expect(await chat.get('auto')).toEqual(saved)
  const { quote } = await chat.post('offload', { range: '2', dryRun: true })
  expect(quote.savingPerRequest).toBeCloseTo((quote.beforeTokens - quote.afterTokens) / 1e6, 9)
  expect(await blocksOf(chat)).toHaveLength(1)
})

it('reads settings as people type them, and names a misspelt key', async () => {
  const config = {
    mode: 'Suggest',
    keepTurns: '3',
    minTokens: '25,000',
    prices: { mine: { hit: '0.5', miss: 1 } },
    keepturns: 1,
  }
  const chat = await chatWith(await ownHost({ patch: [{ id: 'context-clip', config }] }), 1)
  const expected = { mode: 'suggest', keepTurns: 3, minTokens: 25_000, prices: { mine: { hit: 0.5, miss: 1 } } }
  expect(await chat.get('auto')).toMatchObject(expected)
  expect(await chat.post('auto', { timing: 'cooldown' })).toMatchObject({ ...expected, timing: 'cooldown' })
  expect(await chat.run('/offload')).toContain('no setting "keepturns"')
})

it('starts beside a plugin that has our names, whichever loads first, and says what clashes', async () => {
  const host = await ownHost()
  const tools = ['offload_list', 'offload_candidates', 'offload_context', 'offload_cancel', 'load_context']
  const rival = host.file(
    'rival.mjs',
    `export const inject = ['commands', 'tools']
    export function apply(ctx) {
      const output = { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] }
      const parameters = { type: 'object', properties: {} }
      for (const name of ${JSON.stringify(tools)})
        ctx.tools.register({ name, description: 'Theirs', parameters, output, execute: async () => 'Theirs' })
      ctx.commands.register({ name: 'klip', description: 'Theirs', handler: () => ({ kind: 'success', text: 'Theirs' }) })
    }`,
  )
  const chat = await chatWith(host, 2)
  const switchOn = (id) =>
    host.inside(async ({ ctx }, id) => {
      const entries = ctx.get('configEditor').entries()
      await entries.find(({ options }) => options.id === id).update({ disabled: false })
    }, id)
  const startWith = async (...patch) => {
    await host.halt()
    writeFileSync(host.patchFile, JSON.stringify(patch))
    await host.boot()
  }
  const entry = { id: 'rival', name: pathToFileURL(rival).href }
  const warnings = async () => (await chat.get('state')).warnings.join()

  await startWith({ insert: [entry] }, { id: 'context-clip', disabled: true })
  await switchOn('context-clip')
  await expect.poll(warnings).toMatch(/has taken .*load_context/)
  for (const name of [...tools, '/klip']) expect(await warnings()).toContain(name)
  expect(await chat.run('/klip 1')).toBe('Theirs')
  expect(await chat.run('/clip 1')).toMatch(/session-/)
  expect(await chat.run('/offload')).toContain('has taken')

  await startWith({ insert: [{ ...entry, disabled: true }] })
  await switchOn('rival')
  await expect.poll(warnings).toMatch(/failed to load because it also wants offload_list/)
  expect(await chat.tool('offload_list', {})).not.toBe('Theirs')

  // Started together, either may come first with each name.
  await startWith({ insert: [entry] })
  await expect.poll(warnings).toMatch(/Another plugin/)
  await chat.run('/offload 1')
  expect(resultsIn(await chat.say('Next'))).toEqual(['t2'])
})
