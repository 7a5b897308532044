import { describe, expect, it } from 'vitest'
import { toConversation } from '../../bench/cost/conversation.ts'
import { note } from '../../bench/cost/message.ts'
import { floorUsage, replay } from '../../bench/cost/meter.ts'
import { stock } from '../../bench/cost/peers.ts'
import type { Policy } from '../../bench/cost/policy.ts'
import { bill, FLASH, lastingADay, PRO, SHORT } from '../../bench/cost/prices.ts'
import { createScorer } from '../../bench/cost/score.ts'
import { defaults, keepTurns1 } from '../../bench/cost/shipped.ts'
import type { TranscriptRecord } from '../../bench/cost/transcripts.ts'

/** Three digits are one token. */
const tokens = (count: number) => '000'.repeat(count)
const prompt = (text: string): TranscriptRecord => ({ kind: 'user', time: 0, text })
const answer = (text: string, time = 0): TranscriptRecord => ({ kind: 'step', time, reasoning: '', text, calls: [] })

function call(args: string, result: string, name = 'bash'): TranscriptRecord {
  const calls = [{ id: 'call', name, arguments: args, result, isError: false }]
  return { kind: 'step', time: 0, reasoning: '', text: '', calls }
}

const conversation = (...records: TranscriptRecord[]) => toConversation({ name: 'test', records })

/** From turn 2 on, sends 10 tokens in place of each result of turn 1. */
const mask: Policy = {
  ...stock,
  start:
    () =>
    ({ view, turn }) =>
      view.map((each) => (turn > 1 && each.turn === 1 && each.kind === 'result' ? note(1, '', 10) : each)),
}

describe('the meter', () => {
  // Messages of 100, 50, 1,000, 40, 200 and 60 tokens.
  const twoTurns = (lastTime = 0) =>
    conversation(
      prompt(tokens(100)),
      call(tokens(20), tokens(970)),
      answer(tokens(40)),
      prompt(tokens(200)),
      answer(tokens(60), lastTime),
    )

  it('bills new input as misses, and the last request and its reply as hits', () => {
    const { usage, peakTokens } = replay(twoTurns(), stock, FLASH)
    expect(usage).toEqual({ hit: 10_150 + 11_190, miss: 10_100 + 1000 + 200, output: 150 })
    expect(peakTokens).toBe(11_390)
  })

  it('bills everything after a changed message as misses', () => {
    const { usage } = replay(twoTurns(), mask, FLASH)
    expect(usage).toEqual({ hit: 10_150 + 10_150, miss: 10_100 + 1000 + (10 + 40 + 200), output: 150 })
  })

  it('finds nothing cached after two idle hours', () => {
    const { usage } = replay(twoTurns(FLASH.cacheLifeMs), stock, FLASH)
    expect(usage).toEqual({ hit: 10_150, miss: 10_100 + 1000 + 11_390, output: 150 })
  })

  it("goes by each tariff's own cache life", () => {
    const hits = (idleMs, prices) => replay(twoTurns(idleMs), stock, prices).usage.hit
    expect([hits(SHORT.cacheLifeMs, SHORT), hits(FLASH.cacheLifeMs, lastingADay(FLASH))]).toEqual([10_150, 21_340])
  })

  it("adds a policy's schemas to every request", () => {
    const { usage } = replay(twoTurns(), { ...stock, prefixTokens: 500 }, FLASH)
    expect(usage).toEqual({ hit: 21_340 + 2 * 500, miss: 11_300 + 500, output: 150 })
  })

  it('puts the floor at each token once, and the prefix on every request', () => {
    expect(floorUsage(twoTurns(), FLASH)).toEqual({ hit: 20_000, miss: 11_300, output: 150 })
  })

  it('prices by the million', () => {
    const usage = { hit: 10e6, miss: 2e6, output: 1e6 }
    expect(bill(usage, FLASH)).toBeCloseTo(0.03 + 0.3 + 0.6)
    expect(bill(usage, PRO)).toBeCloseTo(0.22 + 1.32 + 1.98)
  })
})

