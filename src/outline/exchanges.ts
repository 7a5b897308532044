/** What the model asked the person, and how a turn broke off: the words that digests and accounts share. */
import { type Call, outputOf } from './calls.ts'
import type { Ending } from './types.ts'

/** A question or a plan, and the person's answer to it. */
export interface Exchange {
  asked: string
  answer: string
}

/** The exchanges among `calls`. */
export function exchangesIn(calls: readonly Call[]): Exchange[] {
  return calls
    .filter(({ id, reply }) => reply.facts?.answered?.includes(id))
    .map((call) => {
      const { name, input } = call
      const asked = typeof input.plan === 'string' ? input.plan : `${name} ${JSON.stringify(input.questions ?? input)}`
      return { asked, answer: outputOf(call) }
    })
}

/** The start of a sentence on a turn that did not finish its work. */
export function wordEnding({ kind }: Ending): string {
  return `The turn ${kind === 'stopped' ? 'was stopped' : 'failed'} before its work was done`
}
