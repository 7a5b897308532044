window.__ModuleLoader__.load({ id: "dsh-context-clip", factory(require) {
const module = {};
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/client/index.ts
var client_exports = {};
__export(client_exports, {
  apply: () => apply,
  inject: () => inject
});
module.exports = __toCommonJS(client_exports);

// src/client/chat/block-card.tsx
var import_dsh_client_ui_primitives4 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react6 = require("react");

// src/words/numbers.ts
function formatter(options) {
  let format;
  return (value) => {
    format ??= new Intl.NumberFormat("en-US", options);
    return format.format(value || 0);
  };
}
var whole = formatter({ maximumFractionDigits: 0 });
var compact = formatter({ notation: "compact", maximumSignificantDigits: 3 });
var dollars = formatter({ style: "currency", currency: "USD" });
var cents = formatter({ style: "currency", currency: "USD", maximumSignificantDigits: 2 });
function formatTokens(tokens3) {
  return (Math.abs(tokens3) < 1e4 ? whole : compact)(tokens3);
}
function formatMoney(usd) {
  return (Math.abs(usd) < 0.1 ? cents : dollars)(usd);
}

// src/client/data/store.ts
var import_react = require("react");
var Store = class {
  constructor(value) {
    this.value = value;
  }
  value;
  listeners = /* @__PURE__ */ new Set();
  get = () => this.value;
  subscribe = (listener) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
  set(value) {
    this.value = value;
    for (const listener of this.listeners) listener();
  }
};
function useStore(store) {
  return (0, import_react.useSyncExternalStore)(store.subscribe, store.get);
}

// src/client/host/context.ts
function attempt(what, step) {
  try {
    return step();
  } catch (error) {
    console.warn(`dsh-context-clip: ${what} is unavailable on this host.`, error);
    return void 0;
  }
}
function withServices(ctx, names, use) {
  const what = names.join(", ");
  attempt(what, () => ctx.inject(names, (inner) => void attempt(what, () => use(inner))));
}

// src/range/format.ts
function formatRange(turns3) {
  const runs = [];
  for (const turn of turns3) {
    const run = runs.at(-1);
    if (run?.[1] === turn - 1) run[1] = turn;
    else runs.push([turn, turn]);
  }
  return runs.map(([first, last]) => first === last ? first : `${first}..${last}`).join(",");
}

// src/words/say.ts
function count(amount, noun) {
  return `${amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;
}

// src/client/words/short-range.ts
var MAX_CLAUSES = 6;
function shortRange(turns3) {
  const clauses = formatRange(turns3).split(",");
  const shown = clauses.length > MAX_CLAUSES ? [...clauses.slice(0, MAX_CLAUSES - 2), "…", clauses.at(-1)] : clauses;
  return shown.join(", ");
}

// src/client/words/en.ts
var tokens = (n) => `${formatTokens(n)} tokens`;
var turns = (list) => `${list.length === 1 ? "turn" : "turns"} ${shortRange(list)}`;
var en = {
  locale: "en",
  product: "Context clip",
  tab: "Context",
  tokens,
  turns,
  turn: (turn) => `Turn ${turn}`,
  loading: "Loading…",
  retry: "Try again",
  close: "Close",
  cancel: "Cancel",
  save: "Save",
  clear: "Clear",
  crashed: "Context clip could not draw this. Its commands, /offload, /restore and /klip, still work.",
  unreachable: "DSH does not answer. Check that it is running.",
  badAnswer: (status) => status === 401 ? "Your login has ended. Open the address that DSH printed when it started." : `Context clip does not answer (HTTP ${status}). Check on the Plugins page that it is on, then reload.`,
  nextRequest: "in the next request",
  ofWindow: (window) => `window ${formatTokens(window)}`,
  map: "Map of the context, by turn",
  legend: { sent: "Sent", protected: "Protected", offloaded: "Offloaded" },
  fixed: "System prompt, tools and summaries",
  views: "Views",
  panes: { turns: "Turns", candidates: "Candidates", blocks: "Blocks", history: "Savings" },
  noTurns: "No turns yet. Send a message in the chat, and it shows up here.",
  range: "Range of turns",
  rangeExample: "Turns, such as 1..3, 7",
  selectAll: "Select all",
  selectHint: "Click turns, shift-click for a run, or type a range. Nothing is deleted: every cut can be undone.",
  noPrompt: "(no prompt)",
  makeUp: {
    prompt: "Prompt",
    reasoning: "Reasoning",
    answer: "Answer",
    calls: "Calls",
    results: "Results",
    other: "Other"
  },
  status: { offloaded: "Offloaded", compacted: "Compacted", running: "Running" },
  partlyOffloaded: "Partly offloaded",
  sentNow: (sent) => `${tokens(sent)} sent now`,
  offload: "Offload",
  offloadHelp: "Send the model a short digest in place of these turns. The chat still shows them.",
  restore: "Restore",
  clip: "Clip",
  clipHelp: "Start a new session from these turns. This one stays as it is.",
  pin: "Pin",
  unpin: "Unpin",
  pinHelp: "Pinned turns are never offloaded.",
  undo: "Undo",
  preview: "Preview",
  cacheCost: ({ cache, cacheCost, recacheTokens }) => {
    if (cache === "cold" || recacheTokens === 0) return "no cache cost";
    return `cache cost ${formatMoney(cacheCost)} once${cache === "head" ? " (the system prompt has changed)" : ""}`;
  },
  payback: ({ paybackRequests, savingPerRequest }) => {
    if (paybackRequests === null) return savingPerRequest < 0 ? `${formatMoney(-savingPerRequest)} more a request` : "";
    return paybackRequests === 0 ? "pays back at once" : `pays back after ${count(paybackRequests, "request")}`;
  },
  pinnedStay: (list) => `Pinned, so left in place: ${turns(list)}.`,
  offloaded: (list) => `Offloaded ${turns(list)}.`,
  restored: (list) => `Restored ${turns(list)}.`,
  offloadTitle: "Offload turns",
  clipTitle: "Clip into a new session",
  clipAndOpen: "Clip and open",
  scopes: { only: "This turn", upTo: "Up to here", from: "From here" },
  title: "Title",
  optional: "Optional",
  clipSize: (list, size, source) => `The new session holds ${turns(list)}: ${tokens(size)}, against ${formatTokens(source)} here.`,
  clipExpands: (list, size) => `The summary of ${turns(list)} also covers turns that are left out, so the originals come instead (${tokens(size)}).`,
  clipped: (title) => `Made the session “${title}”.`,
  openClip: "Open the new session",
  cannotOpen: "Could not open the session. Look for it in the sidebar; it may have been deleted.",
  running: "Running…",
  noCandidates: "Nothing is left to cut. Finished turns show up here as the conversation goes on.",
  marks: { drop: "Drop", keep: "Keep", ask: "Ask the AI" },
  marksHint: "Mark what to drop, what to keep and what the AI should judge, then apply all at once.",
  markSafe: "Mark all without a reason to keep",
  marked: (drop, keep, ask) => `${drop} to drop, ${keep} to keep, ${ask} to ask about`,
  apply: "Apply",
  asked: (candidates) => `The AI will judge ${count(candidates, "candidate")} with your next message.`,
  reasons: {
    large: "Large",
    "tool-output": "Mostly tool output",
    old: "Old",
    recent: "Recent",
    small: "Small",
    pinned: "Pinned",
    remembered: "To remember",
    restored: "Restored"
  },
  noBlocks: "Nothing is offloaded. Select turns under Turns, then press Offload.",
  blocksHint: "Click a block to read it. Right-click for more.",
  authors: { user: "by you", model: "by the AI", auto: "automatic" },
  merged: "Merged",
  blockMenu: (id) => `Actions for block ${id}`,
  read: "Read the original",
  rename: "Rename",
  locate: "Locate in chat",
  copy: "Copy",
  exportMarkdown: "Export as Markdown",
  exportJson: "Export as JSON",
  merge: "Merge with the previous",
  unmerge: "Unmerge",
  restoreAll: "Restore all",
  restoreAllHelp: "The model is sent every offloaded turn in full again.",
  copiedBlock: (id) => `Copied block ${id} as Markdown.`,
  cannotCopy: "The browser refused to copy. Export the block instead.",
  cannotLocate: "Could not scroll to the block. Load older messages at the top of the chat.",
  search: "Search offloaded text",
  hits: "Search results",
  noHits: "No offloaded text matches. Try fewer words, or a name as it is written.",
  previous: "Previous",
  next: "Next",
  page: (page, pages) => `Page ${page} of ${pages}`,
  continued: "continued",
  kinds: {
    prompt: "You",
    context: "Context",
    reasoning: "Reasoning",
    answer: "Answer",
    call: "Call",
    result: "Result",
    error: "Error",
    attachment: "Attachment"
  },
  markdown: {
    code: {
      copyLabel: "Copy",
      copiedLabel: "Copied",
      toolbarLabels: { codeLabel: "Code", wrapLabel: "Wrap lines", unwrapLabel: "Do not wrap lines" }
    },
    footnotes: "Footnotes"
  },
  digestIntro: "The model is sent this in its place:",
  notices: {
    auto: (spans, size) => `Automatic mode offloaded ${count(spans, "block")}, about ${tokens(size)}.`,
    ask: (candidates) => `You asked the AI to judge ${count(candidates, "candidate")} for offloading.`,
    refold: (blocks) => `The request was over the model's window, so restored text was offloaded again: ${blocks.join(", ")}.`
  },
  suggestion: (blocks, size) => `${count(blocks, "block")}, about ${tokens(size)}, can go`,
  cutNow: "Cut now",
  dismiss: "Dismiss",
  netSaving: "Net saving",
  savingDetail: (size) => `${tokens(size)} not sent. The saving is net of re-caching.`,
  chart: "Prompt size per request",
  series: { cut: "With Context clip", uncut: "Without" },
  request: (request, turn) => `Request ${request}, turn ${turn}`,
  noRequests: "No requests yet. The chart begins with the first turn.",
  automaticCuts: "Automatic cuts",
  noHistory: "None yet. Choose Suggest or Auto under Settings → Context clip.",
  cutSummary: (turn, blocks, size) => `Turn ${turn}: ${count(blocks, "block")}, ${tokens(size)} freed`,
  mode: "Mode",
  modes: { manual: "Manual", suggest: "Suggest", auto: "Auto" },
  modeHelp: {
    manual: "Nothing is cut unless you or the AI ask for it.",
    suggest: "A banner above the composer offers a cut when one is due.",
    auto: "Finished work is offloaded when a cut is due. Each cut can be undone."
  },
  moreSettings: "When to cut, what to protect, prices",
  timing: "Timing",
  timings: { payback: "When it pays", cooldown: "By cooldown" },
  timingHelp: {
    payback: "Cuts when the saving outweighs the cost of caching again.",
    cooldown: "Cuts when enough turns have passed and enough can go."
  },
  numbers: {
    keepTurns: { label: "Turns to keep", help: "The latest turns are never cut. The new one counts." },
    cooldownTurns: {
      label: "Cooldown, in turns",
      help: "The wait between cuts by cooldown, and after a dismissed suggestion."
    },
    minTokens: { label: "Smallest cut, in tokens", help: "No cut is made until this much can go." },
    longTurnTokens: {
      label: "Long turn, in tokens",
      help: "Past this size, early steps of the kept turns may go too. 0 is off."
    }
  },
  phrases: "Protected phrases",
  phrasesHelp: "A turn whose prompt holds one is never cut automatically. One a line.",
  prices: "Prices",
  pricesHelp: "US dollars per million prompt tokens, by model id.",
  model: "Model id",
  otherModels: "Other models",
  priceKinds: { hit: "Cache hit", miss: "Cache miss" },
  addModel: "Add",
  removeModel: (model) => `Remove ${model}`,
  notANumber: "Enter a number.",
  session: "Session",
  untitled: "Untitled",
  noSessions: "No sessions yet. Start a conversation, then come back."
};

// src/client/words/zh.ts
var tokens2 = (n) => `${formatTokens(n)} token`;
var turns2 = (list) => `第 ${shortRange(list)} 轮`;
var zh = {
  locale: "zh",
  product: "上下文剪切",
  tab: "上下文",
  tokens: tokens2,
  turns: turns2,
  turn: (turn) => `第 ${turn} 轮`,
  loading: "加载中…",
  retry: "重试",
  close: "关闭",
  cancel: "取消",
  save: "保存",
  clear: "清除",
  crashed: "上下文剪切无法显示此处内容。/offload、/restore 和 /klip 命令仍可使用。",
  unreachable: "DSH 没有响应，请确认它正在运行。",
  badAnswer: (status) => status === 401 ? "登录已失效，请打开 DSH 启动时输出的地址。" : `上下文剪切没有响应（HTTP ${status}）。请在插件页确认它已启用，然后刷新页面。`,
  nextRequest: "将随下次请求发送",
  ofWindow: (window) => `窗口 ${formatTokens(window)}`,
  map: "按轮次显示的上下文分布",
  legend: { sent: "发送", protected: "受保护", offloaded: "已卸载" },
  fixed: "系统提示词、工具和压缩摘要",
  views: "视图",
  panes: { turns: "轮次", candidates: "候选", blocks: "卸载块", history: "节省" },
  noTurns: "还没有对话。在对话中发送消息后，它会显示在这里。",
  range: "轮次范围",
  rangeExample: "轮次范围，如 1..3, 7",
  selectAll: "全选",
  selectHint: "点击选择轮次，按住 Shift 连选，或输入范围。不会删除任何内容，每次卸载都可撤销。",
  noPrompt: "（无提问）",
  makeUp: { prompt: "提问", reasoning: "思考", answer: "回答", calls: "调用", results: "结果", other: "其他" },
  status: { offloaded: "已卸载", compacted: "已压缩", running: "进行中" },
  partlyOffloaded: "部分卸载",
  sentNow: (sent) => `当前发送 ${tokens2(sent)}`,
  offload: "卸载",
  offloadHelp: "用简短摘要代替这些轮次发给模型，对话中仍显示原文。",
  restore: "恢复",
  clip: "剪切",
  clipHelp: "用这些轮次新建会话，当前会话保持不变。",
  pin: "固定",
  unpin: "取消固定",
  pinHelp: "固定的轮次不会被卸载。",
  undo: "撤销",
  preview: "预览",
  cacheCost: ({ cache, cacheCost, recacheTokens }) => {
    if (cache === "cold" || recacheTokens === 0) return "无缓存成本";
    return `一次性缓存成本 ${formatMoney(cacheCost)}${cache === "head" ? "（系统提示词已变化）" : ""}`;
  },
  payback: ({ paybackRequests, savingPerRequest }) => {
    if (paybackRequests === null) return savingPerRequest < 0 ? `每次请求多花 ${formatMoney(-savingPerRequest)}` : "";
    return paybackRequests === 0 ? "立即回本" : `${paybackRequests} 次请求后回本`;
  },
  pinnedStay: (list) => `${turns2(list)}已固定，保持原样。`,
  offloaded: (list) => `已卸载${turns2(list)}。`,
  restored: (list) => `已恢复${turns2(list)}。`,
  offloadTitle: "卸载轮次",
  clipTitle: "剪切为新会话",
  clipAndOpen: "剪切并打开",
  scopes: { only: "仅本轮", upTo: "到本轮为止", from: "从本轮开始" },
  title: "标题",
  optional: "可选",
  clipSize: (list, size, source) => `新会话包含${turns2(list)}，共 ${tokens2(size)}；当前会话为 ${tokens2(source)}。`,
  clipExpands: (list, size) => `${turns2(list)}的压缩摘要还涵盖未选的轮次，因此改为带入原文（${tokens2(size)}）。`,
  clipped: (title) => `已创建会话“${title}”。`,
  openClip: "打开新会话",
  cannotOpen: "无法打开该会话。请在侧边栏中查找，它也可能已被删除。",
  running: "执行中…",
  noCandidates: "没有可卸载的内容。随着对话继续，已完成的轮次会显示在这里。",
  marks: { drop: "卸载", keep: "保留", ask: "问 AI" },
  marksHint: "标记要卸载、保留或交给 AI 判断的内容，然后一次应用。",
  markSafe: "标记所有无保留理由的候选",
  marked: (drop, keep, ask) => `卸载 ${drop} 项，保留 ${keep} 项，问 AI ${ask} 项`,
  apply: "应用",
  asked: (candidates) => `AI 会在你发送下一条消息时判断这 ${candidates} 项候选。`,
  reasons: {
    large: "较大",
    "tool-output": "多为工具输出",
    old: "较早",
    recent: "较新",
    small: "较小",
    pinned: "已固定",
    remembered: "要求记住",
    restored: "已恢复"
  },
  noBlocks: "还没有卸载任何内容。在“轮次”中选择轮次，然后点击“卸载”。",
  blocksHint: "点击卸载块阅读原文，右键查看更多操作。",
  authors: { user: "由你卸载", model: "由 AI 卸载", auto: "自动卸载" },
  merged: "已合并",
  blockMenu: (id) => `卸载块 ${id} 的操作`,
  read: "阅读原文",
  rename: "重命名",
  locate: "在对话中定位",
  copy: "复制",
  exportMarkdown: "导出为 Markdown",
  exportJson: "导出为 JSON",
  merge: "与上一块合并",
  unmerge: "取消合并",
  restoreAll: "全部恢复",
  restoreAllHelp: "所有已卸载的轮次将重新完整地发给模型。",
  copiedBlock: (id) => `已将卸载块 ${id} 复制为 Markdown。`,
  cannotCopy: "浏览器拒绝了复制，请改用导出。",
  cannotLocate: "无法滚动到该卸载块，请在对话顶部加载更早的消息。",
  search: "搜索已卸载的内容",
  hits: "搜索结果",
  noHits: "没有匹配的内容。请减少关键词，或按原样输入名称。",
  previous: "上一页",
  next: "下一页",
  page: (page, pages) => `第 ${page} 页，共 ${pages} 页`,
  continued: "续",
  kinds: {
    prompt: "你",
    context: "上下文",
    reasoning: "思考",
    answer: "回答",
    call: "调用",
    result: "结果",
    error: "错误",
    attachment: "附件"
  },
  markdown: {
    code: {
      copyLabel: "复制",
      copiedLabel: "已复制",
      toolbarLabels: { codeLabel: "代码", wrapLabel: "自动换行", unwrapLabel: "取消换行" }
    },
    footnotes: "脚注"
  },
  digestIntro: "模型收到的是以下摘要：",
  notices: {
    auto: (spans, size) => `已自动卸载 ${spans} 块，约 ${tokens2(size)}。`,
    ask: (candidates) => `你已请 AI 判断 ${candidates} 项候选是否可以卸载。`,
    refold: (blocks) => `请求超出了模型的窗口，已恢复的内容被重新卸载：${blocks.join("、")}。`
  },
  suggestion: (blocks, size) => `可卸载 ${blocks} 块，约 ${tokens2(size)}`,
  cutNow: "立即卸载",
  dismiss: "忽略",
  netSaving: "净节省",
  savingDetail: (size) => `少发送 ${tokens2(size)}，金额已扣除重新缓存的成本。`,
  chart: "每次请求的提示词大小",
  series: { cut: "使用上下文剪切", uncut: "不使用" },
  request: (request, turn) => `第 ${request} 次请求，第 ${turn} 轮`,
  noRequests: "还没有请求。第一轮对话后即有图表。",
  automaticCuts: "自动卸载记录",
  noHistory: "暂无记录。可在“设置 → 上下文剪切”中选择“建议”或“自动”。",
  cutSummary: (turn, blocks, size) => `第 ${turn} 轮：${blocks} 块，释放 ${tokens2(size)}`,
  mode: "模式",
  modes: { manual: "手动", suggest: "建议", auto: "自动" },
  modeHelp: {
    manual: "只有你或 AI 要求时才卸载。",
    suggest: "时机合适时，在输入框上方给出卸载建议。",
    auto: "时机合适时自动卸载已完成的工作，每次都可撤销。"
  },
  moreSettings: "卸载时机、保护内容与价格",
  timing: "时机",
  timings: { payback: "划算时", cooldown: "按冷却" },
  timingHelp: {
    payback: "节省超过重新缓存的成本时才卸载。",
    cooldown: "间隔轮数足够且可卸载量足够时卸载。"
  },
  numbers: {
    keepTurns: { label: "保留轮数", help: "最近的几轮不会被卸载，新的一轮也计算在内。" },
    cooldownTurns: { label: "冷却轮数", help: "按冷却卸载的间隔，也是忽略建议后再次提示的间隔。" },
    minTokens: { label: "最小卸载量（token）", help: "可卸载量达到此值才卸载。" },
    longTurnTokens: { label: "长轮次阈值（token）", help: "超过此大小后，保留轮次中较早的步骤也可卸载。0 为关闭。" }
  },
  phrases: "保护词",
  phrasesHelp: "提问中含有这些词的轮次不会被自动卸载。每行一个。",
  prices: "价格",
  pricesHelp: "每百万输入 token 的美元价格，按模型 ID 设置。",
  model: "模型 ID",
  otherModels: "其他模型",
  priceKinds: { hit: "缓存命中", miss: "缓存未命中" },
  addModel: "添加",
  removeModel: (model) => `移除 ${model}`,
  notANumber: "请输入数字。",
  session: "会话",
  untitled: "未命名",
  noSessions: "还没有会话。先开始一段对话，再回到这里。"
};

// src/client/words/language.ts
var WORDS = { en, zh };
var language = new Store(navigator.language.startsWith("zh") ? "zh" : "en");
var hostLanguage;
function connectLanguage(ctx) {
  withServices(ctx, ["locale"], (inner) => {
    const { locale } = inner;
    const read = () => locale.resolveText({ en: "en", zh: "zh" });
    language.set(read());
    hostLanguage = read;
    inner.effect(() => locale.subscribe(() => language.set(read())));
  });
}
function currentLanguage() {
  return hostLanguage?.() ?? language.get();
}
function currentWords() {
  return WORDS[currentLanguage()];
}
function useWords() {
  return WORDS[useStore(language)];
}

// src/client/blocks/block-facts.tsx
var import_jsx_runtime = require("react/jsx-runtime");
function BlockFacts({ block }) {
  const words = useWords();
  const sizes = `${formatTokens(block.tokens)} → ${words.tokens(block.digestTokens)}`;
  return /* @__PURE__ */ (0, import_jsx_runtime.jsx)("span", { className: "ccl-ellipsis ccl-dim", children: [words.turns(block.turns), sizes, words.authors[block.by]].join(" · ") });
}

// src/client/blocks/reader.tsx
var import_dsh_client_ui_primitives2 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react4 = require("react");

// src/client/data/query.ts
var import_react2 = require("react");

// src/client/data/http.ts
function get(route, sessionId) {
  return call(route, sessionId ? { sessionId } : {}, { cache: "no-store" });
}
function post(route, sessionId, input, signal) {
  const body = JSON.stringify({ sessionId, ...input });
  return call(route, {}, { method: "POST", headers: { "content-type": "application/json" }, body, signal });
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
async function call(route, query, init) {
  const search = new URLSearchParams({ ...query, lang: currentLanguage() });
  const response = await fetch(`api/context-clip/${route}?${search}`, init).catch((cause) => {
    throw new Error(currentWords().unreachable, { cause });
  });
  const body = await response.json().catch(() => void 0);
  if (response.ok && body) return body;
  const refusal = body?.error?.message;
  throw new Error(refusal ?? currentWords().badAnswer(response.status));
}

// src/client/data/query.ts
var TYPING_MS = 40;
function useQuery(route, sessionId, input, { version, delayMs = 0 } = {}) {
  const key = input && JSON.stringify([route, sessionId, input]);
  const [answer, setAnswer] = (0, import_react2.useState)({});
  const [tries, setTries] = (0, import_react2.useState)(0);
  (0, import_react2.useEffect)(() => {
    if (!input) return setAnswer({});
    const controller = new AbortController();
    const settle = (remote) => {
      if (!controller.signal.aborted) setAnswer({ ...remote, key });
    };
    const timer = setTimeout(() => {
      post(route, sessionId, input, controller.signal).then(
        (data) => settle({ data }),
        (error) => settle({ error: messageOf(error) })
      );
    }, delayMs);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [key, version, delayMs, tries]);
  const retry = () => setTries(tries + 1);
  return key ? { ...answer, stale: answer.key !== key, retry } : { stale: false, retry };
}

// src/client/ui/marked.tsx
var import_jsx_runtime2 = require("react/jsx-runtime");
function Marked({ text, query, lead = Number.POSITIVE_INFINITY }) {
  const terms = query?.match(/[\p{L}\p{N}_]+/gu);
  if (!terms) return text;
  const pieces = text.split(new RegExp(`(${terms.sort((a, b) => b.length - a.length).join("|")})`, "iu"));
  if (pieces.length > 1 && pieces[0].length > lead) pieces[0] = `…${[...pieces[0]].slice(-lead).join("")}`;
  return pieces.map((piece, index) => index % 2 ? /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("mark", { children: piece }, index) : piece);
}

// src/client/ui/placeholder.tsx
var import_dsh_client_ui_primitives = require("@deepseek-ai/dsh-client-ui-primitives");

// src/client/data/feed.ts
var import_react3 = require("react");
var POLL_MS = 2e3;
var SESSIONS_MS = 1e4;
var LOADING = {};
var feeds = /* @__PURE__ */ new Map();
var Feed = class {
  constructor(sessionId) {
    this.sessionId = sessionId;
  }
  sessionId;
  routes = /* @__PURE__ */ new Map();
  timer = setInterval(() => document.hidden || this.sync(), POLL_MS);
  running = Promise.resolve();
  waiting;
  subscribe(route, listener) {
    const subscription = this.routes.get(route) ?? { remote: LOADING, listeners: /* @__PURE__ */ new Set() };
    this.routes.set(route, subscription);
    subscription.listeners.add(listener);
    if (subscription.listeners.size === 1) this.sync();
    return () => {
      subscription.listeners.delete(listener);
      if ([...this.routes.values()].some(({ listeners }) => listeners.size > 0)) return;
      clearInterval(this.timer);
      feeds.delete(this.sessionId);
    };
  }
  /** Resolves after a round that began after this call. Rounds never overlap, and calls share the next one. */
  sync() {
    this.waiting ??= this.running.then(() => {
      this.waiting = void 0;
      this.running = this.round();
      return this.running;
    });
    return this.waiting;
  }
  async round() {
    const revision = get("revision", this.sessionId).then((answer) => `${currentLanguage()} ${answer.revision}`);
    const reload = async ([route, subscription]) => {
      try {
        const current = `${await revision} ${route === "sessions" && Math.floor(Date.now() / SESSIONS_MS)}`;
        if (subscription.revision === current || subscription.listeners.size === 0) return;
        subscription.remote = { data: await get(route, this.sessionId) };
        subscription.revision = current;
      } catch (error) {
        subscription.remote = { data: subscription.remote.data, error: messageOf(error) };
        subscription.revision = void 0;
      }
      for (const listener of subscription.listeners) listener();
    };
    await Promise.all([...this.routes].map(reload));
  }
};
function useRemote(route, sessionId) {
  const subscribe = (0, import_react3.useMemo)(
    () => (listener) => {
      const feed = feeds.get(sessionId) ?? new Feed(sessionId);
      feeds.set(sessionId, feed);
      return feed.subscribe(route, listener);
    },
    [route, sessionId]
  );
  const read = () => feeds.get(sessionId)?.routes.get(route)?.remote ?? LOADING;
  return (0, import_react3.useSyncExternalStore)(subscribe, read);
}
async function refresh() {
  await Promise.all([...feeds.values()].map((feed) => feed.sync()));
}
function usePush({ sessionId, useProjection }) {
  const pushed = useProjection?.("contextClip");
  const words = useWords();
  (0, import_react3.useEffect)(() => void feeds.get(sessionId)?.sync(), [sessionId, pushed, words]);
}

// src/client/ui/placeholder.tsx
var import_jsx_runtime3 = require("react/jsx-runtime");
function Empty({ children }) {
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("p", { className: "ccl-empty", children });
}
function Pending({ error, onRetry = refresh }) {
  const words = useWords();
  if (!error) return /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Empty, { children: words.loading });
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)("div", { className: "ccl-empty", role: "alert", children: [
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("span", { className: "ccl-error", children: error }),
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(import_dsh_client_ui_primitives.Button, { variant: "outline", size: "sm", onClick: () => onRetry(), children: words.retry })
  ] });
}

// src/client/blocks/reader.tsx
var import_jsx_runtime4 = require("react/jsx-runtime");
function readingOf({ id, title }) {
  return { title, source: { tombSeq: id }, page: 1 };
}
function Reader(props) {
  const { title, source, found } = props.reading;
  const words = useWords();
  const [page, setPage] = (0, import_react4.useState)(props.reading.page);
  const { data, error, stale, retry } = useQuery("read", props.sessionId, { ...source, page });
  const body = (0, import_react4.useRef)(null);
  (0, import_react4.useEffect)(() => {
    if (!data) return;
    body.current?.scrollTo(0, 0);
    const entry = `[data-seq="${found?.seq}"]`;
    const target = body.current?.querySelector(`${entry} mark`) ?? body.current?.querySelector(entry);
    target?.scrollIntoView({ block: "center" });
  }, [data, found]);
  const footer = data && data.pages > 1 && /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("div", { className: "ccl ccl-pager", children: [
    /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(import_dsh_client_ui_primitives2.Button, { variant: "outline", size: "sm", disabled: page <= 1, onClick: () => setPage(page - 1), children: words.previous }),
    /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("span", { "aria-live": "polite", children: words.page(data.page, data.pages) }),
    /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(import_dsh_client_ui_primitives2.Button, { variant: "outline", size: "sm", disabled: page >= data.pages, onClick: () => setPage(page + 1), children: words.next })
  ] });
  return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(
    import_dsh_client_ui_primitives2.Modal,
    {
      open: true,
      className: "ccl-reader",
      title,
      closeLabel: words.close,
      footer: footer || void 0,
      onClose: props.onClose,
      children: /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("article", { ref: body, className: "ccl ccl-entries", tabIndex: 0, "aria-busy": stale, "data-modal-autofocus": true, children: [
        !data && /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Pending, { error, onRetry: retry }),
        data?.entries.map((entry, index) => /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(EntryView, { entry, query: found?.query }, `${data.page} ${index}`))
      ] })
    }
  );
}
function EntryView({ entry, query }) {
  const { seq, turn, kind, tool, text, continued } = entry;
  const words = useWords();
  const heading = [kind === "prompt" && words.turn(turn), words.kinds[kind], tool, continued && words.continued];
  return /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("section", { className: "ccl-entry", "data-kind": kind, "data-seq": seq, children: [
    /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("h3", { children: heading.filter(Boolean).join(" · ") }),
    kind === "answer" && !continued && !mayHoldImage(text) ? /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(import_dsh_client_ui_primitives2.MarkdownText, { text, labels: words.markdown }) : /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("div", { className: "ccl-text", children: /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Marked, { text, query }) })
  ] });
}
function mayHoldImage(markdown) {
  return markdown.includes("![") && /\][(:]/.test(markdown);
}

