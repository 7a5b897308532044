/** Words of blocks, the reader and the chat's rows. */
import type { Author, Entry } from '../../api.ts'
import { formatTokens } from '../../words/numbers.ts'
import { count, type Say } from '../../words/say.ts'

/** The list of blocks, and all that shows original text. */
export function blockWords(say: Say) {
  return {
    noBlocks: say(
      'Nothing is offloaded. Select turns under Turns, then press Offload.',
      '还没有卸载任何内容。在“轮次”中选择轮次，然后点击“卸载”。',
    ),
    blocksHint: say('Click a block to read it. Right-click for more.', '点击卸载块阅读原文，右键查看更多操作。'),
    authors: {
      user: say('by you', '由你卸载'),
      model: say('by the AI', '由 AI 卸载'),
      auto: say('automatic', '自动卸载'),
    } satisfies Record<Author, string>,
    merged: say('Merged', '已合并'),
    dropped: say('Dropped', '已丢弃'),
    partlyCompacted: say('Partly compacted', '部分压缩'),
    blockMenu: (id: string) => say(`Actions for block ${id}`, `卸载块 ${id} 的操作`),
    read: say('Read the original', '阅读原文'),
    rename: say('Rename', '重命名'),
    locate: say('Locate in chat', '在对话中定位'),
    merge: say('Merge with the previous', '与上一块合并'),
    unmerge: say('Unmerge', '取消合并'),
    restoreAll: say('Restore all', '全部恢复'),
    restoreAllHelp: say(
      'The model is sent every offloaded turn in full again.',
      '所有已卸载的轮次将重新完整地发给模型。',
    ),
    cannotLocate: say(
      'Could not scroll to the block. Load older messages at the top of the chat.',
      '无法滚动到该卸载块，请在对话顶部加载更早的消息。',
    ),
    digestIntro: say('The model is sent this in its place:', '模型收到的是以下内容：'),
    tooLarge: say(
      'It is too large to restore at once on this model. Restore some of its turns or steps.',
      '在当前模型上无法一次全部恢复，请恢复其中部分轮次或步骤。',
    ),
    compactedIntro: say(
      "DSH's summary has taken this block's place. It can be read, but not restored.",
      'DSH 的压缩摘要已取代此卸载块。它仍可阅读，但无法恢复。',
    ),

    previous: say('Previous', '上一页'),
    next: say('Next', '下一页'),
    page: (page: number, pages: number) => say(`Page ${page} of ${pages}`, `第 ${page} 页，共 ${pages} 页`),
    continued: say('continued', '续'),
    kinds: {
      prompt: say('You', '你'),
      context: say('Context', '上下文'),
      reasoning: say('Reasoning', '思考'),
      answer: say('Answer', '回答'),
      call: say('Call', '调用'),
      result: say('Result', '结果'),
      error: say('Error', '错误'),
      attachment: say('Attachment', '附件'),
    } satisfies Record<Entry['kind'], string>,
    markdown: {
      code: {
        copyLabel: say('Copy', '复制'),
        copiedLabel: say('Copied', '已复制'),
        toolbarLabels: {
          codeLabel: say('Code', '代码'),
          wrapLabel: say('Wrap lines', '自动换行'),
          unwrapLabel: say('Do not wrap lines', '取消换行'),
        },
      },
      footnotes: say('Footnotes', '脚注'),
    },

    notices: {
      auto: (spans: number, size: number) =>
        say(
          `Automatic mode offloaded ${count(spans, 'block')}, about ${formatTokens(size)} tokens.`,
          `已自动卸载 ${spans} 块，约 ${formatTokens(size)} token。`,
        ),
      ask: (candidates: number) =>
        say(
          `You asked the AI to judge ${count(candidates, 'candidate')} for offloading.`,
          `你已请 AI 判断 ${candidates} 项候选是否可以卸载。`,
        ),
      record: (title: string, range: string) =>
        say(`Turns ${range} of “${title}” were quoted here.`, `此处引用了“${title}”的第 ${range} 轮。`),
      moved: (folder: string) =>
        say(`The model was told that the folder is now ${folder}.`, `已告知模型工作目录改为 ${folder}。`),
      refold: (blocks: string[]) =>
        say(
          `The request was over the model's window, so earlier work was offloaded: ${blocks.join(', ')}.`,
          `请求超出了模型的窗口，较早的工作已被卸载：${blocks.join('、')}。`,
        ),
    },
  }
}
