/** Words of the settings page. */
import type { AutoSettings, Price } from '../../api.ts'
import type { Say } from '../../words/say.ts'

/** The name of each setting, and what it does. */
export function settingWords(say: Say) {
  return {
    mode: say('Mode', '模式'),
    modeForAll: say('Mode, for all sessions', '模式（适用于所有会话）'),
    modes: {
      manual: say('Manual', '手动'),
      suggest: say('Suggest', '建议'),
      auto: say('Auto', '自动'),
    } satisfies Record<AutoSettings['mode'], string>,
    modeHelp: {
      manual: say('Nothing is cut unless you or the AI ask for it.', '只有你或 AI 要求时才卸载。'),
      suggest: say(
        'A banner above the composer offers a cut when one is due.',
        '时机合适时，在输入框上方给出卸载建议。',
      ),
      auto: say(
        'Finished work is offloaded when a cut is due. Each cut can be undone.',
        '时机合适时自动卸载已完成的工作，每次都可撤销。',
      ),
    } satisfies Record<AutoSettings['mode'], string>,
    moreSettings: say('When to cut, what to protect, prices', '卸载时机、保护内容与价格'),
    timing: say('Timing', '时机'),
    timings: {
      payback: say('When it pays', '划算时'),
      cooldown: say('By cooldown', '按冷却'),
    } satisfies Record<AutoSettings['timing'], string>,
    timingHelp: {
      payback: say('Cuts when the saving outweighs the cost of caching again.', '节省超过重新缓存的成本时才卸载。'),
      cooldown: say('Cuts when enough turns have passed and enough can go.', '间隔轮数足够且可卸载量足够时卸载。'),
    } satisfies Record<AutoSettings['timing'], string>,
    settings: {
      targetTokens: {
        label: say('Target size, in tokens', '目标大小（token）'),
        help: say(
          'Requests are kept under this size, even where a cut does not pay.',
          '即使不划算，也让请求保持在此大小以内。',
        ),
      },
      keepTurns: {
        label: say('Turns to keep', '保留轮数'),
        help: say(
          'This many of the latest turns stay whole. The new one counts.',
          '最近这几轮保持完整，新的一轮也计算在内。',
        ),
      },
      cooldownTurns: {
        label: say('Cooldown, in turns', '冷却轮数'),
        help: say(
          'The wait between cuts by cooldown, and after a dismissed suggestion.',
          '按冷却卸载的间隔，也是忽略建议后再次提示的间隔。',
        ),
      },
      minTokens: {
        label: say('Smallest cut, in tokens', '最小卸载量（token）'),
        help: say('No cut is made until this much can go.', '可卸载量达到此值才卸载。'),
      },
      protectPhrases: {
        label: say('Protected phrases', '保护词'),
        help: say(
          'A prompt that holds one keeps its answer whole, and its steps if they are small. One a line.',
          '提问中含有这些词时，其回答保持完整；步骤较少时也一并保留。每行一个。',
        ),
      },
      protectTools: {
        label: say('Protected tools', '受保护的工具'),
        help: say(
          'Steps that call one are never cut automatically. One a line; * stands for any text.',
          '调用这些工具的步骤不会被自动卸载。每行一个，* 代表任意文字。',
        ),
      },
    },
    off: say('Off', '关闭'),
    prices: say('Your own prices', '自定义价格'),
    pricesHelp: say(
      "US dollars per million prompt tokens. They take the place of the prices in DSH's catalog.",
      '每百万输入 token 的美元价格，会取代 DSH 内置目录中的价格。',
    ),
    priceInUse: (route: string, { hit, miss }: Price) =>
      say(
        `The open session is on ${route}: $${hit} a cache hit, $${miss} a miss.`,
        `当前会话使用 ${route}：缓存命中 $${hit}，未命中 $${miss}。`,
      ),
    priceUnknown: (route: string) =>
      say(`The open session is on ${route}, which has no known price.`, `当前会话使用 ${route}，其价格未知。`),
    model: say('Model id', '模型 ID'),
    newModel: say('New model', '新模型'),
    otherModels: say('Models with no other price', '没有其他价格的模型'),
    priceKinds: { hit: say('Cache hit', '缓存命中'), miss: say('Cache miss', '缓存未命中') },
    addModel: say('Add', '添加'),
    removeModel: (model: string) => say(`Remove ${model}`, `移除 ${model}`),
    session: say('Session', '会话'),
    subagent: say('Subagent', '子代理'),
    noSessions: say(
      'No sessions yet. Start a conversation, then come back.',
      '还没有会话。先开始一段对话，再回到这里。',
    ),
  }
}
