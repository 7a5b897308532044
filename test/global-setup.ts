import { rmSync } from 'node:fs'
import { templateHome } from '../testbed/install.ts'

export default async function setup() {
  const home = await templateHome()
  process.env.CONTEXT_CLIP_TEMPLATE = home
  return () => rmSync(home, { recursive: true, force: true })
}