// src/client/data/actions.ts
var import_dsh_client_ui_primitives3 = require("@deepseek-ai/dsh-client-ui-primitives");

// src/client/host/navigate.ts
var PATIENCE_MS = 2e4;
var STEP_MS = 50;
var SETTLED_STEPS = 6;
var services;
function connectNavigation(ctx) {
  withServices(
    ctx,
    ["sessions", "uiWorkspace"],
    (inner) => inner.effect(() => {
      services = inner;
      return () => {
        services = void 0;
      };
    })
  );
}
function shownSessionId() {
  return document.querySelector("[data-conversation-session]")?.dataset.conversationSession;
}
async function openSession(sessionId) {
  try {
    services.uiWorkspace.openSession(sessionId);
  } catch {
    try {
      await services.sessions.refresh();
      services.uiWorkspace.openSession(sessionId);
    } catch (cause) {
      throw new Error(currentWords().cannotOpen, { cause });
    }
  }
}
async function locateBlock(sessionId, block) {
  if (shownSessionId() !== sessionId) await openSession(sessionId);
  const deadline = performance.now() + PATIENCE_MS;
  for (let settled = 0; settled < SETTLED_STEPS; ) {
    if (performance.now() > deadline) throw new Error(currentWords().cannotLocate);
    await new Promise((resolve) => setTimeout(resolve, STEP_MS));
    const chat = document.querySelector(`[data-conversation-session="${CSS.escape(sessionId)}"]`);
    if (!chat) continue;
    const turn = chat.querySelector(`[data-chat-turn="${block.turns[0]}"]`);
    if (!turn) {
      if (settled > 0) return;
      document.querySelector('[data-conversation-tabs] [role="tab"]')?.click();
    }
    await services?.sessions.binding(sessionId)?.session.loadThrough(block.firstSeq);
    if (!turn) continue;
    const card = chat.querySelector(`[data-context-clip-card="${CSS.escape(block.id)}"] button`);
    const row = card ?? turn;
    const { top } = row.getBoundingClientRect();
    const frame = chat.getBoundingClientRect();
    const inView = top >= frame.top && top < frame.bottom;
    if (settled === 0 || !inView) row.scrollIntoView({ block: "center" });
    settled = inView ? settled + 1 : 0;
    card?.focus({ preventScroll: true });
  }
}

