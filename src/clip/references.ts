/** Applies the rules that hold references to one event. */
import type { Rule } from './rules.ts'

/** One event of a log. The engine needs no more of it. */
export interface LogEvent {
  readonly type: string
  readonly seq: number
  readonly data?: unknown
}

/** Where references lead after a clip. */
export interface Targets {
  /** The new number, or undefined if the target is gone. */
  get(reference: number): number | undefined
  /** The new numbers of the first and the last survivor in a closed range. */
  within(start: number, end: number, surface: boolean): [number, number] | undefined
}

/** Gives the event with one rule's references followed, or undefined if that drops it. The input is never changed. */
export type Follower = <Event extends LogEvent>(event: Event, targets: Targets) => Event | undefined

/** The value at a dotted path, split. */
export function readPath(value: unknown, path: readonly string[]): unknown {
  let inner = value
  for (const key of path) inner = typeof inner === 'object' && inner !== null ? Reflect.get(inner, key) : undefined
  return inner
}

/** A copy with `next` at the path, or without that field if `next` is undefined. */
function writePath<Value>(value: Value, path: readonly string[], next: unknown, depth = 0): Value {
  const key = path[depth]!
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>
  if (depth < path.length - 1) copy[key] = writePath(copy[key], path, next, depth + 1)
  else if (next === undefined) delete copy[key]
  else copy[key] = next
  return copy as Value
}

/** The follower of a rule, if it holds references. A field that is missing, or holds no number, refers to nothing. */
export function followerOf(rule: Rule): Follower | undefined {
  switch (rule.kind) {
    case 'value':
    case 'soft':
      return single(rule.path.split('.'), rule.kind === 'soft')
    case 'array':
      return array(rule.path.split('.'), rule.each, rule.keep === true)
    case 'interval':
      return interval(rule.startPath.split('.'), rule.endPath.split('.'), rule.surface === true)
    case 'suffix':
      return suffix(rule.path.split('.'), rule.prefix)
    default:
      return undefined
  }
}

function single(path: string[], soft: boolean): Follower {
  return (event, targets) => {
    const reference = readPath(event, path)
    if (typeof reference !== 'number') return event
    const target = targets.get(reference)
    if (target === undefined && !soft) return undefined
    return target === reference ? event : writePath(event, path, target)
  }
}

function array(path: string[], each: string | undefined, keep: boolean): Follower {
  const inner = each === undefined ? [] : [each]
  return (event, targets) => {
    const members = readPath(event, path)
    if (!Array.isArray(members) || members.length === 0) return event
    const alive: unknown[] = []
    for (const member of members) {
      const reference = readPath(member, inner)
      const target = typeof reference === 'number' ? targets.get(reference) : null
      if (target === null) alive.push(member)
      else if (target !== undefined) alive.push(each === undefined ? target : writePath(member, inner, target))
    }
    return alive.length > 0 || keep ? writePath(event, path, alive) : undefined
  }
}

function interval(startPath: string[], endPath: string[], surface: boolean): Follower {
  return (event, targets) => {
    const start = readPath(event, startPath)
    const end = readPath(event, endPath)
    if (typeof start !== 'number' || typeof end !== 'number') return event
    const ends = targets.within(start, end, surface)
    return ends && writePath(writePath(event, startPath, ends[0]), endPath, ends[1])
  }
}

function suffix(path: string[], prefix: string): Follower {
  const refers = (text: unknown): text is string => typeof text === 'string' && text.startsWith(prefix)
  return (event, targets) => {
    const value = readPath(event, path)
    if (!(Array.isArray(value) ? value.some(refers) : refers(value))) return event
    const follow = (text: unknown): unknown =>
      refers(text) ? text.replace(/\d+$/, (digits) => String(targets.get(Number(digits)) ?? digits)) : text
    return writePath(event, path, Array.isArray(value) ? value.map(follow) : follow(value))
  }
}
