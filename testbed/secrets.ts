/** Made-up secrets are assembled at run time, so that no scanner finds one in the repository. */
import { createHash } from 'node:crypto'

const ALPHANUMERIC = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'

/** Random-looking characters, the same for the same arguments. */
export function madeUp(length: number, alphabet = ALPHANUMERIC): string {
  const bytes = createHash('shake256', { outputLength: length }).update(`${length}${alphabet}`).digest()
  return Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join('')
}
