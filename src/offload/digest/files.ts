/** The files that tool calls read, changed and deleted. */
import { argumentOf, type Call, commandOf } from '../../outline/calls.ts'
import { firstWords } from '../../text/excerpt.ts'
import { failureOf } from './commands.ts'
import { cleaned } from './quote.ts'

/** What was done to a file. */
export type Touch = 'changed' | 'deleted' | 'read'

const TOUCH_BY_TOOL: [RegExp, Touch][] = [
  [/delete|remove/i, 'deleted'],
  [/read|view/i, 'read'],
  [/edit|write|create|replace|patch|insert/i, 'changed'],
]
const PATCH_LINE = /^\*\*\* (Add File|Update File|Delete File|Move to): (.+)$/gm
/** `rm` or `git rm` at the start of a simple command, and its words. */
const REMOVAL = /(?:^|&&|;)\s*(?:git\s+)?rm\s+([^\n;&|<>$`]+)/g
const MAX_FILES = 60
const PATH_CHARS = 300

/** The files that a call names, and what it does to each. */
export function touchesOf(call: Call): [path: string, touch: Touch][] {
  const command = commandOf(call)
  if (command !== undefined) return removalsIn(command)
  if (/patch/i.test(call.name)) {
    const lines = [...(argumentOf(call, 'input', 'patch') ?? '').matchAll(PATCH_LINE)]
    const isGone = (index: number): boolean => lines[index]![1] === 'Delete File' || lines[index + 1]?.[1] === 'Move to'
    if (lines.length > 0) return lines.map((line, index) => [line[2]!.trim(), isGone(index) ? 'deleted' : 'changed'])
  }
  const path = argumentOf(call, 'file_path', 'path', 'notebook_path')
  const touch = call.input.command === 'view' ? 'read' : TOUCH_BY_TOOL.find(([tool]) => tool.test(call.name))?.[1]
  return path && touch ? [[path, touch]] : []
}

/** What the calls that did not fail left of each file. A file that was changed is not also listed as read. */
export function filesOf(calls: readonly Call[]): Record<Touch, string[]> {
  const last = new Map<string, Touch>()
  for (const call of calls) {
    const touches = touchesOf(call)
    if (touches.length === 0 || failureOf(call)) continue
    for (const [path, touch] of touches) {
      // A command may name by a relative path what a tool named in full.
      const known = touch === 'deleted' ? [...last.keys()].find((each) => each.endsWith(`/${path}`)) : undefined
      if (touch !== 'read' || last.get(path) !== 'changed') last.set(known ?? path, touch)
    }
  }
  const files: Record<Touch, string[]> = { changed: [], deleted: [], read: [] }
  for (const [path, touch] of last) files[touch].push(path)
  return files
}

/** Paths in the shell's brace form, such as `src/{a.ts,lib/{b.ts,c.ts}}`. */
export function listFiles(paths: readonly string[], most = MAX_FILES): string {
  const listed = paths.slice(0, most).map((path) => firstWords(cleaned(path), PATH_CHARS))
  return braced(listed).join(' ') + (paths.length > most ? ` and ${paths.length - most} more` : '')
}

function braced(paths: readonly string[]): string[] {
  const folders = new Map<string, string[]>()
  for (const path of paths) {
    const head = /^[^/\\]*[/\\]/.exec(path)?.[0] ?? path
    folders.set(head, [...(folders.get(head) ?? []), path.slice(head.length)])
  }
  return [...folders].map(([head, rests]) => {
    const inner = rests.length > 1 && rests.some(Boolean) ? braced(rests) : rests.slice(0, 1)
    return head + (inner.length > 1 ? `{${inner}}` : inner[0])
  })
}

function removalsIn(command: string): [string, Touch][] {
  // What follows a here-document's mark is text, not commands.
  const words = [...command.split('<<')[0]!.matchAll(REMOVAL)].flatMap(
    (removal) => removal[1]!.match(/"[^"]+"|'[^']+'|\S+/g) ?? [],
  )
  if (words.includes('--cached')) return []
  return words
    .filter((word) => !/^-|^\d$/.test(word))
    .map((word) => [word.replace(/^["']|["']$/g, '').replace(/^\.\//, ''), 'deleted'])
}
