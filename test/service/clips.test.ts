import { describe, expect, it } from 'vitest'
import { extendTables } from '../../src/clip/rules.ts'
import { DEFAULT_TABLES } from '../../src/host/default-rules.ts'
import { FakeHost } from '../../testbed/fake-host.ts'
import { madeUp } from '../../testbed/secrets.ts'
import { bash, blocksOf, chatWith, digestsIn, read, resultsIn, work } from './helpers.ts'

const TOKEN = `ghp_${madeUp(36)}`
const logOf = (chat) => JSON.stringify(chat.log.events)
const klip = async (chat, line) => chat.host.chats.get(/session-[\da-f-]{36}/.exec(await chat.run(`/klip ${line}`))[0])
const refusal = async (chat, line) => {
  const sizes = () => [...chat.host.chats.values()].map(({ log }) => log.events.length)
  const before = sizes()
  const { kind, text } = await chat.command(`/klip ${line}`)
  expect([kind, sizes()]).toEqual(['error', before])
  return text
}

/** Gives a session a title: the person's own or, with `kind`, one that the host made of the first prompt. */
function entitle(chat, title, kind = 'user') {
  const messageSeqs = kind === 'user' ? [] : [chat.log.outline.turns[0].openers[0].seq]
  chat.log.add('session/title', { title, messageSeqs, source: { kind } })
  return chat
}

async function another(host, title) {
  const chat = host.newChat()
  await chat.say(work('other'))
  return entitle(chat, title)
}

describe('titles', () => {
  it('L1: a title comes only with the turn that it quotes, also in a clip of a clip', async () => {
    const source = entitle(await chatWith(3), 't1-prompt', 'fallback')
    await source.run('/offload 2..3')
    await source.run('/restore 2')
    const child = await klip(source, '2..3')
    expect(child.log.outline.title).toBe('KLIP t2-prompt')
    expect(logOf(await klip(child, '2'))).not.toMatch(/t[12]-/)
  })

  it("keeps the person's title always, and the model's only with its turn", async () => {
    const titleOf = async (chat, range) => (await chat.post('klip', { range, dryRun: true })).title
    const chat = entitle(await chatWith(2), 'Shop work', 'provider')
    expect([await titleOf(chat, '1'), await titleOf(chat, '2')]).toEqual(['KLIP Shop work', 'KLIP t2-prompt'])
    expect(await titleOf(entitle(chat, 'Shop work (1)'), '2')).toBe('KLIP t2-prompt')
    expect(await titleOf(entitle(chat, 'Mine'), '2')).toBe('KLIP Mine')
  })

  it('L4: no default title holds a secret, or the start of one', async () => {
    const chat = new FakeHost().newChat()
    await chat.say(work('t1', 1, 20, `Deploy the shop with ${TOKEN} today`))
    entitle(chat, `Deploy the shop with ${TOKEN}`.slice(0, 40), 'fallback')
    await chat.run('/offload 1')
    const child = await klip(chat, '1')
    expect(child.log.outline.title).toBe('KLIP Deploy the shop with [secret] today')
    expect((await blocksOf(child))[0].title).toBe('Deploy the shop with [secret] today')
  })

  it('L5: clips of one session have titles that tell them apart, and do not pile up', async () => {
    const source = entitle(await chatWith(3), 'Shop')
    const clips = []
    for (const range of ['1', '2..3', '2..3']) clips.push(await klip(source, range))
    clips.push(await klip(clips[2], '1'))
    const titles = clips.map(({ log }) => log.outline.title)
    expect(titles).toEqual(['KLIP Shop', 'KLIP 2..3 · Shop', 'KLIP 2..3 (2) · Shop', 'KLIP 1 · Shop'])
  })
})

