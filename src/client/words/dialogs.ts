/** Words of the dialogs that cut, clip and export. */
import type { Clip } from '../../api.ts'
import { formatTokens } from '../../words/numbers.ts'
import { nameTurns, type Say } from '../../words/say.ts'

/** Their titles, fields and choices. */
export function dialogWords(say: Say) {
  return {
    scopes: {
      label: say('Shortcuts', '快捷范围'),
      only: say('This turn', '仅本轮'),
      upTo: say('Up to here', '到本轮为止'),
      from: say('From here', '从本轮开始'),
    },
    title: say('Title', '标题'),
    optional: say('Optional', '可选'),

    leaves: say('The model is left', '留给模型'),
    depths: { log: say('A work log', '工作记录'), dropped: say('Only a marker', '仅一个标记') },
    drop: say('Drop', '丢弃'),
    dropHelp: say(
      'For a detour that led nowhere: the model keeps only a marker and your note. It can be restored.',
      '适用于走错的弯路：模型只保留一个标记和你的附注，之后仍可恢复。',
    ),
    note: say('Note for the model', '给模型的附注'),
    noteExample: say('Optional, such as “That approach failed”', '可选，如“这个方案行不通”'),

    clipTitle: say('Clip turns', '剪切轮次'),
    clipAndOpen: say('Clip and open', '剪切并打开'),
    clipSize: ({ into, turns, tokens, sourceTokens }: Clip) => {
      const [what, size, source] = [nameTurns(say, turns), formatTokens(tokens), formatTokens(sourceTokens)]
      return into
        ? say(`The record of ${what} adds ${size} tokens there.`, `${what}的记录会在那里增加 ${size} token。`)
        : say(
            `The new session holds ${what}: ${size} tokens, against ${source} here.`,
            `新会话包含${what}，共 ${size} token；当前会话为 ${source} token。`,
          )
    },
    clipped: ({ into, turns, title }: Clip) =>
      say(
        `Clipped ${nameTurns(say, turns)} into “${into?.title ?? title}”.`,
        `已将${nameTurns(say, turns)}剪到“${into?.title ?? title}”。`,
      ),
    openClip: say('Open the session', '打开该会话'),
    destination: say('Put them in', '放入'),
    newSession: say('A new session', '新会话'),
    newSessionIn: (workspace: string) => say(`A new session in ${workspace}`, `${workspace} 中的新会话`),
    intoSessions: say('An existing session, as a quoted record', '已有会话（作为引用记录）'),
    work: say('Their work comes', '工作内容'),
    forms: {
      same: say('As it is here', '保持现状'),
      full: say('All in full', '全部用原文'),
      lean: say('All as work logs', '全部用工作记录'),
    },
    redact: say('Redact secrets', '对密钥脱敏'),
    redactTexts: say('Other texts to redact, one a line', '其他要脱敏的文字，每行一个'),

    exportTitle: say('Export', '导出'),
    exportBlock: (id: string) => say(`Export block ${id}`, `导出卸载块 ${id}`),
    detail: say('Content', '内容'),
    details: {
      talk: say('The talk', '仅对话'),
      log: say('With work logs', '含工作记录'),
      all: say('Everything', '全部'),
    },
    format: say('Format', '格式'),
    download: say('Download', '下载'),
    copied: say('Copied to the clipboard.', '已复制到剪贴板。'),
    downloaded: (filename: string) => say(`Exported as ${filename}.`, `已导出为 ${filename}。`),
    cannotCopy: say('The browser refused to copy. Download it instead.', '浏览器拒绝了复制，请改用下载。'),
  }
}
