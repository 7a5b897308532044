import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { measureAccuracy } from '../../bench/token-accuracy.ts'
import { estimateTokens } from '../../src/text/tokens.ts'

const MODULES = fileURLToPath(new URL('../../node_modules', import.meta.url))
const PACKAGES = ['@types/node', 'chai', 'esbuild', 'fast-check', 'fzstd', 'postcss', 'vitest', 'zod']
const SAMPLE_CHARS = 4000
const SAMPLE_FILES = 60

const files = PACKAGES.flatMap((name) =>
  readdirSync(join(MODULES, name), { recursive: true, encoding: 'utf8' }).map((file) => join(name, file)),
).sort()

const readmes = readdirSync(MODULES)
  .map((name) => join(name, 'README.md'))
  .filter((file) => existsSync(join(MODULES, file)))

/** The openings of files whose path matches, spread evenly over the packages. */
function openings(pattern: RegExp, among = files): string[] {
  const matches = among.filter((file) => pattern.test(file))
  const stride = Math.ceil(matches.length / SAMPLE_FILES)
  return matches
    .filter((_, i) => i % stride === 0)
    .map((file) => readFileSync(join(MODULES, file), 'utf8').slice(0, SAMPLE_CHARS))
}

/** What an agent's read tool prints for a file, in the two usual layouts. */
function asToolOutput(text: string, i: number): string {
  const label = (line: number) => (i % 2 === 0 ? `${String(line).padStart(6)}\t` : `${line}: `)
  return text
    .split('\n')
    .map((line, index) => label(index + 1) + line)
    .join('\n')
}

const CHINESE = [
  '请帮我看一下这个函数为什么在并发请求的时候会返回错误的结果。我怀疑是缓存没有加锁，但是本地一直复现不了。你可以先读一下相关的代码，再写一个能够稳定复现问题的测试，最后告诉我应该怎么修改。',
  '我已经检查了配置文件，发现数据库连接池的大小被设置成了五个，而高峰期同时会有几十个请求进来。建议先把上限调到二十，并且给每个查询加上超时时间。修改之后需要重新启动服务，然后观察日志里是否还有等待连接的警告。',
  '记住，以后所有的提交信息都要用英文写，标题不要超过五十个字符，正文里说明为什么要这样改。另外不要直接推送到主分支，先新建一个分支，等测试全部通过以后再合并。如果遇到冲突，先停下来问我，不要自己决定。',
  '这个插件会把已经完成的对话折叠成简短的摘要，从而减少每次发送给模型的内容。原始消息仍然保存在日志里，随时可以恢复。折叠会让一部分缓存失效，所以只有在节省的费用超过重新缓存的成本时，它才会自动执行。',
  '测试失败的原因是 `parseConfig` 在读取空文件时返回了 `undefined`，而调用方直接访问了它的 `plugins` 属性。我在 `src/config.ts` 里加上了默认值，并补充了两个测试用例，现在运行 `npm test` 可以全部通过。',
  '周末我们打算去郊外爬山，早上七点在地铁站门口集合。天气预报说下午可能会下雨，所以大家最好带上雨伞和一件外套。山上没有商店，午饭和饮用水需要自己准备。如果有人临时不能参加，请提前一天在群里说一声。',
  '## 安装步骤\n\n1. 确认系统里已经安装了 Node.js 20 或更高的版本。\n2. 在项目的根目录下运行安装命令，等待依赖下载完成。\n3. 复制示例配置文件，填入自己的密钥。\n4. 启动开发服务器，在浏览器里打开首页，检查页面是否正常显示。',
  '根据上个季度的销售数据，华东地区的收入同比增长了 18%，主要来自新客户的订单；华南地区则下降了 6%，原因是两家大客户推迟了采购计划。下一步我们会重点跟进这些客户，同时调整产品的定价策略，争取在年底之前完成全年目标。',
  '页面加载很慢，主要是因为首页一次性请求了全部的图片，而且没有经过压缩。可以改成滚动到可见区域以后再加载，同时把大图转换成体积更小的格式。接口方面，列表应该分页返回，每页二十条，避免一次传输太多的数据。',
  '我不同意把这两个模块合并在一起。它们虽然看起来很像，但是变化的原因完全不同：一个跟着业务规则走，另一个跟着存储格式走。现在为了少写几行代码把它们绑在一起，将来任何一边有改动，都会影响到另一边，维护起来反而更麻烦。',
]

describe('estimateTokens', () => {
  it.each([
    ['English', () => openings(/./, readmes)],
    ['type declarations', () => openings(/\.d\.ts$/)],
    ['JavaScript', () => openings(/(?<!locales.*)\.js$/)],
    ['JSON', () => openings(/package\.json$/)],
    ['tool output', () => openings(/(?<!locales.*)\.ts$/).map(asToolOutput)],
    ['Chinese', () => CHINESE],
  ])(
    'is within a tenth of the real tokenizer for 9 texts in 10: %s',
    (_, texts) => {
      const accuracy = measureAccuracy(texts())
      expect(accuracy.texts).toBeGreaterThanOrEqual(5)
      expect(accuracy.withinTenPercent).toBeGreaterThanOrEqual(0.9)
    },
    60_000,
  )

  it('gives a whole number that is 0 only for the empty text and never falls as text is added', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), fc.string(), (text, more) => {
        const tokens = estimateTokens(text)
        expect(Number.isInteger(tokens)).toBe(true)
        expect(tokens === 0).toBe(text === '')
        expect(estimateTokens(text + more)).toBeGreaterThanOrEqual(tokens)
      }),
    )
  })
})
