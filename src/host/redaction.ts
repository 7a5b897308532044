/** Redacts a log: every text in its events, and nothing that the host needs to open it. */
import { wordsOf } from '../clip/account.ts'
import { Redactor } from '../clip/redact.ts'
import { type HostEvent, type HostMessage, messageOf, withMessage } from './events.ts'

/** Fields that hold ids, names of tools and models, states and ranges. All other strings are text. */
const STRUCTURE = new RegExp(
  `^(?:${[
    'id|.*Ids?|members|lead|type|kind|role|form|op|name|toolName|mediaType|provider|model|reasoningEffort',
    'mode|policy|policyKey|preset|agentPreset|cwd|status|outcome|cause|action|code|reason|systemPromptUpdate',
    'owner|digest|baselineIdentity|by|depth|block|droppedBy|turns|titleTurns|range',
  ].join('|')})$`,
)
/** Fields whose whole value is a tool's own data, so that nothing in it is structure. */
const FREE_FORM = new Set(['arguments', 'meta'])

/** A redacted log. */
export interface Redaction {
  events: HostEvent[]
  /** Named texts that also stand in a field that must stay. */
  kept: Set<string>
  redactor: Redactor
}

/** Secrets are learnt from the whole log, and replaced in each event that is not `leftOut`. */
export function redactLog(
  events: readonly HostEvent[],
  texts: readonly string[],
  leftOut: (event: HostEvent) => boolean,
): Redaction {
  const redactor = new Redactor(texts)
  const kept = new Set<string>()
  const learn = (text: string): string => {
    redactor.learn(text)
    return text
  }
  const keep = (text: string): void => {
    for (const named of redactor.namedIn(text)) kept.add(named)
  }

  // A reply's stream holds its words again, in pieces too small to search.
  const whole = events.map((event) =>
    event.data.stream?.length && !leftOut(event) ? { ...event, data: { ...event.data, stream: [] } } : event,
  )
  for (const event of whole) {
    if (!leftOut(event)) mapTexts(event.data, learn, () => {})
    else if (event.surfaceOp) for (const text of wordsOf(messageOf(event))) redactor.learnPlain(text)
  }
  if (redactor.idle) return { events: whole, kept, redactor }

  const redacted = whole.map((event) => {
    if (leftOut(event)) return event
    const data = mapTexts(event.data, (text) => redactor.redact(text), keep)
    // A signature no longer fits a text that has changed, and some hold the reasoning itself, encrypted.
    return unsigned({ ...event, data })
  })
  return { events: redacted, kept, redactor }
}

/** Whether `event` is a reply that holds its provider's signatures. */
export function isSigned(event: HostEvent): boolean {
  return event.type === 'assistant/message' && 'replayState' in messageOf(event).source
}

/** `event` without the provider's signatures, if it is a reply. The host then sends it as it would another model's. */
export function unsigned(event: HostEvent): HostEvent {
  if (!isSigned(event)) return event
  const message = messageOf(event)
  const { replayState, ...source } = message.source as HostMessage['source'] & { replayState?: unknown }
  return withMessage({ ...event, data: { ...event.data, stream: [] } }, { ...message, source })
}

/** `value` with `edit` applied to each text. `keep` is shown each string that is structure. */
function mapTexts<Value>(value: Value, edit: (text: string) => string, keep: (text: string) => void): Value {
  const visit = (inner: unknown, key: string, parent: string): unknown => {
    if (FREE_FORM.has(key)) return typeof inner === 'string' ? mapJson(inner, edit) : mapAll(inner, edit)
    if (key === 'header' || key === 'replayState') return inner
    if (Array.isArray(inner)) return inner.map((item) => visit(item, key, parent))
    if (typeof inner === 'object' && inner !== null) {
      return Object.fromEntries(Object.entries(inner).map(([field, item]) => [field, visit(item, field, key)]))
    }
    if (typeof inner !== 'string') return inner
    // An attachment's name is the person's, and a reason with a space in it is a sentence.
    const text =
      !STRUCTURE.test(key) || (parent === 'attachment' && key === 'name') || (key === 'reason' && inner.includes(' '))
    if (text) return edit(inner)
    if (key === 'cwd' || key === 'name' || key === 'model') keep(inner)
    return inner
  }
  return visit(value, '', '') as Value
}

/** Edits a call's arguments so that they stay JSON, and stay byte for byte if nothing in them changes. */
function mapJson(json: string, edit: (text: string) => string): string {
  const whole = edit(json)
  try {
    const parsed: unknown = JSON.parse(json)
    const edited = JSON.stringify(mapAll(parsed, edit))
    return whole === json && edited === JSON.stringify(parsed) ? json : edited
  } catch {
    return whole
  }
}

/** Edits every string, key and number of free-form data. */
function mapAll(value: unknown, edit: (text: string) => string): unknown {
  if (typeof value === 'string') return edit(value)
  if (typeof value === 'number') {
    const edited = edit(String(value))
    return edited === String(value) ? value : edited
  }
  if (Array.isArray(value)) return value.map((item) => mapAll(item, edit))
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [edit(key), key === 'quotedTurns' ? item : mapField(key, item, edit)]),
  )
}

/** A value may look like a secret only beside its key, as in `{"password": …}`, so the two are also read together. */
function mapField(key: string, item: unknown, edit: (text: string) => string): unknown {
  if (typeof item !== 'string' || item.length > 4096) return mapAll(item, edit)
  const label = `${key}: "`
  const edited = edit(label + item)
  return edited.startsWith(label) ? edited.slice(label.length) : edit(item)
}
