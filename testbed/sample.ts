/** A made-up coding conversation, for the demo, the page's tests and screenshots. */
import type { Chat } from './chat.ts'
import type { Host } from './host.ts'
import type { Reply, Step } from './model.ts'
import { type WireBody, wordsOf } from './wire.ts'

const TASKS = [
  [
    'Why does checkout fail when the cart is empty?',
    'cart',
    'An empty cart reached `totalOf` with no lines. It now returns zero.',
  ],
  ['Add a test for the empty cart', 'cartTest', 'The new test covers an empty cart and a cart with one free item.'],
  ['Remember: prices are always stored in cents', 'money', 'Noted. Every amount stays an integer number of cents.'],
  [
    'The invoice page is slow. Profile it',
    'invoice',
    'Each invoice line ran its own query. One join loads them all now.',
  ],
  ['把运费计算拆成单独的模块', 'shipping', '运费计算已移到 `shipping.ts`，调用方式不变。'],
  ['Rename the coupon helpers to match the rest', 'coupon', 'The helpers are now `findCoupon` and `applyCoupon`.'],
  [
    'Review the retry logic of the payment client',
    'payment',
    'Retries were unbounded. They now stop after three tries.',
  ],
  ['Which endpoints still skip the rate limiter?', 'limiter', 'Only the health check skips it, which is as intended.'],
  [
    'Move the search index rebuild to a nightly job',
    'search',
    'The rebuild runs at night and swaps the index in one step.',
  ],
  ['Fix the time zone of the order e-mails', 'mailer', 'Dates in e-mails now use the time zone of the shop.'],
  ['Trim the unused feature flags', 'flags', 'Seven flags had no reader and are gone.'],
  ['Write the release notes', 'release', 'The notes list the cart fix, the faster invoices and the retry limit.'],
] as const

/** Source text of about 45 tokens per function. */
export function sourceFile(topic: string, functions: number): string {
  return Array.from(
    { length: functions },
    (_, index) =>
      `export function ${topic}Rule${index % 12}(order: Order): number {\n` +
      `  // Step ${index}: keep the amount in cents.\n  return order.lines.length * ${index + 3} + order.fee\n}\n`,
  ).join('\n')
}

/** Takes `turns` turns in `chat`, each with real tool calls. */
export async function playSample(chat: Chat, turns = 24): Promise<void> {
  for (let turn = 0; turn < turns; turn++) {
    const [prompt, topic, answer] = TASKS[turn % TASKS.length]!
    const files = Array.from({ length: 1 + (turn % 3) }, (_, index) => `src/${topic}${index || ''}.ts`)
    for (const [index, path] of files.entries())
      chat.host.file(path, sourceFile(topic, 20 + ((turn * 37 + index * 11) % 70)))
    const steps: Step[] = [
      {
        reasoning: `First find where ${topic} is handled.`,
        calls: [{ name: 'glob', input: { pattern: `src/${topic}*` } }],
      },
      {
        reasoning: 'Read the files that matched before deciding anything.',
        calls: files.map((file_path) => ({ name: 'read', input: { file_path } })),
      },
      { reasoning: 'That is enough to answer.', text: answer },
    ]
    await chat.say(prompt, steps)
  }
}

/** The prompt that starts the long run. */
export const LONG_RUN_PROMPT = 'Audit every module'

/**
 * The model's next reply in a run of `steps` steps on one prompt, or nothing if the request is not in such a run.
 * It goes by the newest call that the request holds, so a run can be started in any session, and cut as it goes.
 */
export function longRunReply(host: Host, { messages }: WireBody, steps: number): Reply | undefined {
  const blocks = messages.flatMap(({ role, content }) => content.map((block) => ({ role, block })))
  const last = blocks.findLast(({ role, block }) =>
    role === 'assistant' ? true : block.text?.trim().toLowerCase().startsWith(LONG_RUN_PROMPT.toLowerCase()),
  )
  const done = last?.role === 'assistant' ? /audit\/[a-z]+(\d+)\.ts/i.exec(wordsOf(last.block))?.[1] : last && 0
  if (done === undefined) return undefined
  const step = Number(done) + 1
  if (step > steps) return { text: `All ${steps} modules keep their amounts in cents.` }
  const [, topic] = TASKS[step % TASKS.length]!
  const file_path = `audit/${topic}${step}.ts`
  host.file(file_path, sourceFile(topic, 30 + ((step * 37) % 60)))
  return {
    reasoning: `Module ${step} of ${steps} is next.`,
    ...(step % 10 === 0 && { text: `${step - 1} modules are checked, and none rounds too early.` }),
    calls: [{ name: 'read', input: { file_path } }],
  }
}
