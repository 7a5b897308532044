/** The files that tool calls read and changed. */
import type { Node } from '../outline/types.ts'

const CHANGES = /edit|write|create|replace|patch|insert/i
const READS = /read|view/i
/** The path argument of a call, found without parsing arguments that may hold a whole file. */
const PATH = /[{,]\s*"(?:file_path|path|notebook_path)"\s*:\s*("(?:[^"\\\p{Cc}]|\\["\\/]){1,400}")/u
const MAX_FILES = 40

/** Paths by what was done to them. A file that was changed is not listed as read. */
export interface Files {
  changed: string[]
  read: string[]
}

/** The files of the calls in `nodes` that did not fail. */
export function filesOf(nodes: readonly Node[]): Files {
  const failed = new Set(nodes.filter(({ message }) => message.isError).map(({ message }) => message.toolCallId))
  const changed = new Set<string>()
  const read = new Set<string>()
  for (const { message } of nodes) {
    for (const call of message.content) {
      if (call.type !== 'tool-call' || failed.has(call.id)) continue
      const views = READS.test(call.name) || /^\{\s*"command"\s*:\s*"view"/.test(call.arguments)
      const list = views ? read : CHANGES.test(call.name) ? changed : undefined
      const path = list && PATH.exec(call.arguments)?.[1]
      if (path) list.add(JSON.parse(path))
    }
  }
  return { changed: [...changed], read: [...read].filter((path) => !changed.has(path)) }
}

/** Paths in the shell's brace form, such as `src/{a.ts,b.ts}`. */
export function listFiles(paths: readonly string[]): string {
  const folders = new Map<string, string[]>()
  for (const path of paths.slice(0, MAX_FILES)) {
    const cut = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1
    folders.set(path.slice(0, cut), [...(folders.get(path.slice(0, cut)) ?? []), path.slice(cut)])
  }
  const groups = [...folders].map(([folder, names]) => folder + (names.length > 1 ? `{${names}}` : names[0]))
  return groups.join(' ') + (paths.length > MAX_FILES ? ` and ${paths.length - MAX_FILES} more` : '')
}
