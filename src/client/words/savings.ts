/** Words of the suggestion, the savings and the evidence for automatic mode. */
import { formatTokens } from '../../words/numbers.ts'
import { count, type Say } from '../../words/say.ts'

/** What automatic mode offers, has done and would have done. */
export function savingWords(say: Say) {
  return {
    suggestion: (size: number, turns: string) =>
      say(
        `About ${formatTokens(size)} tokens can go, from ${turns}.`,
        `${turns}可卸载约 ${formatTokens(size)} token。`,
      ),
    cutNow: say('Cut now', '立即卸载'),
    dismiss: say('Dismiss', '忽略'),

    chart: say('Prompt size per request', '每次请求的提示词大小'),
    series: { cut: say('With Context clip', '使用上下文剪切'), uncut: say('Without', '不使用') },
    request: (request: number, turn: number) =>
      say(`Request ${request}, turn ${turn}`, `第 ${request} 次请求，第 ${turn} 轮`),
    automaticCuts: say('Automatic cuts', '自动卸载记录'),
    undone: say('Undone', '已撤销'),
    cutSummary: (turn: number, blocks: number, size: number) =>
      say(
        `Turn ${turn}: ${count(blocks, 'block')}, ${formatTokens(size)} tokens freed`,
        `第 ${turn} 轮：${blocks} 块，释放 ${formatTokens(size)} token`,
      ),

    replaying: say('Replaying this session through automatic mode…', '正在用自动模式回放此会话…'),
    evidence: say('What Auto would have saved', '自动模式能节省多少'),
    evidenceHelp: (sessions: number) =>
      say(
        `Replays your ${sessions} newest sessions on this machine. No model is called and nothing is changed.`,
        `在本机回放最近 ${sessions} 个会话，不调用模型，也不做任何修改。`,
      ),
    estimate: say('Work it out', '估算'),
    replayed: (done: number, of: number) =>
      say(`Replaying session ${done + 1} of ${of}…`, `正在回放第 ${done + 1} 个会话，共 ${of} 个…`),
    unread: (sessions: number) =>
      say(`${count(sessions, 'session')} could not be read.`, `有 ${sessions} 个会话无法读取。`),
  }
}
