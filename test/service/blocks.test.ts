import { describe, expect, it } from 'vitest'
import { autoNotice } from '../../src/offload/notices.ts'
import { blocksOf, chatWith, digestsIn, read, resultsIn, work } from './helpers.ts'

const refused = (code) => ({ code })
const picture = async (chat) => (await blocksOf(chat)).map(({ id, turns }) => `${id} ${turns}`)

describe('commands', () => {
  it('offload with a price, list, preview and restore by range or id', async () => {
    const chat = await chatWith(4)
    const [events, nodes] = [chat.log.events.length, JSON.stringify(chat.log.outline.surface.nodes.map(Object.keys))]
    expect(await chat.run('/offload 1..2 --dry-run')).toMatch(/^Preview[\s\S]*pays back after \d+ requests/)
    expect([chat.log.events.length, JSON.stringify(chat.log.outline.surface.nodes.map(Object.keys))]).toEqual([
      events,
      nodes,
    ])
    expect(await chat.run('/offload 1-3 --title Early work')).toMatch(
      /^Offloaded turns 1\.\.3 as b1 "Early work"\.\nNext request: \S+ → \S+ tokens\.\nOne-off cache cost: \$/,
    )
    expect(resultsIn(chat)).toEqual(['t4'])
    await chat.run('/restore 2')
    expect([resultsIn(chat), await picture(chat)]).toEqual([['t2', 't4'], ['b1 1,3']])
    await chat.run('/restore B1')
    expect(resultsIn(chat)).toEqual(['t1', 't2', 't3', 't4'])
  })

  it('leave pinned turns, and refuse a cut that gains nothing', async () => {
    const chat = await chatWith(3)
    await chat.say({ prompt: 'Hi', answer: 'Hello' })
    await chat.run('/pin 2')
    for (const line of ['/offload 2', '/offload 2 --drop', '/offload 2 --prompt', '/offload 2 --steps 1'])
      expect((await chat.command(line)).text).toMatch(/^Pinned, so not cut/)
    expect((await chat.command('/offload 4')).text).toMatch(/^Nothing to gain/)
    expect(await chat.run('/offload 1..3')).toMatch(/left in place: turn 2/)
    expect(resultsIn(chat)).toEqual(['t2'])
    expect(await chat.run('/unpin all')).toBe('No turn is pinned.')
  })

  it.each(['/offload', '/offload --help', '/klip help', '/clip', '/restore ?', '/pin —help'])(
    'P6: %s starts with what it does and how',
    async (line) => {
      const [does, usage] = (await (await chatWith(2)).run(line)).split('\n')
      expect([does, usage]).toEqual([expect.stringMatching(/^[A-Z][\w ,]+$/), expect.stringMatching(/^\/\w+ <range>/)])
    },
  )

  it('P7: say which turns are skipped and which blocks are taken in, in the preview and in the answer', async () => {
    const chat = await chatWith(2)
    await chat.say({ prompt: 'Hi', answer: 'Hello' })
    await chat.run('/offload 2')
    for (const option of [' --dry-run', '']) {
      const answer = await chat.run(`/offload 1..3${option}`)
      expect(answer).toContain('It takes in what was offloaded before: b1 (turn 2).')
      expect(answer).toContain('Too small to gain, so left in place: turn 3.')
    }
  })

  it('B11: the second of two equal operations says so and writes nothing', async () => {
    const chat = await chatWith(3)
    for (const [line, message] of [
      ['/offload 1', /already offloaded, in b1/],
      ['/restore b1', /Nothing there is offloaded/],
      ['/offload 2 --drop', /already offloaded, in b2/],
    ]) {
      await chat.run(line)
      const events = chat.log.events.length
      expect(await chat.command(line)).toEqual({ kind: 'error', text: expect.stringMatching(message) })
      expect(chat.log.events).toHaveLength(events)
    }
  })
})