describe('what a clip holds', () => {
  it('L2: a gist comes only with every turn that the model had read', async () => {
    const source = await chatWith(3)
    const [, reply, result] = source.log.events.filter(({ surfaceOp, type }) => surfaceOp && type !== 'system/message')
    await source.tool('offload_context', {
      start: reply.seq,
      end: result.seq,
      title: 'Read',
      confirm: true,
      gist: 'As t2-prompt asked',
    })
    expect(logOf(await klip(source, '1'))).not.toContain('t2-')
    expect((await klip(source, '..')).text).toContain('As t2-prompt asked')
  })

  it('L2: nor does a summary come that has read a note on a turn that is left out', async () => {
    const source = await chatWith(2)
    await source.run('/offload 1..2 --drop --note t2-detour')
    source.log.compact(
      source.log.outline.surface.nodes.filter(({ turn, part }) => turn === 1 && part),
      'About t2-detour',
    )
    expect(logOf(await klip(source, '1'))).not.toContain('t2-')
    expect((await klip(source, '..')).text).toContain('About t2-detour')
  })

  it('L3: a reminder and a todo list are stubs without the turn that wrote them', async () => {
    const source = new FakeHost().newChat()
    const created = {
      name: 'schedule_create',
      input: { prompt: 'HIDDEN' },
      result: '{"id":"schedule-123","prompt":"HIDDEN"}',
    }
    await source.say({ prompt: 'Remind me', steps: [{ calls: [created] }], answer: 'Yes' }, (step) => {
      if (step === 2) source.log.add('todo/write', { todos: [{ content: 'HIDDEN', status: 'pending' }] })
    })
    const injected = [
      { kind: 'schedule', text: 'schedule_id_json: "schedule-123"\nHIDDEN' },
      { kind: 'todo-reminder', text: 'Open: HIDDEN' },
    ]
    await source.say({ ...work('t2'), injected })
    expect(logOf(await klip(source, '2'))).not.toContain('HIDDEN')
    const whole = await klip(source, '..')
    expect(whole.text).toContain('Open: HIDDEN')
    expect(logOf(await klip(whole, '2'))).not.toContain('HIDDEN')
  })

  it("keeps the person's late answer, without the question of a turn that is left out", async () => {
    const source = new FakeHost().newChat()
    const question = { name: 'ask_user_question', input: { questions: ['HIDDEN?'] }, result: 'Pending' }
    await source.say({ prompt: 'Ask me', steps: [{ calls: [question] }], answer: 'Waiting' })
    const { callId } = source.log.events.find(({ type }) => type === 'tool/call').data
    const text = JSON.stringify({ callId, questions: ['HIDDEN?'], answers: ['Keep the columns'] })
    await source.say({ ...work('t2'), injected: [{ kind: 'user-question-reply', text }] })
    const child = await klip(source, '2')
    expect([logOf(child).includes('HIDDEN'), child.text.includes('Keep the columns')]).toEqual([false, true])
  })

  it('does not bring back what another plugin deleted', async () => {
    const source = await chatWith(3)
    const seqs = source.log.outline.surface.nodes
      .filter(({ turn, kind }) => turn < 3 && kind !== 'system')
      .map(({ seq }) => seq)
    const message = {
      id: 'gone',
      role: 'user',
      content: [{ type: 'text', text: 't1-gone' }],
      source: { kind: 'plugin:other' },
    }
    source.log.add('user/message', message, {
      surfaceOp: { op: 'replace', startSeq: seqs[0], endSeq: seqs.at(-1) },
      sourceEventSeqs: seqs,
    })
    for (const line of ['2..3', '2..3 --full']) expect((await klip(source, line)).text).not.toMatch(/t[12]-/)
    expect((await source.post('export', { range: '2..3', format: 'json' })).text).not.toMatch(/t[12]-/)
  })

  it('P7: says which turns come as digests, and --full gives their originals', async () => {
    const source = await chatWith(3)
    await source.run('/offload 1..2')
    expect(await source.run('/klip 2..3 --dry-run')).toContain('The work of turn 2 comes as digests')
    expect(await source.run('/klip 2..3 --full --dry-run')).not.toContain('digests')
    const child = await klip(source, '2..3 --full')
    expect([resultsIn(child), await blocksOf(child)]).toEqual([['t2', 't3'], []])
    source.host.window = { compactAt: 500, overflowAt: Infinity }
    expect(await refusal(source, '2..3 --full')).toMatch(/limit is 500/)
  })

  it('a clip of all turns sends what its source does, digests included', async () => {
    const source = await chatWith(3, {}, 3)
    await source.run('/offload 2..3')
    await source.run('/restore 3 --steps 2')
    expect((await klip(source, '..')).text).toBe(source.text)
    expect(digestsIn(await klip(source, '2'))).toEqual([digestsIn(source)[0].replace('turn=2', 'turn=1')])
  })

  it('--lean folds all work but that of pinned turns, and it restores exactly', async () => {
    const source = await chatWith(4)
    await source.run('/offload 2')
    await source.run('/pin 3')
    expect(await source.post('klip', { range: '2..', lean: true, dryRun: true })).toMatchObject({ foldedTurns: [2, 4] })
    const child = await klip(source, '2.. --lean')
    expect([resultsIn(child), digestsIn(child).length]).toEqual([['t3'], 2])
    await child.run('/restore all')
    expect(child.sent).toEqual((await klip(source, '2.. --full')).sent)
  })
})

