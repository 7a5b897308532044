import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { sourceFile } from '../../testbed/sample.ts'
import { chatWith, resultsIn, useHost, work } from './helpers.ts'

const host = await useHost()

it('K14: a write over a file that was read only in folded steps needs a new read or a restore; an edit does not', async () => {
  const chat = await host.newChat()
  const [a, b] = ['a', 'b'].map((name) => host.file(`${name}.ts`, `// marker\n${sourceFile('shop', 40)}`))
  const write = (file_path) => chat.tool('write', { file_path, content: '// new' })
  await chat.say('Read both', [{ calls: [a, b].map((file_path) => ({ name: 'read', input: { file_path } })) }])
  await chat.run('/offload 1')

  await chat.tool('edit', { file_path: a, old_string: '// marker', new_string: '// edited' })
  for (const path of [a, b]) expect(await write(path)).toMatch(/offloaded — read the file, then retry/)
  expect(readFileSync(a, 'utf8')).toMatch(/^\/\/ edited[\s\S]*shopRule/)

  await chat.tool('read', { file_path: a })
  await write(a)
  await chat.run('/restore 1')
  await write(b)
  expect([a, b].map((path) => readFileSync(path, 'utf8'))).toEqual(['// new', '// new'])
})

it('K18: each request follows the log when a restored part is cut while a request is on its way', async () => {
  const chat = await chatWith(host, 2)
  for (const line of ['/offload 1', '/restore 1']) await chat.run(line)
  await host.inside(({ ctx }, id) => {
    const stop = ctx.on(
      'llm/stream',
      async function* (options, next) {
        if (options.sessionId === id) {
          stop()
          await ctx.get('commands').execute(ctx.get('agents').get(id), '/offload 1', [], options.signal)
        }
        yield* next()
      },
      { prepend: true },
    )
  }, chat.id)
  const before = chat.requests.length
  await work(chat, 't3')
  const bodies = chat.requests.slice(before).map(({ body }) => body)
  expect(bodies.map(resultsIn)).toEqual([
    ['t1', 't2'],
    ['t2', 't3'],
  ])
  expect(JSON.stringify(bodies)).not.toContain('<record>')
})

it('describes its commands in the language of the page', async () => {
  const chat = await host.newChat()
  const described = async (lang) => {
    await chat.get('revision', { lang })
    return (await host.rpc('commands/list', { agentId: chat.id })).find(({ name }) => name === 'klip').description
  }
  expect(await described('zh')).toMatch(/会话/)
  expect(await described('en')).toMatch(/session/)
})
