/** A block as a file. */
import type { Block } from '../outline/blocks.ts'
import { originalsOf, turnsOf } from '../outline/surface.ts'
import { labelOf } from '../outline/transcript.ts'
import { formatRange } from '../range/format.ts'
import { entriesOf } from './pages.ts'

/** JSON holds the messages as the log has them. Markdown holds their text in code fences, so that it stays text. */
export function exportBlock(block: Block, format: 'markdown' | 'json'): { filename: string; text: string } {
  const { id, title } = block.ref
  const nodes = block.parts.map((part) => part.node)
  const turns = turnsOf(nodes)
  if (format === 'json') {
    const messages = originalsOf(nodes).map(({ seq, turn, message }) => ({ seq, turn, message }))
    return { filename: `${id}.json`, text: `${JSON.stringify({ id, title, turns, messages }, null, 2)}\n` }
  }
  const sections = entriesOf(nodes).map(
    (entry) => `## Turn ${entry.turn} · ${plain(labelOf(entry))}\n\n${code(entry.text)}`,
  )
  const heading = `# ${plain(title)}\n\nBlock ${id}, turns ${formatRange(turns)}`
  return { filename: `${id}.md`, text: `${[heading, ...sections].join('\n\n')}\n` }
}

function plain(text: string): string {
  return text.replace(/[\\`*_[\]<>&#~|$!]/g, '\\$&')
}

function code(text: string): string {
  const longest = (text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}text\n${text}\n${fence}`
}
