import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { freshHome, scratch } from '../../testbed/install.ts'
import { dshBin } from '../../testbed/runtime.ts'
import { sourceFile } from '../../testbed/sample.ts'
import { fingerprint, textOf } from '../../testbed/wire.ts'
import { expectExtends, ownHost, readCall, resultsIn, times } from './helpers.ts'

const FIXTURES = join(import.meta.dirname, '..', 'fixtures')

/** A current host that has taken over `paths` from another home. */
async function hostWith(from, paths) {
  const home = await freshHome()
  for (const path of paths) cpSync(join(from, path), join(home, path), { recursive: true })
  return ownHost({ home })
}

it('clips, cuts and restores a session that DSH 0.1.5rc1 recorded in format v3', async () => {
  const home = scratch('old')
  // That wheel lacks a package that its title plugin needs.
  writeFileSync(join(home, 'cordis.patch.yml'), JSON.stringify([{ id: 'session-title-llm', disabled: true }]))
  const old = await ownHost({ home, bin: dshBin('0.1.5rc1') })
  const recorded = await old.newChat()
  for (const mark of ['t1', 't2', 't3']) {
    await recorded.send(mark, [{ calls: [readCall(recorded, `${mark}-result\n${sourceFile('shop', 20)}`)] }])
    await recorded.idle()
  }
  await old.halt()
  expect(readdirSync(join(home, 'sessions'), { recursive: true }).join()).toContain('session.v3.')

  const host = await hostWith(home, ['sessions'])
  const chat = host.chat(recorded.id)
  const { sessionId } = await chat.post('klip', { range: '2..' })
  await chat.post('offload', { range: '2' })
  expect(resultsIn(await chat.say('Cut'))).toEqual(['t1', 't3'])
  await host.restart()
  await chat.run('/restore 2')
  const restored = await chat.say('Restored')
  expect(resultsIn(restored)).toEqual(['t1', 't2', 't3'])
  expect(resultsIn(await host.chat(sessionId).say('In the clip'))).toEqual(['t2', 't3'])
  for (const line of ['/offload ..', '/restore all']) await chat.run(line)
  expectExtends(await chat.say('Again'), restored)
})

it.each(readdirSync(FIXTURES).filter((name) => name.startsWith('home-')))('opens %s whole', async (name) => {
  const expected = JSON.parse(readFileSync(join(FIXTURES, name, 'expected.json'), 'utf8'))
  const host = await hostWith(join(FIXTURES, name), ['sessions', 'storages', 'profiles'])
  for (const { sessionId, blocks, pinned, history, suggested } of expected.sessions) {
    const chat = host.chat(sessionId)
    const state = await chat.get('state')
    expect(state).toMatchObject({ offloaded: blocks, warnings: [] })
    expect(state.turns.filter((turn) => turn.pinned).map(({ turn }) => turn)).toEqual(pinned)
    expect((await chat.get('history')).history).toMatchObject(history)
    expect((await chat.get('auto')).pending?.turns ?? null).toEqual(suggested)
  }
  const chat = host.chat(expected.sessions[0].sessionId)
  // A turn needs the scratch folder of the recording.
  const made = mkdirSync((await chat.projections()).workingDirectory, { recursive: true })
  onTestFinished(() => made && rmSync(made, { recursive: true }))
  expect(fingerprint(await chat.say('As it was'), expected.sent.length)).toEqual(expected.sent)
  const [{ id, turns }] = expected.sessions[0].blocks
  expect((await chat.post('read', { tombSeq: id })).text).toContain('cartRule3')
  expect((await chat.post('search', { query: 'cartRule3' })).hits[0]).toMatchObject({ block: id, turn: turns[0] })
  const clip = await chat.klip('1..2')

  await chat.post('auto', { mode: 'manual' })
  const prompts = ['Why does checkout fail when the cart is empty?', 'Add a test for the empty cart']
  for (const each of [chat, clip]) {
    for (const line of ['/restore all', '/offload 1..2']) await each.run(line)
    const text = textOf(await each.say('Cut again'))
    expect([
      text.includes('keep the amount in cents') && each === clip,
      ...prompts.map((prompt) => times(text, prompt)),
    ]).toEqual([false, 1, 1])
  }
  await host.restart()
  await chat.run('/restore all')
  expect(fingerprint(await chat.say('Restored'), expected.untouched.length)).toEqual(expected.untouched)

  for (const { sessionId, sent, untouched } of expected.further ?? []) {
    const other = host.chat(sessionId)
    expect(fingerprint(await other.say('As it was'), sent.length)).toEqual(sent)
    await other.run('/restore all')
    expect(fingerprint(await other.say('Restored'), untouched.length)).toEqual(untouched)
  }
})
