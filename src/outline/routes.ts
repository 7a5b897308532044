/** Tells routes apart by provider and model, whatever their effort. */
import type { Route } from './types.ts'

/** Whether two routes are one model at one provider. */
export function isSameModel(one: Route | undefined, other: Route | undefined): boolean {
  return one?.model === other?.model && one?.provider === other?.provider
}

/** A value for each model. A session has few, and a lookup comes with every request, so no key is built. */
export class ByModel<Value> {
  readonly entries: { route: Route | undefined; value: Value }[] = []

  get(route: Route | undefined): Value | undefined {
    return this.entries.find((entry) => isSameModel(entry.route, route))?.value
  }

  /** Adds the value of a model that has none, and gives it. */
  add(route: Route | undefined, value: Value): Value {
    this.entries.push({ route, value })
    return value
  }
}
