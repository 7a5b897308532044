import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it } from 'vitest'
import { Refusal } from '../../src/errors.ts'
import { tokensOf } from '../../src/outline/surface.ts'
import { UNPROTECTED } from '../../src/outline/units.ts'
import { looseUnits } from '../../src/policy/keep.ts'
import { fixedTariffs } from '../../src/policy/tariff.ts'
import { bash, blocksOf, chatWith, digestsIn, read, resultsIn, work } from './helpers.ts'

const AUTO = { mode: 'auto' }
const COOLDOWN = { timing: 'cooldown', cooldownTurns: 4, minTokens: 500 }
const NO_PRICE = fixedTariffs(undefined, 3_600_000)

const cutTurns = async (chat) => (await chat.get('history')).history.map(({ turn }) => turn).reverse()
const heavy = (mark, prompt) => work(mark, 4, 60, prompt)
const stepsOf = (mark, first, last) => Array.from({ length: last - first + 1 }, (_, at) => `${mark}s${first + at}`)

describe('because it pays', () => {
  it.each(['Audit it', 'Audit it. Never edit vendor/'])(
    'M1, A8: cuts the early steps of one long run on "%s"',
    async (prompt) => {
      const chat = await chatWith(0, AUTO)
      await chat.say(work('t1', 150, 25, prompt))
      expect((await cutTurns(chat)).length).toBeGreaterThan(2)
      expect(resultsIn(chat).length).toBeLessThan(60)
      expect(resultsIn(chat).slice(-3)).toEqual(stepsOf('t1', 148, 150))
      expect(chat.sent[1].content[0].text).toBe(prompt)
      await chat.run('/restore all')
      expect(resultsIn(chat)).toEqual(stepsOf('t1', 1, 150))
    },
  )

  it('makes no cut that would not pay', async () => {
    expect(await blocksOf(await chatWith(8, AUTO, 1, 10))).toEqual([])
  })

  it('with no known price, cuts only for size', async () => {
    const chat = await chatWith(0, AUTO)
    chat.host.tariffs = NO_PRICE
    await chat.say(work('t1', 100, 25))
    expect(await blocksOf(chat)).toEqual([])
    chat.host.configure({ targetTokens: 30_000 })
    await chat.say(work('t2', 60, 25))
    expect(Math.max(...chat.sizes.slice(101))).toBeLessThan(30_000)
  })

  it.each([{ error: 'HTTP 402' }, {}])(
    'M3: keeps the work of a turn that did not finish (%o) over failed retries',
    async (end) => {
      const kept = async (ending) => {
        const chat = await chatWith(0, AUTO)
        chat.host.tariffs = NO_PRICE
        await chat.say(heavy('t1'))
        await chat.say({ ...work('t2', 9, 200), ...ending })
        chat.host.tariffs = fixedTariffs({ hit: 0.1, miss: 0.15 }, 3_600_000)
        await chat.say({ prompt: 'continue', answer: 'ok', ...ending })
        await chat.say({ prompt: 'continue', answer: 'ok' })
        return resultsIn(chat)
      }
      expect(await kept({ answer: undefined, ...end })).toEqual(stepsOf('t2', 1, 9))
      expect(await kept({})).toEqual([])
    },
  )

  it('waits for a check to pass before it cuts what was just read, and keeps the steps on a file that is being changed', async () => {
    const cutAfter = async (last) => {
      const chat = await chatWith(0, AUTO)
      const plan = {
        calls: [
          { name: 'write', input: { file_path: '/plan.md', content: 'A step. '.repeat(400) }, result: 'plan-result' },
        ],
      }
      await chat.say({
        prompt: 'Go',
        steps: [...work('t1', 18, 60).steps.toSpliced(12, 0, plan), last],
        answer: 'Done.',
      })
      return resultsIn(chat)
    }
    expect(await cutAfter(bash('npm test', 'FAIL cart.test.ts'))).toHaveLength(19)
    expect(await cutAfter(bash('npm test', '12 passed'))).toEqual(['plan'])
  })

  it('takes the oldest work logs down to lines once they are most of the bill', async () => {
    const chat = await chatWith(0, AUTO)
    for (let turn = 1; turn <= 400; turn++)
      await chat.say({ ...work(`t${turn}`, 1, 100), answer: 'and so on '.repeat(160) })
    expect(Math.max(...chat.sizes)).toBeLessThan(200_000)
    expect(digestsIn(chat)[0]).toMatch(/^<offloaded .*>Files read: 1\. Answered/)
    expect(chat.text.match(/^t\d+-prompt$/gm)).toHaveLength(400)
  })

  it('weighs work that lies behind digests by all that follows it, also after later changes', async () => {
    const chat = await chatWith(6)
    const { outline } = await chat.host.logs.read(chat.id)
    const keep = { protection: UNPROTECTED, steps: 1, tokens: 0, turns: 0 }
    for (const line of ['/offload 3,5', '/offload 4', '/restore 5']) {
      await chat.run(line)
      await chat.say(work('more'))
      const { nodes } = outline.surface
      const loose = [...looseUnits(outline, keep)]
      expect(loose.slice(-2).map(({ unit }) => unit.turn)).toEqual([2, 1])
      for (const { unit, tailTokens } of loose)
        expect(tailTokens).toBe(tokensOf(nodes.slice(nodes.indexOf(unit.nodes[0]))))
    }
  })

  it('names its cuts in the history, and keeps no word of the conversation in the store', async () => {
    const chat = await chatWith(8, AUTO, 6, 60)
    expect((await chat.get('history')).history.at(-1).blocks[0].title).toBe('t1-prompt')
    expect(JSON.stringify([...chat.host.records])).not.toContain('prompt')
  })

  it('keeps whole turns when keepTurns is set', async () => {
    const chat = await chatWith(0, { ...AUTO, keepTurns: 2 })
    for (let turn = 1; turn <= 12; turn++) {
      await chat.say(work(`t${turn}`, 8, 60))
      expect(resultsIn(chat).length).toBeGreaterThanOrEqual(Math.min(turn, 2) * 8)
    }
    expect(resultsIn(chat)).not.toContain('t1s1')
  })

  it('A2: a protect phrase keeps a small turn, and the talk of a large one', async () => {
    const chat = await chatWith(0, AUTO)
    const prompts = [
      `${'这是很长的背景。'.repeat(300)}请记住`,
      'From now on always use tabs',
      'Don’t forget the fee',
      'It remembered nothing',
    ]
    for (const [at, prompt] of prompts.entries()) await chat.say(work(`p${at}`, 1, 20, prompt))
    const answer = 'One more point of the design. '.repeat(600)
    await chat.say({ ...heavy('large', 'Remember this forever'), answer })
    for (let turn = 1; turn <= 12; turn++) await chat.say(heavy(`t${turn}`))
    expect(resultsIn(chat).filter((mark) => !mark.startsWith('t'))).toEqual(['p0', 'p1', 'p2'])
    expect(chat.text).toContain(answer)
  })

  it('A6: switching on makes no cut at once', async () => {
    const chat = await chatWith(8, {}, 4, 60)
    await sleep(5)
    await chat.run('/offload mode auto')
    await chat.say(heavy('t9'))
    expect(await blocksOf(chat)).toEqual([])
    for (let turn = 10; turn <= 12; turn++) await chat.say(heavy(`t${turn}`))
    expect(resultsIn(chat)).not.toContain('t1s1')
  })

  it('makes no cut while a setting is wrong, or another plugin has load_context', async () => {
    for (const block of [
      (host) => host.settings.problems.push(new Refusal('bad-setting', { key: 'protectTools', value: '{}' })),
      (host) => host.clashes.push(new Refusal('name-clash', { names: ['load_context'] })),
    ]) {
      const chat = await chatWith(0, AUTO)
      block(chat.host)
      await chat.say(work('t1', 100, 25))
      expect(await blocksOf(chat)).toEqual([])
    }
  })
})

