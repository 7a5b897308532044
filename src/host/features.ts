/** Feature tests. DSH's APIs change often, so a call is looked up before anything depends on it. */
import { Refusal } from '../errors.ts'
import type { Context, Services } from './context.ts'

/**
 * A service that has all of `calls`.
 *
 * @throws {Refusal} `unsupported-host`, naming those that it lacks.
 */
export function need<Name extends keyof Services, Call extends keyof Services[Name] & string>(
  ctx: Context,
  name: Name,
  ...calls: Call[]
): Pick<Services[Name], Call> {
  const service = ctx.get(name)
  const missing = calls.filter((call) => typeof service?.[call] !== 'function').map((call) => `${name}.${call}`)
  if (missing.length > 0) throw new Refusal('unsupported-host', { missing })
  return service!
}

/** A service of which each preset may have its own. Only a live agent leads to that. */
export function presetService<Name extends keyof Services>(
  ctx: Context,
  sessionId: string,
  name: Name,
): Services[Name] | undefined {
  const agent = ctx.get('agents')?.get(sessionId)
  return (agent && ctx.get('agentPresets')?.serviceFor?.(agent, name)) ?? ctx.get(name)
}

/**
 * An export of one of the host's packages. A static import of a name that is gone would stop the plugin from loading.
 *
 * @throws {Refusal} `unsupported-host`.
 */
export async function needExport<Value>(packageName: string, name: string): Promise<Value> {
  const missing = [`${packageName}.${name}`]
  const exports = await import(`@deepseek-ai/${packageName}`).catch((cause: unknown) => {
    throw new Refusal('unsupported-host', { missing }, { cause })
  })
  if (exports[name] === undefined) throw new Refusal('unsupported-host', { missing })
  return exports[name]
}

/** Refuses unless every call that a write and its way back depend on is there. */
export function needWriting(ctx: Context): void {
  need(ctx, 'sessions', 'get', 'flush')
  need(ctx, 'tokenMeter', 'estimateMessage')
  need(ctx, 'llm', 'stream', 'resolveModelInfo')
}
