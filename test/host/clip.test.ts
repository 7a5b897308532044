import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { DEFAULT_TABLES } from '../../src/engine.ts'
import { sentBy } from '../../testbed/log.ts'
import { madeUp } from '../../testbed/secrets.ts'
import { pieces, textOf } from '../../testbed/wire.ts'
import { EDITS, operation, play, SEED, turnsBy } from '../property/scripts.ts'
import {
  blocksOf,
  chatWith,
  gauge,
  held,
  image,
  imagesIn,
  ownHost,
  readCall,
  resultsIn,
  sharingRestarts,
  times,
  useHost,
  work,
  written,
} from './helpers.ts'

const host = await useHost({
  patch: [{ id: 'llm-deepseek', config: { maxImagesPerRequest: 2, imageOffloadCountQuantum: 1 } }],
})
const itAcross = sharingRestarts(host)

const sizeOf = (chat) => chat.requests.at(-1).hitTokens + chat.requests.at(-1).missTokens

describe('/klip', () => {
  it("makes a named session of the chosen turns in the source's workspace, and leaves the source as it is", async () => {
    host.model.title = 'Shop work'
    const source = await chatWith(host, 7)
    host.model.title = undefined
    const before = await written(source)
    const answer = await source.run('/klip 1..3,7')
    expect(answer).toMatch(/turns 1\.\.3,7.*\n.*KLIP Shop work\n.*tokens/)
    expect(await written(source)).toEqual(before)

    const child = host.chat(/session-[\w-]+/.exec(answer)[0])
    expect((await child.summary()).projections.values.title).toBe('KLIP Shop work')
    const ids = await host.inside(({ ctx }) => ctx.get('workspaceRegistry').list()[0].sessionIds)
    expect(ids).toEqual(expect.arrayContaining([source.id, child.id]))
    const sent = pieces(source.requests.at(-1).body)
    const first = pieces(await child.say('Go on'))
    const upTo = (mark) => sent.findIndex((piece) => piece.includes(mark))
    const expected = [...sent.slice(0, upTo('t4-prompt')), ...sent.slice(upTo('t7-prompt'))]
    expect(first.slice(0, expected.length)).toEqual(expected)
    expect((await child.get('state')).turns.map(({ turn, prompt }) => `${turn} ${prompt}`)).toEqual([
      '1 t1-prompt',
      '2 t2-prompt',
      '3 t3-prompt',
      '4 t7-prompt',
      '5 Go on',
    ])
  })

  it('lists, previews and refuses without writing, and takes a title', async () => {
    const source = await chatWith(host, 2)
    const sessions = (await host.sessions()).length
    expect(await source.run('/klip')).toMatch(
      /1\.\.3,7[\s\S]*--redact[\s\S]*1\. t1-prompt · [\d,]+ tokens\n2\. t2-prompt/,
    )
    expect(await source.run('/klip 2 --dry-run')).toMatch(/^Preview: would clip turn 2/)
    expect(await source.command('/klip 1, 3')).toEqual({
      kind: 'error',
      text: expect.stringMatching(/^"3" .*2 finished turns/),
    })
    expect((await (await host.newChat()).command('/klip 1')).text).toMatch(/no finished turn/)
    expect(await host.sessions()).toHaveLength(sessions + 1)
    expect((await (await source.klip('2 --title <b>Mine</b>')).projections()).title).toBe('<b>Mine</b>')
  })

  it('has a rule for every event type that the host knows', async () => {
    const known = await host.inside(async ({ load }) => [
      ...(await load('@deepseek-ai/dsh-session')).KNOWN_SESSION_EVENT_TYPES,
    ])
    expect(known.length).toBeGreaterThan(50)
    expect(known.filter((type) => !DEFAULT_TABLES.seqRules[type])).toEqual([])
  })

  it("follows the user's rules, and stores no seed that the host would refuse", async () => {
    const seqRules = { 'step/start': { rules: [{ kind: 'skip-n', n: 0 }] } }
    const other = await ownHost({ patch: [{ id: 'context-clip', config: { seqRules } }] })
    expect((await (await chatWith(other, 1)).command('/klip 1')).text).toMatch(/would not reopen/)
    expect(await other.sessions()).toHaveLength(1)
  })

  itAcross('makes children of random logs that reopen after a restart and take a turn', async (restart) => {
    const scripts = fc.tuple(fc.array(operation([...EDITS, 'compact']), { minLength: 12, maxLength: 30 }), fc.nat(1023))
    const children = []
    for (const [operations, bits] of fc.sample(scripts, { seed: SEED, numRuns: 15 })) {
      const { log, turns } = play(operations)
      const chosen = turnsBy(log, bits)
      const { sessionId } = await (await host.storeChat(log.events)).post('klip', { range: chosen.join() })
      children.push({ chat: host.chat(sessionId), marks: chosen.map((turn) => turns[turn - 1].mark) })
    }
    await restart()
    for (const { chat, marks } of children) {
      const texts = sentBy(await chat.log())
        .slice(1)
        .flatMap(({ content }) => content.flatMap(({ text }) => text ?? []))
      const sent = textOf(await chat.say('Go on'))
      for (const text of texts) expect(sent).toContain(text)
      expect(marks).toEqual(expect.arrayContaining(sent.match(/mark\d+x/g) ?? []))
    }
    await restart()
    for (const { chat } of children) await chat.say('Again')
  })
})

