/** The plugin as DSH loads it. */
import { addCommands } from './commands/commands.ts'
import type { Context } from './host/context.ts'
import { Host } from './host/host.ts'
import { sendOriginals } from './host/originals.ts'
import { pushChanges } from './host/projection.ts'
import type { LiveConfig } from './host/settings.ts'
import { addRoutes } from './routes/routes.ts'
import { runAuto } from './service/auto.ts'
import { passPinsToForks } from './service/pins.ts'
import { addTools } from './tools/tools.ts'

export { Config } from './host/settings.ts'
export const name = 'context-clip'

/** Starts the plugin. It requires no service, so that it loads on any host and can say what that host lacks. */
export function apply(ctx: Context, config: LiveConfig): void {
  const host = new Host(ctx, config)
  sendOriginals(ctx, host.logs)
  pushChanges(ctx)
  passPinsToForks(host)
  runAuto(host)
  addCommands(host)
  addTools(host)
  addRoutes(host)
}
