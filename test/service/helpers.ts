import { FakeHost } from '../../testbed/fake-host.ts'
import { sourceFile } from '../../testbed/sample.ts'

/** A step that reads a file whose text starts with `<mark>-result`, about 45 tokens for each unit of `size`. */
export const read = (mark, size = 20) => ({
  calls: [
    { name: 'read', input: { file_path: `/src/${mark}.ts` }, result: `${mark}-result\n${sourceFile('shop', size)}` },
  ],
})

/** A step that runs a command. */
export const bash = (command, result = '') => ({ calls: [{ name: 'bash', input: { command }, result }] })

/** A turn of `steps` reads, marked `<mark>` if it is one and `<mark>s1`, `<mark>s2` … otherwise. */
export const work = (mark, steps = 1, size = 20, prompt = `${mark}-prompt`) => ({
  prompt,
  steps: Array.from({ length: steps }, (_, step) => read(steps === 1 ? mark : `${mark}s${step + 1}`, size)),
  answer: `${mark}-answer`,
})

/** A session on a faked host, with turns marked `t1`, `t2`, … */
export async function chatWith(turns, settings = {}, ...shape) {
  const chat = new FakeHost(settings).newChat()
  for (let turn = 1; turn <= turns; turn++) await chat.say(work(`t${turn}`, ...shape))
  return chat
}

/** The marks of the tool results that the model is sent, in order. */
export const resultsIn = (chat) =>
  chat.sent.flatMap(({ role, content }) => (role === 'tool' && /^(\w+)-result/.exec(content[0].text)?.[1]) || [])

/** The digests that the model is sent. */
export const digestsIn = (chat) => chat.text.match(/<(offloaded(?:-\d+)?) [\s\S]*?<\/\1>/g) ?? []

export const blocksOf = async (chat) => (await chat.get('blocks')).offloaded
