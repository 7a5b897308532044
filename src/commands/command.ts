/** What every slash command is made of. */
import type { Host } from '../host/host.ts'
import type { Say } from '../words/say.ts'
import type { Arguments, Options } from './arguments.ts'

/** One use of a command. */
export interface Call<Known extends Options = Options> extends Arguments<Known> {
  host: Host
  sessionId: string
  say: Say
  usage: string
}

/** A command, which parses its line, calls the service and words the answer. */
export interface Command<Known extends Options = Options> {
  description: [en: string, zh: string]
  hint: string
  options: Known
  /** What the command works on: the answer to its name alone. */
  list(call: Call<Known>): Promise<string>
  run(call: Call<Known>): Promise<string>
}

/** Types a command's options from their table. */
export function command<const Known extends Options>(definition: Command<Known>): Command {
  return definition as unknown as Command
}
