/** The use case of an export. */
import type { BlockInput } from '../api.ts'
import type { Host } from '../host/host.ts'
import { requireBlock } from '../outline/blocks.ts'
import { exportBlock } from '../recall/export.ts'

/** A block as a file. */
export async function fileOf(
  host: Host,
  sessionId: string,
  block: BlockInput['tombSeq'],
  format: 'markdown' | 'json',
): Promise<{ filename: string; text: string }> {
  return exportBlock(requireBlock((await host.logs.read(sessionId)).outline, block), format)
}
