/** Every refusal, worded once in English and once in Chinese. */
import type { Named, RangeProblem, Refusal, RefusalCode, Refusals } from '../errors.ts'
import { firstWords } from '../text/excerpt.ts'
import { formatTokens } from './numbers.ts'
import { count, nameTurns, type Say } from './say.ts'
import { wordFault } from './settings.ts'

const quoted = (text: string): string => `"${firstWords(text, 60)}"`

const RANGE_PROBLEMS: Record<RangeProblem, (say: Say, turns: number) => string> = {
  empty: (say) => say('names no turn. Write turns like 1..3,7.', '没有指定轮次。写法如 1..3,7。'),
  syntax: (say) =>
    say(
      'is not a turn or a range. Write 3, 2..5, 4.., ..3, -1 or not 2, with commas between.',
      '不是轮次或范围。写法：3、2..5、4..、..3、-1 或 not 2，用逗号分隔。',
    ),
  zero: (say) => say('names turn 0, but turns count from 1.', '含有第 0 轮，而轮次从 1 开始。'),
  beyond: (say, turns) =>
    say(
      `is outside this conversation, which has ${count(turns, 'finished turn')}.`,
      `超出范围：已完成的只有 ${turns} 轮。`,
    ),
  backwards: (say) => say('runs backwards. Put the earlier turn first.', '顺序颠倒，请把较早的轮次写在前面。'),
  'nothing-left': (say) => say('excludes every turn that it chooses.', '排除了所选的全部轮次。'),
}

const LIMITED: Record<Refusals['too-large']['what'], [en: string, zh: string]> = {
  range: ['characters in a range', '范围的字符数'],
  title: ['characters in a title', '标题的字符数'],
  gist: ['characters in a gist', '要点的字符数'],
  note: ['characters in a note', '备注的字符数'],
  query: ['characters in a query', '搜索词的字符数'],
  command: ['characters in a command', '命令的字符数'],
  redact: ['characters in the texts to redact', '要脱敏的文本的字符数'],
  body: ['bytes in a request', '请求的字节数'],
  spans: ['spans in one call', '单次调用的片段数'],
  candidates: ['candidates in one question to the model', '单次交给模型判断的候选数'],
}

const NAMED: Record<Named, string> = { session: '会话', workspace: '工作区' }

const BAD_TARGETS: Record<Refusals['bad-target']['problem'], [en: string, zh: string]> = {
  same: ['That is this session. Name another one.', '这就是当前会话，请指定另一个会话。'],
  blank: [
    'That session has no turn yet. Send it a message first, or clip into a new session.',
    '那个会话还没有任何轮次。请先向它发送一条消息，或剪到新会话。',
  ],
  'no-folder': ["That workspace's folder is gone.", '该工作区的文件夹已不存在。'],
}

/** The first few of `names`, a line each. */
const lines = (names: string[]): string => [...names.slice(0, 8), ...(names.length > 8 ? ['…'] : [])].join('\n')

