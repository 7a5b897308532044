/** Planning a clip, against the time that the host then needs to store and open it. */
import type { Host } from '../../testbed/host.ts'
import { type Figure, median, time } from './figures.ts'
import { EVENTS_PER_TURN, makeSession } from './material.ts'

const ROUNDS = 3

/** Clips all but one turn of a session of `events` events. Planning is a preview, with the host's strict check, less the trip of a refused call. */
export async function timeClip(host: Host, events: number): Promise<Figure[]> {
  const chat = await host.storeChat(makeSession(events / EVENTS_PER_TURN))
  const [plans, wholes, trips]: [number[], number[], number[]] = [[], [], []]
  for (let round = 0; round < ROUNDS; round++) {
    wholes.push(await time(() => chat.post('klip', { range: 'not 2' })))
    plans.push(await time(() => chat.post('klip', { range: 'not 2', dryRun: true })))
    trips.push(await time(() => chat.post('klip', { range: '' }).catch(() => {})))
  }
  const [plan, store] = [median(plans) - median(trips), median(wholes) - median(plans)]
  return [
    { what: 'Plan a clip', value: plan, unit: 'ms', limit: 150 },
    { what: 'Host stores and opens it', value: store, unit: 'ms' },
    { what: "Planning, as a share of the host's time", value: (100 * plan) / store, unit: '%', limit: 10 },
  ]
}
