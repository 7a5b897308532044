/** Words that every view uses. */
import type { SessionView, TurnView } from '../../api.ts'
import { formatTokens } from '../../words/numbers.ts'
import type { Say } from '../../words/say.ts'
import { shortRange } from './short-range.ts'

/** Names, units, states and failures. */
export function commonWords(say: Say) {
  const untitled = say('Untitled', '未命名')
  const time = (at: number): string =>
    new Date(at).toLocaleString(say('en', 'zh'), { dateStyle: 'medium', timeStyle: 'short' })
  return {
    product: say('Context clip', '上下文剪切'),
    tab: say('Context', '上下文'),
    tokens: (size: number) => say(`${formatTokens(size)} tokens`, `${formatTokens(size)} token`),
    turn: (turn: number) => say(`Turn ${turn}`, `第 ${turn} 轮`),
    turns: (list: readonly number[]) =>
      say(`${list.length === 1 ? 'turn' : 'turns'} ${shortRange(list)}`, `第 ${shortRange(list)} 轮`),
    step: (step: number) => say(`Step ${step}`, `第 ${step} 步`),
    status: {
      sent: say('Sent', '发送'),
      offloaded: say('Offloaded', '已卸载'),
      compacted: say('Compacted', '已压缩'),
      deleted: say('Deleted', '已删除'),
      running: say('Running', '进行中'),
    } satisfies Record<TurnView['status'], string>,

    offload: say('Offload', '卸载'),
    offloadHelp: say(
      'Send the model a short work log in place of the steps. Your words stay, and the chat still shows it all.',
      '用简短的工作记录代替这些步骤发给模型。你说的话会保留，对话中仍显示原文。',
    ),
    restore: say('Restore', '恢复'),
    clip: say('Clip', '剪切'),
    clipHelp: say(
      'Take these turns to another session. This one stays as it is.',
      '把这些轮次带到其他会话，当前会话保持不变。',
    ),
    undo: say('Undo', '撤销'),
    would: (kind: 'offload' | 'drop' | 'restore', what: string) =>
      ({
        offload: say(`Offload ${what}:`, `卸载${what}：`),
        drop: say(`Drop ${what}:`, `丢弃${what}：`),
        restore: say(`Restore ${what}:`, `恢复${what}：`),
      })[kind],
    preview: say('Preview', '预览'),

    loading: say('Loading…', '加载中…'),
    running: say('Running…', '执行中…'),
    retry: say('Try again', '重试'),
    close: say('Close', '关闭'),
    cancel: say('Cancel', '取消'),
    save: say('Save', '保存'),
    clear: say('Clear', '清除'),
    copy: say('Copy', '复制'),
    showAll: say('Show all', '展开全部'),
    showLess: say('Show less', '收起'),
    time,
    sessionName: ({ title, running, updatedAt }: SessionView) =>
      `${title || untitled} · ${running ? say('Running', '进行中') : time(updatedAt)}`,

    crashed: say(
      'Context clip could not draw this. Its commands, /offload, /restore and /klip, still work.',
      '上下文剪切无法显示此处内容。/offload、/restore 和 /klip 命令仍可使用。',
    ),
    unreachable: say('DSH does not answer. Check that it is running.', 'DSH 没有响应，请确认它正在运行。'),
    badAnswer: (status: number) =>
      status === 401
        ? say(
            'Your login has ended. Open the address that DSH printed when it started.',
            '登录已失效，请打开 DSH 启动时输出的地址。',
          )
        : say(
            `Context clip does not answer (HTTP ${status}). Check on the Plugins page that it is on, then reload.`,
            `上下文剪切没有响应（HTTP ${status}）。请在插件页确认它已启用，然后刷新页面。`,
          ),
    unsure: say(
      'It may have been done all the same. The page shows how things stand once DSH answers.',
      '操作也可能已经完成。DSH 恢复响应后，页面会显示实际状态。',
    ),
    cannotOpen: say(
      'Could not open the session. Look for it in the sidebar; it may have been deleted.',
      '无法打开该会话。请在侧边栏中查找，它也可能已被删除。',
    ),
    archived: say(
      'That session is archived. Show archived sessions in the sidebar, and unarchive it to open it.',
      '该会话已归档。请在侧边栏中显示已归档的会话，取消归档后再打开。',
    ),
  }
}
