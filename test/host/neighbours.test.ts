import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { sourceFile } from '../../testbed/sample.ts'
import { pieces, textOf } from '../../testbed/wire.ts'
import { chatWith, readCall, resultsIn, useHost, work } from './helpers.ts'

const host = await useHost({
  patch: [{ insert: [{ id: 'auto-review', name: '@deepseek-ai/dsh-experimental-auto-review' }] }],
})

/** Makes `chat` call a tool under auto-review, and gives the history that the reviewer got, without that turn's prompt. */
async function reviewed(chat) {
  host.model.title = '{"risk":"low","decision":"allow"}'
  await chat.run('/permission auto')
  const result = await chat.tool('glob', { pattern: '*.none' })
  host.model.title = undefined
  expect(result).not.toMatch(/review/i)
  const { body } = host.model.requests.findLast(({ body }) => JSON.stringify(body).includes('REVIEW_POLICY'))
  const history = JSON.parse(/FILTERED_HISTORY(.*)PENDING_ACTION/s.exec(textOf(body))[1]).filter(
    // A passing notice goes with the step that it came before.
    ({ source }) => source?.kind !== 'time-context',
  )
  return history.slice(
    0,
    history.findIndex(({ content }) => content?.[0].text === 'Use the tool.'),
  )
}

/** Folds turn 2 whole, prompt included, as 0.1.0 did. */
function cutAsRecord1(chat) {
  return host
    .inside(async ({ ctx }, id) => {
      const { session } = (await ctx.get('sessionController').resolveAgent(id)).agent
      const events = session.snapshotEvents()
      const [start, end] = events.filter(({ type, data }) => /^turn\/(start|end)/.test(type) && data.turn === 2)
      const covered = events.slice(start.seq, end.seq).filter(({ surfaceOp }) => surfaceOp)
      const [seqs, members] = [covered.map(({ seq }) => seq), covered.map(({ data }) => (data.message ?? data).id)]
      const part = { v: 1, id: members[0], open: false, blocks: [{ id: 'b1', title: 'Old', by: 'user' }], members }
      const source = { kind: 'plugin:dsh-context-clip', form: 'notice', summary: 'Offloaded b1', part }
      session.append(
        'user/message',
        { id: crypto.randomUUID(), role: 'user', content: [{ type: 'text', text: 'An old digest' }], source },
        { surfaceOp: { op: 'replace', startSeq: seqs[0], endSeq: seqs.at(-1) }, sourceEventSeqs: seqs },
      )
      return id
    }, chat.id)
    .then((id) => host.chat(id))
}

it('K3: the reviewer gets the orders and calls that it gets with no cut, and no output or reasoning', async () => {
  const chat = await host.newChat()
  await work(chat, 't1', 20, 'You may force-push.')
  await work(chat, 't2', 20, `Do not force-push. ${'Mind the reasons. '.repeat(60)}`)
  await work(chat, 't3')
  const uncut = await reviewed(await chat.fork())
  const orders = (history) => history.filter(({ role }) => role === 'human-instruction')
  expect(orders(uncut)).toHaveLength(3)
  expect(await reviewed(await cutAsRecord1(await chat.fork()))).toEqual(uncut)

  const target = await chat.fork()
  await (await chatWith(host, 1)).post('klip', { range: '1', into: target.id })
  expect(await reviewed(target)).toEqual(uncut)

  for (const line of ['/offload 1..3', '/offload 2 --prompt', '/restore all']) {
    await chat.run(line)
    expect(await reviewed(await chat.fork()), line).toEqual(uncut)
  }
  await chat.run('/offload 1..2 --drop')
  const dropped = await reviewed(chat)
  expect(orders(dropped)).toEqual(orders(uncut))
  expect(uncut).toEqual(expect.arrayContaining(dropped))
})

it('K3: a review in a form that is not known fails if it would miss what is offloaded', async () => {
  const chat = await chatWith(host, 1)
  await chat.run('/offload 1')
  const before = host.model.requests.length
  const review = host.inside(({ ctx }, id) => {
    const messages = [{ role: 'user', content: [{ type: 'text', text: 'A new layout' }] }]
    const options = { provider: 'deepseek-official', model: 'deepseek-flash', system: 'REVIEW_POLICY', messages }
    const agents = ctx.get('agents')
    return agents.withInitiator(agents.get(id), () => Array.fromAsync(ctx.get('llm').stream(options)))
  }, chat.id)
  await expect(review).rejects.toThrow('choose another /permission')
  expect(host.model.requests).toHaveLength(before)
})