describe('below the turn', () => {
  it('cuts and restores steps, and each digest tells of exactly the steps that it hides', async () => {
    const chat = await chatWith(1, {}, 6)
    const before = chat.sent
    expect(await chat.run('/offload 1 --steps 2..5')).toMatch(/^Offloaded steps 2\.\.5 of turn 1 as b1/)
    expect(resultsIn(chat)).toEqual(['t1s1', 't1s6'])
    expect(await chat.run('/restore 1 --steps 2,4')).toMatch(/^Restored steps 2,4 of turn 1\./)
    expect(resultsIn(chat)).toEqual(['t1s1', 't1s2', 't1s4', 't1s6'])
    expect(digestsIn(chat).map((digest) => /steps=(\S+)>\nRead: (\S+)/.exec(digest).slice(1))).toEqual([
      ['3', '/src/t1s3.ts'],
      ['5', '/src/t1s5.ts'],
    ])
    expect(await blocksOf(chat)).toMatchObject([{ id: 'b1', steps: [3, 5] }])
    await chat.post('cancel', { range: '1', steps: '..' })
    expect(chat.sent).toEqual(before)
  })

  it('cuts finished steps of the running turn', async () => {
    const chat = await chatWith(0)
    await chat.say(work('t1', 4), (step) => step === 4 && chat.run('/offload -1 --steps ..2'))
    expect(resultsIn(chat)).toEqual(['t1s3', 't1s4'])
  })

  it.each([
    ['/offload 1 --steps 9', /turn 1 has 3 steps/],
    ['/offload 1 --steps 0', /turn 1 has 3 steps/],
    ['/offload 1 --steps two', /"two" is not a step/],
    ['/offload 1..2 --steps 1', /name one turn/],
    ['/restore b1 --steps 1', /"b1"/],
    [`/offload 1 --note ${'x'.repeat(2001)}`, /2,000 characters in a note/],
  ])('refuses bad steps and notes: %#', async (line, message) => {
    const chat = await chatWith(2, {}, 2)
    expect(await chat.command(line)).toEqual({ kind: 'error', text: expect.stringMatching(message) })
    expect(await blocksOf(chat)).toEqual([])
  })

  it('cuts a pasted prompt and leaves its turn, says so first, and no later cut takes a restored one', async () => {
    const chat = await chatWith(0)
    await chat.say(work('t1', 1, 20, `Here is the log:\n${'a line of the log\n'.repeat(900)}`))
    const before = chat.sent
    expect(await chat.run('/offload 1 --prompt --dry-run')).toMatch(
      /the prompt of turn 1[\s\S]*Your own words in turn 1/,
    )
    await chat.run('/offload 1 --prompt --note only the first line matters')
    expect(resultsIn(chat)).toEqual(['t1'])
    expect(chat.sent[1].content[0].text).toMatch(
      /note: «only the first line matters»\n.*tokens, began «Here is the log: /,
    )
    expect(chat.tokens).toBeLessThan(1200)
    await chat.run('/restore 1 --prompt')
    expect(chat.sent).toEqual(before)
    await chat.run('/offload 1')
    expect(chat.sent[1]).toEqual(before[1])
  })

  it('drops a detour, older digests included, down to one marker and the note; Undo puts all back as it was', async () => {
    const chat = await chatWith(4)
    await chat.run('/offload 1..2')
    const cut = chat.text
    const preview = await chat.post('offload', { range: '2..3', drop: true, dryRun: true })
    expect(preview).toMatchObject({ dropped: true, personTurns: [2, 3], takenIn: [{ id: 'b1', turns: [2] }] })
    await chat.run('/offload 2..3 --drop --note Redis was a dead end')
    expect(chat.text).not.toMatch(/t[23]/)
    expect(digestsIn(chat)[1]).toMatch(
      /^<offloaded block=b2 turn=2\.\.3>\n.*\nThe user's note: «Redis was a dead end»\n<\/offloaded>$/,
    )
    expect(await blocksOf(chat)).toMatchObject([
      { id: 'b1' },
      { id: 'b2', depth: 'dropped', note: 'Redis was a dead end' },
    ])
    await chat.post('cancel', { undo: ['b2'] })
    expect([chat.text.replace(/\nNames: .*/g, ''), await picture(chat)]).toEqual([
      cut.replace(/\nNames: .*/g, ''),
      ['b1 1,2'],
    ])
  })

  it('drops no digest of a pinned turn', async () => {
    const chat = await chatWith(2)
    for (const line of ['/offload ..', '/pin 1']) await chat.run(line)
    expect(await chat.run('/offload .. --drop')).toMatch(/^Dropped turn 2 [\s\S]*left in place: turn 1/)
    expect(digestsIn(chat)[0]).toContain('Read: /src/t1.ts')
  })

  it('keeps a note in view while its cut hides anything', async () => {
    const chat = await chatWith(3)
    await chat.run('/offload 1..3 --note fees are in cents')
    for (const turn of [1, 2]) {
      await chat.run(`/restore ${turn}`)
      expect(chat.text.match(/fees are in cents/g)).toHaveLength(1)
    }
    await chat.run('/restore 3')
    expect(chat.text).not.toContain('fees are in cents')
  })

  it('M11: leaves the steps of a protected tool, unless the person names them', async () => {
    const chat = await chatWith(0, { protectTools: ['mcp__mem*'] })
    const recall = { calls: [{ ...read('memory').calls[0], name: 'mcp__mem__recall' }] }
    await chat.say({ prompt: 'Go', steps: [read('a'), recall, read('b')], answer: 'Done.' })
    await chat.run('/offload 1')
    expect(resultsIn(chat)).toEqual(['memory'])
    await chat.run('/offload 1 --steps 2')
    expect(resultsIn(chat)).toEqual([])
  })
})

