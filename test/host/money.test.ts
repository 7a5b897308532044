import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, it, onTestFinished } from 'vitest'
import { estimateTokens } from '../../src/text/tokens.ts'
import { dshBin, dshEnv } from '../../testbed/runtime.ts'
import { sourceFile } from '../../testbed/sample.ts'
import { textOf } from '../../testbed/wire.ts'
import { expectExtends, readCall, resultsIn, useHost, work } from './helpers.ts'

const models = [
  { id: 'deepseek-flash', systemPromptUpdate: 'in-history' },
  { id: 'deepseek-v4-pro' },
  { id: 'unheard-of' },
  // The host compacts this one at 53,464 tokens.
  { id: 'mid', contextWindow: 120_000, maxTokens: 1000 },
]
const config = { mode: 'auto', timing: 'cooldown', cooldownTurns: 1, minTokens: 1, keepTurns: 'two', longTurnTokens: 5 }
const host = await useHost({
  patch: [
    { id: 'llm-deepseek', config: { models } },
    { id: 'context-clip', config },
  ],
})

const THOUGHT = 'Weigh it once more. '.repeat(120)
const sizeOf = ({ hitTokens, missTokens }) => hitTokens + missTokens
const expectNear = (shown, real, share = 0.05) => expect(Math.abs(shown / real - 1)).toBeLessThan(share)
const thoughtsIn = (body) => textOf(body).match(/\w+(?=-thought)/g) ?? []

/** Turns marked `t1`, `t2`, …, each of which ends with reasoning marked `t1-thought` and so on. */
async function think(chat, from, to) {
  for (let turn = from; turn <= to; turn++) {
    const reasoning = `t${turn}-thought ${THOUGHT}`
    await chat.say('Go on.', [
      { calls: [readCall(chat, `t${turn}-result\n${sourceFile('shop', 60)}`)] },
      { reasoning, text: 'Done.' },
    ])
  }
}

async function chatOn(model, provider) {
  const chat = await host.newChat()
  await (provider ? chat.selectClaude(model, provider) : chat.selectModel(model))
  return chat
}

it('M13: a wrong value in the settings file is named, and stops only automatic cuts', async () => {
  const chat = await chatOn('deepseek-flash')
  for (const mark of ['t1', 't2', 't3', 't4']) await work(chat, mark)
  expect(resultsIn(chat.requests.at(-1).body)).toEqual(['t1', 't2', 't3', 't4'])
  expect(await chat.run('/offload')).toMatch(/keepTurns cannot be "two"[\s\S]*"longTurnTokens" is no longer needed/)
  expect(await chat.run('/offload 1')).toContain('Offloaded')

  const { warnings } = await chat.post('auto', { keepTurns: '２' })
  expect(warnings).toEqual([expect.stringContaining('longTurnTokens')])
  expect(resultsIn(await work(chat, 't5'))).toEqual(['t4', 't5'])
  await chat.post('auto', { mode: 'manual', timing: null, keepTurns: '' })
})

it("M4: a cut on Claude is quoted at the catalog's price, for the miss that its cache really has", async () => {
  const chat = await chatOn('claude-opus-5', 'anthropic')
  await think(chat, 1, 7)
  // The first cut is too far back for the cache to find an earlier request. After it, the newest turn is near enough.
  for (const range of ['2', '9']) {
    const { quote } = await chat.post('offload', { range })
    await chat.say('Next')
    expectNear(quote.missTokens, chat.requests.at(-1).missTokens, 0.1)
    expect(quote.cacheCost).toBeCloseTo((quote.recacheTokens * (6.25 - 0.5)) / 1e6, 9)
    if (range === '2') await think(chat, 9, 9)
  }
  expect(chat.requests.at(-1).hitTokens).toBeGreaterThan(25_000)
})

it('M4: a model that no catalog has is quoted in tokens, until it is given a price', async () => {
  const chat = await chatOn('unheard-of')
  await think(chat, 1, 2)
  const answer = await chat.run('/offload 1 --dry-run')
  expect(answer).toMatch(
    /tokens cached again[\s\S]*No price is known for deepseek-official\/unheard-of\. Add it in Settings/,
  )
  expect(answer).not.toContain('$')
  await chat.post('auto', { prices: { 'unheard-of': { hit: 1, miss: 2 } } })
  expect(await chat.run('/offload 1 --dry-run')).toContain('$')
})

it('M5: on a route whose usage leaves out its zero hits, a cut pays at once', async () => {
  host.model.caches = false
  onTestFinished(() => {
    host.model.caches = true
  })
  const chat = await chatOn('claude-opus-5', 'anthropic')
  await think(chat, 1, 3)
  const { quote } = await chat.post('offload', { range: '1', dryRun: true })
  expect(quote).toMatchObject({ cache: 'absent', cacheCost: 0, paybackRequests: 0 })
  expect(quote.savingPerRequest).toBeCloseTo(((quote.beforeTokens - quote.afterTokens) * 5) / 1e6, 9)
})

it('M6: a cut on the way back to an earlier model is quoted for the cache that this model still has', async () => {
  const chat = await chatOn('deepseek-v4-pro')
  await think(chat, 1, 3)
  await chat.selectModel('deepseek-flash')
  await think(chat, 4, 4)
  // Flash's request began with Pro's system prompt, which a cut replaces.
  for (const [model, range, cache] of [
    ['deepseek-v4-pro', '2', 'warm'],
    ['deepseek-flash', '4', 'head'],
  ]) {
    await chat.selectModel(model)
    const { quote } = await chat.post('offload', { range })
    await chat.say('Next')
    expect([quote.cache, quote.cacheCost > 0]).toEqual([cache, true])
    expectNear(quote.missTokens, chat.requests.at(-1).missTokens)
  }
})

