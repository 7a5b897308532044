import { expect, it } from 'vitest'
import { answeringOnce } from '../../src/routes/repeats.ts'

it('P10: carries out POSTs with one key once, also while the first still runs, and all others each time', async () => {
  let runs = 0
  const handle = answeringOnce(async () => Response.json(++runs))
  const post = async (key?: string) => {
    const headers = key ? { 'idempotency-key': key } : undefined
    return (await handle(new Request('http://localhost/', { method: 'POST', headers, body: '{}' }))).json()
  }
  expect(await Promise.all([post('a'), post('a')])).toEqual([1, 1])
  expect([await post('b'), await post('a'), await post(), await post()]).toEqual([2, 1, 3, 4])
})