// src/client/data/actions.ts
var Actions = class {
  /** @param onLeave Called when an action shows another view, so that a dialog over it can close. */
  constructor(sessionId, onLeave) {
    this.sessionId = sessionId;
    this.onLeave = onLeave;
  }
  sessionId;
  onLeave;
  status = new Store({ busy: false });
  offload(span) {
    return this.run(async () => cutOutcome(await post("offload", this.sessionId, span)));
  }
  /** Cuts `drop` in one batch, then asks the model about `ask`. A cut that was made keeps its undo if asking fails. */
  applyMarks(drop, ask) {
    return this.run(async () => {
      const cut = drop.length > 0 ? cutOutcome(await post("offload", this.sessionId, { spans: drop })) : void 0;
      if (ask.length === 0) return cut;
      const asked = await post("ask-ai", this.sessionId, { spans: ask }).then(
        ({ candidates }) => ({ text: currentWords().asked(candidates) }),
        failure
      );
      return cut ? { ...cut, failed: asked.failed, notes: [...cut.notes ?? [], asked.text] } : asked;
    });
  }
  applySuggestion(id) {
    return this.run(async () => cutOutcome(await post("apply-pending", this.sessionId, { id })));
  }
  dismissSuggestion() {
    return this.run(async () => void await post("dismiss-pending", this.sessionId, {}));
  }
  restore(what) {
    return this.run(async () => {
      const { turns: turns3, quote, warnings } = await post("cancel", this.sessionId, what);
      return { text: currentWords().restored(turns3), quote, notes: warnings };
    });
  }
  pin(route, range) {
    return this.run(async () => void await post(route, this.sessionId, { range }));
  }
  clip(input) {
    return this.run(async () => {
      const { sessionId, title, warnings } = await post("klip", this.sessionId, input);
      const text = currentWords().clipped(title);
      try {
        await openSession(sessionId);
        this.onLeave?.();
        if (warnings.length > 0) chatActions(sessionId).status.set({ busy: false, outcome: { text, notes: warnings } });
        return void 0;
      } catch (error) {
        return { text, notes: [...warnings, messageOf(error)] };
      }
    });
  }
  rename({ id }, title) {
    return this.run(async () => void await post("rename", this.sessionId, { tombSeq: id, title }));
  }
  regroup(route, { id }) {
    return this.run(async () => void await post(route, this.sessionId, { tombSeq: id }));
  }
  copy({ id }) {
    return this.run(async () => {
      const { text } = await post("export", this.sessionId, { tombSeq: id, format: "markdown" });
      if (!await (0, import_dsh_client_ui_primitives3.writeClipboard)(text)) throw new Error(currentWords().cannotCopy);
      return { text: currentWords().copiedBlock(id) };
    });
  }
  export({ id }, format) {
    return this.run(async () => {
      const { filename, text } = await post("export", this.sessionId, { tombSeq: id, format });
      const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: filename }).click();
      setTimeout(() => URL.revokeObjectURL(href), 6e4);
      return void 0;
    });
  }
  /** Its outcome shows in the chat, which takes the place of the view that asked. */
  locate(block) {
    this.onLeave?.();
    return chatActions(this.sessionId).run(async () => void await locateBlock(this.sessionId, block));
  }
  /** Shows another session. */
  open(sessionId) {
    return this.run(async () => void await openSession(sessionId));
  }
  clearOutcome() {
    this.status.set({ busy: this.status.get().busy });
  }
  async run(action) {
    if (this.status.get().busy) return false;
    this.status.set({ ...this.status.get(), busy: true });
    const outcome = await action().catch(failure);
    await refresh();
    this.status.set({ busy: false, outcome });
    return !outcome?.failed;
  }
};
var inChat = /* @__PURE__ */ new Map();
function chatActions(sessionId) {
  const actions = inChat.get(sessionId) ?? new Actions(sessionId);
  inChat.set(sessionId, actions);
  return actions;
}
function cutOutcome({ turns: turns3, pinnedTurns, blocks, quote, warnings }) {
  const words = currentWords();
  const notes = pinnedTurns.length > 0 ? [words.pinnedStay(pinnedTurns), ...warnings] : warnings;
  return { text: words.offloaded(turns3), quote, notes, undo: blocks.map(({ id }) => id) };
}
function failure(error) {
  return { text: messageOf(error), failed: true };
}

// src/client/host/icon.tsx
var primitives = __toESM(require("@deepseek-ai/dsh-client-ui-primitives"), 1);
var import_jsx_runtime5 = require("react/jsx-runtime");
var NAMES = {
  offload: "ArchiveOutline",
  restore: "UnarchiveOutline",
  pin: "PinOutline",
  check: "CheckOutline",
  close: "CloseOutline",
  copy: "CopyOutline",
  download: "DownloadOutline",
  edit: "EditOutline",
  info: "InfoOutline",
  locate: "RightUpOutline",
  merge: "LinkOutline",
  unmerge: "CompareSplitOutline",
  more: "EllipsisOutline",
  next: "ChevronRightOutline",
  read: "BrowseOutline",
  search: "SearchOutline",
  warning: "WarningOutline"
};
function Icon({ name, size = 14 }) {
  const Glyph = name === "clip" ? Scissors : Reflect.get(primitives, `Icon${NAMES[name]}Regular`);
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("span", { className: "ccl-icon", "data-icon": name, "aria-hidden": true, children: Glyph && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Glyph, { size }) });
}
function Scissors({ size }) {
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("svg", { width: size, height: size, viewBox: "0 0 16 16", fill: "none", stroke: "currentColor", "aria-hidden": "true", children: [
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("circle", { cx: "4", cy: "12", r: "2.2" }),
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("circle", { cx: "12", cy: "12", r: "2.2" }),
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("path", { d: "M5.3 10.2 12 1.8M10.7 10.2 4 1.8", strokeLinecap: "round" })
  ] });
}

// src/client/ui/disclosure.tsx
var import_react5 = require("react");
var import_jsx_runtime6 = require("react/jsx-runtime");
function Disclosure({ heading, aside, children }) {
  const [open, setOpen] = (0, import_react5.useState)(false);
  return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)(import_jsx_runtime6.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("div", { className: "ccl-disclosure", children: [
      /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("button", { type: "button", className: "ccl-plain", "aria-expanded": open, onClick: () => setOpen(!open), children: [
        /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Icon, { name: "next" }),
        heading
      ] }),
      aside
    ] }),
    open && children
  ] });
}

// src/client/chat/block-card.tsx
var import_jsx_runtime7 = require("react/jsx-runtime");
function BlockCard({ sessionId, node, useChat }) {
  const firstLoaded = useChat?.((chat) => chat.timeline?.turnOrder?.[0]) ?? 1;
  const block = useRemote("blocks", sessionId).data?.offloaded.find(({ firstSeq }) => firstSeq === node.data.seq);
  return block && block.turns.at(-1) >= firstLoaded ? /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Card, { sessionId, block }) : null;
}
function Card({ sessionId, block }) {
  const words = useWords();
  const actions = chatActions(sessionId);
  const { busy } = useStore(actions.status);
  const heading = /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(import_jsx_runtime7.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(import_dsh_client_ui_primitives4.Tag, { tone: "neutral", children: [
      /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("span", { className: "ccl-card-state", children: [
        words.status.offloaded,
        " "
      ] }),
      block.id
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("span", { className: "ccl-lines", children: [
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("span", { className: "ccl-ellipsis", children: block.title }),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(BlockFacts, { block })
    ] })
  ] });
  const restore = /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(
    import_dsh_client_ui_primitives4.Button,
    {
      variant: "outline",
      size: "sm",
      icon: /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Icon, { name: "restore" }),
      disabled: busy,
      onClick: () => actions.restore({ tombSeq: block.id }),
      children: words.restore
    }
  );
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("div", { className: "ccl ccl-card", "data-context-clip-card": block.id, children: /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Disclosure, { heading, aside: restore, children: /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Digest, { sessionId, block }) }) });
}
function Digest({ sessionId, block }) {
  const words = useWords();
  const [reading, setReading] = (0, import_react6.useState)(false);
  const { data, error, retry } = useQuery("digest", sessionId, { tombSeq: block.id }, { version: block.digestTokens });
  if (!data) return /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Pending, { error, onRetry: retry });
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("div", { className: "ccl-digest", children: [
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("p", { className: "ccl-hint", children: words.digestIntro }),
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("pre", { children: data.text }),
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(import_dsh_client_ui_primitives4.Button, { size: "sm", icon: /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Icon, { name: "read" }), onClick: () => setReading(true), children: words.read }),
    reading && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Reader, { sessionId, reading: readingOf(block), onClose: () => setReading(false) })
  ] });
}

// src/client/chat/command-row.tsx
var import_dsh_client_ui_primitives5 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_jsx_runtime8 = require("react/jsx-runtime");
var COMMAND_ICONS = { klip: "clip", offload: "offload", restore: "restore", pin: "pin", unpin: "pin" };
function CommandRow({ sessionId, node: { name, args, outcome } }) {
  const words = useWords();
  const made = name === "klip" && outcome?.kind === "success" ? newSessionOf(outcome.text ?? "") : void 0;
  return /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("div", { className: "ccl ccl-command", children: [
    /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("div", { className: "ccl-buttons", children: [
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Icon, { name: COMMAND_ICONS[name] }),
      /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("span", { className: "ccl-ellipsis", children: [
        "/",
        name,
        " ",
        args?.trim()
      ] })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("p", { className: outcome?.kind === "error" ? "ccl-text ccl-error" : "ccl-text", children: outcome ? outcome.text : words.running }),
    made && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(
      import_dsh_client_ui_primitives5.Button,
      {
        variant: "outline",
        size: "sm",
        icon: /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Icon, { name: "locate" }),
        onClick: () => chatActions(sessionId).open(made),
        children: words.openClip
      }
    )
  ] });
}
function newSessionOf(answer) {
  return /^.*?(session-[\da-f-]{36})/.exec(answer)?.[1];
}

// src/client/chat/dock.tsx
var import_react8 = require("react");

// src/client/ui/outcome-bar.tsx
var import_dsh_client_ui_primitives6 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react7 = require("react");

// src/text/tokens.ts
var LOWER = 0;
var UPPER = 1;
var DIGIT = 2;
var SPACE = 3;
var NEWLINE = 4;
var SYMBOL = 5;
var BACKSLASH = 6;
var JOINER = 9;
var TAB = 11;
var KINDS = 12;
var PAIR_WEIGHT = Uint8Array.of(
  10,
  58,
  0,
  55,
  107,
  67,
  60,
  68,
  81,
  94,
  107,
  162,
  // lower
  18,
  45,
  0,
  35,
  86,
  48,
  69,
  72,
  76,
  69,
  75,
  75,
  // upper
  124,
  138,
  0,
  38,
  114,
  89,
  78,
  70,
  42,
  110,
  71,
  23,
  // digit
  22,
  0,
  0,
  69,
  25,
  29,
  0,
  122,
  79,
  61,
  152,
  105,
  // space
  79,
  70,
  0,
  82,
  14,
  70,
  70,
  0,
  86,
  138,
  89,
  73,
  // newline
  101,
  125,
  0,
  75,
  0,
  14,
  106,
  79,
  133,
  30,
  89,
  62,
  // symbol
  54,
  70,
  0,
  70,
  68,
  36,
  47,
  70,
  70,
  87,
  70,
  70,
  // backslash
  77,
  70,
  0,
  66,
  56,
  81,
  70,
  53,
  75,
  46,
  70,
  70,
  // cjk
  116,
  98,
  0,
  91,
  59,
  111,
  72,
  113,
  62,
  72,
  69,
  70,
  // sign
  65,
  120,
  0,
  17,
  15,
  37,
  70,
  72,
  72,
  25,
  85,
  76,
  // joiner
  124,
  70,
  0,
  141,
  68,
  105,
  70,
  70,
  69,
  65,
  0,
  70,
  // alphabet
  60,
  98,
  0,
  15,
  80,
  137,
  70,
  70,
  70,
  79,
  70,
  48
  // tab
);
var RUN_HEAD = Uint8Array.of(4, 3, 0, 2, 2, 3, 2, 1, 2, 3, 1, 2);
var RUN_TAIL_WEIGHT = Uint8Array.of(4, 7, 0, 2, 32, 2, 29, 53, 15, 8, 30, 2);
var DIGITS_PER_TOKEN = 3;
var TOKEN = 100;
var ASCII_KIND = Uint8Array.from({ length: 128 }, (_, code) => asciiKind(String.fromCharCode(code)));
function asciiKind(char) {
  if (char >= "a" && char <= "z") return LOWER;
  if (char >= "A" && char <= "Z") return UPPER;
  if (char >= "0" && char <= "9") return DIGIT;
  if (char === " ") return SPACE;
  if (char === "	") return TAB;
  if (char === "\\") return BACKSLASH;
  if ("\r\n".includes(char)) return NEWLINE;
  return "./_-".includes(char) ? JOINER : SYMBOL;
}
var LAST_POSITION = Math.max(...RUN_HEAD);
function stateOf(kind, position) {
  return (position * KINDS + kind) * KINDS;
}
var STEPS = Uint32Array.from({ length: stateOf(0, LAST_POSITION + 1) }, (_, index) => {
  const kind = index % KINDS;
  const previous = Math.floor(index / KINDS) % KINDS;
  const position = kind === previous ? Math.floor(index / KINDS ** 2) + 1 : 0;
  const place = kind === DIGIT ? position % DIGITS_PER_TOKEN : Math.min(position, LAST_POSITION);
  const weight = place < RUN_HEAD[kind] ? PAIR_WEIGHT[previous * KINDS + kind] : RUN_TAIL_WEIGHT[kind];
  return stateOf(kind, place) << 8 | (kind === DIGIT && place === 0 ? TOKEN : weight);
});

// src/words/quote.ts
var SLOW_PAYBACK_REQUESTS = 50;

// src/client/ui/quote.tsx
var import_jsx_runtime9 = require("react/jsx-runtime");
function QuoteLine({ quote }) {
  const words = useWords();
  const payback = words.payback(quote);
  const slow = (quote.paybackRequests ?? 0) > SLOW_PAYBACK_REQUESTS;
  return /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)("span", { className: "ccl-quote", children: [
    /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)("strong", { children: [
      formatTokens(quote.beforeTokens),
      " → ",
      words.tokens(quote.afterTokens)
    ] }),
    ` · ${words.cacheCost(quote)}`,
    payback && " · ",
    /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("span", { className: slow ? "ccl-note" : void 0, children: payback })
  ] });
}
function Notes({ notes = [] }) {
  return notes.map((note) => /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("span", { className: "ccl-note", children: note }, note));
}
function Preview(props) {
  const { data, error, stale } = props.query;
  const words = useWords();
  return /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)("output", { className: "ccl-preview", "aria-label": words.preview, "aria-busy": stale, children: [
    error && /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("span", { className: "ccl-note", children: error }),
    data && props.children(data),
    /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Notes, { notes: data?.warnings })
  ] });
}
function ChangePreview({ query, lead }) {
  const words = useWords();
  return /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Preview, { query, children: ({ quote, pinnedTurns }) => /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)(import_jsx_runtime9.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)("span", { children: [
      lead && /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)("span", { className: "ccl-lead", children: [
        lead,
        " "
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(QuoteLine, { quote })
    ] }),
    pinnedTurns.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Notes, { notes: [words.pinnedStay(pinnedTurns)] })
  ] }) });
}

// src/client/ui/outcome-bar.tsx
var import_jsx_runtime10 = require("react/jsx-runtime");
function OutcomeBar({ actions }) {
  const words = useWords();
  const { outcome, busy } = useStore(actions.status);
  const bar = (0, import_react7.useRef)(null);
  (0, import_react7.useEffect)(() => {
    if (outcome && document.activeElement?.matches("body, :disabled")) bar.current?.focus({ preventScroll: true });
  }, [outcome]);
  if (!outcome) return null;
  const { text, failed, quote, notes, undo } = outcome;
  return /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("div", { ref: bar, className: "ccl-bar ccl-outcome", role: failed ? "alert" : "status", tabIndex: -1, "data-undo": undo, children: [
    /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Icon, { name: failed ? "warning" : "check" }),
    /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("div", { className: "ccl-bar-text", children: [
      /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("span", { children: [
        text,
        " ",
        quote && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(QuoteLine, { quote })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Notes, { notes })
    ] }),
    undo && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(import_dsh_client_ui_primitives6.Button, { variant: "outline", size: "sm", disabled: busy, onClick: () => actions.restore({ undo }), children: words.undo }),
    /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(import_dsh_client_ui_primitives6.Button, { size: "sm", "aria-label": words.close, icon: /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Icon, { name: "close" }), onClick: () => actions.clearOutcome() })
  ] });
}