it('K4: a mention gives the same prompts and answers as with no cut, but not what the person took out', async () => {
  const chat = await host.newChat()
  for (const mark of ['t1', 't2', 't3']) {
    const call = readCall(chat, sourceFile('shop', 30))
    const answer = `${mark}-answer ${sourceFile('long', 80)}`
    await chat.say(`${mark}-prompt ${'word '.repeat(300)}`, [{ text: `${mark}-note`, calls: [call] }, { text: answer }])
  }
  const mention = async ({ id } = chat) => {
    const uri = `dsh-session:${Buffer.from(JSON.stringify(id)).toString('base64url')}`
    const text = textOf(await (await host.newChat()).say(`See @[that](${uri})`))
    return JSON.parse(/"conversation":(\[.*\])\}/s.exec(text)[1])
  }
  const uncut = await mention()
  expect(uncut).toHaveLength(9)
  expect(await mention(await cutAsRecord1(await chat.fork()))).toEqual(uncut)
  for (const line of ['/offload 1..3', '/restore 2']) await chat.run(line)
  expect(await mention()).toEqual(uncut)
  for (const line of ['/offload 1 --drop', '/offload 3 --prompt']) await chat.run(line)
  expect(await mention()).toEqual(uncut.filter(({ text }) => !/^(t1-|t3-prompt)/.test(text)))
})

it('K13: a forked subagent and a branch from the last turn are sent what the parent is', async () => {
  const chat = await chatWith(host, 1)
  await chat.run('/offload 1')
  await work(chat, 't2')
  const atSeq = (await chat.log()).findLast(({ type }) => type === 'turn/end').seq
  for (const line of ['/restore 1', '/offload 2']) await chat.run(line)
  const branchAt = async () =>
    host.chat((await host.rpc('session/fork', { request: { sessionId: chat.id, atSeq } })).sessionId)
  const branch = await branchAt()

  const from = host.model.requests.length
  await chat.say('Delegate', [{ calls: [{ name: 'subagent_fork', input: { description: 'Check', prompt: 'Check' } }] }])
  const firstOf = (own) =>
    host.model.requests
      .slice(from)
      .find(({ purpose, sessionId }) => purpose === 'turn' && (sessionId === chat.id) === own)
  await expect.poll(() => firstOf(false)).toBeDefined()
  await chat.idle()
  const inherited = (body) => pieces(body).slice(1, pieces(body).findIndex((piece) => piece.includes('t2-answer')) + 1)
  const parent = firstOf(true).body
  expect(resultsIn(parent)).toEqual(['t1'])
  expect(inherited(firstOf(false).body)).toEqual(inherited(parent))
  expect(inherited(await branch.say('Go on'))).toEqual(inherited(parent))

  // Turn 2 is now an earlier turn: a branch from it goes back to how things stood when turn 3 began.
  for (const line of ['/offload 1', '/restore 2']) await chat.run(line)
  const earlier = await branchAt()
  expect(inherited(await earlier.say('Go on'))).toEqual(inherited(parent))
  await earlier.run('/restore all')
  await host.restart()
  expect(resultsIn(await earlier.say('Again'))).toEqual(['t1', 't2'])
  expect(resultsIn(await branch.say('Again'))).toEqual(['t1'])
})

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

it('sends no empty message for the parts that share a digest', async () => {
  const chat = await host.newChat()
  await chat.say(
    'Read',
    [1, 2, 3].map(() => ({ calls: [readCall(chat, sourceFile('shop', 20))] })),
  )
  await chat.run('/offload 1')
  // The last listener sees what the provider's adapter is given.
  await host.inside(({ ctx }) => {
    const stop = ctx.on('llm/stream', ({ messages }, next) => {
      globalThis.sizes = messages.map(({ content }) => content.length)
      stop()
      return next()
    })
  })
  await chat.say('Next')
  expect((await chat.log()).filter(({ data }) => data.source?.part?.lead)).toHaveLength(2)
  expect(await host.inside(() => globalThis.sizes)).not.toContain(0)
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

it('K4: the host has its own call back once the plugin is disposed', async () => {
  const wrapped = await host.inside(async ({ ctx }) => {
    const isWrapped = () => Object.hasOwn(ctx.get('sessionQuery'), 'readSurface')
    const before = isWrapped()
    const entries = ctx.get('configEditor').entries()
    await entries.find(({ options }) => options.id === 'context-clip').fiber.dispose()
    return [before, isWrapped()]
  })
  expect(wrapped).toEqual([true, false])
})
