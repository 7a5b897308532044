/**
 * A folded part whose lead holds its digest is a blank: the plugin takes it out of every request.
 *
 * Without the plugin it is sent. DeepSeek's adapters then leave an empty message out, but others pass it on, and some
 * providers refuse it. So for those a blank holds one character, which the host's gauge counts as five more tokens.
 */
import type { Content } from '../outline/message.ts'
import type { Outline } from '../outline/outline.ts'
import { isDeepSeek } from './catalog.ts'

const PADDING: readonly Content[] = [{ type: 'text', text: '…' }]

/** What the blanks of a session are written with. */
export function blankOf({ requests }: Outline): readonly Content[] {
  return requests.routes.every(isDeepSeek) ? [] : PADDING
}