// src/client/ui/suggestion-bar.tsx
var import_dsh_client_ui_primitives7 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_jsx_runtime11 = require("react/jsx-runtime");
function SuggestionBar({ actions }) {
  const words = useWords();
  const { busy } = useStore(actions.status);
  const pending = useRemote("auto", actions.sessionId).data?.pending;
  if (!pending) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("div", { className: "ccl-bar ccl-suggestion", role: "status", children: [
    /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Icon, { name: "offload" }),
    /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("div", { className: "ccl-bar-text", children: [
      /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("span", { children: [
        words.suggestion(pending.blocks, pending.tokens),
        " ",
        /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("span", { className: "ccl-dim", children: [
          "· ",
          words.turns(pending.turns)
        ] })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(QuoteLine, { quote: pending.quote })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(import_dsh_client_ui_primitives7.Button, { size: "sm", disabled: busy, onClick: () => actions.dismissSuggestion(), children: words.dismiss }),
    /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(import_dsh_client_ui_primitives7.Button, { variant: "primary", size: "sm", disabled: busy, onClick: () => actions.applySuggestion(pending.id), children: words.cutNow })
  ] });
}

// src/client/chat/dock.tsx
var import_jsx_runtime12 = require("react/jsx-runtime");
function Dock(props) {
  const actions = chatActions(props.sessionId);
  usePush(props);
  (0, import_react8.useEffect)(() => () => actions.clearOutcome(), [actions]);
  return /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)("div", { className: "ccl ccl-dock", children: [
    /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(SuggestionBar, { actions }),
    /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(OutcomeBar, { actions })
  ] });
}

// src/client/chat/notice-row.tsx
var import_jsx_runtime13 = require("react/jsx-runtime");
function NoticeRow({ node }) {
  const words = useWords();
  return /* @__PURE__ */ (0, import_jsx_runtime13.jsxs)("p", { className: "ccl ccl-notice", children: [
    /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(Icon, { name: "info" }),
    wordNotice(words, node.data)
  ] });
}
function wordNotice({ notices }, { notice, summary }) {
  if (notice?.kind === "auto") return notices.auto(notice.spans, notice.tokens);
  if (notice?.kind === "ask") return notices.ask(notice.candidates);
  if (notice?.kind === "refold") return notices.refold(notice.blocks);
  return summary;
}

// src/client/chat/turn-actions.tsx
var import_dsh_client_ui_primitives10 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react12 = require("react");

// src/client/ui/range-dialogs.tsx
var import_react11 = require("react");

// src/errors.ts
var Refusal = class extends Error {
  constructor(code, facts, options) {
    super(`${code}: ${JSON.stringify(facts)}`, options);
    this.code = code;
    this.facts = facts;
    this.name = "Refusal";
  }
  code;
  facts;
};

// src/limits.ts
var LIMITS = {
  range: 2e4,
  title: 200,
  gist: 2e3,
  note: 2e3,
  query: 1e3,
  command: 25e3,
  body: 1e6,
  spans: 5e3,
  candidates: 200
};
function checkLimit(what, size) {
  if (size > LIMITS[what]) throw new Refusal("too-large", { what, limit: LIMITS[what] });
}

// src/client/ui/action-dialog.tsx
var import_dsh_client_ui_primitives8 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react9 = require("react");
var import_jsx_runtime14 = require("react/jsx-runtime");
function ActionDialog(props) {
  const { actions, title, description, confirm, ready, children, onConfirm, onClose } = props;
  const words = useWords();
  const form = (0, import_react9.useId)();
  const { busy } = useStore(actions.status);
  const [error, setError] = (0, import_react9.useState)();
  const submit = async (event) => {
    event.preventDefault();
    if (await onConfirm()) return onClose();
    setError(actions.status.get().outcome?.text);
    actions.clearOutcome();
  };
  const footer = /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)(import_jsx_runtime14.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(import_dsh_client_ui_primitives8.Button, { variant: "outline", onClick: onClose, children: words.cancel }),
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(import_dsh_client_ui_primitives8.Button, { variant: "primary", type: "submit", form, disabled: busy || !ready, children: confirm })
  ] });
  return /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(import_dsh_client_ui_primitives8.Modal, { open: true, className: "ccl-dialog", closeLabel: words.close, ...{ title, description, footer, onClose }, children: /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)("form", { id: form, className: "ccl ccl-form", onSubmit: submit, onChange: () => setError(void 0), children: [
    children,
    error && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("span", { className: "ccl-error", role: "alert", children: error })
  ] }) });
}

// src/client/ui/text-field.tsx
var import_dsh_client_ui_primitives9 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react10 = require("react");
var import_jsx_runtime15 = require("react/jsx-runtime");
function TextField({ label, first, onChange, ...input }) {
  const id = (0, import_react10.useId)();
  return /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)("div", { className: "ccl-field", children: [
    /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("label", { htmlFor: id, children: label }),
    /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(
      import_dsh_client_ui_primitives9.Input,
      {
        id,
        autoComplete: "off",
        "data-modal-autofocus": first || void 0,
        onChange: (event) => onChange(event.target.value),
        ...input
      }
    )
  ] });
}

// src/client/ui/range-dialogs.tsx
var import_jsx_runtime16 = require("react/jsx-runtime");
function OffloadDialog({ actions, range, turn, onClose }) {
  const words = useWords();
  const [choice, setChoice] = (0, import_react11.useState)({ range });
  const query = useQuery("offload", actions.sessionId, { range: choice.range, dryRun: true }, { delayMs: TYPING_MS });
  return /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)(
    ActionDialog,
    {
      title: words.offloadTitle,
      description: words.offloadHelp,
      confirm: words.offload,
      ready: query.stale || !query.error,
      onConfirm: () => actions.offload(trimmed(choice)),
      ...{ actions, onClose },
      children: [
        /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(Fields, { choice, turn, defaultTitle: query.data?.blocks[0]?.title, onChange: setChoice }),
        /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(ChangePreview, { query })
      ]
    }
  );
}
function ClipDialog({ actions, range, turn, onClose }) {
  const words = useWords();
  const [choice, setChoice] = (0, import_react11.useState)({ range });
  const query = useQuery("klip", actions.sessionId, { range: choice.range, dryRun: true }, { delayMs: 4 * TYPING_MS });
  return /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)(
    ActionDialog,
    {
      title: words.clipTitle,
      description: words.clipHelp,
      confirm: words.clipAndOpen,
      ready: query.stale || !query.error,
      onConfirm: () => actions.clip(trimmed(choice)),
      ...{ actions, onClose },
      children: [
        /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(Fields, { choice, turn, defaultTitle: query.data?.title, onChange: setChoice }),
        /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(Preview, { query, children: ({ turns: turns3, tokens: tokens3, sourceTokens, expandedTurns, expandedTokens }) => /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)(import_jsx_runtime16.Fragment, { children: [
          /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("span", { children: words.clipSize(turns3, tokens3, sourceTokens) }),
          expandedTurns.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(Notes, { notes: [words.clipExpands(expandedTurns, expandedTokens)] })
        ] }) })
      ]
    }
  );
}
function Fields(props) {
  const { choice, turn, defaultTitle, onChange } = props;
  const words = useWords();
  const shortcuts = [
    [words.scopes.only, `${turn}`],
    [words.scopes.upTo, `..${turn}`],
    [words.scopes.from, `${turn}..`]
  ];
  return /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)(import_jsx_runtime16.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(
      TextField,
      {
        first: true,
        label: words.range,
        value: choice.range,
        placeholder: words.rangeExample,
        maxLength: LIMITS.range,
        onChange: (range) => onChange({ ...choice, range })
      }
    ),
    turn !== void 0 && /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("div", { className: "ccl-buttons", children: shortcuts.map(([label, range]) => /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(
      "button",
      {
        type: "button",
        className: "ccl-toggle",
        "aria-pressed": choice.range === range,
        onClick: () => onChange({ ...choice, range }),
        children: label
      },
      range
    )) }),
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(
      TextField,
      {
        label: words.title,
        value: choice.title ?? "",
        placeholder: defaultTitle ?? words.optional,
        maxLength: LIMITS.title,
        onChange: (title) => onChange({ ...choice, title })
      }
    )
  ] });
}
function trimmed({ range, title }) {
  return { range, title: title?.trim() || void 0 };
}

// src/client/chat/turn-actions.tsx
var import_jsx_runtime17 = require("react/jsx-runtime");
function TurnActions({ sessionId, turn: { turn } }) {
  const words = useWords();
  const actions = chatActions(sessionId);
  const { busy } = useStore(actions.status);
  const [dialog, setDialog] = (0, import_react12.useState)();
  const block = useRemote("blocks", sessionId).data?.offloaded.find(({ turns: turns3 }) => turns3.includes(turn));
  const range = String(turn);
  const dialogProps = { actions, range, turn, onClose: () => setDialog(void 0) };
  return /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)("fieldset", { className: "ccl ccl-turn-actions", "aria-label": words.turn(turn), children: [
    /* @__PURE__ */ (0, import_jsx_runtime17.jsx)("span", { children: words.turn(turn) }),
    block && /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)(import_dsh_client_ui_primitives10.Tag, { children: [
      words.status.offloaded,
      " ",
      block.id
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(import_dsh_client_ui_primitives10.Button, { size: "sm", icon: /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(Icon, { name: "clip" }), title: words.clipHelp, onClick: () => setDialog("clip"), children: words.clip }),
    block ? /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(import_dsh_client_ui_primitives10.Button, { size: "sm", icon: /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(Icon, { name: "restore" }), disabled: busy, onClick: () => actions.restore({ range }), children: words.restore }) : /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(import_dsh_client_ui_primitives10.Button, { size: "sm", icon: /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(Icon, { name: "offload" }), title: words.offloadHelp, onClick: () => setDialog("offload"), children: words.offload }),
    dialog === "clip" && /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(ClipDialog, { ...dialogProps }),
    dialog === "offload" && /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(OffloadDialog, { ...dialogProps })
  ] });
}

// src/client/host/chat-nodes.ts
var KIND = "plugin:dsh-context-clip";
var PART_ROWS = rows(
  "context-clip-part",
  ({ surfaceOp }, { part }) => part?.members && typeof surfaceOp === "object" ? surfaceOp.startSeq : void 0
);
var NOTICE_ROWS = rows(
  "context-clip-notice",
  ({ seq, surfaceOp }, { part, summary }) => !part && summary && surfaceOp === "append" ? seq : void 0
);
function rows(kind, placeOf) {
  const rowOf = (event) => {
    const source = event.type === "user/message" ? event.data.source : void 0;
    const seq = source?.kind === KIND ? placeOf(event, source) : void 0;
    return seq === void 0 ? void 0 : { seq, summary: String(source?.summary), notice: source?.notice };
  };
  return {
    kind,
    target: "chat",
    match: (event) => rowOf(event) ? { id: String(event.seq), role: "start" } : null,
    start: (_context, { event }) => rowOf(event),
    update: ({ state }) => state,
    buildViewNode: ({ key, id, state }) => state ? {
      key,
      id,
      kind,
      target: "chat",
      anchorSeq: state.seq - 0.5,
      // A row that belongs to a turn is folded away with that turn's steps.
      location: { kind: "session" },
      visibility: "visible",
      data: state
    } : null
  };
}

// src/client/host/mount.tsx
var import_react13 = require("react");
var import_jsx_runtime18 = require("react/jsx-runtime");
var Boundary = class extends import_react13.Component {
  state = { failed: false };
  static getDerivedStateFromError() {
    return { failed: true };
  }
  render() {
    if (!this.state.failed) return this.props.children;
    const words = currentWords();
    return /* @__PURE__ */ (0, import_jsx_runtime18.jsxs)("p", { className: "ccl ccl-crash", role: "alert", children: [
      words.crashed,
      " ",
      /* @__PURE__ */ (0, import_jsx_runtime18.jsx)("button", { type: "button", className: "ccl-link", onClick: () => this.setState({ failed: false }), children: words.retry })
    ] });
  }
};
function mount(slots, options, View) {
  const Contained = (props) => /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(Boundary, { children: /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(View, { ...props }) }, props.sessionId);
  const register = () => attempt(options.name, () => slots.register(options, Contained)) ?? (() => {
  });
  attempt(options.name, () => slots.inject(options.name, register));
}

// src/client/settings/settings-page.tsx
var import_react28 = require("react");

// src/client/workbench/workbench.tsx
var import_dsh_client_ui_primitives18 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react24 = require("react");

// src/client/blocks/blocks-pane.tsx
var import_dsh_client_ui_primitives13 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react17 = require("react");

// src/client/ui/virtual.ts
var import_react14 = require("react");
var SPARE_ROWS = 8;
function useVirtual(items, rowPx) {
  const ref = (0, import_react14.useRef)(null);
  const [top, setTop] = (0, import_react14.useState)(0);
  const [fits, setFits] = (0, import_react14.useState)(20);
  (0, import_react14.useLayoutEffect)(() => {
    const element = ref.current;
    const measure = () => {
      setTop(Math.floor(element.scrollTop / rowPx));
      setFits(Math.ceil(element.clientHeight / rowPx) + 1);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener("scroll", measure, { passive: true });
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, [rowPx]);
  const reveal = (0, import_react14.useCallback)(
    (index) => {
      const element = ref.current;
      const least = (index + 1) * rowPx - element.clientHeight;
      element.scrollTop = Math.min(Math.max(element.scrollTop, least), index * rowPx);
    },
    [rowPx]
  );
  const first = Math.max(0, Math.min(top, items.length - fits) - SPARE_ROWS);
  const rows2 = items.slice(first, top + fits + SPARE_ROWS).map((item, offset) => ({ item, index: first + offset }));
  const style = { height: items.length * rowPx, paddingTop: first * rowPx, "--ccl-row": `${rowPx}px` };
  return { ref, style, rows: rows2, reveal };
}

// src/client/blocks/block-dialogs.tsx
var import_react15 = require("react");
var import_jsx_runtime19 = require("react/jsx-runtime");
function RenameDialog({ actions, block, onClose }) {
  const words = useWords();
  const [title, setTitle] = (0, import_react15.useState)(block.title);
  return /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(
    ActionDialog,
    {
      title: words.rename,
      confirm: words.save,
      ready: title.trim() !== "",
      onConfirm: () => actions.rename(block, title.trim()),
      ...{ actions, onClose },
      children: /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(TextField, { first: true, label: words.title, value: title, maxLength: LIMITS.title, onChange: setTitle })
    }
  );
}
function RestoreAllDialog({ actions, onClose }) {
  const words = useWords();
  const query = useQuery("cancel", actions.sessionId, { all: true, dryRun: true });
  return /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(
    ActionDialog,
    {
      title: words.restoreAll,
      description: words.restoreAllHelp,
      confirm: words.restore,
      ready: !query.error,
      onConfirm: () => actions.restore({ all: true }),
      ...{ actions, onClose },
      children: /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(ChangePreview, { query })
    }
  );
}

// src/client/blocks/block-menu.tsx
var import_dsh_client_ui_primitives11 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_jsx_runtime20 = require("react/jsx-runtime");
function BlockMenu({ block, previous, actions, place, onPlace, onRead, onRename }) {
  const words = useWords();
  const { busy } = useStore(actions.status);
  const entries = [
    [words.read, "read", () => onRead(block)],
    [words.rename, "edit", () => onRename(block)],
    [words.locate, "locate", () => actions.locate(block)],
    [words.copy, "copy", () => actions.copy(block)],
    [words.exportMarkdown, "download", () => actions.export(block, "markdown")],
    [words.exportJson, "download", () => actions.export(block, "json")],
    [words.merge, "merge", () => actions.regroup("merge", block), !previous],
    [words.unmerge, "unmerge", () => actions.regroup("unmerge", block), !block.merged],
    [words.restore, "restore", () => actions.restore({ tombSeq: block.id })]
  ];
  const button = /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(
    import_dsh_client_ui_primitives11.Button,
    {
      size: "sm",
      icon: /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(Icon, { name: "more", size: 16 }),
      "aria-label": words.blockMenu(block.id),
      "aria-haspopup": "menu",
      "aria-expanded": place !== void 0,
      onClick: () => onPlace(place ? void 0 : "button")
    }
  );
  return /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(
    import_dsh_client_ui_primitives11.Menu,
    {
      portal: true,
      autoFocus: true,
      open: place !== void 0,
      anchor: button,
      align: place === "button" ? "end" : "start",
      getAnchorRect: typeof place === "object" ? () => place : void 0,
      anchorPoint: typeof place === "object" ? { x: place.x, y: place.y } : void 0,
      items: entries.map(([label, icon, , disabled], index) => ({
        id: String(index),
        label,
        icon: /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(Icon, { name: icon }),
        disabled: busy || disabled
      })),
      onSelect: (id) => {
        onPlace(void 0);
        entries[Number(id)][2]();
      },
      onClose: () => onPlace(void 0)
    }
  );
}

// src/client/blocks/search-results.tsx
var import_dsh_client_ui_primitives12 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react16 = require("react");
var import_jsx_runtime21 = require("react/jsx-runtime");
function SearchResults({ state, query, onRead }) {
  const words = useWords();
  const [place, setPlace] = (0, import_react16.useState)({ query, page: 1 });
  const page = place.query === query ? place.page : 1;
  const options = { version: state, delayMs: 2 * TYPING_MS };
  const { data, error, stale, retry } = useQuery("search", state.sessionId, { query, page }, options);
  const titleOf = ({ block }) => state.offloaded.find(({ id }) => id === block)?.title ?? block ?? words.status.compacted;
  const read = (hit) => {
    const { block, seq } = hit;
    const source = block ? { tombSeq: block } : { startSeq: seq, endSeq: seq };
    onRead({ title: titleOf(hit), source, page: block ? hit.page : 1, found: { seq, query } });
  };
  return /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)(import_jsx_runtime21.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("div", { className: "ccl-list", "aria-busy": stale, children: [
      !data && /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Pending, { error, onRetry: retry }),
      data?.hits.length === 0 && /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Empty, { children: words.noHits }),
      /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("ul", { "aria-label": words.hits, children: data?.hits.map((hit, index) => /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("li", { children: /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("button", { type: "button", className: "ccl-plain ccl-hit", onClick: () => read(hit), children: [
        /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("span", { className: "ccl-buttons", children: [
          hit.block && /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(import_dsh_client_ui_primitives12.Tag, { tone: "neutral", children: hit.block }),
          /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("span", { className: "ccl-ellipsis ccl-dim", children: [words.turn(hit.turn), words.kinds[hit.kind], titleOf(hit)].join(" · ") })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("span", { className: "ccl-passage", children: /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Marked, { text: hit.passage, query, lead: 80 }) })
      ] }) }, index)) })
    ] }, page),
    (page > 1 || data?.more) && /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("div", { className: "ccl-pager", children: [
      /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(import_dsh_client_ui_primitives12.Button, { size: "sm", disabled: page === 1, onClick: () => setPlace({ query, page: page - 1 }), children: words.previous }),
      /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(import_dsh_client_ui_primitives12.Button, { size: "sm", disabled: stale || !data?.more, onClick: () => setPlace({ query, page: page + 1 }), children: words.next })
    ] })
  ] });
}

