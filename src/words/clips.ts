/** What `/klip` answers. The page words its clip dialog and its exports with the same sentences. */
import type { Clip, Secrets } from '../api.ts'
import type { Unworded } from '../service/change.ts'
import { formatTokens } from './numbers.ts'
import { paragraph } from './paragraph.ts'
import { count, nameTurns, type Say } from './say.ts'

/** A clip, whether or not its warnings are worded. */
type Outcome = Omit<Clip, 'warnings'>

/** A command's answer is stored in the log, so it lists only this many turns. */
const FOUND_ROWS = 50

/** What each option does. */
export function wordClipOptions(say: Say): string {
  return [
    say(
      '--find <words>: list the turns that match, or keep only those of the range',
      '--find <词>：列出匹配的轮次，或只保留范围内匹配的轮次',
    ),
    say('--redact [text …]: replace secrets, and these texts', '--redact [文本 …]：替换密钥和这些文本'),
    say(
      '--full: offloaded turns come as originals · --lean: all work comes folded',
      '--full：已卸载的轮次带原文 · --lean：全部工作折叠后带上',
    ),
    say(
      '--workspace <name>: make the clip there · --into <session>: quote the turns there',
      '--workspace <名称>：在该工作区创建 · --into <会话>：把这些轮次引用到该会话',
    ),
  ].join('\n')
}

/** The answer to words with no range. */
export function wordFound(say: Say, clip: Outcome): string {
  return paragraph(say, [
    say(`${count(clip.turns.length, 'turn')} found: ${clip.range}`, `找到 ${clip.turns.length} 轮：${clip.range}`),
    say(`Nothing was written. To clip: /klip ${clip.range}`, `未写入任何内容。如需剪出：/klip ${clip.range}`),
    ...foundRows(clip),
  ])
}

/** The answer to a clip. */
export function wordClip(say: Say, clip: Unworded<Clip>): string {
  const lines = clip.into ? recordLines(say, clip, clip.into) : childLines(say, clip)
  const hint = !clip.redacted && clip.secrets.length > 0 && say('--redact replaces them.', '可用 --redact 替换它们。')
  return paragraph(say, [...lines, ...clipNotes(say, clip), hint, ...foundRows(clip)], clip.warnings)
}

/** All that a person might not expect of a clip, a sentence each. */
export function clipNotes(say: Say, clip: Outcome): string[] {
  const { foldedTurns, expandedTurns, workspace, permissions } = clip
  const [folded, expanded] = [foldedTurns, expandedTurns].map((turns) => nameTurns(say, turns))
  const expandedSize = formatTokens(clip.expandedTokens)
  const notes = [
    foldedTurns.length > 0 &&
      say(
        `The work of ${folded} comes as digests, and can be restored in the clip.`,
        `${folded}的工作以摘要形式带上，可在新会话中恢复。`,
      ),
    expandedTurns.length > 0 &&
      say(
        `The host's summary also covers turns that are left out, so the originals come instead: ${expanded}, ${expandedSize} tokens.`,
        `宿主的总结还包含未选的轮次，因此改用原文：${expanded}，共 ${expandedSize} token。`,
      ),
    workspace &&
      say(
        `It works in ${workspace.title} (${workspace.folder}), under that folder's instructions.`,
        `新会话在 ${workspace.title}（${workspace.folder}）中工作，并采用该文件夹的指令。`,
      ),
    permissions &&
      say(
        `Its permissions are narrowed to ${permissions}, as for a new session there.`,
        `其权限收窄为 ${permissions}，与该处的新会话相同。`,
      ),
    clip.dropsReasoning &&
      say(
        'This model takes back only reasoning whose history is unchanged, so it will not be sent that of these turns.',
        '该模型只接受历史未改动的推理，因此这些轮次的推理不会发送给它。',
      ),
  ]
  return [...notes.filter((note) => typeof note === 'string'), ...secretNotes(say, clip)]
}

/** What was redacted, or could be. */
export function secretNotes(say: Say, { secrets, redacted, unmatched }: Secrets): string[] {
  const kinds = secrets.map(({ kind, count }) => `${count} × ${kind}`).join(say(', ', '、'))
  const texts = unmatched.map((text) => JSON.stringify(text)).join(say(', ', '、'))
  if (!redacted) {
    return kinds
      ? [say(`These turns hold what looks like secrets: ${kinds}.`, `这些轮次中有疑似密钥的内容：${kinds}。`)]
      : []
  }
  return [
    kinds
      ? say(`Redacted: ${kinds}.`, `已脱敏：${kinds}。`)
      : say('Nothing to redact was found.', '没有发现需要脱敏的内容。'),
    ...(texts ? [say(`Not found, so check the spelling: ${texts}.`, `未找到以下文本，请检查拼写：${texts}。`)] : []),
  ]
}

function childLines(say: Say, clip: Outcome): string[] {
  const { sessionId, title } = clip
  const what = nameTurns(say, clip.turns)
  const [tokens, source] = [clip.tokens, clip.sourceTokens].map(formatTokens)
  return [
    sessionId
      ? say(`Clipped ${what} into a new session, ${sessionId}.`, `已将${what}剪到新会话 ${sessionId}。`)
      : say(`Preview: would clip ${what}. Nothing was written.`, `预览：将剪出${what}。未写入任何内容。`),
    say(`Title: ${title}`, `标题：${title}`),
    say(
      `It starts at ${tokens} tokens, sent uncached once; this session sends ${source}.`,
      `新会话从 ${tokens} token 开始（首次请求不命中缓存），当前会话为 ${source} token。`,
    ),
  ]
}

function recordLines(say: Say, clip: Outcome, { sessionId, title }: NonNullable<Clip['into']>): string[] {
  const what = nameTurns(say, clip.turns)
  const tokens = formatTokens(clip.tokens)
  return [
    clip.sessionId
      ? say(`Put ${what} into "${title}", ${sessionId}.`, `已将${what}放入“${title}”（${sessionId}）。`)
      : say(
          `Preview: would put ${what} into "${title}". Nothing was written.`,
          `预览：将把${what}放入“${title}”。未写入任何内容。`,
        ),
    say(
      `The talk and work logs join its next request as a quoted record of ${tokens} tokens. That starts no turn.`,
      `对话和工作记录将以 ${tokens} token 的引用记录加入其下一次请求，不会开始新的轮次。`,
    ),
  ]
}

function foundRows({ found }: Outcome): string[] {
  const rows = found.slice(0, FOUND_ROWS).map(({ turn, prompt }) => `${turn}. ${prompt}`)
  return found.length > FOUND_ROWS ? [...rows, '…'] : rows
}
