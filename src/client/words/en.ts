/** The page in English. */
import type { Author, AutoSettings, Entry, MakeUp, Quote, Reason } from '../../api.ts'
import { formatMoney, formatTokens } from '../../words/numbers.ts'
import { count } from '../../words/say.ts'
import { shortRange } from './short-range.ts'

const tokens = (n: number): string => `${formatTokens(n)} tokens`
const turns = (list: readonly number[]): string => `${list.length === 1 ? 'turn' : 'turns'} ${shortRange(list)}`

/** Every word of the page. */
export const en = {
  locale: 'en',
  product: 'Context clip',
  tab: 'Context',
  tokens,
  turns,
  turn: (turn: number) => `Turn ${turn}`,

  loading: 'Loading…',
  retry: 'Try again',
  close: 'Close',
  cancel: 'Cancel',
  save: 'Save',
  clear: 'Clear',
  crashed: 'Context clip could not draw this. Its commands, /offload, /restore and /klip, still work.',
  unreachable: 'DSH does not answer. Check that it is running.',
  badAnswer: (status: number): string =>
    status === 401
      ? 'Your login has ended. Open the address that DSH printed when it started.'
      : `Context clip does not answer (HTTP ${status}). Check on the Plugins page that it is on, then reload.`,

  nextRequest: 'in the next request',
  ofWindow: (window: number) => `window ${formatTokens(window)}`,
  map: 'Map of the context, by turn',
  legend: { sent: 'Sent', protected: 'Protected', offloaded: 'Offloaded' },
  fixed: 'System prompt, tools and summaries',
  views: 'Views',
  panes: { turns: 'Turns', candidates: 'Candidates', blocks: 'Blocks', history: 'Savings' },

  noTurns: 'No turns yet. Send a message in the chat, and it shows up here.',
  range: 'Range of turns',
  rangeExample: 'Turns, such as 1..3, 7',
  selectAll: 'Select all',
  selectHint: 'Click turns, shift-click for a run, or type a range. Nothing is deleted: every cut can be undone.',
  noPrompt: '(no prompt)',
  makeUp: {
    prompt: 'Prompt',
    reasoning: 'Reasoning',
    answer: 'Answer',
    calls: 'Calls',
    results: 'Results',
    other: 'Other',
  } satisfies Record<keyof MakeUp, string>,
  status: { offloaded: 'Offloaded', compacted: 'Compacted', running: 'Running' },
  partlyOffloaded: 'Partly offloaded',
  sentNow: (sent: number) => `${tokens(sent)} sent now`,
  offload: 'Offload',
  offloadHelp: 'Send the model a short digest in place of these turns. The chat still shows them.',
  restore: 'Restore',
  clip: 'Clip',
  clipHelp: 'Start a new session from these turns. This one stays as it is.',
  pin: 'Pin',
  unpin: 'Unpin',
  pinHelp: 'Pinned turns are never offloaded.',
  undo: 'Undo',

  preview: 'Preview',
  cacheCost: ({ cache, cacheCost, recacheTokens }: Quote): string => {
    if (cache === 'cold' || recacheTokens === 0) return 'no cache cost'
    return `cache cost ${formatMoney(cacheCost)} once${cache === 'head' ? ' (the system prompt has changed)' : ''}`
  },
  payback: ({ paybackRequests, savingPerRequest }: Quote): string => {
    if (paybackRequests === null) return savingPerRequest < 0 ? `${formatMoney(-savingPerRequest)} more a request` : ''
    return paybackRequests === 0 ? 'pays back at once' : `pays back after ${count(paybackRequests, 'request')}`
  },
  pinnedStay: (list: readonly number[]) => `Pinned, so left in place: ${turns(list)}.`,
  offloaded: (list: readonly number[]) => `Offloaded ${turns(list)}.`,
  restored: (list: readonly number[]) => `Restored ${turns(list)}.`,

  offloadTitle: 'Offload turns',
  clipTitle: 'Clip into a new session',
  clipAndOpen: 'Clip and open',
  scopes: { only: 'This turn', upTo: 'Up to here', from: 'From here' },
  title: 'Title',
  optional: 'Optional',
  clipSize: (list: readonly number[], size: number, source: number) =>
    `The new session holds ${turns(list)}: ${tokens(size)}, against ${formatTokens(source)} here.`,
  clipExpands: (list: readonly number[], size: number) =>
    `The summary of ${turns(list)} also covers turns that are left out, so the originals come instead (${tokens(size)}).`,
  clipped: (title: string) => `Made the session “${title}”.`,
  openClip: 'Open the new session',
  cannotOpen: 'Could not open the session. Look for it in the sidebar; it may have been deleted.',
  running: 'Running…',

  noCandidates: 'Nothing is left to cut. Finished turns show up here as the conversation goes on.',
  marks: { drop: 'Drop', keep: 'Keep', ask: 'Ask the AI' },
  marksHint: 'Mark what to drop, what to keep and what the AI should judge, then apply all at once.',
  markSafe: 'Mark all without a reason to keep',
  marked: (drop: number, keep: number, ask: number) => `${drop} to drop, ${keep} to keep, ${ask} to ask about`,
  apply: 'Apply',
  asked: (candidates: number) => `The AI will judge ${count(candidates, 'candidate')} with your next message.`,
  reasons: {
    large: 'Large',
    'tool-output': 'Mostly tool output',
    old: 'Old',
    recent: 'Recent',
    small: 'Small',
    pinned: 'Pinned',
    remembered: 'To remember',
    restored: 'Restored',
  } satisfies Record<Reason, string>,

  noBlocks: 'Nothing is offloaded. Select turns under Turns, then press Offload.',
  blocksHint: 'Click a block to read it. Right-click for more.',
  authors: { user: 'by you', model: 'by the AI', auto: 'automatic' } satisfies Record<Author, string>,
  merged: 'Merged',
  blockMenu: (id: string) => `Actions for block ${id}`,
  read: 'Read the original',
  rename: 'Rename',
  locate: 'Locate in chat',
  copy: 'Copy',
  exportMarkdown: 'Export as Markdown',
  exportJson: 'Export as JSON',
  merge: 'Merge with the previous',
  unmerge: 'Unmerge',
  restoreAll: 'Restore all',
  restoreAllHelp: 'The model is sent every offloaded turn in full again.',
  copiedBlock: (id: string) => `Copied block ${id} as Markdown.`,
  cannotCopy: 'The browser refused to copy. Export the block instead.',
  cannotLocate: 'Could not scroll to the block. Load older messages at the top of the chat.',
  search: 'Search offloaded text',
  hits: 'Search results',
  noHits: 'No offloaded text matches. Try fewer words, or a name as it is written.',
  previous: 'Previous',
  next: 'Next',
  page: (page: number, pages: number) => `Page ${page} of ${pages}`,
  continued: 'continued',
  kinds: {
    prompt: 'You',
    context: 'Context',
    reasoning: 'Reasoning',
    answer: 'Answer',
    call: 'Call',
    result: 'Result',
    error: 'Error',
    attachment: 'Attachment',
  } satisfies Record<Entry['kind'], string>,
  markdown: {
    code: {
      copyLabel: 'Copy',
      copiedLabel: 'Copied',
      toolbarLabels: { codeLabel: 'Code', wrapLabel: 'Wrap lines', unwrapLabel: 'Do not wrap lines' },
    },
    footnotes: 'Footnotes',
  },
  digestIntro: 'The model is sent this in its place:',

  notices: {
    auto: (spans: number, size: number) => `Automatic mode offloaded ${count(spans, 'block')}, about ${tokens(size)}.`,
    ask: (candidates: number) => `You asked the AI to judge ${count(candidates, 'candidate')} for offloading.`,
    refold: (blocks: string[]) =>
      `The request was over the model's window, so restored text was offloaded again: ${blocks.join(', ')}.`,
  },

  suggestion: (blocks: number, size: number) => `${count(blocks, 'block')}, about ${tokens(size)}, can go`,
  cutNow: 'Cut now',
  dismiss: 'Dismiss',

  netSaving: 'Net saving',
  savingDetail: (size: number) => `${tokens(size)} not sent. The saving is net of re-caching.`,
  chart: 'Prompt size per request',
  series: { cut: 'With Context clip', uncut: 'Without' },
  request: (request: number, turn: number) => `Request ${request}, turn ${turn}`,
  noRequests: 'No requests yet. The chart begins with the first turn.',
  automaticCuts: 'Automatic cuts',
  noHistory: 'None yet. Choose Suggest or Auto under Settings → Context clip.',
  cutSummary: (turn: number, blocks: number, size: number) =>
    `Turn ${turn}: ${count(blocks, 'block')}, ${tokens(size)} freed`,

  mode: 'Mode',
  modes: { manual: 'Manual', suggest: 'Suggest', auto: 'Auto' } satisfies Record<AutoSettings['mode'], string>,
  modeHelp: {
    manual: 'Nothing is cut unless you or the AI ask for it.',
    suggest: 'A banner above the composer offers a cut when one is due.',
    auto: 'Finished work is offloaded when a cut is due. Each cut can be undone.',
  } satisfies Record<AutoSettings['mode'], string>,
  moreSettings: 'When to cut, what to protect, prices',
  timing: 'Timing',
  timings: { payback: 'When it pays', cooldown: 'By cooldown' } satisfies Record<AutoSettings['timing'], string>,
  timingHelp: {
    payback: 'Cuts when the saving outweighs the cost of caching again.',
    cooldown: 'Cuts when enough turns have passed and enough can go.',
  } satisfies Record<AutoSettings['timing'], string>,
  numbers: {
    keepTurns: { label: 'Turns to keep', help: 'The latest turns are never cut. The new one counts.' },
    cooldownTurns: {
      label: 'Cooldown, in turns',
      help: 'The wait between cuts by cooldown, and after a dismissed suggestion.',
    },
    minTokens: { label: 'Smallest cut, in tokens', help: 'No cut is made until this much can go.' },
    longTurnTokens: {
      label: 'Long turn, in tokens',
      help: 'Past this size, early steps of the kept turns may go too. 0 is off.',
    },
  },
  phrases: 'Protected phrases',
  phrasesHelp: 'A turn whose prompt holds one is never cut automatically. One a line.',
  prices: 'Prices',
  pricesHelp: 'US dollars per million prompt tokens, by model id.',
  model: 'Model id',
  otherModels: 'Other models',
  priceKinds: { hit: 'Cache hit', miss: 'Cache miss' },
  addModel: 'Add',
  removeModel: (model: string) => `Remove ${model}`,
  notANumber: 'Enter a number.',
  session: 'Session',
  untitled: 'Untitled',
  noSessions: 'No sessions yet. Start a conversation, then come back.',
}

/** The shape that each language fills. */
export type Words = typeof en