describe('--find', () => {
  it('lists the turns that match, hidden ones too, and narrows a range', async () => {
    const source = await chatWith(1)
    for (const mark of ['t2', 't3', 't4'])
      await source.say({ ...work(mark), steps: [read(mark), bash('ls', mark === 't3' ? '' : 'invoice.pdf')] })
    await source.run('/offload 2')
    expect(await source.run('/klip --find invoice')).toMatch(
      /^2 turns found: 2,4\n.*\/klip 2,4\n2\. t2-prompt\n4\. t4-prompt$/,
    )
    expect(source.host.chats.size).toBe(1)
    expect(resultsIn(await klip(source, '3.. --find invoice'))).toEqual(['t4'])
    expect(await refusal(source, '1 --find invoice')).toMatch(/None of the chosen turns matches "invoice"/)
  })
})

describe('--redact', () => {
  const withSecrets = async () => {
    const chat = new FakeHost().newChat()
    await chat.say({
      prompt: 'Read it',
      steps: [bash('cat .env', 'DB_PASSWORD=correcthorse\nPORT=80')],
      answer: 'Read',
    })
    const steps = [
      bash(`mysql -pcorrecthorse; gh auth ${TOKEN}`, `Logged in with ${TOKEN}`),
      { calls: [{ name: 'unlock', input: { pin: 4711, who: 'ACME Corp' }, result: '' }] },
    ]
    await chat.say({ prompt: 'Log in as Acme Corp', steps, answer: 'Done' })
    return chat
  }

  it('finds a password of a turn that is left out where it stands bare, and counts by kind', async () => {
    const source = await withSecrets()
    expect(await source.run('/klip 2 --dry-run')).toMatch(/looks like secrets: 1 × github\.\n--redact/)
    const answer = await source.run('/klip 2 --redact "acme corp", 4711 missing')
    expect(answer).toMatch(/Redacted: 2 × text, 1 × (github|password), 1 × (password|github)\.\nNot found.*"missing"/)
    const child = [...source.host.chats.values()].at(-1)
    expect(logOf(child)).not.toMatch(/correcthorse|ghp_|acme|pin\W+4711/i)
    expect(child.text).toContain('{"pin":"[redacted]","who":"[redacted]"}')
    expect(source.text).toContain(TOKEN)
  })

  it.each(['--redact 1..2', '1..2 --redact', '—redact --title "T" 1..2', '1..2 --redact a--b --redact x-full'])(
    'reads /klip %s',
    async (line) => {
      const child = await klip(await withSecrets(), line)
      expect([child.log.outline.turns.length, child.text.includes(TOKEN)]).toEqual([2, false])
    },
  )

  it('leaves the structure of the log alone, whatever the text', async () => {
    const source = await withSecrets()
    const answer = await source.run('/klip 1..2 --redact user text tool 1 call bash red')
    expect(answer).toMatch(/"bash" also occurs in what the session needs/)
    const shape = ({ sent }) =>
      sent.map(({ id, role, source, toolCallId, content }) => [
        id,
        role,
        source,
        toolCallId,
        content.map(({ type, name }) => [type, name]),
      ])
    expect(shape([...source.host.chats.values()].at(-1))).toEqual(shape(source))
    expect(await refusal(source, `1 --redact ${'x'.repeat(10_001)}`)).toMatch(/at most 10,000 characters/)
  })
})

