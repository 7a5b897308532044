import fc from 'fast-check'
import { expect, it } from 'vitest'
import { unitsOf } from '../../src/outline/units.ts'
import { FakeHost } from '../../testbed/fake-host.ts'

const SEED = 20_270_104

const marksIn = (value) => new Set(JSON.stringify(value).match(/mark\d+x/g))
const padding = 'some\twords\r\n'.repeat(150)
const call = (name, input, result) => ({ calls: [{ name, input, result: `${result}\n${padding}` }] })

/** Work that one turn starts, with the event that says so and the ways in which later turns hear of it. */
const WORK = [
  (id, label) => ({ event: ['job/registered', { jobId: id, label }], notice: 'tool-jobs', tool: 'job_list' }),
  (id, label) => ({
    event: ['subagent/catalog', { childId: id, label }],
    notice: 'subagent-settled',
    tool: 'list_agents',
  }),
  (id, objective) => ({ event: ['goal/change', { goal: { id, objective } }], notice: 'goal', tool: 'get_goal' }),
]

/** A session in which every text holds the marks of the turns that it came from. */
class Story {
  chat = new FakeHost().newChat()
  /** The mark of each turn. */
  marks = []
  started = []
  serial = 0

  async turn(a, b) {
    const { chat, started } = this
    const mark = `mark${++this.serial}x`
    const heard = b % 2 === 0 ? started[a % started.length] : undefined
    const report = heard && `${heard.id} ${heard.mark}`
    const quoted = b % 5 === 0 && this.marks.length > 0 ? (a % this.marks.length) + 1 : undefined
    const steps = [
      { reasoning: mark, text: mark, ...call('bash', { command: `run ${mark}` }, mark) },
      heard && b % 4 === 0 ? call(heard.tool, {}, report) : call('read', { file_path: `/${mark}.ts` }, mark),
      ...(quoted ? [call('load_context', { turn: quoted }, [...marksIn(this.messagesOf(quoted))].join(' '))] : []),
    ]
    const id = `work-${this.serial}-id`
    const work = WORK[a % 6]?.(id, mark)
    const injected = heard && b % 4 === 2 ? [{ kind: heard.notice, text: report }] : []
    await chat.say({ prompt: `${mark} prompt`, injected, steps, answer: `${mark} answer` }, (step) => {
      if (step === 2 && this.marks.length === 0) this.giveTitle()
      if (step === steps.length + 1 && work) chat.log.add(...work.event)
    })
    if (quoted) chat.log.events.findLast(({ type }) => type === 'tool/result').data.meta = { quotedTurns: [quoted] }
    // A new goal replaces the last.
    if (work)
      this.started = [
        ...started.filter(({ notice }) => notice !== 'goal' || work.notice !== 'goal'),
        { ...work, id, mark },
      ]
    this.marks.push(mark)
  }

  giveTitle() {
    const { seq, message } = this.chat.log.outline.turns[0].openers[0]
    this.chat.log.add('session/title', {
      title: message.content[0].text,
      messageSeqs: [seq],
      source: { kind: 'fallback' },
    })
  }

  messagesOf(turn) {
    const { events, outline } = this.chat.log
    return events.filter(({ surfaceOp, seq }) => surfaceOp === 'append' && outline.surface.at(seq).turn === turn)
  }

  range(a, b) {
    return [a, b]
      .map((each) => (each % this.marks.length) + 1)
      .sort((x, y) => x - y)
      .join('..')
  }

  /** A route may refuse, as when there is nothing to restore. */
  attempt(route, body) {
    return this.chat.post(route, body).catch((error) => void expect(error.status).toBeLessThan(500))
  }

  async cut(a, b) {
    const span = { range: this.range(a, b), drop: b % 4 === 0 }
    const preview = await this.attempt('offload', { ...span, dryRun: true })
    const words = preview?.turns
      .map((turn) => this.marks[turn - 1])
      .join(' ')
      .slice(0, 190)
    await this.attempt('offload', { ...span, ...[{}, { note: words }, { title: words }][a % 3] })
  }

  /** The model has read every turn, and may repeat any. */
  async gist(a, b) {
    const seqs = this.messagesOf((a % this.marks.length) + 1).map(({ seq }) => seq)
    const words = this.marks[b % this.marks.length]
    const input = { start: seqs.at(-5), end: seqs.at(-2), gist: words, title: words, confirm: true }
    await this.chat.tool('offload_context', input).catch(() => {})
  }

  restore(a, b) {
    return this.attempt('cancel', { range: this.range(a, b) })
  }

  async merge(a) {
    const { offloaded } = await this.chat.get('blocks')
    if (offloaded.length > 1) await this.attempt('merge', { tombSeq: offloaded[a % offloaded.length].id })
  }

  compact(a) {
    const { log } = this.chat
    const units = unitsOf(log.outline, { pins: new Set() })
    const nodes = units.slice(1, 2 + (a % (units.length - 1))).flatMap((unit) => unit.nodes)
    log.compact(nodes, `Summary of ${[...marksIn(nodes.map(({ message }) => message.content))]}`)
  }