describe('because it must', () => {
  const inWindow = async (window, settings = {}) => {
    const chat = await chatWith(0, { ...AUTO, ...settings })
    Object.assign(chat.host, { window, tariffs: NO_PRICE })
    return chat
  }

  it("takes a run of 5,000 steps through a host's threshold of 54K, with its prompt, and restores it exactly", async () => {
    const chat = await inWindow({ compactAt: 54_464, overflowAt: 120_000 })
    const gauges = []
    const steps = Array.from({ length: 5000 }, (_, step) => ({
      ...read(`s${step}`, 5),
      text: `Module ${step} keeps its fees in cents.`,
    }))
    chat.host.beforeRequests(async () => void gauges.push(chat.log.outline.sizes.gaugeTokens))
    await chat.say({ prompt: 'THE-TASK', steps, answer: 'Done.' })
    expect(Math.max(...gauges)).toBeLessThan(54_464)
    expect(chat.sent[1].content[0].text).toBe('THE-TASK')
    const [line, ...logs] = digestsIn(chat)
    expect(line).toMatch(
      /^<offloaded block=b1 turn=1 steps=1\.\.\d{4}>Files read: \d{4}\. Last said «.*»<\/offloaded>$/,
    )
    expect(logs.at(-1)).toMatch(/Step \d+: Said «Module/)

    chat.host.window = { compactAt: Infinity, overflowAt: Infinity }
    await chat.run('/restore all')
    expect(resultsIn(chat)).toEqual(steps.map((_, step) => `s${step}`))
    expect(chat.host.warnings).toEqual([])
  })

  it("takes old turns down to the person's words and one line each, and a restore of one tells the rest as before", async () => {
    const chat = await inWindow({ compactAt: Infinity, overflowAt: 20_000 })
    for (let turn = 1; turn <= 80; turn++)
      await chat.say({ ...work(`t${turn}`, 2), answer: `t${turn}-answer ${'and so on '.repeat(120)}` })
    expect(Math.max(...chat.sizes)).toBeLessThan(20_000)
    expect(chat.sent.slice(1, 5).map(({ content }) => content[0].text)).toEqual([
      't1-prompt',
      expect.stringMatching(/^<offloaded block=b\d+ turn=1 steps=1\.\.3>Files read: 2\. Answered «t1-answer[^\n]*$/),
      't2-prompt',
      expect.stringContaining('turn=2'),
    ])
    expect(chat.text.match(/^t\d+-prompt$/gm)).toHaveLength(80)
    chat.host.window = { compactAt: Infinity, overflowAt: Infinity }
    await chat.run('/restore 1 --steps 1')
    expect([resultsIn(chat)[0], digestsIn(chat)[0]]).toEqual([
      't1s1',
      expect.stringMatching(/steps=2\.\.3>Files read: 1\./),
    ])
  })

  it('keeps the first words of a prompt that the person cut, also in a line', async () => {
    const chat = await inWindow({ compactAt: Infinity, overflowAt: 20_000 })
    await chat.say(work('t1', 2, 20, `Why does this fail?\n${'a pasted line\n'.repeat(500)}`))
    await chat.run('/offload 1 --prompt')
    for (let turn = 2; turn <= 40; turn++) await chat.say({ ...work(`t${turn}`, 2), answer: 'and so on '.repeat(120) })
    expect(digestsIn(chat)[0]).toMatch(/began «Why does this fail\?.*Files read: 2/)
  })

  it('folds a last step whose own call does not fit, but never one whose results are unread', async () => {
    const text = 'one more line of the file\n'.repeat(4000)
    const sentAfter = async (call) => {
      const chat = await inWindow({ compactAt: Infinity, overflowAt: 20_000 })
      await chat.say({ prompt: 'Go', steps: [{ calls: [call] }], answer: 'Done.' })
      return chat
    }
    const wrote = await sentAfter({ name: 'write', input: { file_path: '/big.ts', content: text }, result: 'Written' })
    expect([Math.max(...wrote.sizes) < 20_000, digestsIn(wrote)[0]]).toEqual([true, expect.stringContaining('/big.ts')])
    expect((await sentAfter({ name: 'read', input: { file_path: '/big.ts' }, result: text })).text).toContain(text)
  })

  it('counts the prompt that is about to join the request', async () => {
    const chat = await inWindow({ compactAt: Infinity, overflowAt: 20_000 })
    await chat.say(heavy('t1'))
    await chat.say({ prompt: 'a pasted line\n'.repeat(3000), answer: 'ok' })
    expect(chat.tokens).toBeLessThan(20_000)
  })

  it("gives up keepTurns before the host's limit, but not before the user's target; never a pin", async () => {
    const target = await inWindow({ compactAt: Infinity, overflowAt: Infinity }, { keepTurns: 1, targetTokens: 10_000 })
    await target.say(work('t1', 10, 60))
    expect(await blocksOf(target)).toEqual([])

    const chat = await inWindow({ compactAt: Infinity, overflowAt: 20_000 }, { keepTurns: 1 })
    await chat.say(work('t1'))
    await chat.run('/pin 1')
    await chat.say(work('t2', 20, 60))
    expect(Math.max(...chat.sizes)).toBeLessThan(20_000)
    expect(resultsIn(chat)[0]).toBe('t1')
  })
})