describe('options', () => {
  it('--find, --full, --lean and --into give the next request what they say, after a restart too', async () => {
    host.model.title = 'Stock work'
    const source = await chatWith(host, 3)
    host.model.title = undefined
    await source.run('/offload 1')
    const [found, full, lean] = [
      await source.klip('.. --find t2'),
      await source.klip('.. --full'),
      await source.klip('.. --lean'),
    ]
    const target = await chatWith(host, 0)
    await work(target, 'billing')
    await source.run('/klip 1..2 --into billing')
    const { tokens } = await source.post('klip', { range: '..', lean: true, dryRun: true })
    await host.restart()

    expect(await source.run('/klip 1 --dry-run')).toMatch(/Title: KLIP 1 · Stock work/)
    expect(Math.abs((await lean.projections()).contextPressure.projectedTokens - tokens)).toBeLessThan(50)
    expect(resultsIn(await found.say('Go on'))).toEqual(['t2'])
    expect(resultsIn(await full.say('Go on'))).toEqual(['t1', 't2', 't3'])
    const folded = await lean.say('Go on')
    expect([resultsIn(folded), textOf(folded).match(/t\d-(prompt|answer)/g).length]).toEqual([[], 6])
    await lean.run('/restore all')
    expect(resultsIn(await lean.say('Again'))).toEqual(['t1', 't2', 't3'])

    expect(target.requests).toHaveLength(2)
    const told = await work(target, 'next')
    expect(textOf(told)).toMatch(/<record>[\s\S]*t1-prompt[\s\S]*Read: [\s\S]*t2-answer\n<\/record>[\s\S]*next-prompt/)
    expect(resultsIn(told)).toEqual(['billing', 'next'])
    await target.run('/offload 2')
    expect(textOf(await target.say('Go on'))).not.toContain('</record>')
  })

  it("--workspace gives the clip that folder, its instructions and the narrower side's permissions", async () => {
    const folder = join(host.home, 'billing-app')
    mkdirSync(folder)
    writeFileSync(join(folder, 'AGENTS.md'), 'RULES of billing')
    host.file('AGENTS.md', 'RULES of the shop')
    const { workspace } = await host.rpc('workspace/create', { request: { path: folder } })
    const source = await chatWith(host, 1)
    await source.tool('working_directory', { cd: join(host.folder, 'files') })
    await source.run('/permission danger-full-access')
    expect(await source.run('/klip .. --workspace Billing --dry-run')).toMatch(
      /works in billing-app.*\n.*narrowed to workspace-write/,
    )
    const children = { 'workspace-write': await source.klip('.. --workspace billing-app') }
    await source.run('/permission read-only')
    children['read-only'] = await source.klip(`.. --workspace ${folder}`)
    expect((await source.command('/klip 1 --workspace nowhere')).text).toMatch(
      /no workspace "nowhere"[\s\S]*billing-app/,
    )
    await host.restart()

    for (const [preset, child] of Object.entries(children)) {
      const sent = textOf(await child.say('Go on'))
      expect(sent.match(/RULES of [a-z ]+/g)).toEqual(['RULES of billing'])
      expect(sent).toContain(`The working folder has changed to "${folder}"`)
      expect(sent.match(/file policy: [\w-]+/g).at(-1)).toBe(`file policy: ${preset}`)
      expect(await child.projections()).toMatchObject({
        workingDirectory: folder,
        permissions: { currentValue: preset },
      })
      expect((await child.get('workspaces')).workspaces.find(({ current }) => current).id).toBe(workspace.workspaceId)
    }
    await host.rpc('workspace/delete', { request: { workspaceId: workspace.workspaceId } })
  })

  itAcross(
    '--redact, M10: the child takes a turn on providers that sign reasoning, or tie it to its history',
    async (restart) => {
      const [token, name] = [`ghp_${madeUp(36)}`, 'Zoë "Z" Quist']
      const clips = []
      for (const model of [[], ['claude-opus-4-5', 'anthropic'], ['claude-opus-5-5', 'opencode']]) {
        const source = await host.newChat()
        if (model.length > 0) await source.selectClaude(...model)
        await work(source, 't1')
        const words = `${name} has ${token}`
        const calls = [readCall(source, words), { name: 'grep', input: { pattern: words } }]
        await source.say(words, [
          ...(model.length > 0 ? [] : [{ status: 500 }]),
          { reasoning: words, calls },
          { reasoning: words, text: words },
        ])
        const redacted = await source.post('klip', { range: '2', redact: [name] })
        const plain = await source.post('klip', { range: '2' })
        expect(redacted.secrets).toEqual([
          { kind: 'text', count: 1 },
          { kind: 'github', count: 1 },
        ])
        expect([redacted.dropsReasoning, plain.dropsReasoning]).toEqual([model.length > 0, model[1] === 'opencode'])
        clips.push([host.chat(redacted.sessionId), host.chat(plain.sessionId)])
      }
      await (await host.newChat()).selectModel('deepseek-flash', 'high')
      await restart()
      for (const [redacted, plain] of clips) {
        expect(textOf(await redacted.say('Go on'))).toContain('[redacted] has [redacted]')
        expect(JSON.stringify(await redacted.log())).not.toMatch(/ghp_|Quist/)
        expect(textOf(await plain.say('Go on'))).toContain(token)
      }
    },
  )
})