  /** Goes on in a clip of some turns. */
  async clip(bits, b, options = {}) {
    const some = this.marks.flatMap((_, index) => ((bits >> (index % 10)) & 1 ? index + 1 : []))
    const turns = some.length > 0 ? some : [1]
    const how = [{}, {}, { full: true }, { lean: true }][b % 4]
    const clip = await this.chat.post('klip', { range: turns.join(), ...how, ...options })
    this.source = { chat: this.chat, clip }
    this.chat = this.chat.host.chats.get(clip.sessionId)
    this.marks = turns.map((turn) => this.marks[turn - 1])
    this.started = []
  }
}

const pick = fc.nat(1023)
const KINDS = ['turn', 'turn', 'turn', 'turn', 'cut', 'cut', 'gist', 'restore', 'merge', 'compact', 'clip']
const script = (maxLength) => fc.array(fc.tuple(fc.constantFrom(...KINDS), pick, pick), { maxLength, size: 'max' })

it('L1, L2, L3: no word of an excluded turn is in a clip or an export, also in a clip of a clip', async () => {
  const seen = { stubs: 0, gists: 0, notes: 0, summaries: 0 }
  const property = fc.asyncProperty(script(30), pick, pick, async (operations, ...last) => {
    const story = new Story()
    for (const [kind, a, b] of [['turn', 0, 1], ...operations, ['clip', ...last]]) {
      await story[kind](a, b)
      if (kind !== 'clip') continue
      const { chat, clip } = story.source
      const log = JSON.stringify(story.chat.log.events)
      expect(marksIn(log)).toEqual(new Set(story.marks))
      expect(clip.tokens).toBe(story.chat.tokens)
      const file = await chat.post('export', { range: clip.range, format: 'markdown', detail: a % 2 ? 'all' : 'log' })
      expect(marksIn(file)).toEqual(new Set(story.marks))
      seen.stubs += log.includes('Left out of this clip')
      seen.gists += log.includes('"kind":"gist"')
      seen.notes += log.includes('"kind":"note"')
      seen.summaries += log.includes('Summary of')
    }
  })
  await fc.assert(property, { seed: SEED, numRuns: 100 })
  for (const [what, times] of Object.entries(seen)) expect(times, what).toBeGreaterThan(5)
})

const json = (text) => JSON.stringify(text).slice(1, -1)
const units = (text) => text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
const ESCAPINGS = [
  (text) => text,
  json,
  (text) => json(json(text)),
  units,
  encodeURIComponent,
  (text) => encodeURIComponent(json(text)),
  (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`),
  (text) => Buffer.from(`ann:${text}`).toString('base64'),
]

it("after --redact the text is nowhere in the child's log, in any escaping, nor a piece of it", async () => {
  const middle = fc.string({ unit: fc.constantFrom(...'ab Z9"\'\\/\n\t%&<>+$.*(é密😀'), maxLength: 12 })
  const property = fc.asyncProperty(middle, fc.nat(60), script(8), pick, async (inner, lead, operations, how) => {
    // Its two ends are rare words, so that a piece of it shows, however that was cut or escaped.
    const text = `qzxqzx${inner}wvkwvk`
    const forms = ESCAPINGS.map((escaping) => escaping(text))
    const everywhere = forms.join(' ; ')
    const story = new Story()
    const { chat } = story
    const steps = [
      { reasoning: everywhere, text: everywhere, ...call('bash', { command: everywhere, [text]: [text] }, everywhere) },
      call('read', { file_path: `/home/${text}` }, everywhere),
    ]
    await chat.say({ prompt: `${'x'.repeat(lead)} ${text} ${everywhere}`, steps, answer: everywhere })
    const { seq, message } = chat.log.outline.turns[0].openers[0]
    const title = message.content[0].text.replace(/\s+/g, ' ').trim().slice(0, 40).trim().toWellFormed()
    chat.log.add('session/title', { title, messageSeqs: [seq], source: { kind: 'fallback' } })
    const replies = chat.log.events.filter(({ data }) => data.stream)
    for (const { data } of replies) data.stream = [{ type: 'text-chunks', texts: everywhere.match(/.{1,3}/gs) }]
    story.marks.push('first')
    for (const [kind, a, b] of operations) if (kind !== 'clip') await story[kind](a, b)
    await story.clip(1023, how, { redact: [text] })

    const { events } = story.chat.log
    const log =
      JSON.stringify(events) + events.flatMap(({ data }) => data.stream?.flatMap(({ texts }) => texts) ?? []).join('')
    expect(log).not.toMatch(/qzx|wvk|u0071|u0077/)
    expect(log).not.toContain(forms.at(-1).slice(8, -4))
    expect(story.source.clip.secrets).toEqual([{ kind: 'text', count: 1 }])
    for (const { type, data } of events) if (type === 'tool/call') JSON.parse(data.arguments)
  })
  await fc.assert(property, { seed: SEED, numRuns: 40 })
})
