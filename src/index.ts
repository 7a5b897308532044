/** The plugin as DSH loads it. */
import { commandsOf } from './commands/commands.ts'
import { runReportOf } from './commands/run-report.ts'
import { refuseBlindWrites } from './host/blind-writes.ts'
import type { Context } from './host/context.ts'
import { openDoors } from './host/doors.ts'
import { Dsh } from './host/dsh.ts'
import { reportHeadlessRun } from './host/headless.ts'
import { unfoldMentions } from './host/mentions.ts'
import { sendOriginals } from './host/originals.ts'
import { pushChanges } from './host/projection.ts'
import { informReviewer } from './host/review.ts'
import type { LiveConfig } from './host/settings.ts'
import { routesOf } from './routes/routes.ts'
import { runAuto } from './service/auto.ts'
import { passBlocksToForks } from './service/forks.ts'
import { recoverOverflows } from './service/overflow.ts'
import { passPinsToForks } from './service/pins.ts'
import { toolsOf } from './tools/tools.ts'

export { Config } from './host/settings.ts'
export const name = 'context-clip'

/** Starts the plugin. It requires no service, so that it loads on any host and can say what that host lacks. */
export function apply(ctx: Context, config: LiveConfig): void {
  const host = new Dsh(ctx, config)
  sendOriginals(ctx, host.logs)
  recoverOverflows(host)
  refuseBlindWrites(ctx, host.logs)
  informReviewer(ctx, host.logs)
  unfoldMentions(ctx, host.logs)
  pushChanges(ctx)
  passPinsToForks(host)
  // Before automatic mode, which must judge a fork with its parent's blocks.
  passBlocksToForks(host)
  runAuto(host)
  reportHeadlessRun(ctx, runReportOf(host))
  openDoors(ctx, host, { commands: () => commandsOf(host), tools: toolsOf(host), routes: routesOf(host) })
}
