/** Finds the messages that the host or the plugin made of other turns' words, and those that a clip must not hold. */
import { type Message, textOf } from '../outline/message.ts'
import { type EventData, type HostEvent, messageOf } from './events.ts'

/** The fields by which the host's events name the work that they start. */
interface Started extends EventData {
  jobId?: string
  childId?: string
  goal?: { objective: string; blockedReason?: object }
  callId?: string
  arguments?: unknown
}

/** Stand-ins for an id, for work of which a session has one at a time. */
const GOAL = ' goal'
const TODOS = ' todos'

/**
 * The producers of messages, and the tools, that report on work which an earlier turn started. They name that work by
 * its id, unless it is given here.
 */
const REPORTERS = new Map<string, string | undefined>([
  ...[
    ...['tool-jobs', 'job_output', 'job_list', 'job_kill'],
    ...['subagent-settled', 'agent-message', 'list_agents', 'interrupt_agent'],
    ...['user-question-reply'],
    ...['schedule', 'schedule_list', 'schedule_update', 'schedule_delete'],
  ].map((name): [string, undefined] => [name, undefined]),
  ...['goal', 'tool-goal', 'get_goal', 'update_goal'].map((name): [string, string] => [name, GOAL]),
  ['todo-reminder', TODOS],
])
/** Tools whose call gives more words to work that is under way, or whose result is the first to name it. */
const BRIEFERS = new Set(['send_message', 'schedule_create', 'schedule_update'])

/** What a clip must know of messages that repeat other turns. */
export interface Quotes {
  /** Whether a message repeats a turn that is left out. */
  leaks(message: Message): boolean
  /** The seqs of the events that do: messages, replacements of those, and calls that a program made. */
  leaking: Set<number>
  /** By seq, the turns that a report of the host repeats. A clip records them, as it drops the events that show it. */
  reported: Map<number, number[]>
}

/** Reads `events` once, for a clip of the `chosen` turns. */
export function findQuotes(events: readonly HostEvent[], chosen: ReadonlySet<number>): Quotes {
  const origins = new Origins()
  const ids = new Set<string>()
  const quotes: Quotes = { leaks: ({ id }) => ids.has(id), leaking: new Set(), reported: new Map() }
  const leakingPrograms = new Set<string | undefined>()
  /** Turns that hold a message which leaks. To quote one of them may be to quote that message. */
  const tainted = new Set<number>()

  let turn = 1
  for (const event of events) {
    const { type, data, seq } = event
    // What comes between turns is first read in the next one.
    if (type === 'turn/end') turn = data.turn! + 1
    origins.note(event, turn)
    if (typeof event.surfaceOp === 'object' && ids.has(messageOf(event).id)) quotes.leaking.add(seq)
    const dispatch = type === 'tool/ptc-dispatch'
    if (!dispatch && (event.surfaceOp !== 'append' || (type !== 'user/message' && type !== 'tool/result'))) continue

    const message = dispatch ? undefined : messageOf(event)
    const recorded = message?.source.quotedTurns ?? data.meta?.quotedTurns
    const reported = origins.reportedBy(event, turn)
    if (reported) quotes.reported.set(seq, [...new Set([...reported, ...(recorded ?? [])])])
    const leaks =
      reported?.some((each) => !chosen.has(each)) ||
      recorded?.some((each) => !chosen.has(each) || tainted.has(each)) ||
      (message?.toolCallId && leakingPrograms.has(message.toolCallId))
    if (!leaks) continue
    tainted.add(turn)
    quotes.leaking.add(seq)
    if (message) ids.add(message.id)
    // The program that made the call may have printed what it got.
    else leakingPrograms.add(data.rootCallId)
  }
  return quotes
}

/** The turns that gave its words to each job, subagent, schedule, goal, question and todo list. */
class Origins {
  private readonly turns = new Map<string, Set<number>>()
  /** Calls of reporters and briefers that await their result. */
  private readonly calls = new Map<string | undefined, Started>()
  private objective: string | undefined

  note({ type, data }: HostEvent, turn: number): void {
    const { jobId, childId, goal, callId, name } = data as Started
    if (type === 'tool/call' && (REPORTERS.has(name!) || BRIEFERS.has(name!))) this.calls.set(callId, data)
    else if (type === 'tool/call' && name === 'ask_user_question') this.turns.set(callId!, new Set([turn]))
    else if (type === 'job/registered') this.turns.set(jobId!, new Set([turn]))
    else if (type === 'subagent/catalog') this.turns.set(childId!, new Set([turn]))
    else if (type === 'todo/write') this.turns.set(TODOS, new Set([turn]))
    else if (type === 'goal/change') {
      if (goal?.objective !== this.objective) this.turns.delete(GOAL)
      if (goal && (goal.objective !== this.objective || goal.blockedReason)) this.add(GOAL, turn)
      this.objective = goal?.objective
    }
  }

  /** The other turns that a message or a program's call reports on, if there are any. */
  reportedBy(event: HostEvent, turn: number): number[] | undefined {
    const message = event.surfaceOp ? messageOf(event) : undefined
    const call = message ? message.toolCallId && this.calls.get(message.toolCallId) : (event.data as Started)
    const name = call ? call.name! : message!.source.kind
    if (!REPORTERS.has(name) && !BRIEFERS.has(name)) return undefined
    this.calls.delete(message?.toolCallId)

    const text = textOf(message ?? { content: event.data.content ?? [] })
    const words = `${JSON.stringify(call ? call.arguments : message!.source)} ${text}`.match(/[\w-]{6,}/g) ?? []
    const subjects = REPORTERS.get(name) ? [REPORTERS.get(name)!] : words.filter((word) => this.turns.has(word))
    const turns = new Set(REPORTERS.has(name) ? subjects.flatMap((id) => [...(this.turns.get(id) ?? [])]) : [])
    if (BRIEFERS.has(name)) for (const id of [...subjects, ...(/(?<="id":")[^"]+/.exec(text) ?? [])]) this.add(id, turn)
    turns.delete(turn)
    return turns.size > 0 ? [...turns] : undefined
  }

  private add(id: string, turn: number): void {
    this.turns.set(id, (this.turns.get(id) ?? new Set<number>()).add(turn))
  }
}
