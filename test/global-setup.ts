import { rmSync } from 'node:fs'
import { chromiumBin } from '../testbed/browser.ts'
import { templateHome } from '../testbed/install.ts'

export default async function setup() {
  // Fetched here, so that two workers never install the same thing at once.
  await chromiumBin()
  const home = await templateHome()
  process.env.CONTEXT_CLIP_TEMPLATE = home
  return () => rmSync(home, { recursive: true, force: true })
}
