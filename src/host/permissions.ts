/** The permissions of a clip that goes to another workspace. */
import type { Context } from './context.ts'
import type { HostEvent } from './events.ts'
import { need } from './features.ts'

declare module './context.ts' {
  interface Services {
    permissionPresets: { defaultPreset: string; resolve(name: string): { sandbox: string; approval: string } }
  }
}

/** One of the host's presets. */
export interface Permissions {
  preset: string
  sandbox: string
  /** `ask` lets the person grant more for one call, and `never` does not. */
  approval: string
}

/** From the narrowest. Any other mode counts as full access. */
const SANDBOXES = ['read-only', 'workspace-write']

/** What a new session gets. Workspaces have no permissions of their own. */
export function defaultPermissions(ctx: Context): Permissions {
  const presets = need(ctx, 'permissionPresets', 'resolve')
  const preset = ctx.get('permissionPresets')!.defaultPreset
  const { sandbox, approval } = presets.resolve(preset)
  return { preset, sandbox, approval }
}

/** `there`, if it is narrower than the permissions that `events` end with. */
export function narrower(events: readonly HostEvent[], there: Permissions): Permissions | undefined {
  const last = (type: string): { mode?: string; policy?: string } | undefined =>
    events.findLast((event) => event.type === type)?.data as object | undefined
  const width = (sandbox = '', approval = ''): number =>
    SANDBOXES.includes(sandbox) ? 2 * SANDBOXES.indexOf(sandbox) + Number(approval !== 'never') : Infinity
  return width(there.sandbox, there.approval) < width(last('sandbox/mode')?.mode, last('approval/policy')?.policy)
    ? there
    : undefined
}