// src/client/blocks/blocks-pane.tsx
var import_jsx_runtime22 = require("react/jsx-runtime");
var ROW_PX = 54;
function BlocksPane({ state, actions }) {
  const words = useWords();
  const { busy } = useStore(actions.status);
  const [text, setText] = (0, import_react17.useState)("");
  const [reading, setReading] = (0, import_react17.useState)();
  const [renaming, setRenaming] = (0, import_react17.useState)();
  const [restoringAll, setRestoringAll] = (0, import_react17.useState)(false);
  const query = text.trim();
  const blocks = state.offloaded;
  return /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)(import_jsx_runtime22.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("div", { className: "ccl-toolbar", children: [
      /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(
        import_dsh_client_ui_primitives13.Input,
        {
          type: "search",
          className: "ccl-search",
          icon: /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(Icon, { name: "search" }),
          "aria-label": words.search,
          placeholder: words.search,
          maxLength: LIMITS.query,
          value: text,
          onChange: (event) => setText(event.target.value)
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(
        import_dsh_client_ui_primitives13.Button,
        {
          variant: "outline",
          size: "sm",
          disabled: busy || blocks.length === 0,
          onClick: () => setRestoringAll(true),
          children: words.restoreAll
        }
      )
    ] }),
    query ? /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(SearchResults, { state, query, onRead: setReading }) : /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(
      BlockList,
      {
        blocks,
        actions,
        onRead: (block) => setReading(readingOf(block)),
        onRename: setRenaming
      }
    ),
    !query && blocks.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("p", { className: "ccl-hint", children: words.blocksHint }),
    reading && /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(Reader, { sessionId: state.sessionId, reading, onClose: () => setReading(void 0) }),
    renaming && /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(RenameDialog, { actions, block: renaming, onClose: () => setRenaming(void 0) }),
    restoringAll && /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(RestoreAllDialog, { actions, onClose: () => setRestoringAll(false) })
  ] });
}
function BlockList({ blocks, ...handlers }) {
  const words = useWords();
  const { ref, style, rows: rows2 } = useVirtual(blocks, ROW_PX);
  const [menu, setMenu] = (0, import_react17.useState)();
  const openAtPointer = (event, id) => {
    event.preventDefault();
    setMenu({ id, place: new DOMRect(event.clientX, event.clientY) });
  };
  return /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("div", { ref, className: "ccl-list", children: [
    blocks.length === 0 && /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(Empty, { children: words.noBlocks }),
    /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("ul", { style, "aria-label": words.panes.blocks, children: rows2.map(({ item: block, index }) => /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("li", { className: "ccl-row ccl-block", onContextMenu: (event) => openAtPointer(event, block.id), children: [
      /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("button", { type: "button", className: "ccl-plain", onClick: () => handlers.onRead(block), children: [
        /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(import_dsh_client_ui_primitives13.Tag, { tone: "neutral", children: block.id }),
        /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("span", { className: "ccl-lines", children: [
          /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("span", { className: "ccl-ellipsis", children: block.title }),
          /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(BlockFacts, { block })
        ] }),
        block.merged && /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(import_dsh_client_ui_primitives13.Tag, { children: words.merged }),
        block.compacted && /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(import_dsh_client_ui_primitives13.Tag, { children: words.status.compacted })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(
        BlockMenu,
        {
          block,
          previous: blocks[index - 1],
          place: menu?.id === block.id ? menu.place : void 0,
          onPlace: (place) => setMenu(place && { id: block.id, place }),
          ...handlers
        }
      )
    ] }, block.id)) })
  ] });
}

// src/client/history/history-pane.tsx
var import_dsh_client_ui_primitives14 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react19 = require("react");

// src/client/history/request-chart.tsx
var import_react18 = require("react");

// src/client/ui/legend.tsx
var import_jsx_runtime23 = require("react/jsx-runtime");
function Legend({ labels }) {
  return /* @__PURE__ */ (0, import_jsx_runtime23.jsx)("span", { className: "ccl-legend", children: Object.entries(labels).map(([key, label]) => /* @__PURE__ */ (0, import_jsx_runtime23.jsxs)("span", { children: [
    /* @__PURE__ */ (0, import_jsx_runtime23.jsx)("i", { "data-colour": key }),
    label
  ] }, key)) });
}

// src/client/history/request-chart.tsx
var import_jsx_runtime24 = require("react/jsx-runtime");
var SIZE = 100;
function RequestChart({ requests }) {
  const words = useWords();
  const [pointed, setPointed] = (0, import_react18.useState)();
  const points = requests.length > 1 ? requests : [...requests, ...requests];
  const last = points.length - 1;
  const top = Math.max(1, ...points.flatMap(({ tokens: tokens3, uncutTokens }) => [tokens3, uncutTokens]));
  const line = (field) => points.map((point2, index) => `${SIZE * index / last},${SIZE * (1 - point2[field] / top)}`).join(" ");
  const point = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointed(Math.round(last * (clientX - left) / width));
  };
  const shown = points[pointed ?? last] ?? points[last];
  const labels = {
    cut: `${words.series.cut} ${formatTokens(shown.tokens)}`,
    uncut: `${words.series.uncut} ${formatTokens(shown.uncutTokens)}`
  };
  return /* @__PURE__ */ (0, import_jsx_runtime24.jsxs)("figure", { className: "ccl-chart", children: [
    /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("figcaption", { children: words.chart }),
    /* @__PURE__ */ (0, import_jsx_runtime24.jsxs)("div", { className: "ccl-axis", "aria-hidden": true, children: [
      /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("span", { children: formatTokens(top) }),
      /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("span", { children: formatTokens(top / 2) }),
      /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("span", { children: "0" })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime24.jsxs)(
      "svg",
      {
        role: "img",
        "aria-label": words.chart,
        viewBox: `0 0 ${SIZE} ${SIZE}`,
        preserveAspectRatio: "none",
        onMouseMove: point,
        onMouseLeave: () => setPointed(void 0),
        children: [
          /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("path", { className: "ccl-grid", d: `M0 0H${SIZE}M0 ${SIZE / 2}H${SIZE}M0 ${SIZE}H${SIZE}` }),
          pointed !== void 0 && /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("path", { className: "ccl-grid", d: `M${SIZE * pointed / last} 0V${SIZE}` }),
          /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("polygon", { "data-colour": "cut", points: `0,${SIZE} ${line("tokens")} ${SIZE},${SIZE}` }),
          /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("polyline", { "data-colour": "uncut", points: line("uncutTokens") }),
          /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("polyline", { "data-colour": "cut", points: line("tokens") })
        ]
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime24.jsxs)("div", { className: "ccl-map-key", children: [
      /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(Legend, { labels }),
      /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("span", { className: "ccl-ellipsis", children: words.request(shown.request, shown.turn) })
    ] })
  ] });
}

// src/client/history/history-pane.tsx
var import_jsx_runtime25 = require("react/jsx-runtime");
function HistoryPane({ actions }) {
  const words = useWords();
  const { data, error } = useRemote("history", actions.sessionId);
  const [reading, setReading] = (0, import_react19.useState)();
  return /* @__PURE__ */ (0, import_jsx_runtime25.jsxs)("div", { className: "ccl-list ccl-history", children: [
    data ? /* @__PURE__ */ (0, import_jsx_runtime25.jsxs)(import_jsx_runtime25.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime25.jsxs)("p", { className: "ccl-total", children: [
        /* @__PURE__ */ (0, import_jsx_runtime25.jsxs)("strong", { children: [
          words.netSaving,
          " ",
          formatMoney(data.savings.money)
        ] }),
        " ",
        words.savingDetail(data.savings.tokens)
      ] }),
      data.requests.length > 0 ? /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(RequestChart, { requests: data.requests }) : /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("p", { className: "ccl-hint", children: words.noRequests }),
      /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("h3", { children: words.automaticCuts }),
      data.history.length === 0 && /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("p", { className: "ccl-hint", children: words.noHistory }),
      /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("ul", { "aria-label": words.automaticCuts, children: data.history.map((entry) => /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(Cut, { entry, actions, onRead: setReading }, entry.id)) })
    ] }) : /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(Pending, { error }),
    reading && /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(Reader, { sessionId: actions.sessionId, reading, onClose: () => setReading(void 0) })
  ] });
}
function Cut(props) {
  const { entry, actions, onRead } = props;
  const words = useWords();
  const { busy } = useStore(actions.status);
  const undo = entry.blocks.filter(({ restored }) => !restored).map(({ id }) => id);
  const time = new Date(entry.time).toLocaleString(words.locale, { dateStyle: "medium", timeStyle: "short" });
  const heading = /* @__PURE__ */ (0, import_jsx_runtime25.jsxs)(import_jsx_runtime25.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("span", { className: "ccl-ellipsis", children: words.cutSummary(entry.turn, entry.blocks.length, entry.tokens) }),
    /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("span", { className: "ccl-ellipsis ccl-dim", children: time })
  ] });
  const aside = undo.length > 0 ? /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(import_dsh_client_ui_primitives14.Button, { variant: "outline", size: "sm", disabled: busy, onClick: () => actions.restore({ undo }), children: words.undo }) : /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(import_dsh_client_ui_primitives14.Tag, { children: words.reasons.restored });
  return /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("li", { children: /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(Disclosure, { heading, aside, children: entry.blocks.map((block) => /* @__PURE__ */ (0, import_jsx_runtime25.jsxs)(
    "button",
    {
      type: "button",
      className: "ccl-plain ccl-cut-block",
      onClick: () => onRead(readingOf(block)),
      children: [
        /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(import_dsh_client_ui_primitives14.Tag, { tone: "neutral", children: block.id }),
        /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("span", { className: "ccl-ellipsis", children: block.title }),
        /* @__PURE__ */ (0, import_jsx_runtime25.jsxs)("span", { className: "ccl-ellipsis ccl-dim", children: [
          words.turns(block.turns),
          " · ",
          words.tokens(block.tokens)
        ] }),
        block.restored && /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(import_dsh_client_ui_primitives14.Tag, { children: words.reasons.restored })
      ]
    },
    block.id
  )) }) });
}

