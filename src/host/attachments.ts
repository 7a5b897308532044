/** Where the host keeps the images and files of a conversation. */
import type { Attachment, Content } from '../outline/message.ts'
import type { Context } from './context.ts'

declare module './context.ts' {
  interface Services {
    attachments: Record<'imageHostPath' | 'fileHostPath', (attachment: Attachment) => string | undefined>
  }
}

/** The path of the host's read-only copy of an attachment, if it has one on this machine. */
export function attachmentPath(ctx: Context, content: Content): string | undefined {
  if (!('attachment' in content)) return undefined
  try {
    return ctx.get('attachments')?.[content.type === 'image' ? 'imageHostPath' : 'fileHostPath'](content.attachment)
  } catch {
    // The host refuses a reference that it did not make, and then gives the model no path either.
    return undefined
  }
}