describe('cooldown timing', () => {
  it('A3: each session has its own cooldown, keeps two turns, and waits for minTokens', async () => {
    const x = await chatWith(5, { ...AUTO, ...COOLDOWN })
    const y = x.host.newChat()
    for (let turn = 1; turn <= 9; turn++) await y.say(work(`t${turn}`))
    expect([await cutTurns(x), await cutTurns(y), resultsIn(y)]).toEqual([[4], [4, 8], ['t7', 't8', 't9']])
    expect(await cutTurns(await chatWith(5, { ...AUTO, ...COOLDOWN, minTokens: 50_000 }))).toEqual([])
  })

  it('A5, P9: a restored or freshly read block is not cut at the next check; an undone cut stays undone', async () => {
    const chat = await chatWith(4, { ...AUTO, ...COOLDOWN, cooldownTurns: 1, keepTurns: 1 })
    const { history } = await chat.get('history')
    await chat.post('cancel', { undo: history[1].blocks.map(({ id }) => id) })
    await chat.say({
      prompt: 'Look',
      steps: [{ calls: [{ ...read('recalled').calls[0], name: 'load_context' }] }],
      answer: 'ok',
    })
    await chat.say(work('t6'))
    expect(resultsIn(chat)).toEqual(['t2', 'recalled', 't6'])
    for (let turn = 7; turn <= 40; turn++) await chat.say(work(`t${turn}`))
    expect(resultsIn(chat)).toEqual(['t40'])
    expect((await chat.get('history')).history.find(({ id }) => id === history[1].id).blocks[0].restored).toBe(true)
  })

  it('keeps the last 50 cuts', async () => {
    const turns = await cutTurns(
      await chatWith(53, { ...AUTO, ...COOLDOWN, cooldownTurns: 1, keepTurns: 1, minTokens: 1 }),
    )
    expect([turns.length, turns.at(-1)]).toEqual([50, 53])
  })
})

