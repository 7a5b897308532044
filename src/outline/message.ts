/**
 * Messages as the model is sent them: their words, their size and their images.
 *
 * The host freezes their arrays. The engine runs a loop over an index many times faster on those than any other.
 */
import { estimateTokens } from '../text/tokens.ts'

/** One piece of a message. Types that are not listed pass through untouched. */
export type Content =
  | { type: 'text' | 'reasoning'; text: string }
  | { type: 'tool-call'; id: string; name: string; arguments: string }
  | { type: 'image' | 'file'; attachment: Attachment; offloaded?: true }

/** An image or a file that the host stores outside the log. */
export interface Attachment {
  attachmentId: string
  name?: string
  width?: number
  height?: number
}

/** A message. The host's further fields travel with it. */
export interface Message {
  id: string
  role: string
  content: readonly Content[]
  /** Who wrote it; for a reply, also the model. */
  source: { kind: string; provider?: string; model?: string }
  toolCallId?: string
  isError?: boolean
}

/** What the provider's template adds to each call and each result. */
const TOOL_FRAME_TOKENS = 30
/** The line with which the host names an attachment and its path. */
const ATTACHMENT_TOKENS = 150

/** The size of one piece. */
export function contentTokens(content: Content): number {
  switch (content.type) {
    case 'text':
    case 'reasoning':
      return estimateTokens(content.text)
    case 'tool-call':
      return estimateTokens(content.arguments) + TOOL_FRAME_TOKENS
    case 'image':
      return ATTACHMENT_TOKENS + (content.offloaded ? 0 : imageTokens(content.attachment))
    case 'file':
      return ATTACHMENT_TOKENS
    default:
      return estimateTokens(JSON.stringify(content))
  }
}

/** The size of a message. */
export function messageTokens(message: Message): number {
  const frame = message.role === 'tool' ? TOOL_FRAME_TOKENS : 0
  return message.content.reduce((total, content) => total + contentTokens(content), frame)
}

/** DeepSeek spends a token on each 42-pixel square, after scaling the image into its bounds. */
function imageTokens({ width = 0, height = 0 }: Attachment): number {
  return Math.round(Math.min(1024, Math.max(180, (width * height) / 42 ** 2)))
}

/** A message's plain text, without reasoning or calls; or else its reasoning. */
export function textOf({ content }: Pick<Message, 'content'>, type: 'text' | 'reasoning' = 'text'): string {
  let text: string | undefined
  for (let at = 0; at < content.length; at++) {
    const piece = content[at]!
    if (piece.type === type) text = text === undefined ? piece.text : `${text}\n${piece.text}`
  }
  return text ?? ''
}

/** The words of a message: its texts, its reasoning and the arguments of its calls. */
export function wordsOf({ content }: Message): string[] {
  return content.map((piece) => ('text' in piece ? piece.text : 'arguments' in piece ? piece.arguments : ''))
}

/** A short stand-in for a piece that is not text, with its path if `paths` has it. */
export function describeAttachment(content: Content, paths?: Record<string, string>): string {
  if (!('attachment' in content)) return `[${content.type}]`
  const { attachmentId, name = attachmentId } = content.attachment
  const path = paths?.[attachmentId]
  return `[${content.type} ${name}${path ? ` at ${path}` : ''}]`
}

/** Whether a message calls a tool. A reply that does not is an answer. */
export function callsTools({ content }: Message): boolean {
  for (let at = content.length - 1; at >= 0; at--) if (content[at]!.type === 'tool-call') return true
  return false
}

/** The tool that a reply calls under an id. */
export function toolOf({ content }: Message, callId: string): string | undefined {
  for (let at = content.length - 1; at >= 0; at--) {
    const piece = content[at]!
    if (piece.type === 'tool-call' && piece.id === callId) return piece.name
  }
  return undefined
}

/** The images of a message, in order. */
export function imagesOf(message: Message): Extract<Content, { attachment: Attachment }>[] {
  return message.content.filter((content) => 'attachment' in content).filter((content) => content.type === 'image')
}

/** `message` with the host's "left out" mark on each image for which `marked` says so; it is asked once per image. */
export function markImages(message: Message, marked: (index: number) => boolean): Message {
  let index = 0
  const content = message.content.map((piece) =>
    piece.type === 'image' && marked(index++) && !piece.offloaded ? { ...piece, offloaded: true as const } : piece,
  )
  return content.every((piece, at) => piece === message.content[at]) ? message : { ...message, content }
}

/** The size of a reply on a route that is not sent its reasoning. */
export function tokensWithoutReasoning(reply: Message): number {
  return messageTokens({ ...reply, content: reply.content.filter(({ type }) => type !== 'reasoning') })
}