const WORDINGS: { [Code in RefusalCode]: (say: Say, facts: Refusals[Code]) => string } = {
  'bad-range': (say, { problem, clause, turns, of }) => {
    const cause = RANGE_PROBLEMS[problem](say, turns)
    return `${quoted(clause)} ${of ? cause.replaceAll('turn', 'step').replaceAll('轮次', '步骤').replaceAll('轮', '步') : cause}`
  },
  'bad-option': (say, { option, usage }) =>
    say(`Cannot use ${quoted(option)} here. Usage: ${usage}`, `此处不能使用 ${quoted(option)}。用法：${usage}`),
  'bad-input': (say, { detail, fault }) =>
    fault ? wordFault(say, fault) : say(`Invalid input: ${detail}`, `输入无效：${detail}`),
  'bad-rule': (say, { detail }) =>
    say(`A clip rule in the plugin's config is invalid: ${detail}`, `插件配置中的剪切规则无效：${detail}`),
  'unknown-setting': (say, { keys }) =>
    say(
      `The plugin has no setting ${keys.map(quoted).join(', ')}. Check the spelling in its config.`,
      `插件没有 ${keys.map(quoted).join('、')} 这项设置，请检查配置中的拼写。`,
    ),
  'bad-setting': (say, fault) =>
    say(
      `In the plugin's config, ${wordFault(say, fault)} Until that is corrected, nothing is cut automatically.`,
      `插件配置中，${wordFault(say, fault)}更正之前不会自动卸载。`,
    ),
  'retired-setting': (say) =>
    say(
      `The setting "longTurnTokens" is no longer needed: automatic mode now checks before every request. Remove it from the plugin's config; "targetTokens" sets a size to stay under.`,
      '设置项 "longTurnTokens" 已不再需要：自动模式现在会在每次请求前检查。请从插件配置中删除它；如需限制请求大小，可用 "targetTokens"。',
    ),
  'name-clash': (say, { names, ours }) => {
    const cause = ours
      ? say(
          `Another plugin failed to load because it also wants ${names.join(', ')}. `,
          `另一个插件也要使用 ${names.join('、')}，因此加载失败。`,
        )
      : say(
          `Another plugin has taken ${names.join(', ')}, so this one's are off. `,
          `${names.join('、')} 已被其他插件占用，本插件的同名功能未启用。`,
        )
    const alias =
      !ours && names.includes('/klip')
        ? say(" /clip does the same as this plugin's /klip.", '/clip 与本插件的 /klip 功能相同。')
        : ''
    return cause + say('Remove one of the two plugins and restart DSH.', '请移除其中一个插件并重启 DSH。') + alias
  },
  'options-conflict': (say, { options }) =>
    say(`${options.join(' and ')} cannot be used together.`, `${options.join(' 与 ')} 不能同时使用。`),
  'step-not-found': (say, { turn, steps }) =>
    say(`No such step: turn ${turn} has ${count(steps, 'step')}.`, `没有这一步：第 ${turn} 轮只有 ${steps} 步。`),
  'not-json': (say) => say('Send the body as application/json.', '请以 application/json 发送请求体。'),
  'too-large': (say, { what, limit }) =>
    say(
      `Too large: at most ${limit.toLocaleString('en-US')} ${LIMITED[what][0]}.`,
      `${LIMITED[what][1]}不能超过 ${limit}。`,
    ),
  'no-turns': (say) => say('This conversation has no finished turn yet.', '这个对话还没有已完成的轮次。'),
  'session-not-found': (say, { sessionId }) =>
    say(`There is no session ${quoted(sessionId)}.`, `找不到会话 ${quoted(sessionId)}。`),
  'block-not-found': (say, { block }) =>
    say(`This session has no block ${quoted(block)}.`, `这个会话中没有块 ${quoted(block)}。`),
  'seq-not-found': (say, { seq }) => say(`Seq ${seq} is not a message.`, `序号 ${seq} 不是一条消息。`),
  'page-not-found': (say, { pages }) =>
    say(`No such page: the last is ${pages}.`, `没有这一页，最后一页是第 ${pages} 页。`),
  'unsafe-span': (say, { running, starts, ends }) => {
    const [from, to] = [starts, ends].map((seqs) => seqs.join(', ') || say('none', '无'))
    const cause = running
      ? say('The span reaches into the step that is still running.', '该片段包含仍在运行的步骤。')
      : say(
          'The span would part a call from its result, or split a restored part.',
          '该片段会拆开工具调用与其结果，或拆开已恢复的部分。',
        )
    return say(
      `${cause} Nearest safe start: ${from}. Nearest safe end: ${to}.`,
      `${cause}最近的安全起点：${from}；终点：${to}。`,
    )
  },
  'spans-overlap': (say) => say('Two of the spans overlap.', '有两个片段互相重叠。'),
  'already-offloaded': (say, { blocks }) =>
    say(`That is already offloaded, in ${blocks.join(', ')}.`, `这部分已经卸载，位于 ${blocks.join('、')}。`),
  'not-offloaded': (say) =>
    say('Nothing there is offloaded: it is already sent in full.', '这部分没有被卸载，已经完整发送给模型。'),
  pinned: (say, { turns }) =>
    say(
      `Pinned, so not cut: ${nameTurns(say, turns)}. /unpin frees a turn.`,
      `${nameTurns(say, turns)}已固定，不会卸载。可用 /unpin 取消固定。`,
    ),
  'no-gain': (say, { turns }) =>
    turns
      ? say(
          `Too small to gain, so left in place: ${nameTurns(say, turns)}.`,
          `${nameTurns(say, turns)}太小，卸载没有收益，保持原样。`,
        )
      : say(
          'Nothing to gain: that is no larger than its digest would be, or must stay in view.',
          '卸载没有收益：这部分不比摘要大，或必须保留给模型。',
        ),
  'nothing-to-clip': (say) => say('Those turns hold no message.', '这些轮次中没有消息。'),
  'no-match': (say, { words }) =>
    say(`None of the chosen turns matches ${quoted(words)}.`, `所选轮次中没有与 ${quoted(words)} 匹配的。`),
  'name-not-found': (say, { what, name, known }) =>
    say(`There is no ${what} ${quoted(name)}.`, `找不到${NAMED[what]} ${quoted(name)}。`) +
    (known.length > 0 ? `${say(' There are:', '现有：')}\n${lines(known)}` : ''),
  'name-ambiguous': (say, { what, name, fits }) =>
    say(
      `${quoted(name)} fits ${count(fits.length, what)}, so nothing was written. Name one exactly:\n${lines(fits)}`,
      `${quoted(name)} 对应 ${fits.length} 个${NAMED[what]}，未写入任何内容。请指明其中一个：\n${lines(fits)}`,
    ),
  'bad-target': (say, { problem }) => say(...BAD_TARGETS[problem]),
  'clip-too-large': (say, { tokens, limit, into }) =>
    say(
      `That session's next request would be ${formatTokens(tokens)} tokens, and its model's limit is ${formatTokens(limit)}. Choose fewer turns, or ${into ? 'offload some there first' : 'leave them offloaded'}.`,
      `该会话的下一次请求将达到 ${formatTokens(tokens)} token，而其模型的上限是 ${formatTokens(limit)}。请少选几轮，或${into ? '先在那边卸载一部分' : '保持卸载状态'}。`,
    ),
  'not-redacted': (say, { texts }) =>
    say(
      `${texts.map(quoted).join(', ')} also occurs in what the session needs to run, such as its folder or the name of a tool, and stays there.`,
      `${texts.map(quoted).join('、')} 也出现在会话运行所需的内容中（如文件夹或工具名），这些地方保持原样。`,
    ),
  compacted: (say, { turns }) =>
    say(
      `The host's compaction has replaced ${turns ? nameTurns(say, turns) : 'that'} with a summary. It can still be read, searched and clipped with /klip, but not changed in place.`,
      `${turns ? nameTurns(say, turns) : '这部分'}已被宿主压缩为总结。仍可阅读、搜索或用 /klip 剪出，但不能原地更改。`,
    ),
  compacting: (say) =>
    say('The host is compacting this session. Try again when it is done.', '宿主正在压缩这个会话，请稍后再试。'),
  'over-window': (say, { tokens, limit, fits }) =>
    say(
      `That would make the request ${formatTokens(tokens)} tokens, and this model's limit before compaction is ${formatTokens(limit)}. ${fits.length > 0 ? `What fits: ${nameTurns(say, fits)}.` : 'No turn of it fits, but it can still be read.'}`,
      `恢复后请求将达到 ${formatTokens(tokens)} token，而该模型的压缩阈值是 ${formatTokens(limit)}。${fits.length > 0 ? `可以恢复：${nameTurns(say, fits)}。` : '其中任何一轮都放不下，但仍可阅读。'}`,
    ),
  'no-neighbour': (say) =>
    say('A block can be merged only with the one before or after it.', '只能与前一个或后一个块合并。'),
  'not-merged': (say) => say('That block holds no other block.', '这个块不是合并而成的。'),
  'no-suggestion': (say) => say('That suggestion is gone, or there is none.', '没有待处理的建议，或该建议已失效。'),
  'unknown-format': (say, { version }) =>
    say(
      `This session's log has format ${version}, which this release of the plugin does not know. Nothing was written. Update the plugin.`,
      `这个会话的日志格式为 ${version}，当前版本的插件无法识别，未写入任何内容。请更新插件。`,
    ),
  'unsupported-host': (say, { missing }) =>
    say(
      `This DSH lacks ${missing.join(', ')}, so the plugin writes nothing. Update the plugin, or use a DSH that it supports.`,
      `当前 DSH 缺少 ${missing.join('、')}，插件不会写入任何内容。请更新插件或使用受支持的 DSH。`,
    ),
  'session-unavailable': (say, { detail }) =>
    say(`The host could not open the session: ${detail}`, `宿主无法打开该会话：${detail}`),
  'invalid-seed': (say, { detail }) =>
    say(
      `The host would not reopen this clip, so none was made: ${detail}. If another plugin adds event types, give them a clip rule.`,
      `宿主将无法重新打开这个剪辑，因此没有创建：${detail}。如果其他插件添加了事件类型，请为其配置剪切规则。`,
    ),
  'write-failed': (say, { detail }) =>
    say(`A write failed: ${detail}. Nothing is lost; try again.`, `写入失败：${detail}。没有内容丢失，请重试。`),
  'store-failed': (say, { detail }) =>
    say(
      `Settings, pins or history could not be read or saved: ${detail}. Nothing was reset. Check the files in the DSH home.`,
      `无法读取或保存设置、固定标记或历史：${detail}。没有重置任何内容，请检查 DSH 主目录中的文件。`,
    ),
  internal: (say, { detail }) => say(`Unexpected error: ${detail}`, `意外错误：${detail}`),
}

/** Why an operation was not done. */
export function wordRefusal<Code extends RefusalCode>(say: Say, { code, facts }: Refusal<Code>): string {
  return WORDINGS[code](say, facts)
}