// src/client/workbench/candidates-pane.tsx
var import_dsh_client_ui_primitives15 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_jsx_runtime26 = require("react/jsx-runtime");
var ROW_PX2 = 58;
var MARKS = ["drop", "keep", "ask"];
function CandidatesPane({ state, actions, marks, setMarks }) {
  const words = useWords();
  const { busy } = useStore(actions.status);
  const { candidates } = state;
  const { ref, style, rows: rows2 } = useVirtual(candidates, ROW_PX2);
  const [drop, keep, ask] = MARKS.map(
    (mark) => candidates.filter((each) => marks[keyOf(each)] === mark).map(({ startSeq, endSeq }) => ({ startSeq, endSeq }))
  );
  const marked = drop.length + keep.length + ask.length > 0;
  const safe = candidates.filter((each) => each.reasonsAgainst.length === 0 && !marks[keyOf(each)]);
  const input = drop.length > 0 ? { spans: drop, dryRun: true } : void 0;
  const preview = useQuery("offload", actions.sessionId, input, { version: state, delayMs: TYPING_MS });
  const apply2 = async () => {
    if (!await actions.applyMarks(drop, ask)) return;
    setMarks(Object.fromEntries(Object.entries(marks).filter(([, mark]) => mark === "keep")));
  };
  const markSafe = () => setMarks({ ...marks, ...Object.fromEntries(safe.map((each) => [keyOf(each), "drop"])) });
  return /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)(import_jsx_runtime26.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)("div", { className: "ccl-toolbar", children: [
      /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(import_dsh_client_ui_primitives15.Button, { variant: "outline", size: "sm", disabled: safe.length === 0, onClick: markSafe, children: words.markSafe }),
      /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(import_dsh_client_ui_primitives15.Button, { size: "sm", disabled: !marked, onClick: () => setMarks({}), children: words.clear })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)("div", { ref, className: "ccl-list", children: [
      candidates.length === 0 && /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(Empty, { children: words.noCandidates }),
      /* @__PURE__ */ (0, import_jsx_runtime26.jsx)("ul", { style, "aria-label": words.panes.candidates, children: rows2.map(({ item }) => /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(
        CandidateRow,
        {
          candidate: item,
          mark: marks[keyOf(item)],
          onMark: (mark) => setMarks({ ...marks, [keyOf(item)]: mark })
        },
        keyOf(item)
      )) })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)("footer", { className: "ccl-footer", children: [
      /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)("div", { className: "ccl-hint", children: [
        marked ? words.marked(drop.length, keep.length, ask.length) : words.marksHint,
        input && /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(ChangePreview, { query: preview })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(import_dsh_client_ui_primitives15.Button, { variant: "primary", size: "sm", disabled: busy || drop.length + ask.length === 0, onClick: apply2, children: words.apply })
    ] })
  ] });
}
function CandidateRow(props) {
  const { turn, title, gist, tokens: tokens3, reasonsFor, reasonsAgainst } = props.candidate;
  const words = useWords();
  return /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)("li", { className: "ccl-row ccl-candidate", "data-turn": turn, children: [
    /* @__PURE__ */ (0, import_jsx_runtime26.jsx)("span", { className: "ccl-number", children: turn }),
    /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)("div", { className: "ccl-lines", children: [
      /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)("div", { children: [
        /* @__PURE__ */ (0, import_jsx_runtime26.jsx)("span", { className: "ccl-ellipsis", title, children: title }),
        /* @__PURE__ */ (0, import_jsx_runtime26.jsx)("span", { className: "ccl-dim", children: formatTokens(tokens3) })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)("div", { children: [
        [...reasonsAgainst, ...reasonsFor].map((reason, index) => /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(import_dsh_client_ui_primitives15.Tag, { tone: index < reasonsAgainst.length ? "warning" : "info", children: words.reasons[reason] }, reason)),
        /* @__PURE__ */ (0, import_jsx_runtime26.jsx)("span", { className: "ccl-ellipsis ccl-dim", title: gist, children: gist })
      ] })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime26.jsx)("fieldset", { className: "ccl-buttons", "aria-label": words.turn(turn), children: MARKS.map((mark) => /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(
      "button",
      {
        type: "button",
        className: "ccl-toggle",
        "aria-pressed": props.mark === mark,
        disabled: mark !== "keep" && props.mark !== mark && reasonsAgainst.includes("pinned"),
        onClick: () => props.onMark(props.mark === mark ? void 0 : mark),
        children: words.marks[mark]
      },
      mark
    )) })
  ] });
}
function keyOf({ startSeq, endSeq }) {
  return `${startSeq}-${endSeq}`;
}

// src/client/workbench/context-map.tsx
var import_react20 = require("react");
var import_jsx_runtime27 = require("react/jsx-runtime");
var WIDTH = 1e3;
var BAR = 20;
var MIN_RULED_WIDTH = 5;
function ContextMap({ state, selected, onPick }) {
  const words = useWords();
  const { paths, totals, spans } = (0, import_react20.useMemo)(() => layOut(state), [state]);
  const underline = (0, import_react20.useMemo)(
    () => spans.map(({ view, from, to }) => selected.has(view.turn) ? box(from, to, BAR + 2, 3) : "").join(""),
    [spans, selected]
  );
  const [pointed, setPointed] = (0, import_react20.useState)();
  const turnAt = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const x = (clientX - left) / width * WIDTH;
    return spans.findLast(({ from, to }) => from <= x && to > from)?.view;
  };
  const pick = (event) => {
    const view = turnAt(event);
    if (view) onPick(view.turn, event.shiftKey);
  };
  const { sentTokens, windowTokens, fixedTokens, summaryTokens } = state.totals;
  const labels = Object.entries(words.legend).map(([kind, label]) => [
    kind,
    `${label} ${formatTokens(totals[kind])}`
  ]);
  return /* @__PURE__ */ (0, import_jsx_runtime27.jsxs)("header", { className: "ccl-map", children: [
    /* @__PURE__ */ (0, import_jsx_runtime27.jsxs)("p", { className: "ccl-total", children: [
      /* @__PURE__ */ (0, import_jsx_runtime27.jsx)("strong", { children: words.tokens(sentTokens) }),
      " ",
      words.nextRequest,
      windowTokens !== null && ` · ${words.ofWindow(windowTokens)}`
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime27.jsxs)(
      "svg",
      {
        role: "img",
        "aria-label": words.map,
        viewBox: `0 0 ${WIDTH} ${BAR + 5}`,
        preserveAspectRatio: "none",
        onMouseMove: (event) => setPointed(turnAt(event) ?? "fixed"),
        onMouseLeave: () => setPointed(void 0),
        onClick: pick,
        children: [
          Object.entries(paths).map(([kind, path]) => /* @__PURE__ */ (0, import_jsx_runtime27.jsx)("path", { "data-colour": kind, d: path }, kind)),
          /* @__PURE__ */ (0, import_jsx_runtime27.jsx)("path", { "data-colour": "selected", d: underline })
        ]
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime27.jsxs)("div", { className: "ccl-map-key", children: [
      /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(Legend, { labels: Object.fromEntries(labels) }),
      /* @__PURE__ */ (0, import_jsx_runtime27.jsxs)("span", { className: "ccl-ellipsis", children: [
        pointed === "fixed" && `${words.fixed} · ${words.tokens(fixedTokens + summaryTokens)}`,
        typeof pointed === "object" && `${words.turn(pointed.turn)} · ${words.tokens(pointed.tokens)} · ${pointed.prompt}`
      ] })
    ] })
  ] });
}
function layOut({ totals: { fixedTokens, summaryTokens }, turns: turns3 }) {
  const fixed = fixedTokens + summaryTokens;
  const scale = WIDTH / (turns3.reduce((total, view) => total + view.sentTokens + view.offloadedTokens, fixed) || 1);
  const layout = {
    paths: { sent: "", protected: "", offloaded: "", rules: "" },
    totals: { sent: 0, protected: 0, offloaded: 0 },
    spans: []
  };
  let x = 0;
  const draw = (kind, tokens3) => {
    if (tokens3 <= 0) return;
    layout.paths[kind] += box(x, x + tokens3 * scale, 0, BAR);
    layout.totals[kind] += tokens3;
    x += tokens3 * scale;
  };
  draw("protected", fixed);
  for (const view of turns3) {
    const from = x;
    draw("protected", view.protectedTokens);
    draw("sent", view.sentTokens - view.protectedTokens);
    draw("offloaded", view.offloadedTokens);
    if (x - from >= MIN_RULED_WIDTH) layout.paths.rules += `M${from} 0v${BAR}M${x} 0v${BAR}`;
    layout.spans.push({ view, from, to: x });
  }
  return layout;
}
function box(from, to, top, height) {
  return `M${from.toFixed(2)} ${top}H${to.toFixed(2)}v${height}H${from.toFixed(2)}z`;
}

// src/client/workbench/selection.ts
var import_react21 = require("react");

// src/range/parse.ts
var NUMBER = String.raw`((?:- ?)?\d+)`;
var SINGLE = new RegExp(`^${NUMBER}$`);
var INTERVAL = new RegExp(String.raw`^${NUMBER}? ?(?:\.{2,3}|[~–—]) ?${NUMBER}?$`);
var HYPHENATED = /^(\d+)(?:-| - )(\d+)$/;
function parseRange(text, turns3) {
  checkLimit("range", text.length);
  const clauses = clausesOf(text);
  if (clauses.length === 0) throw new Refusal("bad-range", { problem: "empty", clause: text.trim(), turns: turns3 });
  if (turns3 === 0) throw new Refusal("no-turns", {});
  const included = new Uint8Array(turns3 + 1);
  const excluded = new Uint8Array(turns3 + 1);
  const reach = { first: turns3, last: 0 };
  for (const clause of clauses) {
    const body = clause.replace(/^not ?/i, "");
    const interval = intervalOf(body, turns3);
    if (typeof interval === "string") throw new Refusal("bad-range", { problem: interval, clause, turns: turns3 });
    const marks = body === clause ? included : excluded;
    marks.fill(1, interval[0], interval[1] + 1);
    if (marks === excluded) continue;
    reach.first = Math.min(reach.first, interval[0]);
    reach.last = Math.max(reach.last, interval[1]);
  }
  const allBut = reach.last === 0;
  const chosen = [];
  for (let turn = allBut ? 1 : reach.first; turn <= (allBut ? turns3 : reach.last); turn++) {
    if ((allBut || included[turn]) && !excluded[turn]) chosen.push(turn);
  }
  if (chosen.length === 0) throw new Refusal("bad-range", { problem: "nothing-left", clause: text.trim(), turns: turns3 });
  return chosen;
}
function clausesOf(text) {
  return text.normalize("NFKC").replace(/\p{Cf}/gu, "").replace(/。/g, ".").replace(/−/g, "-").replace(/〜/g, "~").replace(/\.{6}/g, "..").replace(/\s+/g, " ").split(/[,、;]|(?<![a-z])(?=not(?![a-z]))/i).map((clause) => clause.trim()).filter(Boolean);
}
function intervalOf(body, turns3) {
  if (/^(all|全部)$/i.test(body)) return [1, turns3];
  const single = SINGLE.exec(body)?.[1];
  const ends = single ? [single, single] : (HYPHENATED.exec(body) ?? INTERVAL.exec(body))?.slice(1);
  if (!ends || /^[–—]/.test(body)) return "syntax";
  const [from, to] = ends.map((end) => end === void 0 ? void 0 : Number(end.replace(" ", "")));
  if (from === 0 || to === 0) return "zero";
  const place = (end) => end < 0 ? turns3 + 1 + end : end;
  const first = place(from ?? 1);
  const last = place(to ?? -1);
  if (first > turns3 || last < 1) return "beyond";
  return first > last ? "backwards" : [Math.max(first, 1), Math.min(last, turns3)];
}

// src/client/workbench/selection.ts
function useSelection(all) {
  const finished = all.length - (all.at(-1)?.status === "running" ? 1 : 0);
  const [text, setText] = (0, import_react21.useState)("");
  const [cursor, setCursor] = (0, import_react21.useState)();
  const anchor = (0, import_react21.useRef)(void 0);
  const chosen = (0, import_react21.useMemo)(() => turnsOf(text, finished), [text, finished]);
  const turns3 = (0, import_react21.useMemo)(() => new Set(chosen), [chosen]);
  const pick = (turn, extend) => {
    setCursor({ turn });
    if (extend) anchor.current ??= { turn: cursor?.turn ?? turn, base: turns3 };
    const next = new Set(extend ? anchor.current.base : turns3);
    if (extend) {
      const ends = [anchor.current.turn, turn];
      for (let each = Math.min(...ends); each <= Math.max(...ends); each++) next.add(each);
    } else {
      if (!next.delete(turn)) next.add(turn);
      anchor.current = { turn, base: next };
    }
    setText(formatRange([...next].filter((each) => each <= finished).sort((a, b) => a - b)));
  };
  return {
    text,
    turns: turns3,
    range: chosen.length > 0 ? formatRange(chosen) : text.trim(),
    cursor,
    pick,
    setText(typed) {
      anchor.current = void 0;
      setText(typed);
      const [first] = turnsOf(typed, finished);
      if (first) setCursor({ turn: first });
    },
    moveTo(turn) {
      anchor.current = void 0;
      setCursor({ turn });
    }
  };
}
function turnsOf(text, finished) {
  try {
    return parseRange(text, finished);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

// src/client/workbench/turns-pane.tsx
var import_dsh_client_ui_primitives17 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react23 = require("react");

// src/client/workbench/turn-list.tsx
var import_dsh_client_ui_primitives16 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react22 = require("react");
var import_jsx_runtime28 = require("react/jsx-runtime");
var ROW_PX3 = 34;
var PAGE_ROWS = 10;
function TurnList({ turns: turns3, cuttable, selection }) {
  const words = useWords();
  const id = (0, import_react22.useId)();
  const { ref, style, rows: rows2, reveal } = useVirtual(turns3, ROW_PX3);
  const largest = (0, import_react22.useMemo)(() => turns3.reduce((most, { tokens: tokens3 }) => Math.max(most, tokens3), 1), [turns3]);
  const { cursor } = selection;
  const current = cursor?.turn ?? 1;
  (0, import_react22.useEffect)(() => {
    if (cursor) reveal(cursor.turn - 1);
  }, [cursor, reveal]);
  const onKeyDown = (event) => {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    const moves = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -PAGE_ROWS,
      PageDown: PAGE_ROWS,
      Home: -turns3.length,
      End: turns3.length
    };
    const move = moves[key];
    if (move) {
      const turn = Math.min(Math.max(current + move, 1), turns3.length);
      if (shiftKey) {
        if (!cursor) selection.pick(current, true);
        selection.pick(turn, true);
      } else selection.moveTo(turn);
    } else if (key === " " || key === "Enter") selection.pick(current, shiftKey);
    else if (key === "a" && (ctrlKey || metaKey)) selection.setText("..");
    else if (key === "Escape" && selection.text) selection.setText("");
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onClick = ({ target, shiftKey }) => {
    const turn = target.closest("[data-turn]")?.dataset.turn;
    if (turn) selection.pick(Number(turn), shiftKey);
  };
  return /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(
    "div",
    {
      ref,
      className: "ccl-list ccl-turns",
      role: "listbox",
      tabIndex: 0,
      "aria-label": words.panes.turns,
      "aria-multiselectable": true,
      "aria-activedescendant": `${id}-${current}`,
      onKeyDown,
      onClick,
      children: /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("div", { style, children: rows2.map(({ item }) => /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(
        TurnRow,
        {
          id: `${id}-${item.turn}`,
          view: item,
          count: turns3.length,
          largest,
          cuttable: cuttable.has(item.turn),
          selected: selection.turns.has(item.turn),
          current: item.turn === current
        },
        item.turn
      )) })
    }
  );
}
var TurnRow = (0, import_react22.memo)(function TurnRow2({ id, view, count: count2, largest, cuttable, selected, current }) {
  const words = useWords();
  const { turn, prompt, tokens: tokens3, status, blocks } = view;
  const shares = Object.keys(words.makeUp).filter((kind) => view.makeUp[kind] > 0);
  const makeUp = shares.map((kind) => `${words.makeUp[kind]} ${formatTokens(view.makeUp[kind])}`).join(", ");
  const state = status === "offloaded" && cuttable ? words.partlyOffloaded : status !== "sent" && words.status[status];
  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus and names its active option
    /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)(
      "div",
      {
        id,
        className: "ccl-row ccl-turn",
        role: "option",
        "aria-selected": selected,
        "aria-disabled": status === "running",
        "aria-posinset": turn,
        "aria-setsize": count2,
        "data-turn": turn,
        "data-status": status,
        "data-current": current || void 0,
        children: [
          /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("span", { className: "ccl-check", children: selected && /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Icon, { name: "check", size: 12 }) }),
          /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("span", { className: "ccl-number", children: turn }),
          /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("span", { className: "ccl-ellipsis ccl-prompt", title: prompt, children: prompt || words.noPrompt }),
          view.pinned && /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(import_dsh_client_ui_primitives16.Tag, { tone: "warning", children: words.reasons.pinned }),
          view.remembered && !view.pinned && !state && /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(import_dsh_client_ui_primitives16.Tag, { tone: "warning", children: words.reasons.remembered }),
          state && /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(import_dsh_client_ui_primitives16.Tag, { tone: status === "running" ? "info" : "outline", children: [state, ...blocks.slice(0, 2)].join(" ") }),
          /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("span", { className: "ccl-make-up", role: "img", "aria-label": makeUp, title: makeUp, children: shares.map((kind) => /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("i", { "data-colour": kind, style: { width: `${100 * view.makeUp[kind] / largest}%` } }, kind)) }),
          /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("span", { className: "ccl-size", title: words.sentNow(view.sentTokens), children: formatTokens(tokens3) })
        ]
      }
    )
  );
});

// src/client/workbench/turns-pane.tsx
var import_jsx_runtime29 = require("react/jsx-runtime");
function TurnsPane({ state, actions, selection }) {
  const words = useWords();
  const { text, turns: turns3, setText } = selection;
  const cuttable = (0, import_react23.useMemo)(() => new Set(state.candidates.map(({ turn }) => turn)), [state]);
  return /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)(import_jsx_runtime29.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)("div", { className: "ccl-toolbar", children: [
      /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(
        import_dsh_client_ui_primitives17.Input,
        {
          className: "ccl-range",
          "aria-label": words.range,
          "aria-invalid": text.trim() !== "" && turns3.size === 0,
          placeholder: words.rangeExample,
          autoComplete: "off",
          spellCheck: false,
          value: text,
          onChange: (event) => setText(event.target.value)
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(import_dsh_client_ui_primitives17.Button, { size: "sm", onClick: () => setText(text ? "" : ".."), children: text ? words.clear : words.selectAll })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(TurnList, { turns: state.turns, cuttable, selection }),
    /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Legend, { labels: words.makeUp }),
    /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(SelectionBar, { ...{ state, actions, selection, cuttable } })
  ] });
}
function SelectionBar({ state, actions, selection, cuttable }) {
  const words = useWords();
  const { busy } = useStore(actions.status);
  const [clipping, setClipping] = (0, import_react23.useState)(false);
  const { range } = selection;
  const chosen = state.turns.filter(({ turn }) => selection.turns.has(turn));
  const idle = busy || chosen.length === 0;
  const restorable = chosen.some(({ blocks }) => blocks.length > 0);
  const onlyRestorable = restorable && !chosen.some(({ turn }) => cuttable.has(turn));
  const pinning = chosen.length > 0 && chosen.every(({ pinned }) => pinned) ? "unpin" : "pin";
  const input = range ? { range, dryRun: true } : void 0;
  const options = { version: state, delayMs: TYPING_MS };
  const preview = useQuery(onlyRestorable ? "cancel" : "offload", actions.sessionId, input, options);
  const refused = preview.error !== void 0 && !preview.stale;
  const finish = async (action) => {
    if (await action) selection.setText("");
  };
  return /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)("footer", { className: "ccl-footer", children: [
    range ? /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(ChangePreview, { query: preview, lead: onlyRestorable ? words.restore : words.offload }) : /* @__PURE__ */ (0, import_jsx_runtime29.jsx)("p", { className: "ccl-hint", children: words.selectHint }),
    /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)("div", { className: "ccl-buttons", children: [
      /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(
        import_dsh_client_ui_primitives17.Button,
        {
          size: "sm",
          icon: /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Icon, { name: "pin" }),
          title: words.pinHelp,
          disabled: idle,
          onClick: () => actions.pin(pinning, range),
          children: words[pinning]
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(
        import_dsh_client_ui_primitives17.Button,
        {
          variant: "outline",
          size: "sm",
          icon: /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Icon, { name: "clip" }),
          title: words.clipHelp,
          disabled: idle,
          onClick: () => setClipping(true),
          children: words.clip
        }
      ),
      restorable && /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(
        import_dsh_client_ui_primitives17.Button,
        {
          variant: onlyRestorable ? "primary" : "outline",
          size: "sm",
          icon: /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Icon, { name: "restore" }),
          disabled: idle || onlyRestorable && refused,
          onClick: () => finish(actions.restore({ range })),
          children: words.restore
        }
      ),
      !onlyRestorable && /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(
        import_dsh_client_ui_primitives17.Button,
        {
          variant: "primary",
          size: "sm",
          icon: /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Icon, { name: "offload" }),
          title: words.offloadHelp,
          disabled: idle || refused,
          onClick: () => finish(actions.offload({ range })),
          children: words.offload
        }
      )
    ] }),
    clipping && /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(ClipDialog, { actions, range, onClose: () => setClipping(false) })
  ] });
}

// src/client/workbench/workbench.tsx
var import_jsx_runtime30 = require("react/jsx-runtime");
var Workbench = (0, import_react24.memo)(function Workbench2({ sessionId, onLeave }) {
  const words = useWords();
  const [actions] = (0, import_react24.useState)(() => new Actions(sessionId, onLeave));
  const { data: state, error } = useRemote("state", sessionId);
  if (!state) return /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(Pending, { error });
  return /* @__PURE__ */ (0, import_jsx_runtime30.jsxs)("section", { className: "ccl-workbench", "aria-label": words.product, children: [
    [...error ? [error] : [], ...state.warnings].map((warning) => /* @__PURE__ */ (0, import_jsx_runtime30.jsx)("p", { className: "ccl-bar ccl-warning", role: "alert", children: warning }, warning)),
    onLeave && /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(SuggestionBar, { actions }),
    state.turns.length > 0 ? /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(Panes, { state, actions }) : /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(Empty, { children: words.noTurns }),
    /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(OutcomeBar, { actions })
  ] });
});
function Panes({ state, actions }) {
  const words = useWords();
  const id = (0, import_react24.useId)();
  const [pane, setPane] = (0, import_react24.useState)("turns");
  const [marks, setMarks] = (0, import_react24.useState)({});
  const selection = useSelection(state.turns);
  const counts = { turns: state.turns.length, candidates: state.candidates.length, blocks: state.offloaded.length };
  const options = Object.keys(words.panes).map((value) => ({
    value,
    label: /* @__PURE__ */ (0, import_jsx_runtime30.jsxs)(import_jsx_runtime30.Fragment, { children: [
      words.panes[value],
      " ",
      value !== "history" && /* @__PURE__ */ (0, import_jsx_runtime30.jsx)("span", { className: "ccl-count", children: counts[value] })
    ] })
  }));
  const pick = (turn, extend) => {
    setPane("turns");
    selection.pick(turn, extend);
  };
  return /* @__PURE__ */ (0, import_jsx_runtime30.jsxs)(import_jsx_runtime30.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(ContextMap, { state, selected: selection.turns, onPick: pick }),
    /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(
      import_dsh_client_ui_primitives18.SegmentedControl,
      {
        id,
        className: "ccl-panes",
        label: words.views,
        value: pane,
        options,
        onChange: setPane
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime30.jsxs)("div", { className: "ccl-pane", role: "tabpanel", id: `${id}-${pane}-panel`, "aria-labelledby": `${id}-${pane}`, children: [
      pane === "turns" && /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(TurnsPane, { ...{ state, actions, selection } }),
      pane === "candidates" && /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(CandidatesPane, { ...{ state, actions, marks, setMarks } }),
      pane === "blocks" && /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(BlocksPane, { ...{ state, actions } }),
      pane === "history" && /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(HistoryPane, { actions })
    ] })
  ] });
}

