/** Redacts a log: every text in its events, and nothing that the host needs to open it. */
import type { Redactor } from '../clip/redact.ts'
import type { HostEvent } from './events.ts'
import { unsignedEvent } from './signatures.ts'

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

/**
 * Redacts `events`, after `redactor` has learnt from them all. One in which nothing changes stays the same object.
 * `kept` has the named texts that also stand in a field that must stay.
 */
export function redactEvents(
  events: readonly HostEvent[],
  redactor: Redactor,
): { events: HostEvent[]; kept: Set<string> } {
  const learn = (text: string): string => {
    redactor.learn(text)
    return text
  }
  const redact = (text: string): string => redactor.redact(text)
  const staying = new Set<string>()

  const whole = events.map(withoutStream)
  for (const { data } of whole) mapTexts(data, learn, staying)
  if (redactor.idle) return { events: whole, kept: new Set() }

  const redacted = whole.map((event) => {
    const data = mapTexts(event.data, redact, staying)
    // A signature no longer fits a text that has changed, and some hold the reasoning itself, encrypted.
    return unsignedEvent(data === event.data ? event : { ...event, data })
  })
  return { events: redacted, kept: new Set([...staying].flatMap((text) => redactor.namedIn(text))) }
}

/** A reply's stream holds its words again, in pieces too small to search. */
function withoutStream(event: HostEvent): HostEvent {
  return event.data.stream?.length ? { ...event, data: { ...event.data, stream: [] } } : event
}

/** `value` with `edit` applied to each text. Names and folders, which are structure, are added to `staying`. */
function mapTexts<Value>(value: Value, edit: (text: string) => string, staying: Set<string>): Value {
  const visit = (inner: unknown, key: string, parent: string): unknown => {
    if (FREE_FORM.has(key)) return typeof inner === 'string' ? mapJson(inner, edit) : mapAll(inner, edit)
    if (typeof inner === 'object' && inner !== null) {
      if (key === 'header' || key === 'replayState') return inner
      return Array.isArray(inner)
        ? mapItems(inner, (item) => visit(item, key, parent))
        : mapFields(inner, (item, field) => visit(item, field, key))
    }
    if (typeof inner !== 'string') return inner
    // An attachment's name is the person's, and a reason with a space in it is a sentence.
    const text =
      !STRUCTURE.test(key) || (parent === 'attachment' && key === 'name') || (key === 'reason' && inner.includes(' '))
    if (text) return edit(inner)
    if (key === 'cwd' || key === 'name' || key === 'model') staying.add(inner)
    return inner
  }
  return visit(value, '', '') as Value
}

/** Like `map`, but `items` itself if none changes. */
function mapItems(items: readonly unknown[], edit: (item: unknown) => unknown): readonly unknown[] {
  let copy: unknown[] | undefined
  for (let at = 0; at < items.length; at++) {
    const edited = edit(items[at])
    if (edited === items[at]) continue
    copy ??= [...items]
    copy[at] = edited
  }
  return copy ?? items
}

/** `fields` with each value edited, or itself if none changes. */
function mapFields(fields: object, edit: (item: unknown, key: string) => unknown): object {
  let result = fields
  for (const key of Object.keys(fields)) {
    const item: unknown = Reflect.get(fields, key)
    const edited = edit(item, key)
    if (edited !== item) result = { ...result, [key]: edited }
  }
  return result
}

/** Edits a call's arguments so that they stay JSON, and stay byte for byte if nothing in them changes. */
function mapJson(json: string, edit: (text: string) => string): string {
  const whole = edit(json)
  try {
    const parsed: unknown = JSON.parse(json)
    const edited = mapAll(parsed, edit)
    return whole === json && edited === parsed ? json : JSON.stringify(edited)
  } catch {
    return whole
  }
}

/** Edits every string, key and number of free-form data. It stays the same object if nothing changes. */
function mapAll(value: unknown, edit: (text: string) => string): unknown {
  if (typeof value === 'string') return edit(value)
  if (typeof value === 'number') {
    const edited = edit(String(value))
    return edited === String(value) ? value : edited
  }
  if (Array.isArray(value)) return mapItems(value, (item) => mapAll(item, edit))
  if (typeof value !== 'object' || value === null) return value
  const entries = Object.entries(value)
  const edited = entries.map(([key, item]) => [edit(key), key === 'quotedTurns' ? item : mapField(key, item, edit)])
  const same = entries.every(([key, item], at) => edited[at]![0] === key && edited[at]![1] === item)
  return same ? value : Object.fromEntries(edited)
}

/** A value may look like a secret only beside its key, as in `{"password": …}`, so the two are also read together. */
function mapField(key: string, item: unknown, edit: (text: string) => string): unknown {
  if (typeof item !== 'string' || item.length > 4096) return mapAll(item, edit)
  const label = `${key}: "`
  const edited = edit(label + item)
  return edited.startsWith(label) ? edited.slice(label.length) : edit(item)
}
