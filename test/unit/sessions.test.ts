import { expect, it } from 'vitest'
import { listSessions } from '../../src/host/sessions.ts'

it('lists sessions, forks and subagents, but no side chat and nothing blank', async () => {
  const items = [
    { sessionId: 'main' },
    { sessionId: 'fork', parentSessionId: 'main' },
    { sessionId: 'child', parentSessionId: 'main', origin: 'subagent' },
    { sessionId: 'aside', parentSessionId: 'main', origin: 'side' },
    { sessionId: 'new', blank: true },
  ]
  const sessions = await listSessions({ get: () => ({ list: async () => ({ items }) }) } as never)
  expect(sessions.map(({ sessionId, parentId }) => [sessionId, parentId])).toEqual([
    ['main', undefined],
    ['fork', undefined],
    ['child', 'main'],
  ])
})