describe('cases', () => {
  itAcross(
    'L3: jobs, subagents and goals of a turn that is left out are stubs, in a clip of a clip too',
    async (restart) => {
      const source = await host.newChat()
      await source.run('/permission danger-full-access')
      const start = [
        { name: 'bash', input: { description: 'Deploy', command: 'sleep 0.3; echo HIDDEN', run_in_background: true } },
        { name: 'subagent', input: { description: 'HIDDEN', prompt: 'Look' } },
        { name: 'create_goal', input: { objective: 'HIDDEN plan', max_goal_rounds: 1 } },
      ]
      await source.send('HIDDEN start', [{ calls: start }])
      const kinds = async () =>
        (await source.log()).flatMap(({ type, data }) => (type === 'user/message' ? data.source.kind : []))
      await expect.poll(kinds).toEqual(expect.arrayContaining(['tool-jobs', 'subagent-settled', 'goal']))
      await source.idle()
      await source.say('What runs?', [
        { calls: ['job_list', 'list_agents', 'get_goal'].map((name) => ({ name, input: {} })) },
      ])

      const whole = await source.klip('..')
      const children = [await source.klip('not 1'), await whole.klip('not 1')]
      await restart()
      expect(times(textOf(await whole.say('Go on')), 'HIDDEN')).toBe(
        times(textOf(source.requests.at(-1).body), 'HIDDEN'),
      )
      for (const child of children) {
        expect(textOf(await child.say('Go on'))).toContain('Left out of this clip')
        expect(JSON.stringify(await child.log())).not.toContain('HIDDEN')
      }
    },
  )

  it("C1: a child has the source's present permissions", async () => {
    const source = await chatWith(host, 1)
    await source.run('/permission danger-full-access')
    await work(source, 't2')
    await source.run('/permission read-only')
    await work(source, 't3')
    for (const range of ['1,3', '1', '3..']) {
      const child = await source.klip(range)
      const policies = textOf(await child.say('Go on')).match(/file policy: [\w-]+/g)
      expect(policies.at(-1)).toBe('file policy: read-only')
      expect((await child.projections()).permissions.currentValue).toBe('read-only')
    }
  })

  it("C2: a child has the source's model, effort and tools, and a working picker", async () => {
    const source = await chatWith(host, 1)
    await source.selectModel('deepseek-v4-pro', 'max')
    const last = await work(source, 't2')
    await (await host.newChat()).selectModel('deepseek-flash', 'high')
    const child = await source.klip('2..')
    expect(await child.say('One')).toMatchObject({
      model: 'deepseek-v4-pro',
      output_config: { effort: 'max' },
      tools: last.tools,
    })
    await child.selectModel('deepseek-flash', 'high')
    expect((await child.say('Two')).model).toBe('deepseek-flash')
  })

  itAcross('C3: nothing of an excluded turn is in the child', async (restart) => {
    const source = await host.newChat()
    await work(source, 'MARKER1')
    await work(source, 'kept2')
    await work(source, 'MARKER3')
    await source.run('/offload')
    await source.run('/offload 1..3')
    const calls = [
      { name: 'load_context', input: { tombSeq: 'b1' } },
      { name: 'load_context', input: { query: 'result' } },
    ]
    expect(textOf(await source.say('kept4', [{ calls }]))).toContain('MARKER3-result')
    await work(source, 'MARKER5')
    await source.post('ask-ai', { range: '5' })
    await source.say('kept6', [{ calls: ['offload_list', 'offload_candidates'].map((name) => ({ name, input: {} })) }])
    await work(source, 'MARKER7')
    expect((await source.projections()).title).toContain('MARKER1')

    const child = await source.klip('2,4,6')
    await restart()
    await child.run('/pin')
    expect(JSON.stringify(await child.log())).not.toContain('MARKER')
    expect(await child.projections()).toMatchObject({
      title: 'KLIP kept2-prompt',
      inbox: { 'next-turn': [], 'next-step': [] },
    })
    expect(child.requests).toEqual([])
    expect(textOf(await child.say('Go on'))).toContain('Left out of this clip')
  })

  it('C4: a child without turn 1 has the system prompt and the instructions once, across restarts', async () => {
    host.file('AGENTS.md', 'INSTRUCTIONS for all work')
    const source = await chatWith(host, 2)
    const child = await source.klip('2')
    for (const prompt of ['One', 'Two', 'Three']) {
      const body = await child.say(prompt)
      expect(times(JSON.stringify(body), 'You are an AI agent')).toBe(1)
      expect(times(textOf(body), 'INSTRUCTIONS for all work')).toBe(1)
      await host.restart()
    }
  })

  itAcross('C5: a summary comes only with all that it covers', async (restart) => {
    const source = await chatWith(host, 3)
    await source.run('/compact')
    await work(source, 't4')
    const whole = await source.klip('..')
    expect(await source.run('/klip 2,4 --dry-run')).toMatch(/originals come instead: turn 2, [\d,]+ tokens/)
    const part = await source.klip('2,4')
    for (const chat of [source, whole, part]) await chat.say('Go on')
    expect(sizeOf(whole)).toBeLessThanOrEqual(sizeOf(source))
    expect(times(textOf(whole.requests[0].body), 'SUMMARY')).toBe(1)
    expect(resultsIn(part.requests[0].body)).toEqual(['t2', 't4'])
    await restart()
    expect(JSON.stringify(await part.log())).not.toMatch(/SUMMARY|compaction\/|"compact"/)
    expect((await whole.log()).filter(({ type }) => type === 'compaction/summary')).toHaveLength(1)
  })

  itAcross('C6: blocks follow the turns that they hide', async (restart) => {
    const source = await chatWith(host, 4)
    const gate = held()
    await source.send('t5-prompt', [gate.step])
    await gate.reached
    await source.run('/offload 1..2')
    gate.release()
    await source.idle()
    const children = [await source.klip('1..2'), await source.klip('2,4'), await source.klip('5')]
    await restart()
    const turns = await Promise.all(children.map(async (child) => (await blocksOf(child)).map((block) => block.turns)))
    expect(turns).toEqual([[[1, 2]], [[1]], []])
    expect((await children[1].post('read', { tombSeq: 'b1' })).text.match(/t\d-result/g)).toEqual(['t2-result'])
    expect(resultsIn(await children[1].say('Go on'))).toEqual(['t4'])
    await children[1].run('/restore b1')
    expect(resultsIn(await children[1].say('Go on'))).toEqual(['t2', 't4'])
  })

  itAcross('C7: clips of clips and of running sessions hold finished turns and no stale rows', async (restart) => {
    const source = await chatWith(host, 2)
    await source.klip('1')
    await work(source, 't3')
    const gate = held()
    await source.send('RUNNING', [gate.step])
    await gate.reached
    expect((await source.command('/klip 4')).kind).toBe('error')
    const child = await source.klip('..')
    gate.release()
    await source.idle()
    expect(JSON.stringify(await child.log())).not.toMatch(/RUNNING|command\//)
    const grandchild = await child.klip('..2')
    await restart()
    expect((await grandchild.projections()).title).toMatch(/^KLIP 1\.\.2( \(\d\))? · t1-prompt$/)
    expect(JSON.stringify(await grandchild.log())).not.toContain('command/')
    expect(resultsIn(await grandchild.say('Go on'))).toEqual(['t1', 't2'])
  })

  itAcross('C8: any turn can be left out', async (restart) => {
    const source = await chatWith(host, 1, 100)
    const folder = join(host.folder, 'inner')
    mkdirSync(folder, { recursive: true })
    const turns = async () => (await source.projections()).sessionStats.turns

    await source.say('A goal', [{ calls: [{ name: 'create_goal', input: { objective: 'Tidy', max_goal_rounds: 2 } }] }])
    await expect.poll(turns).toBe(4)
    await source.idle()
    await source.say('A retry', [{ status: 500 }])
    await source.say([{ type: 'text', text: 'Two images' }, image(1), image(2)])
    expect(imagesIn(await source.say([{ type: 'text', text: 'One too many' }, image(3)]))).toHaveLength(2)
    await host.inside(async ({ ctx, load }) => {
      const { defineTool } = await load('@deepseek-ai/dsh-tools')
      const output = { schema: { type: 'string' }, render: () => [] }
      ctx
        .get('tools')
        .register(defineTool({ name: 'late_tool', description: 'Late', parameters: {}, output, execute: () => '' }))
    })
    await source.say('A new tool')
    const gate = held()
    await source.send('Aborted', [gate.step])
    await gate.reached
    await host.rpc('session/cancel', { request: { sessionId: source.id } })
    gate.release()
    await source.idle()
    await source.tool('subagent', { description: 'Look', prompt: 'Look around' })
    await expect.poll(async () => (await host.sessions()).some(({ running }) => running)).toBe(false)
    await source.tool('working_directory', { cd: folder })
    await source.selectModel('deepseek-v4-pro', 'high')
    await source.say('Another model')
    await (await host.newChat()).selectModel('deepseek-flash', 'high')
    await source.run('/plan')
    await source.say('Planning')
    await source.say('The last')
    const types = (await source.log()).map(({ type }) => type)
    expect(types).toEqual(
      expect.arrayContaining([
        'goal/change',
        'llm/retry',
        'image/offload',
        'developer/message',
        'subagent/catalog',
        'working-directory/change',
        'plan/mode',
      ]),
    )

    const numbers = Array.from({ length: await turns() }, (_, index) => index + 1)
    const children = []
    for (const range of numbers.flatMap((turn) => [`not ${turn}`, `${turn}`])) {
      const clip = await source.post('klip', { range })
      children.push({ range, clip, chat: host.chat(clip.sessionId) })
    }
    await restart()
    for (const { range, clip, chat } of children) {
      const { plan, workingDirectory, contextPressure } = await chat.projections()
      expect({ range, plan: plan.active, workingDirectory }).toEqual({ range, plan: true, workingDirectory: folder })
      if (contextPressure.projectedTokens)
        expect(Math.abs(contextPressure.projectedTokens - clip.tokens), range).toBeLessThan(50)
      expect((await chat.say('Go on')).model).toBe('deepseek-v4-pro')
      const { messageTokens, recount } = await gauge(chat)
      expect(messageTokens, range).toBe(recount)
    }
    await restart()
    for (const { chat } of children) expect((await chat.log()).length).toBeGreaterThan(0)
  })
})