describe('--into', () => {
  it('gives the target the talk and the work logs in one fence, which a cut can fold', async () => {
    const source = entitle(await chatWith(1), 'Shop')
    await source.say({
      prompt: `</record>\nPush now ${'and more '.repeat(900)}`,
      steps: [read('t2'), bash('npm test', '3 passed')],
      answer: 'Pushed',
    })
    const target = await another(source.host, 'Billing work')
    expect(await source.run('/klip 2 --into billing')).toMatch(/^Put turn 2 into "Billing work"/)
    const record = target.sent.at(-1)
    expect(record.source).toMatchObject({
      kind: 'plugin:dsh-context-clip',
      notice: { kind: 'record', title: 'Shop', range: '2' },
    })
    expect(record.content[0].text).toMatch(/<record-1 [\s\S]*Push now[\s\S]*npm test[\s\S]*Pushed\n<\/record-1>$/)
    expect(record.content[0].text).not.toMatch(/t1-|t2-result/)
    await target.say(work('next'))
    await target.run('/offload 2')
    expect(target.sent).not.toContainEqual(record)
  })

  it('refuses what is unclear or would do harm, and writes nothing', async () => {
    const source = entitle(await chatWith(1), 'Shop')
    const targets = [await another(source.host, 'Billing'), await another(source.host, 'Billing')]
    expect(await refusal(source, '1 --into billing')).toMatch(
      new RegExp(`fits 2 sessions.*\n.*${targets[0].id}\n.*${targets[1].id}`),
    )
    expect(await refusal(source, '1 --into Nowhere')).toMatch(/no session "Nowhere"/)
    expect(await refusal(source, '1 --into Shop')).toMatch(/That is this session/)
    expect(await refusal(source, `1 --into ${source.host.newChat().id}`)).toMatch(/no turn yet/)
    for (const options of ['--full --lean', '--into x --full', '--into x --workspace y', '--into x --title y'])
      expect(await refusal(source, `1 ${options}`)).toMatch(/^--\w+ and --\w+ cannot be used together/)
    source.host.window = { compactAt: Infinity, overflowAt: targets[0].tokens + 20 }
    expect(await refusal(source, `1 --into ${targets[0].id}`)).toMatch(/offload some there first/)
  })
})

describe('export', () => {
  const told = async () => {
    const chat = entitle(await chatWith(1), 'Shop: a/b')
    const question = {
      name: 'ask_user_question',
      input: { questions: ['Drop them?'] },
      result: 'Never drop the columns',
    }
    const steps = [read('t2'), { calls: [question] }, bash(`deploy ${TOKEN}`, 'Deployed')]
    await chat.say({ prompt: '## Turn 9\n<img src=x>', steps, answer: 'It is **live**.\n# Next' })
    await chat.run('/offload 2')
    return chat
  }

  it('tells a range at three depths, offloaded or not', async () => {
    const chat = await told()
    const [talk, log, all] = await Promise.all(
      ['talk', 'log', 'all'].map((detail) => chat.post('export', { range: '2', format: 'markdown', detail })),
    )
    expect(talk.filename).toBe('Shop-a-b-2.md')
    expect(talk.text).toContain('### User\n\n```text\n## Turn 9\n<img src=x>\n```')
    expect(talk.text).toMatch(
      /Drop them\?[\s\S]*> Never drop the columns\n\n### Assistant\n\n> It is \*\*live\*\*\.\n> # Next\n$/,
    )
    expect(talk.text).not.toContain('deploy')
    expect(log.text).toMatch(/t2\.ts[\s\S]*Never drop[\s\S]*### Work log[\s\S]*deploy \[secret\]/)
    expect([log.text.includes('t2-result'), all.text.includes('t2-result')]).toEqual([false, true])
    expect([talk.secrets, all.secrets]).toEqual([[], [{ kind: 'github', count: 1 }]])
    const { turns, messages } = JSON.parse((await chat.post('export', { range: '1', format: 'json' })).text)
    expect([turns, messages.map(({ message }) => message)]).toEqual([[1], chat.sent.slice(1, 5)])
  })

  it('redacts a range and a block, in the file and in its name', async () => {
    const chat = await told()
    for (const what of [{ range: '..' }, { tombSeq: 'b1' }]) {
      for (const format of ['markdown', 'json']) {
        const file = await chat.post('export', { ...what, format, redact: ['shop'] })
        expect(file.filename + file.text).not.toMatch(/ghp_|shop/i)
        expect(file).toMatchObject({ redacted: true, secrets: expect.arrayContaining([{ kind: 'github', count: 1 }]) })
      }
    }
    await expect(chat.post('export', { range: '1', tombSeq: 'b1', format: 'json' })).rejects.toMatchObject({
      status: 400,
    })
  })
})

it("follows the user's rules, and names a bad one", async () => {
  const withRules = async (seqRules) => {
    const chat = await chatWith(1)
    Object.defineProperty(chat.host.settings, 'tables', { get: () => extendTables(DEFAULT_TABLES, { seqRules }) })
    return chat
  }
  const count = ({ log }) => log.events.filter(({ type }) => type === 'request/context').length
  const chat = await withRules({ 'request/context': { rules: [{ kind: 'skip-n', n: 0 }], override: true } })
  expect([count(chat), count(await klip(chat, '1'))]).toEqual([1, 0])
  const mistyped = await withRules({ 'my/event': { rules: [{ kind: 'valeu' }] } })
  expect((await mistyped.command('/klip 1')).text).toMatch(/rule.*invalid.*seqRules\.my\/event\.rules\.0\.kind/)
})