it("M9: after a switch to a provider that drops other models' reasoning, the size shown is the size sent", async () => {
  const chat = await chatOn('deepseek-flash')
  await chat.say('Think.', [{ reasoning: THOUGHT.repeat(25), text: 'Done.' }])
  await work(chat, 't2', 60)
  await chat.selectClaude('claude-opus-5')
  const { quote } = await chat.post('offload', { range: '2' })
  expect(textOf(await chat.say('Next'))).not.toContain('Weigh it')
  // The other provider's tool schemas are some 400 tokens longer.
  expectNear(quote.afterTokens, sizeOf(chat.requests.at(-1)), 0.1)
})

it.each(['anthropic', 'opencode'])(
  'M10: through %s, cuts lose only the reasoning that the quote names',
  async (provider) => {
    const chat = await chatOn('claude-opus-5-5', provider)
    await think(chat, 1, 4)
    const uncut = chat.requests.at(-1).body
    const next = async ({ quote }) => {
      const [{ totals }, request] = [await chat.get('state'), await chat.get('request')]
      expect([totals.sentTokens, request.tokens]).toEqual([quote.afterTokens, quote.afterTokens])
      const body = await chat.say('Next', [{ reasoning: 'later-thought', text: 'Done.' }])
      expectNear(quote.afterTokens, sizeOf(chat.requests.at(-1)))
      return body
    }

    expect(await chat.run('/offload 2 --dry-run')).toMatch(/tokens of later reasoning are left out/)
    const cut = await chat.post('offload', { range: '2' })
    expectNear(cut.quote.reasoningTokens, 2 * estimateTokens(THOUGHT))
    expect(thoughtsIn(await next(cut))).toEqual(['t1'])
    await chat.post('rename', { tombSeq: 'b1', title: 'Renamed' })
    expect(thoughtsIn(await chat.say('Again'))).toEqual(['t1', 'later'])

    const restored = await next(await chat.post('cancel', { tombSeq: 'b1' }))
    expectExtends(restored, uncut)
    expect(thoughtsIn(restored)).toEqual(['t1', 't2', 't3', 't4'])
    await chat.run('/compact')
    await (await chat.klip('not 1')).say('In a clip')
    expect(host.model.requests.filter(({ rejected }) => rejected)).toEqual([])
  },
)

it('M8: savings and evidence are within 10% of the bill of a twin that the host compacts', async () => {
  const price = { hit: 0.003, miss: 0.15 }
  host.model.summary = { text: 'So far the work went well. '.repeat(215) }
  const play = async (mode) => {
    const chat = await chatOn('mid')
    await chat.post('auto', { mode, timing: 'payback', keepTurns: 0, prices: { mid: price } })
    for (let turn = 1; turn <= 12; turn++) {
      const calls = Array.from({ length: 5 }, () => readCall(chat, sourceFile('shop', 40)))
      await chat.say(`Turn ${turn}`, [{ calls }, { text: 'Done.' }])
    }
    const calls = host.model.requests.filter(({ sessionId, purpose }) => sessionId === chat.id && purpose !== 'title')
    const summaries = calls.filter(({ purpose }) => purpose === 'compaction')
    const missed = calls.reduce(
      (total, call) => total + call.missTokens + (summaries.includes(call) ? call.outputTokens : 0),
      0,
    )
    const hit = calls.reduce((total, call) => total + call.hitTokens, 0)
    return { chat, summaries: summaries.length, bill: (hit * price.hit + missed * price.miss) / 1e6 }
  }
  const twin = await play('manual')
  const auto = await play('auto')
  expect(twin.summaries).toBeGreaterThan(1)
  expect(auto.summaries).toBe(0)

  const { savings, requests } = await auto.chat.get('history')
  expectNear(savings.money, twin.bill - auto.bill, 0.1)
  expect(Math.max(...requests.map(({ uncutTokens }) => uncutTokens))).toBeLessThan(55_000)
  const evidence = await twin.chat.get('evidence')
  expectNear(evidence.stockMoney, twin.bill, 0.1)
  expectNear(evidence.money, twin.bill - auto.bill, 0.1)
})

it('ends a headless run with one line of what was cut and saved', async () => {
  const patch = [{ id: 'context-clip', config: { mode: 'auto', targetTokens: '20k' } }]
  writeFileSync(join(host.home, 'profiles', 'headless', 'cordis.patch.yml'), JSON.stringify(patch))
  let steps = 14
  host.model.fallback = () =>
    steps-- > 0 ? { calls: [readCall({ host }, sourceFile('shop', 25))] } : { text: 'All done.' }
  const run = promisify(execFile)(dshBin(), ['headless', 'Work'], {
    cwd: host.folder,
    env: dshEnv(host.home, host.model.url),
  })
  run.child.stdin.end()
  const { stdout, stderr } = await run
  expect(stdout).toBe('All done.\n')
  expect(stderr.match(/^context-clip.*/gm)).toEqual([
    expect.stringMatching(
      /^context-clip: offloaded \d+ blocks? \([\d.,K]+ tokens\); saved, net of re-caching: .* tokens, -?\$[\d.]+\.$/,
    ),
  ])
})
