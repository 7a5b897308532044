/** What `/klip` answers. */
import type { Clip } from '../api.ts'
import type { Unworded } from '../service/change.ts'
import { formatTokens } from './numbers.ts'
import { paragraph } from './paragraph.ts'
import { nameTurns, type Say } from './say.ts'

/** The answer to a clip. */
export function wordClip(say: Say, clip: Unworded<Clip>): string {
  const { sessionId, title, expandedTurns } = clip
  const what = nameTurns(say, clip.turns)
  const [tokens, source, expandedSize] = [clip.tokens, clip.sourceTokens, clip.expandedTokens].map(formatTokens)
  const expanded = nameTurns(say, expandedTurns)
  return paragraph(
    say,
    [
      sessionId
        ? say(`Clipped ${what} into a new session, ${sessionId}.`, `已将${what}剪到新会话 ${sessionId}。`)
        : say(`Preview: would clip ${what}. Nothing was written.`, `预览：将剪出${what}。未写入任何内容。`),
      say(`Title: ${title}`, `标题：${title}`),
      say(
        `It starts at ${tokens} tokens, sent uncached once; this session sends ${source}.`,
        `新会话从 ${tokens} token 开始（首次请求不命中缓存），当前会话为 ${source} token。`,
      ),
      expandedTurns.length > 0 &&
        say(
          `The host's summary also covers turns that are left out, so the originals come instead: ${expanded}, ${expandedSize} tokens.`,
          `宿主的总结还包含未选的轮次，因此改用原文：${expanded}，共 ${expandedSize} token。`,
        ),
    ],
    clip.warnings,
  )
}
