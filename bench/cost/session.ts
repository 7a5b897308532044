/** A DSH session without DSH: logs replayed messages as the host's events, and folds them with the plugin's own code. */
import { appendWrites, type EventData, type HostMessage, type Placement } from '../../src/host/events.ts'
import { readEvent } from '../../src/host/reader.ts'
import type { Write } from '../../src/offload/plan.ts'
import { type Content, textOf } from '../../src/outline/message.ts'
import { Outline } from '../../src/outline/outline.ts'
import type { Node } from '../../src/outline/types.ts'
import { injectedKind, todosOf, toolName } from './dialect.ts'
import { type Message, note } from './message.ts'
import type { StepRecord } from './transcripts.ts'

/** One replayed session, as the plugin sees it. */
export class Session {
  readonly outline = new Outline()
  private readonly byId = new Map<string, Message>()
  private seq = 0
  private time = 0
  private lastStep: StepRecord | undefined

  /** What the model is sent now. A message that has not changed is the same object as before. */
  get request(): Message[] {
    return this.outline.surface.nodes.map((node) => this.recorded(node))
  }

  /** The replayed message behind a node. */
  recorded({ message }: Node): Message {
    return this.byId.get(message.id)!
  }

  /** Ends the running turn and starts the next. */
  startTurn(time: number): void {
    this.time = time
    if (this.outline.turnRunning) this.log('turn/end')
    this.log('turn/start')
  }

  /** Logs a message in the running turn. */
  add(message: Message): void {
    if (message.kind === 'reply') {
      this.addReply(message, message.step)
    } else if (message.kind === 'result') {
      const { id: toolCallId, isError } = message.call
      this.append('tool/result', { message: { ...this.entered(message, 'tool', 'tool'), toolCallId, isError } })
    } else {
      const source = message.kind === 'user' ? 'user' : injectedKind(this.lastStep)
      this.append('user/message', this.entered(message, 'user', source))
      this.lastStep = undefined
    }
  }

  /** Commits a plan's writes. Each digest is billed at its real size. */
  commit(writes: readonly Write[]): void {
    appendWrites(
      writes,
      () => 0,
      (...event) => this.log(...event),
    )
    for (const { node } of this.outline.parts) {
      if (!this.byId.has(node.message.id)) this.byId.set(node.message.id, note(node.turn, textOf(node.message)))
    }
  }

  private addReply(message: Message, step: StepRecord): void {
    const content: Content[] = [
      ...(step.reasoning ? [{ type: 'reasoning', text: step.reasoning } as const] : []),
      ...(step.text ? [{ type: 'text', text: step.text } as const] : []),
      ...step.calls.map(({ id, name, arguments: args }) => ({ type: 'tool-call', id, name, arguments: args }) as const),
    ]
    this.time = step.time
    this.lastStep = step
    this.log('step/start')
    this.append('assistant/message', { message: { ...this.entered(message, 'assistant', 'model'), content } })
    for (const call of step.calls) {
      const todos = todosOf(call)
      this.log('tool/call', { name: toolName(call) })
      if (todos) this.log('todo/write', { todos })
    }
    this.log('step/end')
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
    readEvent(this.outline, { type, seq: this.seq++, time: this.time, data, ...placement }, {})
  }
}