// src/client/settings/mode-settings.tsx
var import_dsh_client_ui_primitives21 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react27 = require("react");

// src/client/settings/fields.tsx
var import_dsh_client_ui_primitives19 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react25 = require("react");
var import_jsx_runtime31 = require("react/jsx-runtime");
function NumberField({ label, value, onSave }) {
  const draft = useDraft(String(value), (text) => onSave(() => numberOf(text)));
  return /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(
    import_dsh_client_ui_primitives19.Input,
    {
      className: "ccl-number-field",
      inputMode: "decimal",
      "aria-label": label,
      onKeyDown: ({ key }) => key === "Enter" && draft.onBlur(),
      ...draft
    }
  );
}
function LinesField({ label, value, onSave }) {
  const draft = useDraft(
    value.join("\n"),
    (text) => onSave(() => text.split("\n").flatMap((line) => line.trim() || []))
  );
  return /* @__PURE__ */ (0, import_jsx_runtime31.jsx)("textarea", { rows: 5, "aria-label": label, spellCheck: false, ...draft });
}
function useDraft(saved, save) {
  const [draft, setDraft] = (0, import_react25.useState)();
  return {
    value: draft ?? saved,
    onChange: (event) => setDraft(event.target.value),
    async onBlur() {
      if (draft !== void 0 && draft !== saved) await save(draft);
      setDraft((latest) => latest === draft ? void 0 : latest);
    }
  };
}
function numberOf(text) {
  const plain = text.normalize("NFKC").trim();
  const number = Number(/^[1-9]\d{0,2}(,\d{3})+$/.test(plain) ? plain.replaceAll(",", "") : plain);
  if (plain === "" || !Number.isFinite(number)) throw new Error(currentWords().notANumber);
  return number;
}

// src/client/settings/price-table.tsx
var import_dsh_client_ui_primitives20 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react26 = require("react");
var import_jsx_runtime32 = require("react/jsx-runtime");
var KINDS2 = ["hit", "miss"];
var FALLBACK = "default";
function PriceTable({ prices, onSave }) {
  const words = useWords();
  const [text, setText] = (0, import_react26.useState)("");
  const added = text.trim();
  const add = (event) => {
    event.preventDefault();
    setText("");
    onSave((saved) => ({ ...saved, [added]: saved[FALLBACK] ?? { hit: 0, miss: 0 } }));
  };
  const remove = (model) => onSave(({ [model]: _removed, ...rest }) => rest);
  return /* @__PURE__ */ (0, import_jsx_runtime32.jsxs)("div", { className: "ccl-prices", children: [
    /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("span", {}),
    KINDS2.map((kind) => /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("span", { className: "ccl-hint", children: words.priceKinds[kind] }, kind)),
    Object.entries(prices).map(([model, price]) => {
      const name = model === FALLBACK ? words.otherModels : model;
      return /* @__PURE__ */ (0, import_jsx_runtime32.jsxs)("div", { children: [
        /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("span", { className: "ccl-ellipsis", children: name }),
        KINDS2.map((kind) => /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(
          NumberField,
          {
            label: `${name}: ${words.priceKinds[kind]}`,
            value: price[kind],
            onSave: (change) => onSave((saved) => ({ ...saved, [model]: { ...price, ...saved[model], [kind]: change(price[kind]) } }))
          },
          kind
        )),
        model !== FALLBACK && /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(
          import_dsh_client_ui_primitives20.Button,
          {
            size: "sm",
            "aria-label": words.removeModel(model),
            icon: /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Icon, { name: "close" }),
            onClick: () => remove(model)
          }
        )
      ] }, model);
    }),
    /* @__PURE__ */ (0, import_jsx_runtime32.jsxs)("form", { onSubmit: add, children: [
      /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(
        import_dsh_client_ui_primitives20.Input,
        {
          "aria-label": words.model,
          placeholder: words.model,
          value: text,
          onChange: (event) => setText(event.target.value)
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(import_dsh_client_ui_primitives20.Button, { variant: "outline", size: "sm", type: "submit", disabled: !added || Object.hasOwn(prices, added), children: words.addModel })
    ] })
  ] });
}

// src/client/settings/mode-settings.tsx
var import_jsx_runtime33 = require("react/jsx-runtime");
var NUMBERS = {
  payback: ["keepTurns", "cooldownTurns", "longTurnTokens"],
  cooldown: ["keepTurns", "cooldownTurns", "minTokens", "longTurnTokens"]
};
function ModeSettings() {
  const words = useWords();
  const { data: settings, error } = useRemote("auto", void 0);
  const [failure2, setFailure] = (0, import_react27.useState)();
  const queue = (0, import_react27.useRef)(Promise.resolve());
  if (!settings) return /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Pending, { error });
  const saver = (field) => (change) => {
    const save = async () => {
      try {
        await post("auto", void 0, { [field]: change((await get("auto", void 0))[field]) });
        setFailure(void 0);
      } catch (error2) {
        setFailure({ field, text: messageOf(error2) });
      }
      await refresh();
    };
    const saved = queue.current.then(save);
    queue.current = saved;
    return saved;
  };
  const errorOf = (field) => failure2?.field === field ? failure2.text : void 0;
  return /* @__PURE__ */ (0, import_jsx_runtime33.jsxs)(import_jsx_runtime33.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Setting, { label: words.mode, help: words.modeHelp[settings.mode], error: errorOf("mode"), children: /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Choice, { label: words.mode, labels: words.modes, value: settings.mode, onSave: saver("mode") }) }),
    /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("div", { className: "ccl-more", children: /* @__PURE__ */ (0, import_jsx_runtime33.jsxs)(Disclosure, { heading: words.moreSettings, children: [
      /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Setting, { label: words.timing, help: words.timingHelp[settings.timing], error: errorOf("timing"), children: /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Choice, { label: words.timing, labels: words.timings, value: settings.timing, onSave: saver("timing") }) }),
      NUMBERS[settings.timing].map((field) => {
        const { label, help } = words.numbers[field];
        return /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Setting, { label, help, error: errorOf(field), children: /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(NumberField, { label, value: settings[field], onSave: saver(field) }) }, field);
      }),
      /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Setting, { label: words.phrases, help: words.phrasesHelp, error: errorOf("protectPhrases"), children: /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(LinesField, { label: words.phrases, value: settings.protectPhrases, onSave: saver("protectPhrases") }) }),
      /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Setting, { label: words.prices, help: words.pricesHelp, error: errorOf("prices"), children: /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(PriceTable, { prices: settings.prices, onSave: saver("prices") }) })
    ] }) })
  ] });
}
function Setting(props) {
  return /* @__PURE__ */ (0, import_jsx_runtime33.jsxs)("div", { className: "ccl-setting", children: [
    /* @__PURE__ */ (0, import_jsx_runtime33.jsxs)("div", { className: "ccl-setting-text", children: [
      /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("span", { children: props.label }),
      /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("span", { className: "ccl-hint", children: props.help }),
      props.error && /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("span", { className: "ccl-error", role: "alert", children: props.error })
    ] }),
    props.children
  ] });
}
function Choice(props) {
  const { label, labels, value, onSave } = props;
  const options = Object.keys(labels).map((each) => ({ value: each, label: labels[each] }));
  return /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(import_dsh_client_ui_primitives21.SegmentedControl, { id: (0, import_react27.useId)(), ...{ label, value, options }, onChange: (picked) => onSave(() => picked) });
}

// src/client/settings/settings-page.tsx
var import_jsx_runtime34 = require("react/jsx-runtime");
function SettingsPage({ close = () => {
} }) {
  const words = useWords();
  return /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)("div", { className: "ccl ccl-settings", children: [
    /* @__PURE__ */ (0, import_jsx_runtime34.jsx)("h2", { children: words.product }),
    /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(ModeSettings, {}),
    /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(AnySession, { onLeave: close })
  ] });
}
function AnySession({ onLeave }) {
  const words = useWords();
  const id = (0, import_react28.useId)();
  const { data, error } = useRemote("sessions", void 0);
  const [picked, setPicked] = (0, import_react28.useState)(shownSessionId);
  if (!data) return /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Pending, { error });
  const { sessions } = data;
  const sessionId = (sessions.find((session) => session.sessionId === picked) ?? sessions[0])?.sessionId;
  if (!sessionId) return /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Empty, { children: words.noSessions });
  if (sessionId !== picked) setPicked(sessionId);
  const dates = new Intl.DateTimeFormat(words.locale, { dateStyle: "medium", timeStyle: "short" });
  return /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)(import_jsx_runtime34.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)("div", { className: "ccl-setting", children: [
      /* @__PURE__ */ (0, import_jsx_runtime34.jsx)("label", { htmlFor: id, children: words.session }),
      /* @__PURE__ */ (0, import_jsx_runtime34.jsx)("select", { id, value: sessionId, onChange: (event) => setPicked(event.target.value), children: sessions.map((session) => /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)("option", { value: session.sessionId, children: [
        session.title || words.untitled,
        " ·",
        " ",
        session.running ? words.status.running : dates.format(session.updatedAt)
      ] }, session.sessionId)) })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Workbench, { sessionId, onLeave }, sessionId)
  ] });
}

// src/client/styles/base.css
var base_default = '/* What every view shares. `.ccl` marks each root, dialogs included. */\n.ccl {\n  --ccl-accent: var(--dsw-alias-state-business-primary);\n  --ccl-line: 0.5px solid var(--dsw-alias-border-l3);\n  box-sizing: border-box;\n  min-width: 0;\n  color: var(--dsw-alias-label-primary);\n  font: var(--dsw-font-xs-13);\n}\n:where(.ccl) :where([class^="ccl-"], .ccl-list > *) {\n  box-sizing: border-box;\n}\n:where(.ccl) :where([class^="ccl-"]:is(p, fieldset, figure), .ccl-list ul),\n:where(.ccl:is(p, fieldset)) {\n  min-width: 0;\n  margin: 0;\n  padding: 0;\n  border: 0;\n  list-style: none;\n}\n:where(.ccl) :is(.ccl-plain, .ccl-toggle, .ccl-link, .ccl-list, select, textarea):focus-visible,\n.ccl-entries:focus-visible {\n  outline: 2px solid var(--dsw-focus-ring-color, var(--ccl-accent));\n  outline-offset: -2px;\n}\n.ccl button {\n  flex-shrink: 0;\n  white-space: nowrap;\n}\n.ccl input::placeholder {\n  color: var(--dsw-alias-label-caption);\n}\n.ccl mark {\n  border-radius: 2px;\n  background: color-mix(in srgb, var(--dsw-alias-state-warn-primary) 35%, transparent);\n  color: inherit;\n}\n\n.ccl [data-colour] {\n  --ccl-colour: var(--dsw-alias-label-caption);\n}\n.ccl :is([data-colour="sent"], [data-colour="cut"], [data-colour="results"]) {\n  --ccl-colour: var(--ccl-accent);\n}\n.ccl [data-colour="protected"] {\n  --ccl-colour: var(--dsw-alias-state-warn-secondary);\n}\n.ccl [data-colour="offloaded"] {\n  --ccl-colour: var(--dsw-alias-state-idle-primary);\n}\n.ccl [data-colour="selected"] {\n  --ccl-colour: var(--dsw-alias-label-primary);\n}\n.ccl [data-colour="prompt"] {\n  --ccl-colour: var(--dsw-alias-state-success-primary);\n}\n.ccl [data-colour="reasoning"] {\n  --ccl-colour: color-mix(in oklch, var(--ccl-accent) 60%, var(--dsw-alias-state-error-secondary));\n}\n.ccl [data-colour="answer"] {\n  --ccl-colour: color-mix(in oklch, var(--ccl-accent), var(--dsw-alias-state-success-secondary));\n}\n.ccl [data-colour="calls"] {\n  --ccl-colour: var(--dsw-alias-state-error-secondary);\n}\n.ccl i[data-colour] {\n  background: var(--ccl-colour);\n}\n\n.ccl-icon {\n  display: inline-flex;\n  flex: none;\n}\n.ccl-ellipsis {\n  min-width: 0;\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.ccl-text {\n  overflow-wrap: anywhere;\n  white-space: pre-wrap;\n}\n.ccl-dim,\n.ccl-hint,\n.ccl-crash {\n  color: var(--dsw-alias-label-tertiary);\n  font: var(--dsw-font-xxs-12);\n}\n.ccl-error {\n  color: var(--dsw-alias-state-error-primary);\n  overflow-wrap: anywhere;\n}\n.ccl-note {\n  color: var(--dsw-alias-state-warn-label);\n  overflow-wrap: anywhere;\n}\n.ccl-empty {\n  display: flex;\n  flex-direction: column;\n  align-items: center;\n  gap: 12px;\n  padding: 40px 16px;\n  color: var(--dsw-alias-label-tertiary);\n  text-align: center;\n}\n.ccl-buttons,\n.ccl-pager {\n  display: flex;\n  align-items: center;\n  gap: 6px;\n  min-width: 0;\n}\n.ccl-pager {\n  justify-content: flex-end;\n  gap: 12px;\n}\n.ccl-lines {\n  display: flex;\n  flex: 1;\n  flex-direction: column;\n  gap: 2px;\n  min-width: 0;\n}\n.ccl-legend {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0 12px;\n  color: var(--dsw-alias-label-tertiary);\n  font: var(--dsw-font-xxs-12);\n}\n.ccl-legend i {\n  display: inline-block;\n  width: 8px;\n  height: 8px;\n  margin-right: 5px;\n  border-radius: 2px;\n}\n\n.ccl .ccl-plain {\n  display: flex;\n  flex: 1;\n  align-items: center;\n  gap: 10px;\n  min-width: 0;\n  padding: 0;\n  border: 0;\n  border-radius: var(--dsw-radius-sm);\n  background: none;\n  color: inherit;\n  font: inherit;\n  text-align: start;\n  cursor: pointer;\n}\n.ccl-link {\n  padding: 0;\n  border: 0;\n  background: none;\n  color: var(--dsw-alias-link);\n  font: inherit;\n  cursor: pointer;\n}\n.ccl-toggle {\n  height: 26px;\n  padding: 0 10px;\n  border: var(--ccl-line);\n  border-radius: var(--dsw-radius-sm);\n  background: none;\n  color: var(--dsw-alias-label-secondary);\n  font: var(--dsw-font-xxs-12);\n  cursor: pointer;\n}\n.ccl-toggle:hover {\n  background: var(--dsw-alias-interactive-bg-hover);\n}\n.ccl-toggle[aria-pressed="true"] {\n  border-color: var(--ccl-accent);\n  background: var(--dsw-alias-state-business-tertiary);\n  color: var(--ccl-accent);\n}\n.ccl-toggle:disabled {\n  opacity: 0.4;\n  cursor: not-allowed;\n}\n.ccl-disclosure {\n  display: flex;\n  align-items: center;\n  gap: 8px;\n  min-height: 40px;\n}\n.ccl-disclosure > .ccl-plain {\n  align-self: stretch;\n}\n.ccl-disclosure [aria-expanded="true"] > [data-icon="next"] {\n  rotate: 90deg;\n}\n\n.ccl-bar {\n  display: flex;\n  flex: none;\n  flex-wrap: wrap;\n  align-items: center;\n  justify-content: flex-end;\n  gap: 2px 8px;\n  padding: 6px 6px 6px 12px;\n  border-radius: var(--dsw-radius-md);\n  outline: 0;\n  background: var(--dsw-specific-tip);\n}\n.ccl-bar-text,\n.ccl-preview {\n  display: flex;\n  flex: 1;\n  flex-direction: column;\n  min-width: 0;\n  overflow-wrap: anywhere;\n}\n.ccl-suggestion > .ccl-bar-text {\n  flex-basis: 220px;\n}\n.ccl-preview {\n  color: var(--dsw-alias-label-secondary);\n  font: var(--dsw-font-xs-13);\n  transition: opacity 0.1s 0.15s;\n}\n.ccl-preview[aria-busy="true"] {\n  opacity: 0.5;\n}\n.ccl-quote {\n  color: var(--dsw-alias-label-secondary);\n}\n.ccl-quote strong {\n  color: var(--dsw-alias-label-primary);\n  font-weight: 500;\n  white-space: nowrap;\n}\n.ccl-outcome > .ccl-icon {\n  color: var(--dsw-alias-state-success-primary);\n}\n.ccl-outcome[role="alert"] > .ccl-icon {\n  color: var(--dsw-alias-state-error-primary);\n}\n.ccl-warning {\n  display: block;\n  background: var(--dsw-alias-state-warn-tertiary);\n}\n\n.ccl-dialog[role="dialog"] {\n  width: min(460px, 100%);\n}\n.ccl-form,\n.ccl-field {\n  display: flex;\n  flex-direction: column;\n  gap: 12px;\n}\n.ccl-field {\n  gap: 4px;\n}\n.ccl-form .ccl-preview {\n  min-height: 40px;\n}\n';

