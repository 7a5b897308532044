/**
 * The lines of a work log: what someone who takes over would ask about some steps. They are prose, so that no model
 * takes one for a call and imitates it, and all that they repeat is marked as data.
 */
import { groupBy } from '../../group.ts'
import { ANSWER_TOKENS } from '../../outline/answers.ts'
import { type Call, callsOf, commandOf, outputOf, targetOf } from '../../outline/calls.ts'
import { THOUGHT_SHARE, TOKENS } from '../../outline/digest-size.ts'
import { callsTools, describeAttachment, textOf } from '../../outline/message.ts'
import type { Node } from '../../outline/types.ts'
import { firstWords, oneLine, shorten } from '../../text/excerpt.ts'
import { estimateTokens } from '../../text/tokens.ts'
import type { NoticeFacts } from '../notices.ts'
import { decidingWords, failureOf } from './commands.ts'
import { filesOf, listFiles, touchesOf } from './files.ts'
import { cleaned, indented, marked, quote, quoteStart } from './quote.ts'
import { conclusionsOf, mayConclude, onlyAnnounces } from './sayings.ts'

/** Tools whose result is a piece of work that someone else did. */
const DELEGATES = /agent|task$|job_output|workflow/i
/** Tools that only look for something. Their patterns share one line. */
const SEARCHES = /grep|glob/i
/** Tools that keep lists, of which the newest stays in view, and programs, whose own calls are told. */
const BOOKKEEPING = /todo|^task(?:update|list)|_list$|^offload_|^load_context$|^run_code$/i
const MAX_PATTERNS = 12

/** One line for each step of `members` that has something to tell, then the files. */
export function workLog(members: readonly Node[], calls: readonly Call[] = callsOf(members)): string[] {
  const callsByReply = groupBy(calls, ({ reply }) => reply)

  const steps = new Map<number, string[]>()
  const told = new Map<string, string>()
  for (const node of members) {
    const sentences = thoughtsOf(node).concat(sayingsOf(node))
    for (const call of callsByReply.get(node) ?? []) sentences.push(...tell(call, told))
    for (const piece of node.message.content) {
      if ('attachment' in piece) sentences.push(`Attached: ${quote(describeAttachment(piece, node.paths))}.`)
    }
    if (sentences.length > 0) steps.set(node.step, steps.get(node.step)?.concat(sentences) ?? sentences)
  }

  const { changed, deleted, read } = filesOf(calls)
  const files = Object.entries({ Changed: changed, Deleted: deleted, Read: read })
  const searches = calls.filter(({ name }) => SEARCHES.test(name)).flatMap((call) => targetOf(call) ?? [])
  const patterns = [...new Set(searches)].slice(-MAX_PATTERNS).map((pattern) => quoteStart(pattern, TOKENS.pattern))
  return [
    ...Array.from(steps, ([step, sentences]) => `Step ${step}: ${sentences.join(' ')}`),
    ...(patterns.length > 0 ? [`Searched for: ${patterns.join(' ')}`] : []),
    ...files.flatMap(([label, paths]) => (paths.length > 0 ? `${label}: ${listFiles(paths)}` : [])),
  ]
}

function thoughtsOf({ message }: Node): string[] {
  const reasoning = callsTools(message) ? textOf(message, 'reasoning') : ''
  if (!mayConclude(reasoning)) return []
  const conclusions = conclusionsOf(
    cleaned(reasoning),
    Math.min(TOKENS.thought, estimateTokens(reasoning) * THOUGHT_SHARE),
  )
  return conclusions ? [`Thought ${marked(oneLine(conclusions))}`] : []
}

/** What a work log tells of a message's own text. */
export function sayingsOf({ kind, message, tokens }: Node): string[] {
  const text = kind === 'result' || kind === 'notice' || kind === 'snapshot' ? '' : textOf(message)
  if (text.trim() === '') return []
  if (kind === 'prompt') return [`A message of the user's, ${tokens} tokens, began ${quoteStart(text, TOKENS.prompt)}.`]
  if (kind === 'trigger') return [`Opened by ${quoteStart(text, TOKENS.said)}.`]
  const { notice } = message.source as { notice?: NoticeFacts }
  if (notice?.kind === 'record')
    return [`The user put here a record of turns ${notice.range} of ${quote(notice.title)}.`]
  if (kind === 'report') return [`Was told ${quote(text, TOKENS.report)}.`]
  if (callsTools(message)) return onlyAnnounces(text) ? [] : [`Said ${quote(text, TOKENS.said)}`]
  return [`Answered:\n ${indented(shorten(cleaned(text), ANSWER_TOKENS))}`]
}

/** `told` has the outcome that each command last had in this log, so that a repeat need not spell it out again. */
function tell(call: Call, told: Map<string, string>): string[] {
  const failure = failureOf(call)
  const command = commandOf(call)
  if (command !== undefined) {
    const words = decidingWords(call)
    const outcome = !call.result ? ', with no result' : failure ? `, which ${failure}` : ''
    const ending = `${outcome}${words ? `, printing ${words}` : ''}`
    const repeated = told.get(command) === ending
    told.set(command, ending)
    return [
      `Ran ${quoteStart(command, TOKENS.command)}${repeated && words ? `${outcome}, printing the same` : ending}.`,
    ]
  }

  const name = firstWords(call.name.replace(/[^\w.:-]/g, ''), 64)
  const [file] = touchesOf(call)
  if (file && !failure) return []
  const target = file ? /[^/\\]*$/.exec(file[0].slice(-200))![0] : targetOf(call)
  const used = `Used ${name}${target ? ` on ${quoteStart(target, TOKENS.target)}` : ''}`
  if (failure) return [`${used}, which failed: ${quoteStart(outputOf(call), TOKENS.error)}.`]
  if (BOOKKEEPING.test(call.name) || SEARCHES.test(call.name)) return []
  const output = outputOf(call)
  const words = DELEGATES.test(call.name) ? output && quote(output, TOKENS.report) : decidingWords(call)
  return [`${used}${words ? `, which gave ${words}` : ''}.`]
}
