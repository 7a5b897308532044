/** What is wrong with a setting, in words. */
import type { Flaw, SettingFault } from '../policy/settings.ts'
import { firstWords } from '../text/excerpt.ts'
import type { Say } from './say.ts'

/** One sentence that names the setting, the value and the way to mend it. */
export function wordFault(say: Say, { key, value, flaw }: SettingFault): string {
  const shown = firstWords(value, 40)
  return say(
    `${key} cannot be "${shown}": ${wordFlaw(say, flaw)}.`,
    `${key} 不能是“${shown}”：${wordFlaw(say, flaw)}。`,
  )
}

function wordFlaw(say: Say, flaw: Flaw): string {
  const limit = 'limit' in flaw ? flaw.limit.toLocaleString('en-US') : ''
  switch (flaw.kind) {
    case 'not-a-choice':
      return say(`choose one of ${flaw.choices.join(', ')}`, `请从 ${flaw.choices.join('、')} 中选择`)
    case 'not-whole':
      return say('write a whole number, such as 3 or 25,000', '请填写整数，例如 3 或 25,000')
    case 'ambiguous':
      return say(
        'its separator could mark thousands or decimals, so write it like 25000 or 1.25',
        '分隔符既可能表示千位，也可能表示小数，请写成 25000 或 1.25 的形式',
      )
    case 'too-small':
      return say(`the least is ${limit}`, `最小为 ${limit}`)
    case 'too-long':
      return say(`an entry has at most ${limit} characters`, `每一项最多 ${limit} 个字符`)
    case 'too-many':
      return say(`it holds at most ${limit} entries`, `最多只能有 ${limit} 项`)
    case 'not-a-list':
      return say(
        'write a list of texts, with quotes around one that holds a colon',
        '请填写文本列表，含冒号的文本要加引号',
      )
    case 'not-a-table':
      return say(
        'write prices by model, like my-model: { hit: 0.1, miss: 1 }',
        '请按模型填写，例如 my-model: { hit: 0.1, miss: 1 }',
      )
    case 'not-a-pair':
      return say(
        'write both prices and nothing else, like { hit: 0.1, miss: 1 }',
        '请只填写两个价格，例如 { hit: 0.1, miss: 1 }',
      )
    case 'not-a-price':
      return say('write US dollars per million tokens, such as 0.15', '请填写每百万 token 的美元价格，例如 0.15')
    case 'hit-over-miss':
      return say('a cache hit costs no more than a miss', '缓存命中的价格不能高于未命中的价格')
  }
}
