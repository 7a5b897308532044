/** The use case of an export. */
import type { Export, ExportInput } from '../api.ts'
import { accountOf, messagesIn } from '../clip/account.ts'
import { filenameOf, type Heading, markdownFile, messagesFile, passagesFile } from '../clip/export.ts'
import { topicOf } from '../clip/title.ts'
import type { Host } from '../host/host.ts'
import type { Log } from '../host/logs.ts'
import { Source } from '../host/source.ts'
import { titleTurnsOf } from '../host/titles.ts'
import { turnTitle } from '../offload/titles.ts'
import { type BlockName, requireBlock } from '../outline/blocks.ts'
import type { Outline } from '../outline/outline.ts'
import { turnsOf } from '../outline/surface.ts'
import type { Node } from '../outline/types.ts'
import { parseRange } from '../range/parse.ts'
import { recordedIn } from '../recall/recorded.ts'
import { secretsIn, textsToRedact } from './secrets.ts'

/** What is exported. */
interface Subject {
  source: Source
  heading: Heading
  nodesIn(outline: Outline): Node[]
}

/** Turns or a block as a file. The session is neither changed nor woken. */
export async function fileOf(host: Host, sessionId: string, input: ExportInput): Promise<Export> {
  const { format, detail = 'all' } = input
  const redact = textsToRedact(input.redact)
  const log = await host.logs.read(sessionId)
  const { source, heading, nodesIn } =
    'range' in input ? turnsOfLog(log, input.range, redact) : blockOfLog(log, input.tombSeq, redact)

  const nodes = nodesIn(source.outline)
  const passages = accountOf(source.outline, nodes, detail)
  const json = (): string => (detail === 'all' ? messagesFile(heading, nodes) : passagesFile(heading, passages))
  return {
    filename: filenameOf(heading, format === 'json' ? 'json' : 'md'),
    text: format === 'json' ? json() : markdownFile(heading, passages),
    ...secretsIn(source, nodesIn(source.original), detail, redact, passages),
  }
}

function turnsOfLog(log: Log, range: string, redact: string[] | undefined): Subject {
  const turns = parseRange(range, log.outline.finishedTurns)
  const source = new Source(log, turns, { redact })
  const title = topicOf(source, titleTurnsOf(log.events, log.outline)).text
  return { source, heading: { title, turns }, nodesIn: (outline) => messagesIn(outline, turns) }
}

/** A block is exported as it is, with whatever it quotes of other turns. */
function blockOfLog(log: Log, name: BlockName, redact: string[] | undefined): Subject {
  const source = new Source(
    log,
    log.outline.turns.map(({ number }) => number),
    { redact },
  )
  const partsIn = (outline: Outline): Node[] => requireBlock(outline, name).parts.map(({ node }) => node)
  const { id, title, named } = requireBlock(source.outline, name).ref
  const turns = turnsOf(partsIn(source.outline))
  // A default title may end in the middle of a redacted text.
  const heading = { id, title: redact && !named ? turnTitle(source.outline, turns[0]!) : title, turns }
  return { source, heading, nodesIn: (outline) => recordedIn(partsIn(outline)).map(({ node }) => node) }
}