// src/client/styles/chat.css
var chat_default = "/* Cards, rows and the banner in the chat. */\n.ccl-card {\n  container-type: inline-size;\n  margin: 8px 0;\n  padding: 6px 10px;\n  border: 1px dashed var(--dsw-alias-border-l4);\n  border-radius: var(--dsw-radius-lg);\n}\n@container (width < 420px) {\n  .ccl-card-state {\n    display: none;\n  }\n}\n.ccl-digest {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 6px;\n  padding: 6px 0 2px;\n}\n.ccl-digest > button,\n.ccl-command > button {\n  justify-self: start;\n}\n.ccl-notice,\n.ccl-turn-actions {\n  display: flex;\n  align-items: center;\n  gap: 6px;\n  color: var(--dsw-alias-label-tertiary);\n  font: var(--dsw-font-xxs-12);\n}\n.ccl-turn-actions {\n  flex-wrap: wrap;\n  gap: 2px;\n  margin-bottom: -18px;\n}\n.ccl-turn-actions > span {\n  margin-right: 6px;\n}\n.ccl-turn-actions > button {\n  padding: 0 6px;\n  color: inherit;\n}\n.ccl-command {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 6px;\n  margin: 6px 0;\n  color: var(--dsw-alias-label-secondary);\n}\n.ccl-command > .ccl-text {\n  max-height: 260px;\n  overflow-y: auto;\n}\n.ccl-command > :not(:first-child) {\n  margin-left: 20px;\n}\n.ccl-dock {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 6px;\n  width: calc(100% - 2 * var(--dsh-composer-side-clearance, 16px));\n  max-width: var(--dsh-composer-card-max-width, 780px);\n  margin: 0 auto;\n}\n.ccl-dock:empty {\n  display: none;\n}\n";

// src/client/styles/reader.css
var reader_default = '/* The dialog that shows original text. */\n.ccl-reader[role="dialog"] {\n  gap: 12px;\n  width: min(860px, 100%);\n}\n.ccl-reader > * > * > h2 {\n  min-width: 0;\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.ccl-entries {\n  height: min(640px, 100vh - 230px);\n  overflow-y: auto;\n  font: var(--dsw-font-s-14);\n}\n.ccl-entry {\n  margin: 0 6px 14px 0;\n}\n.ccl-entry > h3 {\n  margin: 0 0 4px;\n  color: var(--dsw-alias-label-tertiary);\n  font: var(--dsw-font-xxs-strong-12);\n}\n.ccl-entry[data-kind="prompt"] > .ccl-text {\n  width: fit-content;\n  padding: 8px 14px;\n  border-radius: var(--dsw-radius-lg);\n  background: var(--dsw-specific-bubble);\n}\n.ccl-entry:is([data-kind="reasoning"], [data-kind="context"], [data-kind="attachment"]) > .ccl-text {\n  padding-left: 12px;\n  border-left: 2px solid var(--dsw-alias-border-l2);\n  color: var(--dsw-alias-label-secondary);\n  font: var(--dsw-font-xs-13);\n}\n.ccl-entry:is([data-kind="call"], [data-kind="result"], [data-kind="error"]) > .ccl-text,\n.ccl-digest > pre {\n  max-height: 280px;\n  margin: 0;\n  padding: 10px 14px;\n  overflow-y: auto;\n  overflow-wrap: anywhere;\n  border-radius: var(--dsw-radius-md);\n  background: var(--dsw-alias-markdown-code-block);\n  font: var(--dsw-font-markdown-code-block-small);\n  white-space: pre-wrap;\n}\n.ccl-entry[data-kind="error"] > h3 {\n  color: var(--dsw-alias-state-error-primary);\n}\n';

// src/client/styles/settings.css
var settings_default = "/* Settings → Context clip. */\n.ccl-settings {\n  display: flex;\n  flex-direction: column;\n  min-height: 100%;\n}\n.ccl-settings > h2 {\n  margin: 0;\n  font: var(--dsw-font-base-strong-16);\n}\n.ccl-settings > .ccl-workbench {\n  min-height: 490px;\n}\n.ccl-setting {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  justify-content: space-between;\n  gap: 8px 16px;\n  padding: 10px 0;\n  font: var(--dsw-font-s-14);\n}\n.ccl-setting-text {\n  display: flex;\n  flex: 1 1 200px;\n  flex-direction: column;\n  gap: 2px;\n}\n.ccl-more {\n  margin-top: -8px;\n  border-bottom: var(--ccl-line);\n}\n.ccl-more > .ccl-disclosure {\n  color: var(--dsw-alias-label-secondary);\n}\n.ccl-setting > :is(select, textarea) {\n  box-sizing: border-box;\n  min-width: 0;\n  max-width: 100%;\n  padding: 5px 8px;\n  border: 0.5px solid var(--dsw-alias-border-l4);\n  border-radius: var(--dsw-radius-md);\n  background: var(--dsw-alias-bg-layer-1);\n  color: inherit;\n  font: var(--dsw-font-xs-13);\n}\n.ccl-setting > select {\n  flex: 1 1 160px;\n  width: 0;\n  height: 32px;\n  text-overflow: ellipsis;\n}\n.ccl-setting > textarea {\n  width: 220px;\n  resize: vertical;\n}\n.ccl .ccl-number-field {\n  box-sizing: border-box;\n  width: 96px;\n  max-width: 100%;\n}\n.ccl-number-field input {\n  width: 100%;\n  text-align: end;\n}\n.ccl-prices {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr) repeat(2, minmax(0, 96px)) 34px;\n  align-items: center;\n  gap: 6px 8px;\n  width: 100%;\n  font: var(--dsw-font-xs-13);\n}\n.ccl-prices > :is(div, form) {\n  display: grid;\n  grid-column: 1 / -1;\n  grid-template-columns: subgrid;\n  align-items: center;\n}\n";

// src/client/styles/workbench.css
var workbench_default = `/* The workbench, in the tab and in the settings. It adapts to its own width, not the window's. */
.ccl-tab {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  margin-bottom: var(--dsh-composer-height, 152px);
  padding: 16px clamp(12px, 3%, 28px) 8px;
  overflow-y: auto;
}
.ccl-workbench {
  container-type: inline-size;
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 10px;
  width: 100%;
  max-width: 1040px;
  margin: 0 auto;
}
.ccl-total {
  color: var(--dsw-alias-label-tertiary);
}
.ccl-total strong {
  margin-right: 4px;
  color: var(--dsw-alias-label-primary);
  font: var(--dsw-font-base-strong-16);
}
.ccl-map > svg {
  display: block;
  width: 100%;
  height: 25px;
  margin-top: 6px;
  border-radius: 4px 4px 0 0;
  cursor: pointer;
  user-select: none;
}
.ccl-map > svg path {
  fill: var(--ccl-colour);
}
.ccl-map > svg [data-colour="rules"] {
  stroke: var(--dsw-alias-bg-base);
  vector-effect: non-scaling-stroke;
}
.ccl-map-key {
  display: flex;
  justify-content: space-between;
  gap: 16px;
  margin-top: 2px;
  color: var(--dsw-alias-label-secondary);
  font: var(--dsw-font-xxs-12);
}
.ccl-map-key > .ccl-ellipsis {
  flex: 1;
  text-align: end;
}
.ccl-workbench > .ccl-panes {
  flex: none;
  align-self: flex-start;
}
.ccl-pane {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 8px;
}
.ccl-toolbar {
  display: flex;
  align-items: center;
  gap: 8px;
  height: 36px;
}
.ccl-toolbar > :is(.ccl-range, .ccl-search) {
  flex: 1;
  min-width: 0;
}
.ccl-toolbar input {
  width: 100%;
}
.ccl-toolbar > .ccl-range:has([aria-invalid="true"]) {
  border-color: var(--dsw-alias-state-error-primary);
}
.ccl-footer {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: 6px 16px;
  min-height: 40px;
}
.ccl-footer > :first-child {
  flex: 1 1 260px;
}
.ccl-workbench > .ccl-outcome {
  position: sticky;
  bottom: 0;
}
.ccl-count {
  color: var(--dsw-alias-label-tertiary);
}
.ccl-lead {
  margin-right: 4px;
}

/* Size containment keeps the rows from growing the list, which takes what room is left. */
.ccl-list {
  contain: strict;
  flex: 1;
  min-height: 136px;
  overflow: hidden auto;
  overflow-anchor: none;
  will-change: scroll-position;
  border: var(--ccl-line);
  border-radius: var(--dsw-radius-md);
}
.ccl-row {
  contain: strict;
  display: flex;
  align-items: center;
  gap: 10px;
  height: var(--ccl-row);
  padding: 0 12px;
  border-bottom: 0.5px solid var(--dsw-alias-border-l1);
}
.ccl-row:hover {
  background: var(--dsw-alias-interactive-bg-hover);
}
.ccl-number,
.ccl-size {
  flex: none;
  min-width: 24px;
  color: var(--dsw-alias-label-tertiary);
  font-variant-numeric: tabular-nums;
  text-align: end;
}
.ccl-size {
  width: 48px;
  color: var(--dsw-alias-label-secondary);
}

.ccl-turn {
  cursor: pointer;
  user-select: none;
}
.ccl-turn[aria-selected="true"] {
  background: color-mix(in srgb, var(--ccl-accent) 10%, transparent);
}
.ccl-turn[aria-disabled="true"] {
  cursor: default;
}
.ccl-check {
  display: grid;
  flex: none;
  place-content: center;
  width: 15px;
  height: 15px;
  border: 1px solid var(--dsw-alias-label-caption);
  border-radius: var(--dsw-radius-xs);
}
.ccl-turn[aria-selected="true"] > .ccl-check {
  border-color: transparent;
  background: var(--dsw-alias-brand-primary);
  color: var(--dsw-alias-label-primary-foreground);
}
.ccl-turn[aria-disabled="true"] > .ccl-check {
  visibility: hidden;
}
.ccl-prompt {
  flex: 1;
}
.ccl-make-up {
  display: flex;
  flex: none;
  width: 20cqw;
  height: 8px;
}
.ccl-make-up > i {
  min-width: 1px;
}
.ccl-turn:is([data-status="offloaded"], [data-status="compacted"]) > :is(.ccl-prompt, .ccl-size) {
  color: var(--dsw-alias-label-tertiary);
}
.ccl-turn:is([data-status="offloaded"], [data-status="compacted"]) > .ccl-make-up {
  opacity: 0.3;
}
.ccl .ccl-turns:focus-visible {
  outline: 0;
}
.ccl-turns:focus-visible [data-current] {
  outline: 2px solid var(--dsw-focus-ring-color, var(--ccl-accent));
  outline-offset: -2px;
  border-radius: var(--dsw-radius-sm);
}
.ccl-pane > .ccl-legend {
  justify-content: flex-end;
  margin: -4px 0;
}

.ccl-candidate .ccl-lines > div {
  display: flex;
  align-items: center;
  gap: 6px;
  overflow: hidden;
}
.ccl-candidate > .ccl-buttons {
  flex: none;
  gap: 4px;
}
.ccl-block > .ccl-plain {
  align-self: stretch;
}
.ccl .ccl-hit {
  flex-direction: column;
  align-items: stretch;
  gap: 4px;
  width: 100%;
  padding: 10px 12px;
  border-bottom: 0.5px solid var(--dsw-alias-border-l1);
  border-radius: 0;
}
.ccl-passage {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  white-space: normal;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

.ccl-history {
  padding: 14px 16px;
}
.ccl-history h3,
.ccl-chart > figcaption {
  grid-column: 1 / -1;
  margin: 16px 0 4px;
  font: var(--dsw-font-xs-strong-13);
}
.ccl .ccl-cut-block {
  width: 100%;
  padding: 5px 8px 5px 24px;
}
.ccl .ccl-hit:hover,
.ccl .ccl-cut-block:hover {
  background: var(--dsw-alias-interactive-bg-hover);
}
.ccl-chart {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 8px;
}
.ccl-axis {
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  margin: -7px 0;
  color: var(--dsw-alias-label-tertiary);
  font: var(--dsw-font-xxxs-11);
  text-align: end;
}
.ccl-chart > svg {
  width: 100%;
  height: 130px;
  overflow: visible;
}
.ccl-chart > .ccl-map-key {
  grid-column: 2;
}
.ccl-chart :is(polyline, .ccl-grid) {
  fill: none;
  stroke: var(--ccl-colour, var(--dsw-alias-border-l2));
  vector-effect: non-scaling-stroke;
}
.ccl-chart polyline {
  stroke-width: 2;
  stroke-linejoin: round;
}
.ccl-chart polyline[data-colour="uncut"] {
  stroke-dasharray: 4 3;
}
.ccl-chart polygon {
  fill: var(--ccl-colour);
  opacity: 0.12;
}

/* With room to spare, each pane's tools sit beside the switch of panes. */
@container (width >= 820px) {
  .ccl-toolbar {
    justify-content: flex-end;
    margin: -46px 0 2px auto;
    width: calc(100% - 540px);
  }
}
@container (width < 520px) {
  .ccl-workbench > .ccl-panes {
    align-self: stretch;
    grid-auto-columns: minmax(0, 1fr);
  }
  .ccl-workbench > .ccl-panes > button {
    padding: 0 2px;
    overflow: hidden;
    font-size: 12px;
    text-overflow: ellipsis;
  }
  .ccl-count {
    display: none;
  }
  .ccl-pane > .ccl-legend {
    gap: 0 6px;
    font-size: 11px;
  }
  .ccl-map-key {
    flex-wrap: wrap;
    gap: 0 16px;
  }
  .ccl-chart .ccl-map-key > .ccl-ellipsis {
    flex: none;
  }
  .ccl-row {
    gap: 6px;
    padding: 0 8px;
  }
  .ccl-number {
    min-width: 16px;
  }
  .ccl-make-up {
    width: 10cqw;
  }
  .ccl-toggle {
    padding: 0 5px;
  }
  .ccl-footer > .ccl-buttons {
    flex-wrap: wrap;
    justify-content: flex-end;
  }
}
`;

// src/client/styles/styles.ts
function addStyles() {
  const tag = document.createElement("style");
  tag.dataset.plugin = "dsh-context-clip";
  tag.textContent = [base_default, workbench_default, reader_default, settings_default, chat_default].join("\n");
  document.head.append(tag);
  return () => tag.remove();
}

// src/client/workbench/context-tab.tsx
var import_jsx_runtime35 = require("react/jsx-runtime");
function ContextTab(props) {
  usePush(props);
  return /* @__PURE__ */ (0, import_jsx_runtime35.jsx)("div", { className: "ccl ccl-tab", "data-conversation-composer-overlay": "", children: /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Workbench, { sessionId: props.sessionId }) });
}

// src/client/index.ts
var ID = "context-clip";
var inject = [];
function apply(ctx) {
  attempt("the style sheet", () => ctx.effect(addStyles));
  connectLanguage(ctx);
  connectNavigation(ctx);
  withServices(ctx, ["slots"], ({ slots }) => {
    mount(slots, { name: "conversation.view", id: ID, order: 5, label: () => currentWords().tab }, ContextTab);
    mount(slots, { name: "settings.section", id: ID, order: 50, label: () => currentWords().product }, SettingsPage);
    mount(slots, { name: "conversation.input.dock", id: ID, order: 5 }, Dock);
    mount(slots, { name: "conversation.chat.turnTail", id: ID, order: 50 }, TurnActions);
    for (const key of Object.keys(COMMAND_ICONS))
      mount(slots, { name: "conversation.chat.commandview", key }, CommandRow);
    mount(slots, { name: "conversation.chat.node", key: PART_ROWS.kind }, BlockCard);
    mount(slots, { name: "conversation.chat.node", key: NOTICE_ROWS.kind }, NoticeRow);
  });
  withServices(ctx, ["uiConversation"], (inner) => {
    for (const rows2 of [PART_ROWS, NOTICE_ROWS]) inner.effect(() => inner.uiConversation.events.register(rows2));
  });
}
return module.exports;
} });
