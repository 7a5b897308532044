/** What a work log keeps of the model's own words between its calls, and of its reasoning. */
import { estimateTokens } from '../../text/tokens.ts'

const CODE_BLOCK = /```[\s\S]*?(?:```|$)/g
const SENTENCE_END = /(?<=[\p{L})`"'*][.!?:])\s+(?=[\p{Lu}`*])|(?<=[。！？])|\n+/u
/** A sentence that only says which call comes next. The log tells of that call anyway. */
const ANNOUNCEMENT =
  /^(?:(?:now|first|next|then|finally|also|ok|okay|good|great|perfect)[,!]? )*(?:let me|let's|i'll|i will|i need to|i should) (?:(?:also|first|now|just|quickly) )*(?:read|check|look|see|find|examine|search|run|verify|view|inspect|explore|review|continue|start by)\b|^(?:现在|首先|接下来|然后)?，?(?:让我|我来|我先)(?:看|查|检查|读|运行|搜索)/i
/** Words that give a cause or a choice, and words that give a finding. */
const REASON =
  /\b(?:because|since|root cause|the (?:issue|problem|cause|reason|bug|error|fix|solution) (?:is|was)|that's why|which is why|instead|rather than|cleaner|simpler|simplest|safer|makes sense|(?:best|better) (?:approach|option|to))\b|因为|原因|问题(?:是|在于)|所以|而不是|决定/i
const FINDING =
  /\b(?:so|but|means|already|actually|turns out|must|only|never|not|need to|needs to|falls? back|takes|returns|uses|causes?)\b|n't\b|应该|需要|已经|但是|发现|不能/i
/** Only the two ends of very long reasoning are read. */
const SCANNED_CHARS = 6000
const MAX_SENTENCE_CHARS = 400

/** Whether `text` says nothing but which calls come next. */
export function onlyAnnounces(text: string): boolean {
  return text.length < MAX_SENTENCE_CHARS && text.trim().split(SENTENCE_END).every(isAnnouncement)
}

/** Whether some reasoning has any word that a conclusion would have. */
export function mayConclude(reasoning: string): boolean {
  return FINDING.test(reasoning) || REASON.test(reasoning)
}

/** The sentences of some reasoning that conclude something, within `tokens`: causes and choices first, then findings. */
export function conclusionsOf(reasoning: string, tokens: number): string {
  const ends =
    reasoning.length > 2 * SCANNED_CHARS
      ? [reasoning.slice(0, SCANNED_CHARS), reasoning.slice(-SCANNED_CHARS)]
      : [reasoning]
  const sentences = ends
    .map((text) => text.replace(CODE_BLOCK, '\n'))
    .join('\n')
    .split(SENTENCE_END)
    .map((sentence) => sentence.trim())
    .filter(
      (sentence) => sentence.length <= MAX_SENTENCE_CHARS && !/[?？]$/.test(sentence) && !isAnnouncement(sentence),
    )
  // Reasoning often changes its mind, so a later sentence goes before an earlier one.
  const latest = sentences.toReversed()
  const chosen = new Set<string>()
  let room = tokens
  for (const sentence of [
    ...latest.filter((each) => REASON.test(each)),
    ...latest.filter((each) => FINDING.test(each)),
  ]) {
    if (room <= 0) break
    if (!chosen.has(sentence)) room -= estimateTokens(sentence)
    chosen.add(sentence)
  }
  return [...new Set(sentences)].filter((sentence) => chosen.has(sentence)).join('\n')
}

function isAnnouncement(sentence: string): boolean {
  return sentence.length < 160 && ANNOUNCEMENT.test(sentence.trimStart()) && !REASON.test(sentence)
}
