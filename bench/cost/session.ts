/** A DSH session without DSH: logs replayed messages as the host's events, and reads them with the plugin's own code. */
import { appendWrites, type EventData, type HostMessage, type Placement } from '../../src/host/events.ts'
import { readEvent } from '../../src/host/reader.ts'
import type { Write } from '../../src/offload/plan.ts'
import { type Content, textOf } from '../../src/outline/message.ts'
import { Outline } from '../../src/outline/outline.ts'
import { roughGauge } from '../../testbed/log.ts'
import { injectedKind, todosOf, toolName } from './dialect.ts'
import { type Message, note } from './message.ts'
import { FIXED_PREFIX_TOKENS } from './meter.ts'
import type { Usage } from './prices.ts'
import type { StepRecord } from './transcripts.ts'

const ROUTE = { provider: 'deepseek-official', model: 'replayed' }

/** One replayed session, as the plugin sees it. */
export class Session {
  readonly outline = new Outline()
  private readonly byId = new Map<string, Message>()
  private seq = 0
  private time = 0
  private lastStep: StepRecord | undefined

  constructor() {
    this.log('request/header', { header: { config: ROUTE } })
    this.outline.sizes.tools = { tokens: FIXED_PREFIX_TOKENS, gaugeTokens: FIXED_PREFIX_TOKENS }
  }

  /** What the model is sent now. A message that has not changed is the same object as before. */
  get request(): Message[] {
    return this.outline.surface.nodes.flatMap(({ message }) => this.byId.get(message.id) ?? [])
  }

  /** Ends the running turn and starts the next. A turn whose last reply called a tool was stopped. */
  startTurn(time: number): void {
    this.endStep()
    this.time = time
    const kind =
      this.outline.currentTurn.lastReply?.message.content.at(-1)?.type === 'tool-call' ? 'aborted' : 'completed'
    if (this.outline.turnRunning) this.log('turn/end', { reason: { kind } })
    this.log('turn/start')
  }

  /** Ends the running step, if there is one. */
  endStep(): void {
    if (this.outline.stepRunning) this.log('step/end')
  }

  /** Logs a message in the running turn; a reply with what its request was billed as. */
  add(message: Message, billed?: Pick<Usage, 'hit' | 'miss'>): void {
    if (message.kind === 'result') {
      const { id: toolCallId, isError } = message.call
      this.append('tool/result', { message: { ...this.entered(message, 'tool', 'tool'), toolCallId, isError } })
      return
    }
    this.endStep()
    if (message.kind === 'reply') {
      this.addReply(message, message.step, billed)
      return
    }
    const source = { user: 'user', note: 'time-context', context: injectedKind(this.lastStep) }[message.kind]
    this.append('user/message', this.entered(message, 'user', source))
    this.lastStep = undefined
  }

  /** Commits a plan's writes. Each digest is billed at its real size. */
  commit(writes: readonly Write[]): void {
    appendWrites(writes, [], (type, data, placement) => {
      this.log(type, data, placement)
      const message = data as HostMessage
      const turn = this.outline.surface.at(this.seq - 1)?.turn
      if (turn && message.content.length > 0) this.byId.set(message.id, note(turn, textOf(message)))
    })
  }

  private addReply(message: Message, step: StepRecord, billed: Pick<Usage, 'hit' | 'miss'> | undefined): void {
    const content: Content[] = [
      ...(step.reasoning ? [{ type: 'reasoning', text: step.reasoning } as const] : []),
      ...(step.text ? [{ type: 'text', text: step.text } as const] : []),
      ...step.calls.map(
        (call) => ({ type: 'tool-call', id: call.id, name: toolName(call), arguments: call.arguments }) as const,
      ),
    ]
    const usage = billed && { inputTokens: billed.miss, cacheReadTokens: billed.hit, outputTokens: message.tokens }
    this.time = step.time
    this.lastStep = step
    this.log('step/start')
    this.append('assistant/message', { message: { ...this.entered(message, 'assistant', 'model'), content }, usage })
    for (const call of step.calls) {
      const todos = todosOf(call)
      this.log('tool/call', { name: toolName(call) })
      if (todos) this.log('todo/write', { todos })
    }
  }

  private entered(message: Message, role: string, kind: string): HostMessage {
    const id = `m${this.seq}`
    this.byId.set(id, message)
    return { id, role, content: [{ type: 'text', text: message.text }], source: { kind } }
  }

  private append(type: string, data: EventData): void {
    this.log(type, data, { surfaceOp: 'append' })
  }

  private log(type: string, data: EventData = {}, placement: Placement = {}): void {
    const event = { type, seq: this.seq++, time: this.time, data, ...placement }
    readEvent(this.outline, event, { header: {}, gauge: roughGauge })
  }
}
