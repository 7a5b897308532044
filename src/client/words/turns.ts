/** Words of the map, the list of turns, the next request and the candidates. */
import type { MakeUp, NextRequest, Reason, SentMessage, StepView } from '../../api.ts'
import { formatTokens } from '../../words/numbers.ts'
import { count, type Say } from '../../words/say.ts'

/** The workbench, but for its blocks and savings. */
export function turnWords(say: Say) {
  const prompt = say('Prompt', '提问')
  const answer = say('Answer', '回答')
  const context = say('Context', '上下文')
  const pinned = say('Pinned', '已固定')
  return {
    nextRequest: say('in the next request', '将随下次请求发送'),
    ofWindow: (size: number) => say(`window ${formatTokens(size)}`, `窗口 ${formatTokens(size)}`),
    map: say('Map of the context', '上下文分布'),
    legend: { sent: say('Sent', '发送'), protected: say('Protected', '受保护'), offloaded: say('Offloaded', '已卸载') },
    fixed: say('System prompt, tools and summaries', '系统提示词、工具和压缩摘要'),
    views: say('Views', '视图'),
    panes: {
      turns: say('Turns', '轮次'),
      candidates: say('Candidates', '候选'),
      blocks: say('Blocks', '卸载块'),
      history: say('Savings', '节省'),
    },
    readOnly: say('This session can be read, but not changed.', '此会话只能阅读，不能修改。'),

    noTurns: say(
      'No turns yet. Send a message in the chat, and it shows up here.',
      '还没有对话。在对话中发送消息后，它会显示在这里。',
    ),
    range: say('Range of turns', '轮次范围'),
    rangeExample: say('Turns, such as 1..3, 7', '轮次范围，如 1..3, 7'),
    selectAll: say('Select all', '全选'),
    selectHint: say(
      'Click turns or type a range; open a turn to pick its steps. Every cut can be undone.',
      '点击选择轮次或输入范围，展开轮次可选择步骤。每次卸载都可撤销。',
    ),
    oneTurnAtATime: say('Steps are restored one turn at a time.', '一次只能恢复同一轮中的步骤。'),
    largestFirst: say('Largest first', '从大到小'),
    noPrompt: say('(no prompt)', '（无提问）'),
    stepCount: (steps: number) => say(count(steps, 'step'), `${steps} 步`),
    makeUp: {
      prompt,
      reasoning: say('Reasoning', '思考'),
      answer,
      calls: say('Calls', '调用'),
      results: say('Results', '结果'),
      other: say('Other', '其他'),
    } satisfies Record<keyof MakeUp, string>,
    stepKinds: { prompt, answer, context } satisfies Record<Exclude<StepView['kind'], 'step'>, string>,
    stays: { standing: say('Stays', '始终保留'), running: say('Running', '进行中'), pinned },
    failed: say('Failed', '失败'),
    partlyOffloaded: say('Partly offloaded', '部分卸载'),
    sizes: (recorded: number, sent: number) =>
      say(
        `${formatTokens(recorded)} tokens as recorded, ${formatTokens(sent)} sent now`,
        `原文 ${formatTokens(recorded)} token，当前发送 ${formatTokens(sent)}`,
      ),
    pin: say('Pin', '固定'),
    unpin: say('Unpin', '取消固定'),
    pinHelp: say('Pinned turns are never offloaded.', '固定的轮次不会被卸载。'),
    moreActions: say('More actions', '更多操作'),
    withNote: say('Offload with a note…', '卸载并附注…'),
    dropMenu: say('Drop…', '丢弃…'),
    exportMenu: say('Export…', '导出…'),

    search: say('Search all turns', '搜索全部轮次'),
    noHits: say(
      'No turn matches. Try fewer words, or a name as it is written.',
      '没有匹配的轮次。请减少关键词，或按原样输入名称。',
    ),
    matching: (turns: number) => say(`${count(turns, 'turn')} found`, `找到 ${turns} 轮`),
    moreHits: say('More matches in this turn', '本轮的更多匹配'),

    requestTitle: say('The next request', '下一次请求'),
    requestHelp: (size: number) =>
      say(
        `${formatTokens(size)} tokens, in the order in which they are sent. Your next prompt comes last.`,
        `共 ${formatTokens(size)} token，按发送顺序排列。你的下一条提问排在最后。`,
      ),
    showBreak: say('Go to where the cache ends', '跳到缓存结束的位置'),
    tools: say('Tools', '工具'),
    toolsPreview: say('The schemas of all tools', '所有工具的定义'),
    messageKinds: {
      system: say('System', '系统'),
      prompt,
      reply: say('Reply', '回复'),
      result: say('Result', '结果'),
      digest: say('Digest', '摘要'),
      summary: say('Summary', '压缩摘要'),
      context,
    } satisfies Record<SentMessage['kind'], string>,
    cacheBreak: ({ cachedTokens, reason }: NextRequest['cache']) => {
      const cached = formatTokens(cachedTokens)
      return {
        cold: say('Nothing is cached: all of it is read anew', '没有缓存：全部需要重新读取'),
        changed: say(`The cache breaks here, after ${cached} tokens`, `缓存在此中断，之前有 ${cached} token`),
        new: say(`Cached up to here: ${cached} tokens`, `缓存到此为止：${cached} token`),
      }[reason]
    },

    noCandidates: say(
      'Nothing is left to cut. Finished turns show up here as the conversation goes on.',
      '没有可卸载的内容。随着对话继续，已完成的轮次会显示在这里。',
    ),
    marks: { cut: say('Offload', '卸载'), keep: say('Keep', '保留'), ask: say('Ask the AI', '问 AI') },
    marksHint: say(
      'Mark what to offload, what to keep and what the AI should judge, then apply all at once.',
      '标记要卸载、保留或交给 AI 判断的内容，然后一次应用。',
    ),
    markSafe: say('Mark all without a reason to keep', '标记所有无保留理由的候选'),
    marked: (cut: number, keep: number, ask: number) =>
      say(
        `${cut} to offload, ${keep} to keep, ${ask} to ask about`,
        `卸载 ${cut} 项，保留 ${keep} 项，问 AI ${ask} 项`,
      ),
    apply: say('Apply', '应用'),
    asked: (candidates: number) =>
      say(
        `The AI will judge ${count(candidates, 'candidate')} with your next message.`,
        `AI 会在你发送下一条消息时判断这 ${candidates} 项候选。`,
      ),
    reasons: {
      large: say('Large', '较大'),
      'tool-output': say('Mostly tool output', '多为工具输出'),
      old: say('Old', '较早'),
      recent: say('Recent', '较新'),
      small: say('Small', '较小'),
      pinned,
      remembered: say('To remember', '要求记住'),
      restored: say('Restored', '已恢复'),
    } satisfies Record<Reason, string>,
  }
}
