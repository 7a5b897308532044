/** Turns or a block as a file. */
import type { Node, TurnNumber } from '../outline/types.ts'
import { formatRange } from '../range/format.ts'
import type { Passage } from './account.ts'

/** What a file is of. A block has an id. */
export interface Heading {
  id?: string
  title: string
  turns: TurnNumber[]
}

const LABELS: Partial<Record<Passage['kind'], string>> = { prompt: 'User', answer: 'Assistant' }
/** What Markdown would take for more than words: a character anywhere, or the way in which a line starts. */
const MARKUP = /[\\`*_[\]<>&#~|$]|^\s*[-+=]|^ {4}|^\t/m
/** What would run, or load something, in a viewer. */
const ACTIVE = /<[A-Za-z/!?]|!\[/

/** JSON with the messages as the log has them. */
export function messagesFile(heading: Heading, nodes: readonly Node[]): string {
  return json({ ...heading, messages: nodes.map(({ seq, turn, message }) => ({ seq, turn, message })) })
}

/** JSON with passages. */
export function passagesFile(heading: Heading, entries: readonly Passage[]): string {
  return json({ ...heading, entries })
}

/** Markdown with a section for each passage. No text can open a section of its own, or add HTML or an image. */
export function markdownFile({ id, title, turns }: Heading, passages: readonly Passage[]): string {
  const range = `${turns.length === 1 ? 'Turn' : 'Turns'} ${formatRange(turns)}`
  const sections = passages.flatMap((passage, index) => {
    const { turn, kind, tool, callId } = passage
    const label = LABELS[kind] ?? [kind[0]!.toUpperCase() + kind.slice(1), tool, callId].filter(Boolean).join(' ')
    return [...(passages[index - 1]?.turn === turn ? [] : [`## Turn ${turn}`]), `### ${plain(label)}`, bodyOf(passage)]
  })
  return `${[`# ${plain(title)}`, id ? `Block ${id}, ${range.toLowerCase()}` : range, ...sections].join('\n\n')}\n`
}

/** A name that every file system takes. */
export function filenameOf({ id, title, turns }: Heading, extension: string): string {
  const words = `${title} ${formatRange(turns).replaceAll('..', '-')}`.match(/[\p{L}\p{N}]+(?:-\d+)?/gu)!
  return `${id ?? [...words.join('-')].slice(0, 60).join('')}.${extension}`
}

/** Prose is quoted, so that it wraps. The model writes Markdown, which is left to render. All else is fenced. */
function bodyOf({ kind, text }: Passage): string {
  const prose = kind === 'answer' ? !ACTIVE.test(text) : kind === 'prompt' && !MARKUP.test(text)
  if (!prose) return code(text)
  const lines = text.split(/\r\n?|\n/).map((line) => (line ? `> ${line}` : '>'))
  // Two spaces keep the person's line breaks.
  return lines.join(kind === 'prompt' ? '  \n' : '\n')
}

function json(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`
}

function plain(text: string): string {
  return text.replace(/[\\`*_[\]<>&#~|$!]/g, '\\$&').replace(/[\r\n]+/g, ' ')
}

function code(text: string): string {
  const longest = (text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}text\n${text}\n${fence}`
}
