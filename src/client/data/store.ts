/** Values that components can follow. */
import { useSyncExternalStore } from 'react'

/** Holds a value and tells its listeners of each new one. */
export class Store<Value> {
  private readonly listeners = new Set<() => void>()

  constructor(private value: Value) {}

  readonly get = (): Value => this.value

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  readonly set = (value: Value): void => {
    this.value = value
    for (const listener of this.listeners) listener()
  }
}

/** The present value of a store. */
export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get)
}

const kept = new Map<string, Store<unknown>>()

/** Like `useState`, but the value outlives its component: marks and drafts are still there when their view is back. */
export function useKept<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  if (!kept.has(key)) kept.set(key, new Store<unknown>(initial))
  const store = kept.get(key) as Store<Value>
  return [useStore(store), store.set]
}
