/** The slash commands by name, and what they share: help, and the wording of refusals. */
import { asRefusal } from '../errors.ts'
import type { CommandDoor } from '../host/doors.ts'
import type { OWN_COMMANDS } from '../host/events.ts'
import type { Host } from '../host/host.ts'
import { wordSyntax } from '../words/listings.ts'
import { wordRefusal } from '../words/refusals.ts'
import { sayIn } from '../words/say.ts'
import { parseArguments } from './arguments.ts'
import { offload, restore } from './blocks.ts'
import type { Command } from './command.ts'
import { klip } from './klip.ts'
import { pin, unpin } from './pins.ts'

const COMMANDS: Record<(typeof OWN_COMMANDS)[number], Command> = { klip, clip: klip, offload, restore, pin, unpin }

const ASKS_FOR_HELP = /^\s*(?:[-－–—]{0,2}help|-h|[?？])?\s*$/i

/** The commands, for the host. */
export function commandsOf(host: Host): CommandDoor[] {
  return Object.entries(COMMANDS).map(([name, { description, hint, options, list, run }]) => ({
    name,
    description: sayIn(host.settings.language)(...description),
    hint,
    async run(sessionId, line) {
      const say = sayIn(host.settings.language)
      const usage = `/${name} ${hint}`
      const bare = ASKS_FOR_HELP.test(line)
      try {
        const call = { ...parseArguments(bare ? '' : line, options, usage), host, sessionId, say, usage }
        if (!bare) return { kind: 'success', text: await run(call) }
        return { kind: 'success', text: [say(...description), usage, wordSyntax(say), '', await list(call)].join('\n') }
      } catch (error) {
        return { kind: 'error', text: wordRefusal(say, host.report(asRefusal(error))) }
      }
    },
  }))
}