describe('a loss', () => {
  const LINE = 'return the total of all the lines'
  const using = (args: object, ...between: TranscriptRecord[]) =>
    conversation(
      prompt('Look'),
      call('{}', `parseConfig\n  ${LINE}`),
      ...between,
      prompt('Go on'),
      call(JSON.stringify(args), ''),
    )

  it('is a name or an anchor that has left the request, and is one recall with both', () => {
    const losses = (args: object) => replay(using(args), mask, FLASH)
    expect(losses({ pattern: 'parseConfig' })).toMatchObject({ lostNames: 1, lostAnchors: 0, recalls: 1 })
    expect(losses({ old_string: `}\n${LINE}` })).toMatchObject({ lostNames: 0, lostAnchors: 1, recalls: 1 })
    expect(losses({ oldText: `parseConfig\n${LINE}` })).toMatchObject({ lostNames: 1, lostAnchors: 1, recalls: 1 })
  })

  it('is not counted for what the recorded model could not see', () => {
    const compacted = using({ pattern: 'parseConfig' }, { kind: 'summary', time: 0, text: '' })
    expect(replay(compacted, mask, FLASH).recalls).toBe(0)
    expect(replay(using({ pattern: 'brandNewName' }), mask, FLASH).recalls).toBe(0)
  })

  it('costs one more request, 150 output tokens and 1,500 new tokens', () => {
    const lossy = using({ pattern: 'parseConfig' })
    const { usage } = replay(lossy, mask, FLASH, 'free')
    const requestTokens =
      10_000 + lossy.messages[0]!.tokens + lossy.messages[1]!.tokens + 10 + lossy.messages[3]!.tokens
    expect(replay(lossy, mask, FLASH).usage).toEqual({
      hit: usage.hit + requestTokens + 150,
      miss: usage.miss + 1500,
      output: usage.output + 150,
    })
  })

  it('can be charged on every later request, whatever the policy cuts', () => {
    const lossy = conversation(
      prompt('Look'),
      call('{}', 'parseConfig'),
      prompt('Go on'),
      call('{"pattern":"parseConfig"}', ''),
      answer('Done.'),
    )
    const asStep = replay(lossy, mask, FLASH).usage
    // A step also leaves its 150 tokens of output in the two requests that follow.
    expect(replay(lossy, mask, FLASH, 'lasting').usage).toEqual({ ...asStep, hit: asStep.hit - 2 * 150 })
  })
})

describe('the shipped policy', () => {
  const run = conversation(
    prompt('Start'),
    call(
      '{"file_path":"/fees.ts"}',
      `${tokens(900)}\nThe fee of a late order\n  is seven cents\n${tokens(900)}`,
      'read',
    ),
    call('{"command":"make"}', 'error: no rule to make target'),
    ...Array.from({ length: 120 }, () => call('{}', tokens(1000), 'read')),
    answer('Done.'),
  )
  const probe = (query: string, ...evidence: string[]) => ({ transcript: 'test', query, evidence })
  const probes = [
    probe('why did make fail', 'no rule to make target'),
    probe('what do late orders cost', 'never said', 'late order is seven cents'),
    probe('the colour of the logo', 'blue'),
    probe('the first prompt', 'Start'),
  ]
  const { score, floor } = createScorer([run], { probes })
  const ours = score(defaults)

  it('cuts between the steps of one turn, for less than stock and more than the floor', () => {
    for (const tariff of ['flash', 'pro', 'short']) {
      expect(ours[tariff]).toBeGreaterThan(floor[tariff])
      expect(ours[tariff]).toBeLessThan(0.9)
    }
    expect(score(keepTurns1).flash).toBeGreaterThan(1)
  })

  it('has a probe in view if the last request shows it, white space aside, and found if a search does', () => {
    expect([ours.inView, ours.found]).toEqual([0.5, 0.75])
    expect(score(stock)).toMatchObject({ inView: 0.75, found: 0.75 })
  })
})
