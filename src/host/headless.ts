/** The line with which a headless run ends, since it has no page to show its cuts on. */
import type { Context } from './context.ts'

declare module './context.ts' {
  interface Services {
    /** Only `dsh headless` has it. */
    headlessStartup: object
  }
}

/** Keeps count of a run. */
export interface RunReport {
  /** Takes in a session, the main one or a subagent's, as it is at the end of a turn. */
  count(sessionId: string): Promise<void>
  /** Nothing, if nothing was cut. */
  line(): string | undefined
}

/** Writes the report to stderr as the process ends. The host has closed its sessions by then, so each turn is counted. */
export function reportHeadlessRun(ctx: Context, report: RunReport): void {
  ctx.inject(['headlessStartup'], (headless) => {
    const replaced = new WeakSet<object>()
    headless.on('session/event', (session, { type, surfaceOp }) => {
      if (typeof surfaceOp === 'object') replaced.add(session)
      if (type !== 'turn/end' || !replaced.has(session)) return
      report.count(session.id).catch((error: unknown) => ctx.logger.warn(`context-clip: ${error}`))
    })
    process.once('exit', () => {
      const line = report.line()
      if (line) process.stderr.write(`context-clip: ${line}\n`)
    })
  })
}