describe('K17: each does and says exactly what it names', () => {
  const nested = async () => {
    const chat = await chatWith(5)
    for (const line of ['/offload 2..3', '/offload 1..5']) await chat.run(line)
    return chat
  }

  it('the undo of a cut that took in a block', async () => {
    const chat = await nested()
    const { turns, takenIn } = await chat.post('cancel', { undo: ['b2'] })
    expect([turns, takenIn]).toEqual([[1, 4, 5], [{ id: 'b1', turns: [2, 3] }]])
    expect([resultsIn(chat), await picture(chat)]).toEqual([['t1', 't4', 't5'], ['b1 2,3']])
  })

  it('the restore of a block that was taken in', async () => {
    const chat = await nested()
    expect(await chat.run('/restore b1')).toMatch(/^Restored turns 2\.\.3\./)
    expect([resultsIn(chat), await picture(chat)]).toEqual([['t2', 't3'], ['b2 1,4,5']])
  })

  it('an old undo, after the same turns were cut again', async () => {
    const chat = await chatWith(2)
    for (const line of ['/offload 1', '/restore b1', '/offload 1']) await chat.run(line)
    await expect(chat.post('cancel', { undo: ['b1'] })).rejects.toMatchObject(refused('not-offloaded'))
    expect((await chat.command('/restore b1')).kind).toBe('error')
    expect(await picture(chat)).toEqual(['b2 1'])
  })
})

describe('room', () => {
  it('K9: an overflow folds restored steps again, oldest first, and never a pinned one', async () => {
    const chat = await chatWith(6)
    for (const line of ['/offload ..', '/restore all', '/pin 1']) await chat.run(line)
    expect((await chat.host.recover(chat.id)).facts).toEqual({ kind: 'refold', blocks: ['b2'] })
    expect(resultsIn(chat)).toEqual(['t1', 't4', 't5', 't6'])
    while (await chat.host.recover(chat.id));
    expect([resultsIn(chat), chat.host.warnings]).toEqual([['t1'], []])
  })

  it('in automatic mode, an overflow folds a last step that is one long call, but not a result still unread', async () => {
    const leftAfter = async (last) => {
      const chat = await chatWith(0, { mode: 'auto' })
      let left = []
      await chat.say({ prompt: 'Go', steps: [last], answer: 'Done.' }, async (step) => {
        if (step === 1) return
        await chat.host.tell(chat.log.log, autoNotice(1, 100))
        await chat.host.recover(chat.id)
        left = resultsIn(chat)
      })
      return left
    }
    const write = { name: 'write', input: { file_path: '/a.ts', content: 'A line. '.repeat(4000) }, result: 'w-result' }
    expect([await leftAfter({ calls: [write] }), await leftAfter(read('r', 200))]).toEqual([[], ['r']])
  })

  it('K12: no answer promises a restore that would be refused', async () => {
    const chat = await chatWith(6)
    chat.host.window = { compactAt: 4000, overflowAt: 8000 }
    const answer = await chat.run('/offload ..')
    expect(answer).toMatch(/too large to restore all at once/)
    expect(answer).not.toContain('/restore')
    expect((await blocksOf(chat))[0].can.restore).toBe(false)
    chat.host.window.compactAt = 1000
    expect([
      (await chat.get('state')).turns[0].can.restore,
      (await chat.get('turn', { turn: 1 })).steps[1].can.restore,
    ]).toEqual([false, false])
    chat.host.window.compactAt = 4000
    expect((await chat.get('state')).turns[0].can.restore).toBe(true)
    const [, fits] = /What fits: turns ([\d.]+\d)/.exec((await chat.command('/restore b1')).text)
    await chat.run(`/restore ${fits}`)
    expect(chat.log.outline.sizes.gaugeTokens).toBeLessThan(4000)
    expect(await chat.run('/offload 6')).toMatch(/\/restore b2 brings it back/)
    await chat.run('/restore b2')
  })

  it('K16: the retry of a change that did not reach the disk fails again, until it does', async () => {
    const chat = await chatWith(2)
    await chat.run('/offload 1')
    chat.host.failing.flush = true
    for (const _ of [1, 2])
      await expect(chat.post('cancel', { range: '1' })).rejects.toMatchObject(refused('write-failed'))
    chat.host.failing.flush = false
    await expect(chat.post('cancel', { range: '1' })).rejects.toMatchObject(refused('not-offloaded'))
    expect(chat.log.log.unsaved).toBe(false)
  })
})
