/**
 * A plugin for scratch homes only. It runs a test's function inside the host, behind the host's login, so that tests
 * can read logs through the host, store large sessions and make writes fail.
 */
export const name = 'test-probe'
export const inject = ['connection']

export function apply(ctx) {
  const load = (specifier) => import(specifier)
  ctx.connection.fetch.register({
    path: '/api/test-probe',
    methods: ['POST'],
    requestBody: 'buffered',
    async fetch(request) {
      const { code, input } = await request.json()
      try {
        // tsx wraps named functions in `__name`.
        const run = new Function('__name', `return ${code}`)((fn) => fn)
        return Response.json({ value: await run({ ctx, load }, input) })
      } catch (error) {
        return Response.json({ error: String(error?.stack ?? error) })
      }
    },
  })
}