describe('suggestions', () => {
  const SUGGEST = { ...COOLDOWN, mode: 'suggest' }
  const pending = async (chat) => (await chat.get('auto')).pending

  it('stay away for a cooldown once dismissed', async () => {
    const chat = await chatWith(4, SUGGEST)
    await chat.run('/offload dismiss')
    const shown = []
    for (let turn = 5; turn <= 8; turn++) {
      await chat.say(work(`t${turn}`))
      shown.push((await pending(chat))?.turns.length ?? 0)
    }
    expect(shown).toEqual([0, 0, 0, 6])
    await chat.run('/offload apply')
    expect(resultsIn(chat)).toEqual(['t7', 't8'])
  })

  it('M12: are judged by the settings of now', async () => {
    const chat = await chatWith(4, SUGGEST)
    expect((await pending(chat)).turns).toEqual([1, 2])
    chat.host.configure({ keepTurns: 4 })
    expect((await pending(chat)).turns).toEqual([1])
    chat.host.configure({ protectPhrases: ['t1-prompt'] })
    expect(await pending(chat)).toBeNull()
    await expect(chat.post('apply-pending')).rejects.toMatchObject({ code: 'no-suggestion' })
  })

  it('M12: are withdrawn when they no longer pay', async () => {
    const chat = await chatWith(1, { mode: 'suggest' }, 6, 60)
    chat.host.tariffs = fixedTariffs({ hit: 0.003, miss: 0.15 }, 1)
    chat.host.configure({})
    await sleep(5)
    await chat.say({ prompt: 'Back after a week', answer: 'Hello' })
    await sleep(5)
    expect((await pending(chat)).quote.cache).toBe('cold')
    chat.host.tariffs = fixedTariffs({ hit: 0.0003, miss: 0.15 }, 3_600_000)
    expect(await pending(chat)).toBeNull()
  })

  it('M12: a dismissal does not hold back automatic cuts', async () => {
    const chat = await chatWith(8, { mode: 'suggest', cooldownTurns: 50 }, 4, 60)
    await chat.run('/offload dismiss')
    await chat.run('/offload mode auto')
    for (let turn = 9; turn <= 13; turn++) await chat.say(heavy(`t${turn}`))
    expect(resultsIn(chat)).not.toContain('t1s1')
  })
})
