window.__ModuleLoader__.load({ id: "dsh-context-clip", factory(require) {
const module = {};
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf, __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: !0 });
}, __copyProps = (to, from, except, desc) => {
  if (from && typeof from == "object" || typeof from == "function")
    for (let key of __getOwnPropNames(from))
      !__hasOwnProp.call(to, key) && key !== except && __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: !0 }) : target,
  mod
)), __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: !0 }), mod);

// src/client/index.ts
var client_exports = {};
__export(client_exports, {
  apply: () => apply,
  inject: () => inject
});
module.exports = __toCommonJS(client_exports);

// src/client/data/actions.ts
var import_dsh_client_ui_primitives = require("@deepseek-ai/dsh-client-ui-primitives"), import_react2 = require("react");

// src/range/format.ts
function formatRange(turns) {
  let runs = [];
  for (let turn of turns) {
    let run = runs.at(-1);
    run?.[1] === turn - 1 ? run[1] = turn : runs.push([turn, turn]);
  }
  return runs.map(([first, last]) => first === last ? first : `${first}..${last}`).join(",");
}

// src/text/tokens.ts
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
), RUN_HEAD = Uint8Array.of(4, 3, 0, 2, 2, 3, 2, 1, 2, 3, 1, 2), RUN_TAIL_WEIGHT = Uint8Array.of(4, 7, 0, 2, 32, 2, 29, 53, 15, 8, 30, 2), DIGITS_PER_TOKEN = 3, TOKEN = 100, ASCII_KIND = Uint8Array.from({ length: 128 }, (_, code) => asciiKind(String.fromCharCode(code)));
function asciiKind(char) {
  return char >= "a" && char <= "z" ? 0 : char >= "A" && char <= "Z" ? 1 : char >= "0" && char <= "9" ? 2 : char === " " ? 3 : char === "	" ? 11 : char === "\\" ? 6 : `\r
`.includes(char) ? 4 : "./_-".includes(char) ? 9 : 5;
}
var LAST_POSITION = Math.max(...RUN_HEAD);
function stateOf(kind, position) {
  return (position * 12 + kind) * 12;
}
var STEPS = Uint32Array.from({ length: stateOf(0, LAST_POSITION + 1) }, (_, index) => {
  let kind = index % 12, previous = Math.floor(index / 12) % 12, position = kind === previous ? Math.floor(index / 12 ** 2) + 1 : 0, place = kind === 2 ? position % DIGITS_PER_TOKEN : Math.min(position, LAST_POSITION), weight = place < RUN_HEAD[kind] ? PAIR_WEIGHT[previous * 12 + kind] : RUN_TAIL_WEIGHT[kind];
  return stateOf(kind, place) << 8 | (kind === 2 && place === 0 ? TOKEN : weight);
});

// src/words/numbers.ts
function formatter(options) {
  let format;
  return (value) => (format ??= new Intl.NumberFormat("en-US", options), format.format(value || 0));
}
var whole = formatter({ maximumFractionDigits: 0 }), compact = formatter({ notation: "compact", maximumSignificantDigits: 3 }), dollars = formatter({ style: "currency", currency: "USD" }), cents = formatter({ style: "currency", currency: "USD", maximumSignificantDigits: 2 });
function formatTokens(tokens) {
  return (Math.abs(tokens) < 1e4 ? whole : compact)(tokens);
}
function formatMoney(usd) {
  return (Math.abs(usd) < 0.1 ? cents : dollars)(usd);
}

// src/words/say.ts
function languageOf(tag) {
  return /^zh/i.test(tag) ? "zh" : "en";
}
function sayIn(language2) {
  return (en, zh) => language2 === "zh" ? zh : en;
}
function count(amount, noun) {
  return `${amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;
}
function nameTurns(say, turns) {
  return say(`turn${turns.length === 1 ? "" : "s"} ${formatRange(turns)}`, `第 ${formatRange(turns)} 轮`);
}

// src/words/quote.ts
var SLOW_PAYBACK_REQUESTS = 50;
function quoteLine(say, quote) {
  let { route, cache, reasoningTokens } = quote, slow = (quote.paybackRequests ?? 0) > SLOW_PAYBACK_REQUESTS, reasoning = formatTokens(reasoningTokens), notes = [
    slow && say("In a shorter conversation it costs more than it saves.", "如果对话在此之前结束，成本将高于节省。"),
    cache === "head" && say(
      "The system prompt has changed, so the host rewrites it and the whole request misses the cache.",
      "系统提示已更改，宿主会重写它，因此整个请求都不会命中缓存。"
    ),
    reasoningTokens > 0 && say(
      `This model ties its reasoning to the history before it, so ${reasoning} tokens of later reasoning are left out.`,
      `该模型的推理与之前的历史绑定，因此其后 ${reasoning} token 的推理将不再发送。`
    ),
    quote.cacheCost === null && route !== "" && wordNoPrice(say, route)
  ];
  return {
    sizes: `${formatTokens(quote.beforeTokens)} → ${formatTokens(quote.afterTokens)}`,
    cost: wordCost(say, quote),
    payback: wordPayback(say, quote),
    slow,
    notes: notes.filter((note) => note !== !1)
  };
}
function wordNoPrice(say, route) {
  return say(
    `No price is known for ${route}. Add it in Settings → Context clip, or under "prices" in the plugin's config.`,
    `${route} 的价格未知。可在“设置 → 上下文剪切”中添加，或写入插件配置的 prices。`
  );
}
function wordCost(say, { recacheTokens, cacheCost, cache }) {
  if (cache === "absent")
    return say("One-off cache cost: none (this model has no cache)", "一次性缓存成本：无（该模型没有缓存）");
  if (recacheTokens === 0) return say("One-off cache cost: none", "一次性缓存成本：无");
  let size = formatTokens(recacheTokens), again = say(`${size} tokens cached again`, `${size} token 需重新缓存`);
  if (cacheCost === null) return say(`One-off cache cost: ${again}`, `一次性缓存成本：${again}`);
  let cost = formatMoney(cacheCost);
  return say(`One-off cache cost: ${cost} (${again})`, `一次性缓存成本：${cost}（${again}）`);
}
function wordPayback(say, { beforeTokens, afterTokens, savingPerRequest, paybackRequests }) {
  let saved = savingPerRequest || beforeTokens - afterTokens;
  if (saved === 0) return "";
  let size = formatTokens(Math.abs(saved)), amount = savingPerRequest ? formatMoney(Math.abs(saved)) : say(`${size} tokens`, `${size} token`);
  return saved < 0 ? say(`Adds ${amount} per request`, `每次请求增加 ${amount}`) : paybackRequests === null ? say(`Saves ${amount} per request`, `每次请求节省 ${amount}`) : say(
    `Saves ${amount} per request; pays back ${paybackRequests > 0 ? `after ${count(paybackRequests, "request")}` : "at once"}`,
    `每次请求节省 ${amount}，${paybackRequests > 0 ? `${paybackRequests} 次请求后` : "立即"}回本`
  );
}

// src/words/answers.ts
var LISTED_BLOCKS = 20;
function nameTouched(say, { turns, steps, promptsOnly }) {
  let where = nameTurns(say, turns);
  return promptsOnly ? say(`the prompt${turns.length > 1 ? "s" : ""} of ${where}`, `${where}的提问`) : steps.length === 0 ? where : say(
    `step${steps.length > 1 ? "s" : ""} ${formatRange(steps)} of ${where}`,
    `${where}的第 ${formatRange(steps)} 步`
  );
}
function wordDone(say, kind, change) {
  let what = nameTouched(say, change);
  return kind === "restore" ? say(`Restored ${what}.`, `已恢复${what}。`) : change.dropped ? say(`Dropped ${what}.`, `已丢弃${what}。`) : say(`Offloaded ${what}.`, `已卸载${what}。`);
}
function changeNotes(say, change) {
  let [pinned, own] = [nameTurns(say, change.pinnedTurns), nameTurns(say, change.personTurns)], inner = change.takenIn.slice(0, LISTED_BLOCKS).map(({ id, turns }) => say(`${id} (${nameTurns(say, turns)})`, `${id}（${nameTurns(say, turns)}）`)).join(", ");
  return [
    change.personTurns.length > 0 && say(`Your own words in ${own} leave the model's view too.`, `你在${own}说的话也会移出模型的视野。`),
    change.pinnedTurns.length > 0 && say(`Pinned, so left in place: ${pinned}.`, `${pinned}已固定，保持原样。`),
    change.takenIn.length > 0 && (change.undo.length > 0 ? say(`It takes in what was offloaded before: ${inner}.`, `其中并入此前已卸载的 ${inner}。`) : say(`Still offloaded, as before that cut: ${inner}.`, `仍保持卸载（与那次卸载之前相同）：${inner}。`)),
    !change.restorable && say(
      "On this model it is too large to restore all at once. It can be read and searched, or restored in part.",
      "在当前模型上，这部分太大，无法一次全部恢复；仍可阅读、搜索或部分恢复。"
    )
  ].filter((note) => note !== !1);
}

// src/words/clips.ts
function clipNotes(say, clip) {
  let { foldedTurns, expandedTurns, workspace, permissions } = clip, [folded, expanded] = [foldedTurns, expandedTurns].map((turns) => nameTurns(say, turns)), expandedSize = formatTokens(clip.expandedTokens);
  return [...[
    foldedTurns.length > 0 && say(
      `The work of ${folded} comes as digests, and can be restored in the clip.`,
      `${folded}的工作以摘要形式带上，可在新会话中恢复。`
    ),
    expandedTurns.length > 0 && say(
      `The host's summary also covers turns that are left out, so the originals come instead: ${expanded}, ${expandedSize} tokens.`,
      `宿主的总结还包含未选的轮次，因此改用原文：${expanded}，共 ${expandedSize} token。`
    ),
    workspace && say(
      `It works in ${workspace.title} (${workspace.folder}), under that folder's instructions.`,
      `新会话在 ${workspace.title}（${workspace.folder}）中工作，并采用该文件夹的指令。`
    ),
    permissions && say(
      `Its permissions are narrowed to ${permissions}, as for a new session there.`,
      `其权限收窄为 ${permissions}，与该处的新会话相同。`
    ),
    clip.dropsReasoning && say(
      "This model takes back only reasoning whose history is unchanged, so it will not be sent that of these turns.",
      "该模型只接受历史未改动的推理，因此这些轮次的推理不会发送给它。"
    )
  ].filter((note) => typeof note == "string"), ...secretNotes(say, clip)];
}
function secretNotes(say, { secrets, redacted, unmatched }) {
  let kinds = secrets.map(({ kind, count: count2 }) => `${count2} × ${kind}`).join(say(", ", "、")), texts = unmatched.map((text) => JSON.stringify(text)).join(say(", ", "、"));
  return redacted ? [
    kinds ? say(`Redacted: ${kinds}.`, `已脱敏：${kinds}。`) : say("Nothing to redact was found.", "没有发现需要脱敏的内容。"),
    ...texts ? [say(`Not found, so check the spelling: ${texts}.`, `未找到以下文本，请检查拼写：${texts}。`)] : []
  ] : kinds ? [say(`These turns hold what looks like secrets: ${kinds}.`, `这些轮次中有疑似密钥的内容：${kinds}。`)] : [];
}

// src/client/data/store.ts
var import_react = require("react"), Store = class {
  constructor(value) {
    this.value = value;
  }
  value;
  listeners = /* @__PURE__ */ new Set();
  get = () => this.value;
  subscribe = (listener) => (this.listeners.add(listener), () => this.listeners.delete(listener));
  set = (value) => {
    this.value = value;
    for (let listener of this.listeners) listener();
  };
};
function useStore(store) {
  return (0, import_react.useSyncExternalStore)(store.subscribe, store.get);
}
var kept = /* @__PURE__ */ new Map();
function useKept(key, initial) {
  kept.has(key) || kept.set(key, new Store(initial));
  let store = kept.get(key);
  return [useStore(store), store.set];
}

// src/client/host/context.ts
function attempt(what, step) {
  try {
    return step();
  } catch (error) {
    console.warn(`dsh-context-clip: ${what} is unavailable on this host.`, error);
    return;
  }
}
function withServices(ctx, names, use) {
  let what = names.join(", ");
  attempt(what, () => ctx.inject(names, (inner) => {
    attempt(what, () => use(inner));
  }));
}

// src/client/words/blocks.ts
function blockWords(say) {
  return {
    noBlocks: say(
      "Nothing is offloaded. Select turns under Turns, then press Offload.",
      "还没有卸载任何内容。在“轮次”中选择轮次，然后点击“卸载”。"
    ),
    blocksHint: say("Click a block to read it. Right-click for more.", "点击卸载块阅读原文，右键查看更多操作。"),
    authors: {
      user: say("by you", "由你卸载"),
      model: say("by the AI", "由 AI 卸载"),
      auto: say("automatic", "自动卸载")
    },
    merged: say("Merged", "已合并"),
    dropped: say("Dropped", "已丢弃"),
    partlyCompacted: say("Partly compacted", "部分压缩"),
    blockMenu: (id) => say(`Actions for block ${id}`, `卸载块 ${id} 的操作`),
    read: say("Read the original", "阅读原文"),
    rename: say("Rename", "重命名"),
    locate: say("Locate in chat", "在对话中定位"),
    merge: say("Merge with the previous", "与上一块合并"),
    unmerge: say("Unmerge", "取消合并"),
    restoreAll: say("Restore all", "全部恢复"),
    restoreAllHelp: say(
      "The model is sent every offloaded turn in full again.",
      "所有已卸载的轮次将重新完整地发给模型。"
    ),
    cannotLocate: say(
      "Could not scroll to the block. Load older messages at the top of the chat.",
      "无法滚动到该卸载块，请在对话顶部加载更早的消息。"
    ),
    digestIntro: say("The model is sent this in its place:", "模型收到的是以下内容："),
    tooLarge: say(
      "It is too large to restore at once on this model. Restore some of its turns or steps.",
      "在当前模型上无法一次全部恢复，请恢复其中部分轮次或步骤。"
    ),
    compactedIntro: say(
      "DSH's summary has taken this block's place. It can be read, but not restored.",
      "DSH 的压缩摘要已取代此卸载块。它仍可阅读，但无法恢复。"
    ),
    previous: say("Previous", "上一页"),
    next: say("Next", "下一页"),
    page: (page, pages) => say(`Page ${page} of ${pages}`, `第 ${page} 页，共 ${pages} 页`),
    continued: say("continued", "续"),
    kinds: {
      prompt: say("You", "你"),
      context: say("Context", "上下文"),
      reasoning: say("Reasoning", "思考"),
      answer: say("Answer", "回答"),
      call: say("Call", "调用"),
      result: say("Result", "结果"),
      error: say("Error", "错误"),
      attachment: say("Attachment", "附件")
    },
    markdown: {
      code: {
        copyLabel: say("Copy", "复制"),
        copiedLabel: say("Copied", "已复制"),
        toolbarLabels: {
          codeLabel: say("Code", "代码"),
          wrapLabel: say("Wrap lines", "自动换行"),
          unwrapLabel: say("Do not wrap lines", "取消换行")
        }
      },
      footnotes: say("Footnotes", "脚注")
    },
    notices: {
      auto: (spans, size) => say(
        `Automatic mode offloaded ${count(spans, "block")}, about ${formatTokens(size)} tokens.`,
        `已自动卸载 ${spans} 块，约 ${formatTokens(size)} token。`
      ),
      ask: (candidates) => say(
        `You asked the AI to judge ${count(candidates, "candidate")} for offloading.`,
        `你已请 AI 判断 ${candidates} 项候选是否可以卸载。`
      ),
      record: (title, range) => say(`Turns ${range} of “${title}” were quoted here.`, `此处引用了“${title}”的第 ${range} 轮。`),
      moved: (folder) => say(`The model was told that the folder is now ${folder}.`, `已告知模型工作目录改为 ${folder}。`),
      refold: (blocks) => say(
        `The request was over the model's window, so earlier work was offloaded: ${blocks.join(", ")}.`,
        `请求超出了模型的窗口，较早的工作已被卸载：${blocks.join("、")}。`
      )
    }
  };
}

// src/client/words/short-range.ts
var MAX_CLAUSES = 6;
function shortRange(turns) {
  let clauses = formatRange(turns).split(",");
  return (clauses.length > MAX_CLAUSES ? [...clauses.slice(0, MAX_CLAUSES - 2), "…", clauses.at(-1)] : clauses).join(", ");
}

// src/client/words/common.ts
function commonWords(say) {
  let untitled = say("Untitled", "未命名"), time = (at) => new Date(at).toLocaleString(say("en", "zh"), { dateStyle: "medium", timeStyle: "short" });
  return {
    product: say("Context clip", "上下文剪切"),
    tab: say("Context", "上下文"),
    tokens: (size) => say(`${formatTokens(size)} tokens`, `${formatTokens(size)} token`),
    turn: (turn) => say(`Turn ${turn}`, `第 ${turn} 轮`),
    turns: (list) => say(`${list.length === 1 ? "turn" : "turns"} ${shortRange(list)}`, `第 ${shortRange(list)} 轮`),
    step: (step) => say(`Step ${step}`, `第 ${step} 步`),
    status: {
      sent: say("Sent", "发送"),
      offloaded: say("Offloaded", "已卸载"),
      compacted: say("Compacted", "已压缩"),
      deleted: say("Deleted", "已删除"),
      running: say("Running", "进行中")
    },
    offload: say("Offload", "卸载"),
    offloadHelp: say(
      "Send the model a short work log in place of the steps. Your words stay, and the chat still shows it all.",
      "用简短的工作记录代替这些步骤发给模型。你说的话会保留，对话中仍显示原文。"
    ),
    restore: say("Restore", "恢复"),
    clip: say("Clip", "剪切"),
    clipHelp: say(
      "Take these turns to another session. This one stays as it is.",
      "把这些轮次带到其他会话，当前会话保持不变。"
    ),
    undo: say("Undo", "撤销"),
    would: (kind, what) => ({
      offload: say(`Offload ${what}:`, `卸载${what}：`),
      drop: say(`Drop ${what}:`, `丢弃${what}：`),
      restore: say(`Restore ${what}:`, `恢复${what}：`)
    })[kind],
    preview: say("Preview", "预览"),
    loading: say("Loading…", "加载中…"),
    running: say("Running…", "执行中…"),
    retry: say("Try again", "重试"),
    close: say("Close", "关闭"),
    cancel: say("Cancel", "取消"),
    save: say("Save", "保存"),
    clear: say("Clear", "清除"),
    copy: say("Copy", "复制"),
    showAll: say("Show all", "展开全部"),
    showLess: say("Show less", "收起"),
    time,
    sessionName: ({ title, running, updatedAt }) => `${title || untitled} · ${running ? say("Running", "进行中") : time(updatedAt)}`,
    crashed: say(
      "Context clip could not draw this. Its commands, /offload, /restore and /klip, still work.",
      "上下文剪切无法显示此处内容。/offload、/restore 和 /klip 命令仍可使用。"
    ),
    unreachable: say("DSH does not answer. Check that it is running.", "DSH 没有响应，请确认它正在运行。"),
    badAnswer: (status) => status === 401 ? say(
      "Your login has ended. Open the address that DSH printed when it started.",
      "登录已失效，请打开 DSH 启动时输出的地址。"
    ) : say(
      `Context clip does not answer (HTTP ${status}). Check on the Plugins page that it is on, then reload.`,
      `上下文剪切没有响应（HTTP ${status}）。请在插件页确认它已启用，然后刷新页面。`
    ),
    unsure: say(
      "It may have been done all the same. The page shows how things stand once DSH answers.",
      "操作也可能已经完成。DSH 恢复响应后，页面会显示实际状态。"
    ),
    cannotOpen: say(
      "Could not open the session. Look for it in the sidebar; it may have been deleted.",
      "无法打开该会话。请在侧边栏中查找，它也可能已被删除。"
    ),
    archived: say(
      "That session is archived. Show archived sessions in the sidebar, and unarchive it to open it.",
      "该会话已归档。请在侧边栏中显示已归档的会话，取消归档后再打开。"
    )
  };
}

// src/client/words/dialogs.ts
function dialogWords(say) {
  return {
    scopes: {
      label: say("Shortcuts", "快捷范围"),
      only: say("This turn", "仅本轮"),
      upTo: say("Up to here", "到本轮为止"),
      from: say("From here", "从本轮开始")
    },
    title: say("Title", "标题"),
    optional: say("Optional", "可选"),
    leaves: say("The model is left", "留给模型"),
    depths: { log: say("A work log", "工作记录"), dropped: say("Only a marker", "仅一个标记") },
    drop: say("Drop", "丢弃"),
    dropHelp: say(
      "For a detour that led nowhere: the model keeps only a marker and your note. It can be restored.",
      "适用于走错的弯路：模型只保留一个标记和你的附注，之后仍可恢复。"
    ),
    note: say("Note for the model", "给模型的附注"),
    noteExample: say("Optional, such as “That approach failed”", "可选，如“这个方案行不通”"),
    clipTitle: say("Clip turns", "剪切轮次"),
    clipAndOpen: say("Clip and open", "剪切并打开"),
    clipSize: ({ into, turns, tokens, sourceTokens }) => {
      let [what, size, source] = [nameTurns(say, turns), formatTokens(tokens), formatTokens(sourceTokens)];
      return into ? say(`The record of ${what} adds ${size} tokens there.`, `${what}的记录会在那里增加 ${size} token。`) : say(
        `The new session holds ${what}: ${size} tokens, against ${source} here.`,
        `新会话包含${what}，共 ${size} token；当前会话为 ${source} token。`
      );
    },
    clipped: ({ into, turns, title }) => say(
      `Clipped ${nameTurns(say, turns)} into “${into?.title ?? title}”.`,
      `已将${nameTurns(say, turns)}剪到“${into?.title ?? title}”。`
    ),
    openClip: say("Open the session", "打开该会话"),
    destination: say("Put them in", "放入"),
    newSession: say("A new session", "新会话"),
    newSessionIn: (workspace) => say(`A new session in ${workspace}`, `${workspace} 中的新会话`),
    intoSessions: say("An existing session, as a quoted record", "已有会话（作为引用记录）"),
    work: say("Their work comes", "工作内容"),
    forms: {
      same: say("As it is here", "保持现状"),
      full: say("All in full", "全部用原文"),
      lean: say("All as work logs", "全部用工作记录")
    },
    redact: say("Redact secrets", "对密钥脱敏"),
    redactTexts: say("Other texts to redact, one a line", "其他要脱敏的文字，每行一个"),
    exportTitle: say("Export", "导出"),
    exportBlock: (id) => say(`Export block ${id}`, `导出卸载块 ${id}`),
    detail: say("Content", "内容"),
    details: {
      talk: say("The talk", "仅对话"),
      log: say("With work logs", "含工作记录"),
      all: say("Everything", "全部")
    },
    format: say("Format", "格式"),
    download: say("Download", "下载"),
    copied: say("Copied to the clipboard.", "已复制到剪贴板。"),
    downloaded: (filename) => say(`Exported as ${filename}.`, `已导出为 ${filename}。`),
    cannotCopy: say("The browser refused to copy. Download it instead.", "浏览器拒绝了复制，请改用下载。")
  };
}

// src/client/words/savings.ts
function savingWords(say) {
  return {
    suggestion: (size, turns) => say(
      `About ${formatTokens(size)} tokens can go, from ${turns}.`,
      `${turns}可卸载约 ${formatTokens(size)} token。`
    ),
    cutNow: say("Cut now", "立即卸载"),
    dismiss: say("Dismiss", "忽略"),
    chart: say("Prompt size per request", "每次请求的提示词大小"),
    series: { cut: say("With Context clip", "使用上下文剪切"), uncut: say("Without", "不使用") },
    request: (request, turn) => say(`Request ${request}, turn ${turn}`, `第 ${request} 次请求，第 ${turn} 轮`),
    automaticCuts: say("Automatic cuts", "自动卸载记录"),
    undone: say("Undone", "已撤销"),
    cutSummary: (turn, blocks, size) => say(
      `Turn ${turn}: ${count(blocks, "block")}, ${formatTokens(size)} tokens freed`,
      `第 ${turn} 轮：${blocks} 块，释放 ${formatTokens(size)} token`
    ),
    replaying: say("Replaying this session through automatic mode…", "正在用自动模式回放此会话…"),
    evidence: say("What Auto would have saved", "自动模式能节省多少"),
    evidenceHelp: (sessions) => say(
      `Replays your ${sessions} newest sessions on this machine. No model is called and nothing is changed.`,
      `在本机回放最近 ${sessions} 个会话，不调用模型，也不做任何修改。`
    ),
    estimate: say("Work it out", "估算"),
    replayed: (done, of) => say(`Replaying session ${done + 1} of ${of}…`, `正在回放第 ${done + 1} 个会话，共 ${of} 个…`),
    unread: (sessions) => say(`${count(sessions, "session")} could not be read.`, `有 ${sessions} 个会话无法读取。`)
  };
}

// src/client/words/settings.ts
function settingWords(say) {
  return {
    mode: say("Mode", "模式"),
    modeForAll: say("Mode, for all sessions", "模式（适用于所有会话）"),
    modes: {
      manual: say("Manual", "手动"),
      suggest: say("Suggest", "建议"),
      auto: say("Auto", "自动")
    },
    modeHelp: {
      manual: say("Nothing is cut unless you or the AI ask for it.", "只有你或 AI 要求时才卸载。"),
      suggest: say(
        "A banner above the composer offers a cut when one is due.",
        "时机合适时，在输入框上方给出卸载建议。"
      ),
      auto: say(
        "Finished work is offloaded when a cut is due. Each cut can be undone.",
        "时机合适时自动卸载已完成的工作，每次都可撤销。"
      )
    },
    moreSettings: say("When to cut, what to protect, prices", "卸载时机、保护内容与价格"),
    timing: say("Timing", "时机"),
    timings: {
      payback: say("When it pays", "划算时"),
      cooldown: say("By cooldown", "按冷却")
    },
    timingHelp: {
      payback: say("Cuts when the saving outweighs the cost of caching again.", "节省超过重新缓存的成本时才卸载。"),
      cooldown: say("Cuts when enough turns have passed and enough can go.", "间隔轮数足够且可卸载量足够时卸载。")
    },
    settings: {
      targetTokens: {
        label: say("Target size, in tokens", "目标大小（token）"),
        help: say(
          "Requests are kept under this size, even where a cut does not pay.",
          "即使不划算，也让请求保持在此大小以内。"
        )
      },
      keepTurns: {
        label: say("Turns to keep", "保留轮数"),
        help: say(
          "This many of the latest turns stay whole. The new one counts.",
          "最近这几轮保持完整，新的一轮也计算在内。"
        )
      },
      cooldownTurns: {
        label: say("Cooldown, in turns", "冷却轮数"),
        help: say(
          "The wait between cuts by cooldown, and after a dismissed suggestion.",
          "按冷却卸载的间隔，也是忽略建议后再次提示的间隔。"
        )
      },
      minTokens: {
        label: say("Smallest cut, in tokens", "最小卸载量（token）"),
        help: say("No cut is made until this much can go.", "可卸载量达到此值才卸载。")
      },
      protectPhrases: {
        label: say("Protected phrases", "保护词"),
        help: say(
          "A prompt that holds one keeps its answer whole, and its steps if they are small. One a line.",
          "提问中含有这些词时，其回答保持完整；步骤较少时也一并保留。每行一个。"
        )
      },
      protectTools: {
        label: say("Protected tools", "受保护的工具"),
        help: say(
          "Steps that call one are never cut automatically. One a line; * stands for any text.",
          "调用这些工具的步骤不会被自动卸载。每行一个，* 代表任意文字。"
        )
      }
    },
    off: say("Off", "关闭"),
    prices: say("Your own prices", "自定义价格"),
    pricesHelp: say(
      "US dollars per million prompt tokens. They take the place of the prices in DSH's catalog.",
      "每百万输入 token 的美元价格，会取代 DSH 内置目录中的价格。"
    ),
    priceInUse: (route, { hit, miss }) => say(
      `The open session is on ${route}: $${hit} a cache hit, $${miss} a miss.`,
      `当前会话使用 ${route}：缓存命中 $${hit}，未命中 $${miss}。`
    ),
    priceUnknown: (route) => say(`The open session is on ${route}, which has no known price.`, `当前会话使用 ${route}，其价格未知。`),
    model: say("Model id", "模型 ID"),
    newModel: say("New model", "新模型"),
    otherModels: say("Models with no other price", "没有其他价格的模型"),
    priceKinds: { hit: say("Cache hit", "缓存命中"), miss: say("Cache miss", "缓存未命中") },
    addModel: say("Add", "添加"),
    removeModel: (model) => say(`Remove ${model}`, `移除 ${model}`),
    session: say("Session", "会话"),
    subagent: say("Subagent", "子代理"),
    noSessions: say(
      "No sessions yet. Start a conversation, then come back.",
      "还没有会话。先开始一段对话，再回到这里。"
    )
  };
}

// src/client/words/turns.ts
function turnWords(say) {
  let prompt = say("Prompt", "提问"), answer = say("Answer", "回答"), context = say("Context", "上下文"), pinned = say("Pinned", "已固定");
  return {
    nextRequest: say("in the next request", "将随下次请求发送"),
    ofWindow: (size) => say(`window ${formatTokens(size)}`, `窗口 ${formatTokens(size)}`),
    map: say("Map of the context", "上下文分布"),
    legend: { sent: say("Sent", "发送"), protected: say("Protected", "受保护"), offloaded: say("Offloaded", "已卸载") },
    fixed: say("System prompt, tools and summaries", "系统提示词、工具和压缩摘要"),
    views: say("Views", "视图"),
    panes: {
      turns: say("Turns", "轮次"),
      candidates: say("Candidates", "候选"),
      blocks: say("Blocks", "卸载块"),
      history: say("Savings", "节省")
    },
    readOnly: say("This session can be read, but not changed.", "此会话只能阅读，不能修改。"),
    noTurns: say(
      "No turns yet. Send a message in the chat, and it shows up here.",
      "还没有对话。在对话中发送消息后，它会显示在这里。"
    ),
    range: say("Range of turns", "轮次范围"),
    rangeExample: say("Turns, such as 1..3, 7", "轮次范围，如 1..3, 7"),
    selectAll: say("Select all", "全选"),
    selectHint: say(
      "Click turns or type a range; open a turn to pick its steps. Every cut can be undone.",
      "点击选择轮次或输入范围，展开轮次可选择步骤。每次卸载都可撤销。"
    ),
    oneTurnAtATime: say("Steps are restored one turn at a time.", "一次只能恢复同一轮中的步骤。"),
    largestFirst: say("Largest first", "从大到小"),
    noPrompt: say("(no prompt)", "（无提问）"),
    stepCount: (steps) => say(count(steps, "step"), `${steps} 步`),
    makeUp: {
      prompt,
      reasoning: say("Reasoning", "思考"),
      answer,
      calls: say("Calls", "调用"),
      results: say("Results", "结果"),
      other: say("Other", "其他")
    },
    stepKinds: { prompt, answer, context },
    stays: { standing: say("Stays", "始终保留"), running: say("Running", "进行中"), pinned },
    failed: say("Failed", "失败"),
    partlyOffloaded: say("Partly offloaded", "部分卸载"),
    sizes: (recorded, sent) => say(
      `${formatTokens(recorded)} tokens as recorded, ${formatTokens(sent)} sent now`,
      `原文 ${formatTokens(recorded)} token，当前发送 ${formatTokens(sent)}`
    ),
    pin: say("Pin", "固定"),
    unpin: say("Unpin", "取消固定"),
    pinHelp: say("Pinned turns are never offloaded.", "固定的轮次不会被卸载。"),
    moreActions: say("More actions", "更多操作"),
    withNote: say("Offload with a note…", "卸载并附注…"),
    dropMenu: say("Drop…", "丢弃…"),
    exportMenu: say("Export…", "导出…"),
    search: say("Search all turns", "搜索全部轮次"),
    noHits: say(
      "No turn matches. Try fewer words, or a name as it is written.",
      "没有匹配的轮次。请减少关键词，或按原样输入名称。"
    ),
    matching: (turns) => say(`${count(turns, "turn")} found`, `找到 ${turns} 轮`),
    moreHits: say("More matches in this turn", "本轮的更多匹配"),
    requestTitle: say("The next request", "下一次请求"),
    requestHelp: (size) => say(
      `${formatTokens(size)} tokens, in the order in which they are sent. Your next prompt comes last.`,
      `共 ${formatTokens(size)} token，按发送顺序排列。你的下一条提问排在最后。`
    ),
    showBreak: say("Go to where the cache ends", "跳到缓存结束的位置"),
    tools: say("Tools", "工具"),
    toolsPreview: say("The schemas of all tools", "所有工具的定义"),
    messageKinds: {
      system: say("System", "系统"),
      prompt,
      reply: say("Reply", "回复"),
      result: say("Result", "结果"),
      digest: say("Digest", "摘要"),
      summary: say("Summary", "压缩摘要"),
      context
    },
    cacheBreak: ({ cachedTokens, reason }) => {
      let cached = formatTokens(cachedTokens);
      return {
        cold: say("Nothing is cached: all of it is read anew", "没有缓存：全部需要重新读取"),
        changed: say(`The cache breaks here, after ${cached} tokens`, `缓存在此中断，之前有 ${cached} token`),
        new: say(`Cached up to here: ${cached} tokens`, `缓存到此为止：${cached} token`)
      }[reason];
    },
    noCandidates: say(
      "Nothing is left to cut. Finished turns show up here as the conversation goes on.",
      "没有可卸载的内容。随着对话继续，已完成的轮次会显示在这里。"
    ),
    marks: { cut: say("Offload", "卸载"), keep: say("Keep", "保留"), ask: say("Ask the AI", "问 AI") },
    marksHint: say(
      "Mark what to offload, what to keep and what the AI should judge, then apply all at once.",
      "标记要卸载、保留或交给 AI 判断的内容，然后一次应用。"
    ),
    markSafe: say("Mark all without a reason to keep", "标记所有无保留理由的候选"),
    marked: (cut, keep, ask) => say(
      `${cut} to offload, ${keep} to keep, ${ask} to ask about`,
      `卸载 ${cut} 项，保留 ${keep} 项，问 AI ${ask} 项`
    ),
    apply: say("Apply", "应用"),
    asked: (candidates) => say(
      `The AI will judge ${count(candidates, "candidate")} with your next message.`,
      `AI 会在你发送下一条消息时判断这 ${candidates} 项候选。`
    ),
    reasons: {
      large: say("Large", "较大"),
      "tool-output": say("Mostly tool output", "多为工具输出"),
      old: say("Old", "较早"),
      recent: say("Recent", "较新"),
      small: say("Small", "较小"),
      pinned,
      remembered: say("To remember", "要求记住"),
      restored: say("Restored", "已恢复")
    }
  };
}

// src/client/words/words.ts
function wordsIn(language2) {
  let say = sayIn(language2);
  return {
    language: language2,
    say,
    ...commonWords(say),
    ...turnWords(say),
    ...blockWords(say),
    ...dialogWords(say),
    ...savingWords(say),
    ...settingWords(say)
  };
}

// src/client/words/language.ts
var WORDS = { en: wordsIn("en"), zh: wordsIn("zh") }, hostLanguage, language = new Store(languageOf(navigator.language));
function connectLanguage(ctx) {
  withServices(ctx, ["locale"], (inner) => {
    let { locale } = inner, read = () => locale.resolveText({ en: "en", zh: "zh" });
    language.set(read()), hostLanguage = read, inner.effect(() => locale.subscribe(() => language.set(read())));
  });
}
function currentWords() {
  return WORDS[hostLanguage?.() ?? language.get()];
}
function useWords() {
  return WORDS[useStore(language)];
}

// src/client/host/navigate.ts
var ROW_START_PX = 40, services, onLeave = /* @__PURE__ */ new Set();
function connectNavigation(ctx) {
  withServices(
    ctx,
    ["sessions", "uiWorkspace", "workspaces"],
    (inner) => inner.effect(() => (services = inner, () => {
      services = void 0;
    }))
  );
}
function shownSessionId() {
  return document.querySelector("[data-conversation-session]")?.dataset.conversationSession;
}
async function openSession(sessionId) {
  if (services?.workspaces.list.getSnapshot().archivedSessionIds.includes(sessionId))
    throw new Error(currentWords().archived);
  try {
    shownSessionId() !== sessionId && services.uiWorkspace.openSession(sessionId);
  } catch {
    try {
      await services.sessions.refresh(), services.uiWorkspace.openSession(sessionId);
    } catch (cause) {
      throw new Error(currentWords().cannotOpen, { cause });
    }
  }
  for (let close of onLeave) close();
}
function closeOnLeaving(close) {
  return onLeave.add(close), () => onLeave.delete(close);
}
async function loadThrough(sessionId, seq) {
  await services?.sessions.binding(sessionId)?.session.loadThrough(seq);
}
function isRunning(sessionId) {
  return services?.sessions.binding(sessionId)?.session.getSnapshot().running ?? !1;
}
function isInView(row) {
  let frame = row.closest("[data-conversation-scroll]");
  if (!frame || !row.checkVisibility()) return !1;
  let { top } = row.getBoundingClientRect(), floor = frame.querySelector("[data-composer-seat]")?.getBoundingClientRect().top ?? innerHeight;
  return top >= frame.getBoundingClientRect().top && top + ROW_START_PX <= floor;
}

// src/client/host/locate.ts
var PATIENCE_MS = 2e4, STEP_MS = 50, SETTLED_STEPS = 6;
async function locateBlock(sessionId, block) {
  await openSession(sessionId);
  let search = new AbortController(), { signal } = search;
  for (let type of ["wheel", "pointerdown"])
    addEventListener(type, ({ isTrusted }) => isTrusted && search.abort(), { capture: !0, passive: !0, signal });
  let deadline = performance.now() + PATIENCE_MS;
  try {
    for (let settled = 0; settled < SETTLED_STEPS; ) {
      if (performance.now() > deadline) throw new Error(currentWords().cannotLocate);
      await new Promise((resolve) => setTimeout(resolve, STEP_MS));
      let row = await rowOf(sessionId, block);
      if (signal.aborted) return;
      settled = row && isInView(row) ? settled + 1 : 0, row && settled === 0 && scrollTo(row);
    }
  } finally {
    search.abort();
  }
}
async function rowOf(sessionId, { id, turns, firstSeq }) {
  let chat = document.querySelector(`[data-conversation-session="${CSS.escape(sessionId)}"]`);
  return chat ? (document.querySelector('[data-conversation-tabs] [role="tab"]:first-of-type[aria-selected="false"]')?.click(), await loadThrough(sessionId, firstSeq), [`[data-context-clip-card="${CSS.escape(id)}"]`, `[data-chat-turn="${turns[0]}"]`].flatMap((selector) => [...chat.querySelectorAll(selector)]).find((row) => row.checkVisibility())) : void 0;
}
function scrollTo(row) {
  row.dispatchEvent(new WheelEvent("wheel", { bubbles: !0 })), row.scrollIntoView({ block: "center" });
}

// src/client/ui/second-click.ts
var lastClick, ignored;
function watchClicks() {
  let onClick = (event) => {
    event.detail === 0 ? event.isTrusted && (lastClick = void 0) : ignored && performance.now() < ignored.until && distance(event, ignored.click) <= 5 ? (event.preventDefault(), event.stopImmediatePropagation()) : [lastClick, ignored] = [event, void 0];
  }, onInput = () => {
    ignored = void 0;
  }, watching = new AbortController();
  return addEventListener("click", onClick, { capture: !0, signal: watching.signal }), addEventListener("input", onInput, { capture: !0, signal: watching.signal }), () => watching.abort();
}
function ignoreSecondClick(action) {
  let spot = lastClick && { click: lastClick, until: Number.POSITIVE_INFINITY };
  return ignored = spot, action.finally(() => {
    spot && (spot.until = performance.now() + 1e3);
  });
}
function distance(a, b) {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

// src/client/data/http.ts
var Refused = class extends Error {
};
function get(route, sessionId, input, signal) {
  return call(route, { ...sessionId && { sessionId }, ...input }, { cache: "no-store", signal });
}
function post(route, sessionId, input, { signal, key } = {}) {
  let headers = { "content-type": "application/json", ...key && { "idempotency-key": key } };
  return call(route, {}, { method: "POST", headers, body: JSON.stringify({ sessionId, ...input }), signal });
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
async function call(route, query, init) {
  let words = currentWords(), search = new URLSearchParams({ ...query, lang: words.language }), response = await fetch(`api/context-clip/${route}?${search}`, init).catch((cause) => {
    throw new Error(words.unreachable, { cause });
  }), body = await response.json().catch(() => {
  });
  if (response.ok && body) return body;
  let refusal = body?.error?.message;
  throw refusal ? new Refused(refusal) : new Error(words.badAnswer(response.status));
}

// node_modules/@tanstack/react-query/build/modern/IsRestoringProvider.js
var React = __toESM(require("react"), 1), IsRestoringContext = React.createContext(!1), useIsRestoring = () => React.useContext(IsRestoringContext), IsRestoringProvider = IsRestoringContext.Provider;

// node_modules/@tanstack/react-query/build/modern/QueryClientProvider.js
var React2 = __toESM(require("react"), 1), import_jsx_runtime = require("react/jsx-runtime"), QueryClientContext = React2.createContext(void 0), useQueryClient = (queryClient) => {
  let client2 = React2.useContext(QueryClientContext);
  if (queryClient) return queryClient;
  if (!client2) throw new Error("No QueryClient set, use QueryClientProvider to set one");
  return client2;
};

// node_modules/@tanstack/react-query/build/modern/QueryErrorResetBoundary.js
var React3 = __toESM(require("react"), 1), import_jsx_runtime2 = require("react/jsx-runtime");
function createValue() {
  let isReset = !1;
  return {
    /**
    * Clears the reset state, so queries know not to try again until the boundary is reset again.
    */
    clearReset: () => {
      isReset = !1;
    },
    /**
    * Resets any query errors within the boundary, so queries know they can try again.
    */
    reset: () => {
      isReset = !0;
    },
    /**
    * Returns whether the boundary has been reset and not yet cleared.
    * @returns `true` if the boundary has been reset and not yet cleared.
    */
    isReset: () => isReset
  };
}
var QueryErrorResetBoundaryContext = React3.createContext(createValue()), useQueryErrorResetBoundary = () => React3.useContext(QueryErrorResetBoundaryContext);

// node_modules/@tanstack/query-core/build/modern/subscribable.js
var Subscribable = class {
  constructor() {
    this.listeners = /* @__PURE__ */ new Set(), this.subscribe = this.subscribe.bind(this);
  }
  /**
  * Registers a listener to be called on every update this object notifies about. Returns a function
  * that removes the listener again — call it to stop listening. The base class never drops a listener
  * on its own, though some subclasses clear all of theirs in `destroy()`.
  * @param listener - Called on each update, with whatever the subclass passes to its subscribers.
  * @returns A function that removes the listener.
  * @example
  * ```ts
  * const unsubscribe = subscribable.subscribe(() => {
  *   // react to the update
  * })
  *
  * unsubscribe()
  * ```
  */
  subscribe(listener) {
    return this.listeners.add(listener), this.onSubscribe(), () => {
      this.listeners.delete(listener), this.onUnsubscribe();
    };
  }
  /**
  * Returns `true` while at least one listener is registered, `false` once they have all unsubscribed.
  * @returns `true` if at least one listener is registered.
  */
  hasListeners() {
    return this.listeners.size > 0;
  }
  /**
  * Called after a listener is added. Does nothing here; subclasses override it, e.g. to start
  * tracking what they observe once the first listener subscribes.
  */
  onSubscribe() {
  }
  /**
  * Called after a listener is removed. Does nothing here; subclasses override it, e.g. to clean up
  * once the last listener unsubscribes.
  */
  onUnsubscribe() {
  }
};

// node_modules/@tanstack/query-core/build/modern/focusManager.js
var FocusManager = class extends Subscribable {
  #focused;
  #cleanup;
  #setup;
  constructor() {
    super(), this.#setup = (onFocus) => {
      if (typeof window < "u" && window.addEventListener) {
        let listener = () => onFocus();
        return window.addEventListener("visibilitychange", listener, !1), () => {
          window.removeEventListener("visibilitychange", listener);
        };
      }
    };
  }
  onSubscribe() {
    this.#cleanup || this.setEventListener(this.#setup);
  }
  onUnsubscribe() {
    this.hasListeners() || (this.#cleanup?.(), this.#cleanup = void 0);
  }
  /**
  * `setEventListener` can be used to set a custom event listener that will
  * be used to determine the focus state. The provided `setup` function
  * receives a `setFocused` callback: call it with a `boolean` to manually
  * set the focus state, or with no arguments to re-evaluate the current
  * focus state and notify subscribers.
  * @param setup - Receives the `setFocused` callback, registers the event listener, and may return
  * a cleanup function that is called when the listener is replaced or no longer needed.
  * @example
  * ```ts
  * import { focusManager } from '@tanstack/query-core'
  *
  * focusManager.setEventListener((handleFocus) => {
  *   const listener = () => handleFocus()
  *   // Listen to visibilitychange
  *   if (typeof window !== 'undefined' && window.addEventListener) {
  *     window.addEventListener('visibilitychange', listener, false)
  *   }
  *
  *   return () => {
  *     // Be sure to unsubscribe if a new handler is set
  *     window.removeEventListener('visibilitychange', listener)
  *   }
  * })
  * ```
  */
  setEventListener(setup) {
    this.#setup = setup, this.#cleanup?.(), this.#cleanup = setup((focused) => {
      typeof focused == "boolean" ? this.setFocused(focused) : this.onFocus();
    });
  }
  /**
  * `setFocused` can be used to manually set the focus state. Set `undefined`
  * to fall back to the default focus check.
  * @param focused - The focus state, or `undefined` to use the default focus check.
  * @example
  * ```ts
  * import { focusManager } from '@tanstack/query-core'
  *
  * // Set focused
  * focusManager.setFocused(true)
  *
  * // Set unfocused
  * focusManager.setFocused(false)
  *
  * // Fallback to the default focus check
  * focusManager.setFocused(undefined)
  * ```
  */
  setFocused(focused) {
    this.#focused !== focused && (this.#focused = focused, this.onFocus());
  }
  /**
  * `onFocus` notifies all subscribed listeners with the current focus state.
  */
  onFocus() {
    let isFocused = this.isFocused();
    this.listeners.forEach((listener) => {
      listener(isFocused);
    });
  }
  /**
  * `isFocused` can be used to get the current focus state.
  * @returns The focus state set with `setFocused`, or otherwise whether the document is visible.
  */
  isFocused() {
    return typeof this.#focused == "boolean" ? this.#focused : globalThis.document?.visibilityState !== "hidden";
  }
}, focusManager = new FocusManager();

// node_modules/@tanstack/query-core/build/modern/timeoutManager.js
var defaultTimeoutProvider = {
  setTimeout: (callback, delay) => setTimeout(callback, delay),
  clearTimeout: (timeoutId) => clearTimeout(timeoutId),
  setInterval: (callback, delay) => setInterval(callback, delay),
  clearInterval: (intervalId) => clearInterval(intervalId)
}, TimeoutManager = class {
  #provider = defaultTimeoutProvider;
  #providerCalled = !1;
  /**
  * `setTimeoutProvider` can be used to set a custom implementation of the
  * `setTimeout`, `clearTimeout`, `setInterval`, `clearInterval` functions,
  * called a `TimeoutProvider`.
  *
  * This may be useful if you notice event loop performance issues with
  * thousands of queries. A custom TimeoutProvider could also support timer
  * delays longer than the global `setTimeout` maximum delay value of about
  * 24 days.
  *
  * It is important to call `setTimeoutProvider` before creating a
  * QueryClient or queries, so that the same provider is used consistently
  * for all timers in the application, since different TimeoutProviders
  * cannot cancel each others' timers.
  * @param provider - The `TimeoutProvider` to use for all timers from now on.
  * @example
  * ```ts
  * import { timeoutManager, QueryClient } from '@tanstack/query-core'
  * import { CustomTimeoutProvider } from './CustomTimeoutProvider'
  *
  * timeoutManager.setTimeoutProvider(new CustomTimeoutProvider())
  *
  * export const queryClient = new QueryClient()
  * ```
  */
  setTimeoutProvider(provider) {
    this.#provider = provider;
  }
  /**
  * `setTimeout` schedules a callback to run after approximately `delay`
  * milliseconds, like the global `setTimeout` function. The callback can be
  * canceled with `clearTimeout`.
  *
  * It returns a timer ID, which may be a number or an object that can be
  * coerced to a number via `Symbol.toPrimitive`.
  * @param callback - The function to call when the timeout elapses.
  * @param delay - The time to wait before calling `callback`, in milliseconds.
  * @returns The timer ID, to pass to {@link TimeoutManager#clearTimeout}.
  * @example
  * ```ts
  * import { timeoutManager } from '@tanstack/query-core'
  *
  * const timeoutId = timeoutManager.setTimeout(
  *   () => console.log('ran at:', new Date()),
  *   1000,
  * )
  *
  * const timeoutIdNumber: number = Number(timeoutId)
  * ```
  */
  setTimeout(callback, delay) {
    return this.#provider.setTimeout(callback, delay);
  }
  /**
  * `clearTimeout` cancels a timeout callback scheduled with `setTimeout`,
  * like the global `clearTimeout` function. It should be called with a
  * timer ID returned by `setTimeout`.
  * @param timeoutId - The timer ID returned by `setTimeout`, or `undefined`.
  * @example
  * ```ts
  * import { timeoutManager } from '@tanstack/query-core'
  *
  * const timeoutId = timeoutManager.setTimeout(
  *   () => console.log('ran at:', new Date()),
  *   1000,
  * )
  *
  * timeoutManager.clearTimeout(timeoutId)
  * ```
  */
  clearTimeout(timeoutId) {
    this.#provider.clearTimeout(timeoutId);
  }
  /**
  * `setInterval` schedules a callback to be called approximately every
  * `delay` milliseconds, like the global `setInterval` function.
  *
  * Like `setTimeout`, it returns a timer ID, which may be a number or an
  * object that can be coerced to a number via `Symbol.toPrimitive`.
  * @param callback - The function to call on every interval.
  * @param delay - The time between calls, in milliseconds.
  * @returns The timer ID, to pass to {@link TimeoutManager#clearInterval}.
  * @example
  * ```ts
  * import { timeoutManager } from '@tanstack/query-core'
  *
  * const intervalId = timeoutManager.setInterval(
  *   () => console.log('ran at:', new Date()),
  *   1000,
  * )
  * ```
  */
  setInterval(callback, delay) {
    return this.#provider.setInterval(callback, delay);
  }
  /**
  * `clearInterval` can be used to cancel an interval, like the global
  * `clearInterval` function. It should be called with an interval ID
  * returned by `setInterval`.
  * @param intervalId - The timer ID returned by `setInterval`, or `undefined`.
  * @example
  * ```ts
  * import { timeoutManager } from '@tanstack/query-core'
  *
  * const intervalId = timeoutManager.setInterval(
  *   () => console.log('ran at:', new Date()),
  *   1000,
  * )
  *
  * timeoutManager.clearInterval(intervalId)
  * ```
  */
  clearInterval(intervalId) {
    this.#provider.clearInterval(intervalId);
  }
}, timeoutManager = new TimeoutManager();
function systemSetTimeoutZero(callback) {
  setTimeout(callback, 0);
}

// node_modules/@tanstack/query-core/build/modern/utils.js
var isServer = typeof window > "u" || "Deno" in globalThis;
function noop() {
}
function functionalUpdate(updater, input) {
  return typeof updater == "function" ? updater(input) : updater;
}
function isValidTimeout(value) {
  return typeof value == "number" && value >= 0 && value !== 1 / 0;
}
function timeUntilStale(updatedAt, staleTime) {
  return Math.max(updatedAt + (staleTime || 0) - Date.now(), 0);
}
function resolveQueryValue(value, query) {
  return typeof value == "function" ? value(query) : value;
}
function matchQuery(filters, query) {
  let { type = "all", exact, fetchStatus, predicate, queryKey, stale } = filters;
  if (queryKey) {
    if (exact) {
      if (query.queryHash !== hashQueryKeyByOptions(queryKey, query.options)) return !1;
    } else if (!partialMatchKey(query.queryKey, queryKey)) return !1;
  }
  if (type !== "all") {
    let isActive = query.isActive();
    if (type === "active" && !isActive || type === "inactive" && isActive) return !1;
  }
  return !(typeof stale == "boolean" && query.isStale() !== stale || fetchStatus && fetchStatus !== query.state.fetchStatus || predicate && !predicate(query));
}
function matchMutation(filters, mutation) {
  let { exact, status, predicate, mutationKey } = filters;
  if (mutationKey) {
    if (!mutation.options.mutationKey) return !1;
    if (exact) {
      if (hashKey(mutation.options.mutationKey) !== hashKey(mutationKey)) return !1;
    } else if (!partialMatchKey(mutation.options.mutationKey, mutationKey)) return !1;
  }
  return !(status && mutation.state.status !== status || predicate && !predicate(mutation));
}
function hashQueryKeyByOptions(queryKey, options) {
  return (options?.queryKeyHashFn || hashKey)(queryKey);
}
function hashKey(queryKey) {
  return JSON.stringify(queryKey, (_, val) => isPlainObject(val) ? Object.keys(val).sort().reduce((result, key) => (result[key] = val[key], result), {}) : val);
}
function partialMatchKey(a, b) {
  if (a === b) return !0;
  if (typeof a != typeof b) return !1;
  if (a && b && typeof a == "object" && typeof b == "object") {
    if (Array.isArray(a) !== Array.isArray(b)) return !1;
    if (Array.isArray(a) && Array.isArray(b)) {
      if (b.length > a.length) return !1;
      for (let i = 0; i < b.length; i++) if (!partialMatchKey(a[i], b[i])) return !1;
      return !0;
    }
    let bKeys = Object.keys(b);
    for (let key of bKeys) if (!partialMatchKey(a[key], b[key])) return !1;
    return !0;
  }
  return !1;
}
var hasOwn = Object.prototype.hasOwnProperty;
function replaceEqualDeep(a, b, depth = 0) {
  if (a === b) return a;
  if (depth > 500) return b;
  let array = isPlainArray(a) && isPlainArray(b);
  if (!array && !(isPlainObject(a) && isPlainObject(b))) return b;
  let aSize = (array ? a : Object.keys(a)).length, bItems = array ? b : Object.keys(b), bSize = bItems.length, copy = array ? new Array(bSize) : {}, equalItems = 0;
  for (let i = 0; i < bSize; i++) {
    let key = array ? i : bItems[i], aItem = a[key], bItem = b[key];
    if (aItem === bItem) {
      copy[key] = aItem, (array ? i < aSize : hasOwn.call(a, key)) && equalItems++;
      continue;
    }
    if (aItem === null || bItem === null || typeof aItem != "object" || typeof bItem != "object") {
      copy[key] = bItem;
      continue;
    }
    let v = replaceEqualDeep(aItem, bItem, depth + 1);
    copy[key] = v, v === aItem && equalItems++;
  }
  return aSize === bSize && equalItems === aSize ? a : copy;
}
function shallowEqualObjects(a, b) {
  if (!b || Object.keys(a).length !== Object.keys(b).length) return !1;
  for (let key of Object.keys(a)) if (!hasOwn.call(b, key) || a[key] !== b[key]) return !1;
  return !0;
}
function isPlainArray(value) {
  return Array.isArray(value) && value.length === Object.keys(value).length;
}
function isPlainObject(o) {
  if (!hasObjectPrototype(o)) return !1;
  let objectPrototype = Object.getPrototypeOf(o), ctor = objectPrototype?.constructor;
  if (ctor === void 0) return !0;
  if (typeof ctor != "function") return !1;
  let prot = ctor.prototype;
  return !(!hasObjectPrototype(prot) || !prot.hasOwnProperty("isPrototypeOf") || objectPrototype !== Object.prototype);
}
function hasObjectPrototype(o) {
  return Object.prototype.toString.call(o) === "[object Object]";
}
function sleep(timeout) {
  return new Promise((resolve) => {
    timeoutManager.setTimeout(resolve, timeout);
  });
}
function replaceData(prevData, data, options) {
  return typeof options.structuralSharing == "function" ? options.structuralSharing(prevData, data) : options.structuralSharing !== !1 ? replaceEqualDeep(prevData, data) : data;
}
function keepPreviousData(previousData) {
  return previousData;
}
function addToArray(items, item, max, prepend) {
  let newItems = prepend ? [item, ...items] : [...items, item];
  return max && newItems.length > max ? prepend ? newItems.slice(0, max) : newItems.slice(-max) : newItems;
}
var skipToken = /* @__PURE__ */ Symbol();
function ensureQueryFn(options, fetchOptions) {
  return !options.queryFn && fetchOptions?.initialPromise ? () => fetchOptions.initialPromise : !options.queryFn || options.queryFn === skipToken ? () => Promise.reject(/* @__PURE__ */ new Error(`Missing queryFn: '${options.queryHash}'`)) : options.queryFn;
}
function shouldThrowError(throwOnError, params) {
  return typeof throwOnError == "function" ? throwOnError(...params) : !!throwOnError;
}
var fetchSignal = /* @__PURE__ */ Symbol();
function addConsumeAwareSignal(object, getSignal, onCancelled, internalSignal) {
  let consumed = !1, signal;
  return Object.defineProperties(object, {
    [fetchSignal]: { value: internalSignal },
    signal: {
      enumerable: !0,
      get: () => (signal ??= getSignal(), consumed || (consumed = !0, signal.aborted ? onCancelled() : signal.addEventListener("abort", onCancelled, { once: !0 })), signal)
    }
  }), object;
}

// node_modules/@tanstack/query-core/build/modern/environmentManager.js
var isServerFn = () => isServer, isServer2 = () => isServerFn();

// node_modules/@tanstack/query-core/build/modern/infiniteQueryBehavior.js
function infiniteQueryBehavior(pages) {
  return { onFetch: (context, query) => {
    let options = context.options, direction = context.fetchOptions?.meta?.fetchMore?.direction, oldPages = context.state.data?.pages || [], oldPageParams = context.state.data?.pageParams || [], result = {
      pages: [],
      pageParams: []
    }, currentPage = 0, fetchFn = async () => {
      let cancelled = !1, signalContext = context, addSignalProperty = (object) => {
        addConsumeAwareSignal(object, () => context.signal, () => cancelled = !0, signalContext[fetchSignal]);
      }, queryFn = ensureQueryFn(context.options, context.fetchOptions), fetchPage = async (data, param, previous) => {
        if (cancelled) return Promise.reject(context.signal.reason);
        if (param == null && data.pages.length) return Promise.resolve(data);
        let queryFnContext = (() => {
          let queryFnContext2 = {
            client: context.client,
            queryKey: context.queryKey,
            pageParam: param,
            direction: previous ? "backward" : "forward",
            meta: context.options.meta
          };
          return addSignalProperty(queryFnContext2), queryFnContext2;
        })(), page = await queryFn(queryFnContext), { maxPages } = context.options;
        return {
          pages: addToArray(data.pages, page, maxPages, previous),
          pageParams: addToArray(data.pageParams, param, maxPages, previous)
        };
      };
      if (direction && oldPages.length) {
        let previous = direction === "backward", pageParamFn = previous ? getPreviousPageParam : getNextPageParam, oldData = {
          pages: oldPages,
          pageParams: oldPageParams
        };
        result = await fetchPage(oldData, pageParamFn(options, oldData), previous);
      } else {
        let remainingPages = pages ?? oldPages.length;
        do {
          let param = currentPage === 0 ? oldPageParams[0] === void 0 ? options.initialPageParam : oldPageParams[0] : getNextPageParam(options, result);
          if (currentPage > 0 && param == null) break;
          result = await fetchPage(result, param), currentPage++;
        } while (currentPage < remainingPages);
      }
      return result;
    };
    context.options.persister ? context.fetchFn = () => context.options.persister?.(fetchFn, {
      client: context.client,
      queryKey: context.queryKey,
      meta: context.options.meta,
      signal: context.signal
    }, query) : context.fetchFn = fetchFn;
  } };
}
function getNextPageParam(options, { pages, pageParams }) {
  let lastIndex = pages.length - 1;
  return pages.length > 0 ? options.getNextPageParam(pages[lastIndex], pages, pageParams[lastIndex], pageParams) : void 0;
}
function getPreviousPageParam(options, { pages, pageParams }) {
  return pages.length > 0 ? options.getPreviousPageParam?.(pages[0], pages, pageParams[0], pageParams) : void 0;
}

// node_modules/@tanstack/query-core/build/modern/notifyManager.js
var defaultScheduler = systemSetTimeoutZero;
function createNotifyManager() {
  let queue = [], transactions = 0, notifyFn = (callback) => {
    callback();
  }, batchNotifyFn = (callback) => {
    callback();
  }, scheduleFn = defaultScheduler, schedule = (callback) => {
    transactions ? queue.push(callback) : scheduleFn(() => {
      notifyFn(callback);
    });
  }, flush = () => {
    let originalQueue = queue;
    queue = [], originalQueue.length && scheduleFn(() => {
      batchNotifyFn(() => {
        originalQueue.forEach((callback) => {
          notifyFn(callback);
        });
      });
    });
  };
  return {
    /**
    * Batches all updates scheduled inside the passed callback.
    * This is mainly used internally to optimize query client updating.
    * Batches can be nested; the queue is only flushed once the outermost `batch` call finishes.
    * The return value of `callback` is passed through.
    * @param callback - The function to run in the batch.
    * @returns The return value of `callback`.
    */
    batch: (callback) => {
      let result;
      transactions++;
      try {
        result = callback();
      } finally {
        transactions--, transactions || flush();
      }
      return result;
    },
    /**
    * All calls to the wrapped function will be batched.
    * @param callback - The function to wrap.
    * @returns A function that schedules a call to `callback` with the given arguments.
    */
    batchCalls: (callback) => (...args) => {
      schedule(() => {
        callback(...args);
      });
    },
    /**
    * Schedules a function to be run on the next batch.
    * By default, the batch is run with a `setTimeout`, but this can be configured via `setScheduler`.
    */
    schedule,
    /**
    * Use this method to set a custom notify function.
    * This can be used to for example wrap notifications with `React.act` while running tests.
    * @param fn - Receives each notification callback and must call it.
    */
    setNotifyFunction: (fn) => {
      notifyFn = fn;
    },
    /**
    * Use this method to set a custom function to batch notifications together into a single tick.
    * Framework adapters use this to plug in their own batching primitive, so that a single query
    * update only triggers one re-render instead of one per subscriber.
    * @param fn - Receives a function that runs a batch of notifications and must call it.
    * @example
    * ```ts
    * import { notifyManager } from '@tanstack/query-core'
    * import { batch } from 'solid-js'
    *
    * notifyManager.setBatchNotifyFunction(batch)
    * ```
    */
    setBatchNotifyFunction: (fn) => {
      batchNotifyFn = fn;
    },
    /**
    * Configures a custom callback that schedules when the next batch runs.
    * The default behavior is `setTimeout(callback, 0)`.
    * @param fn - Receives a callback that runs the next batch, and schedules it.
    * @example
    * ```ts
    * import { notifyManager } from '@tanstack/query-core'
    *
    * // Schedule batches in the next microtask
    * notifyManager.setScheduler(queueMicrotask)
    *
    * // Schedule batches before the next frame is rendered
    * notifyManager.setScheduler(requestAnimationFrame)
    *
    * // Schedule batches some time in the future
    * notifyManager.setScheduler((cb) => setTimeout(cb, 10))
    * ```
    */
    setScheduler: (fn) => {
      scheduleFn = fn;
    }
  };
}
var notifyManager = createNotifyManager();

// node_modules/@tanstack/query-core/build/modern/removable.js
var Removable = class {
  #gcTimeout;
  /**
  * Clears the pending garbage collection timeout, so the entry is no longer scheduled for removal.
  * A subclass may override this to release what it holds on to as well — `Query` also cancels any
  * in-flight fetch.
  */
  destroy() {
    this.clearGcTimeout();
  }
  /**
  * Schedules the entry to be removed from its cache after `gcTime`, replacing any timeout scheduled
  * before. Nothing is scheduled if `gcTime` is `Infinity`.
  */
  scheduleGc() {
    this.clearGcTimeout(), isValidTimeout(this.gcTime) && (this.#gcTimeout = timeoutManager.setTimeout(() => {
      this.optionalRemove();
    }, this.gcTime));
  }
  /**
  * Updates `gcTime`, keeping the longest one seen so far. Without a value, it defaults to 5 minutes
  * on the client and `Infinity` on the server.
  * @param newGcTime - The `gcTime` from the latest options, if any.
  */
  updateGcTime(newGcTime) {
    this.gcTime = Math.max(this.gcTime || 0, newGcTime ?? (isServer2() ? 1 / 0 : 3e5));
  }
  /**
  * Cancels the scheduled removal, if there is one.
  */
  clearGcTimeout() {
    this.#gcTimeout !== void 0 && (timeoutManager.clearTimeout(this.#gcTimeout), this.#gcTimeout = void 0);
  }
};

// node_modules/@tanstack/query-core/build/modern/onlineManager.js
var OnlineManager = class extends Subscribable {
  #online = !0;
  #cleanup;
  #setup;
  constructor() {
    super(), this.#setup = (onOnline) => {
      if (typeof window < "u" && window.addEventListener) {
        let onlineListener = () => onOnline(!0), offlineListener = () => onOnline(!1);
        return window.addEventListener("online", onlineListener, !1), window.addEventListener("offline", offlineListener, !1), () => {
          window.removeEventListener("online", onlineListener), window.removeEventListener("offline", offlineListener);
        };
      }
    };
  }
  onSubscribe() {
    this.#cleanup || this.setEventListener(this.#setup);
  }
  onUnsubscribe() {
    this.hasListeners() || (this.#cleanup?.(), this.#cleanup = void 0);
  }
  /**
  * `setEventListener` can be used to set a custom event listener that will
  * be used to determine the online state. The provided `setup` function
  * receives a `setOnline` callback that should be called with a `boolean`
  * whenever the online state changes.
  * @param setup - Receives the `setOnline` callback, registers the event listener, and may return
  * a cleanup function that is called when the listener is replaced or no longer needed.
  * @example
  * ```ts
  * import NetInfo from '@react-native-community/netinfo'
  * import { onlineManager } from '@tanstack/query-core'
  *
  * onlineManager.setEventListener((setOnline) => {
  *   return NetInfo.addEventListener((state) => {
  *     setOnline(!!state.isConnected)
  *   })
  * })
  * ```
  */
  setEventListener(setup) {
    this.#setup = setup, this.#cleanup?.(), this.#cleanup = setup(this.setOnline.bind(this));
  }
  /**
  * `setOnline` can be used to manually set the online state.
  * @param online - The online state.
  * @example
  * ```ts
  * import { onlineManager } from '@tanstack/query-core'
  *
  * // Set to online
  * onlineManager.setOnline(true)
  *
  * // Set to offline
  * onlineManager.setOnline(false)
  * ```
  */
  setOnline(online) {
    this.#online !== online && (this.#online = online, this.listeners.forEach((listener) => {
      listener(online);
    }));
  }
  /**
  * `isOnline` can be used to get the current online state.
  * @returns `true` if online.
  */
  isOnline() {
    return this.#online;
  }
}, onlineManager = new OnlineManager();

// node_modules/@tanstack/query-core/build/modern/retryer.js
function defaultRetryDelay(failureCount) {
  return Math.min(1e3 * 2 ** failureCount, 3e4);
}
function canFetch(networkMode) {
  return (networkMode ?? "online") === "online" ? onlineManager.isOnline() : !0;
}
var CancelledError = class extends Error {
  constructor(options) {
    super("CancelledError"), this.revert = options?.revert, this.silent = options?.silent;
  }
};
function createRetryer(config) {
  let isRetryCancelled = !1, failureCount = 0, continueFn, status = "pending", promiseResolve, promiseReject, promise = new Promise((resolve2, reject2) => {
    promiseResolve = resolve2, promiseReject = reject2;
  });
  promise.catch(noop);
  let isResolved = () => status !== "pending", cancel = (cancelOptions) => {
    if (!isResolved()) {
      let error = new CancelledError(cancelOptions);
      reject(error), config.onCancel?.(error);
    }
  }, cancelRetry = () => {
    isRetryCancelled = !0;
  }, continueRetry = () => {
    isRetryCancelled = !1;
  }, canContinue = () => focusManager.isFocused() && (config.networkMode === "always" || onlineManager.isOnline()) && config.canRun(), canStart = () => canFetch(config.networkMode) && config.canRun(), resolve = (value) => {
    isResolved() || (continueFn?.(), status = "resolved", promiseResolve(value));
  }, reject = (value) => {
    isResolved() || (continueFn?.(), status = "rejected", promiseReject(value));
  }, pause = (canResume) => new Promise((continueResolve) => {
    continueFn = (value) => {
      (isResolved() || canResume()) && continueResolve(value);
    }, config.onPause?.();
  }).then(() => {
    continueFn = void 0, isResolved() || config.onContinue?.();
  }), run = () => {
    if (isResolved()) return;
    let promiseOrValue, initialPromise = failureCount === 0 ? config.initialPromise : void 0;
    try {
      promiseOrValue = initialPromise ?? config.fn();
    } catch (error) {
      promiseOrValue = Promise.reject(error);
    }
    Promise.resolve(promiseOrValue).then(resolve).catch((error) => {
      if (isResolved()) return;
      let retry = config.retry ?? (isServer2() ? 0 : 3), retryDelay = config.retryDelay ?? defaultRetryDelay, delay = typeof retryDelay == "function" ? retryDelay(failureCount, error) : retryDelay, shouldRetry = retry === !0 || typeof retry == "number" && failureCount < retry || typeof retry == "function" && retry(failureCount, error);
      if (isRetryCancelled || !shouldRetry) {
        reject(error);
        return;
      }
      failureCount++, config.onFail?.(failureCount, error), sleep(delay).then(() => isResolved() || canContinue() ? void 0 : pause(canContinue)).then(() => {
        isRetryCancelled ? reject(error) : run();
      });
    });
  };
  return {
    promise,
    status: () => status,
    cancel,
    continue: () => (continueFn?.(), promise),
    cancelRetry,
    continueRetry,
    canStart,
    start: () => (canStart() ? run() : pause(canStart).then(run), promise)
  };
}

// node_modules/@tanstack/query-core/build/modern/query.js
var Query = class extends Removable {
  #queryType;
  #initialState;
  #revertState;
  #cache;
  #client;
  #retryer;
  #fetchPromise;
  #defaultOptions;
  #abortSignalConsumed;
  constructor(config) {
    super(), this.#abortSignalConsumed = !1, this.#defaultOptions = config.defaultOptions, this.setOptions(config.options), this.observers = [], this.#client = config.client, this.#cache = this.#client.getQueryCache(), this.queryKey = config.queryKey, this.queryHash = config.queryHash, this.#initialState = getDefaultState(this.options), this.state = config.state ?? this.#initialState, this.scheduleGc();
  }
  /**
  * The `meta` object passed in the query's options, if any.
  * @returns The query's `meta`, or `undefined` if none was set.
  */
  get meta() {
    return this.options.meta;
  }
  /**
  * `'infinite'` for an infinite query, otherwise `undefined`.
  * @internal
  * @returns The type of the query, set from the `_type` option (e.g. `'infinite'`).
  */
  get queryType() {
    return this.#queryType;
  }
  /**
  * The promise for the currently in-flight fetch, if the query is fetching.
  * `undefined` when the query is not fetching.
  * @returns The promise of the in-flight fetch, or `undefined`.
  */
  get promise() {
    return this.#retryer?.promise;
  }
  /**
  * Replaces the query's options and applies their `gcTime`. If the query has no data yet, it gets
  * the `initialData` from the new options, if any.
  * @internal
  * @param options - The new query options, merged on top of the query's default options.
  */
  setOptions(options) {
    if (this.options = {
      ...this.#defaultOptions,
      ...options
    }, options?._type && (this.#queryType = options._type), this.updateGcTime(this.options.gcTime), this.state && this.state.data === void 0) {
      let defaultState = getDefaultState(this.options);
      defaultState.data !== void 0 && (this.setState(successState(defaultState.data, defaultState.dataUpdatedAt)), this.#initialState = defaultState);
    }
  }
  optionalRemove() {
    !this.observers.length && this.state.fetchStatus === "idle" && this.#cache.remove(this);
  }
  /**
  * Writes new data to the query and marks it as successfully fetched.
  * @internal
  * @param newData - The data to write. Structural sharing with the current data is applied.
  * @param options - Set `updatedAt` to override the timestamp, and `manual` to mark the write as
  * manual (e.g. from `queryClient.setQueryData`).
  * @returns The data that was written.
  */
  setData(newData, options) {
    let data = replaceData(this.state.data, newData, this.options);
    return this.#dispatch({
      data,
      type: "success",
      dataUpdatedAt: options?.updatedAt,
      manual: options?.manual
    }), data;
  }
  /**
  * Merges the given partial state directly into this query's state, notifying observers. Used
  * by persistence and broadcast plugins to restore a state snapshot, and by devtools to let a
  * user manually trigger a loading/error state or edit the cached data.
  * @param state - The partial state to merge into the query's state.
  */
  setState(state) {
    this.#dispatch({
      type: "setState",
      state
    });
  }
  /**
  * Cancels the query's currently in-flight fetch, if any.
  * - Returns a promise that resolves once the cancellation has settled.
  * - If no fetch is in progress, resolves immediately.
  * @param options - Set `revert` to restore the state from before the fetch started, and `silent`
  * to suppress the cancellation error when a new fetch replaces the cancelled one.
  * @returns A promise that resolves once the cancellation has settled.
  * @example
  * ```ts
  * await query.cancel()
  * ```
  */
  cancel(options) {
    let promise = this.#retryer?.promise;
    return this.#retryer?.cancel(options), promise ? promise.then(noop).catch(noop) : Promise.resolve();
  }
  /**
  * Silently cancels any in-flight fetch, then clears the query's garbage
  * collection timeout. Called by `QueryCache` when the query is removed from
  * the cache.
  * @see {@link Query#cancel}
  */
  destroy() {
    this.cancel({ silent: !0 }), super.destroy();
  }
  /**
  * The state the query was created with.
  * @internal
  * @returns The state the query had when it was first created, used by {@link Query#reset}.
  */
  get resetState() {
    return this.#initialState;
  }
  /**
  * Silently cancels any in-flight fetch and restores the query's initial
  * state, including any `initialData`. An idle query keeps its existing
  * garbage collection timer.
  */
  reset() {
    this.cancel({ silent: !0 }), this.setState(this.resetState);
  }
  /**
  * Returns `true` if the query has at least one observer for which `enabled`
  * does not resolve to `false`.
  * @returns `true` if the query has an enabled observer.
  */
  isActive() {
    return this.observers.some((observer) => resolveQueryValue(observer.options.enabled, this) !== !1);
  }
  /**
  * Returns `true` if the query is disabled, meaning it will not fetch
  * automatically.
  * - If the query has observers, it is disabled when none of them are active
  *   (see `isActive`).
  * - If the query has no observers, it is disabled when its `queryFn` is
  *   `skipToken` or it has never been fetched.
  * @returns `true` if the query is disabled.
  */
  isDisabled() {
    return this.getObserversCount() > 0 ? !this.isActive() : this.options.queryFn === skipToken || !this.isFetched();
  }
  /**
  * Returns `true` if the query has been fetched, i.e. it has resolved with
  * either data or an error at least once.
  * @returns `true` if the query has been fetched.
  */
  isFetched() {
    return this.state.dataUpdateCount + this.state.errorUpdateCount > 0;
  }
  /**
  * Returns `true` if the query has data and at least one observer configured with
  * `staleTime: 'static'`, meaning it is treated as never stale.
  * @returns `true` if the query is static.
  */
  isStatic() {
    return this.state.data === void 0 ? !1 : this.getObserversCount() > 0 ? this.observers.some((observer) => resolveQueryValue(observer.options.staleTime, this) === "static") : !1;
  }
  /**
  * Returns `true` if the query is stale.
  * - If the query has observers, defers to whether any observer's current
  *   result reports `isStale` (which accounts for each observer's own
  *   `staleTime` and `enabled` state).
  * - If the query has no observers, it is considered stale when it has no
  *   data or has been invalidated.
  * @returns `true` if the query is stale.
  * @see {@link Query#isStaleByTime}
  * @example
  * ```ts
  * if (query.isStale()) {
  *   // refetch or otherwise treat the cached data as outdated
  * }
  * ```
  */
  isStale() {
    return this.getObserversCount() > 0 ? this.observers.some((observer) => observer.getCurrentResult().isStale) : this.state.data === void 0 || this.state.isInvalidated;
  }
  /**
  * Returns `true` if the query's data is stale relative to the given
  * `staleTime` (defaults to `0`).
  * - A query with no data is always stale.
  * - `staleTime: 'static'` is never stale.
  * - An invalidated query is always stale.
  * - Otherwise, staleness is based on elapsed time since `dataUpdatedAt`.
  * @param staleTime - The time, in milliseconds, after which data is considered stale, or
  * `'static'` to never treat existing data as stale. A query without data is stale either way.
  * @returns `true` if the query's data is stale.
  * @see {@link Query#isStale}
  * @example
  * ```ts
  * const isStale = query.isStaleByTime(60 * 1000)
  * ```
  */
  isStaleByTime(staleTime = 0) {
    return this.state.data === void 0 ? !0 : staleTime === "static" ? !1 : this.state.isInvalidated ? !0 : !timeUntilStale(this.state.dataUpdatedAt, staleTime);
  }
  /**
  * Refetches the query when the window regains focus, if an observer wants that, and continues a
  * paused fetch.
  * @internal
  */
  onFocus() {
    this.observers.find((x) => x.shouldFetchOnWindowFocus())?.refetch({ cancelRefetch: !1 }), this.#retryer?.continue();
  }
  /**
  * Refetches the query when the app reconnects, if an observer wants that, and continues a paused
  * fetch.
  * @internal
  */
  onOnline() {
    this.observers.find((x) => x.shouldFetchOnReconnect())?.refetch({ cancelRefetch: !1 }), this.#retryer?.continue();
  }
  /**
  * Subscribes an observer to the query and stops its garbage collection.
  * @internal
  * @param observer - The observer to add. Adding an observer that is already subscribed does
  * nothing.
  */
  addObserver(observer) {
    this.observers.includes(observer) || (this.observers.push(observer), this.clearGcTimeout(), this.#cache.notify({
      type: "observerAdded",
      query: this,
      observer
    }));
  }
  /**
  * Unsubscribes an observer from the query.
  * @internal
  * @param observer - The observer to remove. When the last observer is removed, the in-flight
  * fetch is cancelled if its abort signal was consumed (otherwise only its retries are stopped),
  * and garbage collection is scheduled if the query is still in the cache.
  */
  removeObserver(observer) {
    let index = this.observers.indexOf(observer);
    index !== -1 && (this.observers.splice(index, 1), this.observers.length || (this.#retryer && (this.#abortSignalConsumed || this.state.fetchStatus === "paused" && this.state.status === "pending" ? this.#retryer.cancel({ revert: !0 }) : this.#retryer.cancelRetry()), this.#scheduleGcIfCached()), this.#cache.notify({
      type: "observerRemoved",
      query: this,
      observer
    }));
  }
  /**
  * Returns the number of observers currently subscribed to this query.
  * @returns The number of observers.
  * @example
  * ```ts
  * if (query.getObserversCount() === 0) {
  *   // no component is currently watching this query
  * }
  * ```
  */
  getObserversCount() {
    return this.observers.length;
  }
  /**
  * Marks the query as invalidated, unless it is already invalidated. This
  * updates `state.isInvalidated` and notifies observers, but does not by
  * itself trigger a refetch.
  * @example
  * ```ts
  * query.invalidate()
  * ```
  */
  invalidate() {
    this.state.isInvalidated || this.#dispatch({ type: "invalidate" });
  }
  /**
  * Fetches the query, i.e. runs its `queryFn` (through any configured
  * retryer/behavior) and updates the query's state with the result.
  * - If a fetch is already in flight, returns its promise instead of
  *   starting a new one, unless `fetchOptions.cancelRefetch` is set and the
  *   query already has data, in which case the current fetch is silently
  *   cancelled first.
  * - If `options` is passed, it replaces the query's current options
  *   before fetching.
  * @param options - Query options that replace the query's current options before fetching. They
  * are not applied when an in-flight fetch is reused.
  * @param fetchOptions - Set `cancelRefetch` to cancel an in-flight fetch first (only if the query
  * already has data), and `meta` to pass extra information to the query's behavior.
  * @returns A promise that resolves with the fetched data, or rejects with the fetch error. If the
  * fetch is cancelled with `revert` while the query has data, it resolves with the restored data
  * instead.
  */
  async fetch(options, fetchOptions) {
    if (this.state.fetchStatus !== "idle" && this.#retryer?.status() !== "rejected") {
      if (this.state.data !== void 0 && fetchOptions?.cancelRefetch) this.cancel({ silent: !0 });
      else if (this.#retryer && this.#fetchPromise)
        return this.#retryer.continueRetry(), this.#fetchPromise;
    }
    if (options && this.setOptions(options), !this.options.queryFn) {
      let observer = this.observers.find((x) => x.options.queryFn);
      observer && this.setOptions(observer.options);
    }
    let abortController = new AbortController(), addSignalProperty = (object) => {
      Object.defineProperties(object, {
        [fetchSignal]: {
          value: abortController.signal,
          enumerable: !0
        },
        signal: {
          enumerable: !0,
          get: () => (this.#abortSignalConsumed = !0, abortController.signal)
        }
      });
    }, fetchFn = () => {
      let queryFn = ensureQueryFn(this.options, fetchOptions), queryFnContext = (() => {
        let queryFnContext2 = {
          client: this.#client,
          queryKey: this.queryKey,
          meta: this.meta
        };
        return addSignalProperty(queryFnContext2), queryFnContext2;
      })();
      return this.#abortSignalConsumed = !1, this.options.persister ? this.options.persister(queryFn, queryFnContext, this) : queryFn(queryFnContext);
    }, context = (() => {
      let context2 = {
        fetchOptions,
        options: this.options,
        queryKey: this.queryKey,
        client: this.#client,
        state: this.state,
        fetchFn
      };
      return addSignalProperty(context2), context2;
    })();
    (this.#queryType === "infinite" ? infiniteQueryBehavior(this.options.pages) : this.options.behavior)?.onFetch(context, this), this.#revertState = this.state, (this.state.fetchStatus === "idle" || this.state.fetchMeta !== context.fetchOptions?.meta) && this.#dispatch({
      type: "fetch",
      meta: context.fetchOptions?.meta
    }), this.fetchSnapshot = {};
    let retryer = this.#retryer = createRetryer({
      initialPromise: fetchOptions?.initialPromise,
      fn: context.fetchFn,
      onCancel: (error) => {
        error instanceof CancelledError && error.revert && this.setState({
          ...this.#revertState,
          fetchStatus: "idle"
        }), abortController.abort();
      },
      onFail: (failureCount, error) => {
        this.#dispatch({
          type: "failed",
          failureCount,
          error
        });
      },
      onPause: () => {
        this.#dispatch({ type: "pause" });
      },
      onContinue: () => {
        this.#dispatch({ type: "continue" });
      },
      retry: context.options.retry,
      retryDelay: context.options.retryDelay,
      networkMode: context.options.networkMode,
      canRun: () => !0
    }), fetchPromise = (async () => {
      try {
        let data = await retryer.promise;
        if (data === void 0)
          throw new Error(`${this.queryHash} data is undefined`);
        return this.setData(data), this.#cache.config.onSuccess?.(data, this), this.#cache.config.onSettled?.(data, this.state.error, this), data;
      } catch (error) {
        if (error instanceof CancelledError) {
          if (error.silent) {
            if (this.#retryer !== retryer && this.#fetchPromise) return this.#fetchPromise;
            throw error;
          } else if (error.revert) {
            if (this.state.data === void 0) throw error;
            return this.state.data;
          }
        }
        throw this.#dispatch({
          type: "error",
          error
        }), this.#cache.config.onError?.(error, this), this.#cache.config.onSettled?.(this.state.data, error, this), error;
      } finally {
        this.#retryer === retryer && (this.#retryer = void 0, this.#fetchPromise = void 0, this.fetchSnapshot = void 0), this.#scheduleGcIfCached();
      }
    })();
    return this.#fetchPromise = fetchPromise, retryer.start(), fetchPromise;
  }
  #scheduleGcIfCached() {
    this.#cache.get(this.queryHash) === this && this.scheduleGc();
  }
  #dispatch(action) {
    let reducer = (state) => {
      switch (action.type) {
        case "failed":
          return {
            ...state,
            fetchFailureCount: action.failureCount,
            fetchFailureReason: action.error
          };
        case "pause":
          return {
            ...state,
            fetchStatus: "paused"
          };
        case "continue":
          return {
            ...state,
            fetchStatus: "fetching"
          };
        case "fetch":
          return {
            ...state,
            ...fetchState(state.data, this.options),
            fetchMeta: action.meta ?? null
          };
        case "success": {
          let newState = {
            ...state,
            ...successState(action.data, action.dataUpdatedAt),
            dataUpdateCount: state.dataUpdateCount + 1,
            ...!action.manual && {
              fetchStatus: "idle",
              fetchFailureCount: 0,
              fetchFailureReason: null
            }
          };
          return this.#revertState = action.manual ? newState : void 0, !action.manual && this.fetchSnapshot && (this.fetchSnapshot.state = newState), newState;
        }
        case "error": {
          let error = action.error;
          return {
            ...state,
            error,
            errorUpdateCount: state.errorUpdateCount + 1,
            errorUpdatedAt: Date.now(),
            fetchFailureCount: state.fetchFailureCount + 1,
            fetchFailureReason: error,
            fetchStatus: "idle",
            status: "error",
            isInvalidated: !0
          };
        }
        case "invalidate":
          return {
            ...state,
            isInvalidated: !0
          };
        case "setState":
          return {
            ...state,
            ...action.state
          };
      }
    };
    this.state = reducer(this.state), notifyManager.batch(() => {
      this.observers.slice().forEach((observer) => {
        observer.onQueryUpdate();
      }), this.#cache.notify({
        query: this,
        type: "updated",
        action
      });
    });
  }
};
function fetchState(data, options) {
  return {
    fetchFailureCount: 0,
    fetchFailureReason: null,
    fetchStatus: canFetch(options.networkMode) ? "fetching" : "paused",
    ...data === void 0 && {
      error: null,
      status: "pending"
    }
  };
}
function successState(data, dataUpdatedAt) {
  return {
    data,
    dataUpdatedAt: dataUpdatedAt ?? Date.now(),
    error: null,
    isInvalidated: !1,
    status: "success"
  };
}
function getDefaultState(options) {
  let data = typeof options.initialData == "function" ? options.initialData() : options.initialData, hasData = data !== void 0, initialDataUpdatedAt = hasData ? typeof options.initialDataUpdatedAt == "function" ? options.initialDataUpdatedAt() : options.initialDataUpdatedAt : 0;
  return {
    data,
    dataUpdateCount: 0,
    dataUpdatedAt: hasData ? initialDataUpdatedAt ?? Date.now() : 0,
    error: null,
    errorUpdateCount: 0,
    errorUpdatedAt: 0,
    fetchFailureCount: 0,
    fetchFailureReason: null,
    fetchMeta: null,
    isInvalidated: !1,
    status: hasData ? "success" : "pending",
    fetchStatus: "idle"
  };
}

// node_modules/@tanstack/query-core/build/modern/queryObserver.js
var QueryObserver = class extends Subscribable {
  #client;
  #currentQuery = void 0;
  #currentQueryInitialState = void 0;
  #currentResult = void 0;
  #currentResultOptions;
  #selectError;
  #selectFn;
  #selectInput;
  #selectResult;
  #lastQueryWithDefinedData;
  #staleTimeoutId;
  #refetchIntervalId;
  #currentRefetchInterval;
  #trackedProps = /* @__PURE__ */ new Set();
  constructor(client2, options) {
    super(), this.options = options, this.#client = client2, this.#selectError = null, this.bindMethods(), this.setOptions(options);
  }
  /**
  * Binds the methods of the result (`refetch`) to the observer, so they keep working when destructured
  * from it. Subclasses override it to bind their own result methods as well.
  */
  bindMethods() {
    this.refetch = this.refetch.bind(this);
  }
  onSubscribe() {
    this.listeners.size === 1 && (this.#currentQuery.addObserver(this), shouldFetchOnMount(this.#currentQuery, this.options) ? this.#executeFetch() : this.updateResult(), this.#updateTimers());
  }
  onUnsubscribe() {
    this.hasListeners() || this.destroy();
  }
  /**
  * Returns whether the observed query is currently stale and configured
  * (via the `refetchOnReconnect` option) to refetch when the network
  * reconnects.
  * @returns `true` if the observer should refetch the query on reconnect.
  */
  shouldFetchOnReconnect() {
    return shouldFetchOn(this.#currentQuery, this.options, this.options.refetchOnReconnect);
  }
  /**
  * Returns whether the observed query is currently stale and configured
  * (via the `refetchOnWindowFocus` option) to refetch when the window
  * regains focus.
  * @returns `true` if the observer should refetch the query on window focus.
  */
  shouldFetchOnWindowFocus() {
    return shouldFetchOn(this.#currentQuery, this.options, this.options.refetchOnWindowFocus);
  }
  /**
  * Stops observing the current query: clears all listeners, cancels the
  * stale and refetch-interval timers, and removes this observer from the
  * query it was observing.
  */
  destroy() {
    this.listeners = /* @__PURE__ */ new Set(), this.#clearStaleTimeout(), this.#clearRefetchInterval(), this.#currentQuery.removeObserver(this);
  }
  /**
  * Updates the observer's options. This will re-resolve the query being
  * observed (switching to a different query if the `queryKey` changed),
  * trigger a fetch if the new options require one and the observer has
  * subscribers, recompute the current result, and reschedule the stale and
  * refetch-interval timers as needed.
  * @param options - The new observer options. They are defaulted with {@link
  * QueryClient#defaultQueryOptions} before being applied.
  * @throws {Error} If `enabled` is neither a boolean nor a function.
  * @example
  * ```ts
  * observer.setOptions({ queryKey: ['posts', 1], queryFn: () => fetchPost(1) })
  * // later: switch to a different query, reusing the same observer
  * observer.setOptions({ queryKey: ['posts', 2], queryFn: () => fetchPost(2) })
  * ```
  */
  setOptions(options) {
    let prevOptions = this.options, prevQuery = this.#currentQuery;
    if (this.options = this.#client.defaultQueryOptions(options), this.options.enabled !== void 0 && typeof this.options.enabled != "boolean" && typeof this.options.enabled != "function" && typeof resolveQueryValue(this.options.enabled, this.#currentQuery) != "boolean") throw new Error("Expected enabled to be a boolean or a callback that returns a boolean");
    this.#updateQuery(), this.#currentQuery.setOptions(this.options), prevOptions._defaulted && !shallowEqualObjects(this.options, prevOptions) && this.#client.getQueryCache().notify({
      type: "observerOptionsUpdated",
      query: this.#currentQuery,
      observer: this
    });
    let mounted = this.hasListeners();
    mounted && shouldFetchOptionally(this.#currentQuery, prevQuery, this.options, prevOptions) && this.#executeFetch(), this.updateResult(), mounted && (this.#currentQuery !== prevQuery || resolveQueryValue(this.options.enabled, this.#currentQuery) !== resolveQueryValue(prevOptions.enabled, this.#currentQuery) || resolveQueryValue(this.options.staleTime, this.#currentQuery) !== resolveQueryValue(prevOptions.staleTime, this.#currentQuery)) && this.#updateStaleTimeout();
    let nextRefetchInterval = this.#computeRefetchInterval();
    mounted && (this.#currentQuery !== prevQuery || resolveQueryValue(this.options.enabled, this.#currentQuery) !== resolveQueryValue(prevOptions.enabled, this.#currentQuery) || nextRefetchInterval !== this.#currentRefetchInterval) && this.#updateRefetchInterval(nextRefetchInterval);
  }
  /**
  * Computes the result the observer would produce for the given (already-defaulted) options
  * right now, building the underlying `Query` if it doesn't exist yet, without waiting for a
  * subscription callback. Called by framework adapters on every render (e.g. `useQuery`) so the
  * returned value is available synchronously, ahead of `setOptions` triggering an actual fetch.
  * @param options - The defaulted observer options to compute the result for.
  * @returns The result for the given options.
  */
  getOptimisticResult(options) {
    let query = this.#client.getQueryCache().build(this.#client, options), result = this.createResult(query, options);
    return shallowEqualObjects(this.getCurrentResult(), result) || (this.#currentResult = result, this.#currentResultOptions = options), result;
  }
  /**
  * Returns the most recently computed `QueryObserverResult` for the
  * observed query. This is a point-in-time read; to be notified of updates
  * as they happen, subscribe to the observer instead (its inherited
  * `subscribe` method).
  * @returns The observer's latest result.
  * @example
  * ```ts
  * const result = observer.getCurrentResult()
  * console.log(result.status, result.data)
  * ```
  */
  getCurrentResult() {
    return this.#currentResult;
  }
  /**
  * Wraps a `QueryObserverResult` in a `Proxy` that records which properties are read, via
  * {@link QueryObserver#trackProp} (and an optional `onPropTracked` callback). Used by framework
  * adapters when `notifyOnChangeProps` is not set, to implement its default "only re-render on
  * properties you actually read" behavior.
  * @param result - The result to wrap.
  * @param onPropTracked - Called with the name of each property that is read.
  * @returns A proxy of `result` that tracks property reads.
  */
  trackResult(result, onPropTracked) {
    return new Proxy(result, { get: (target, key) => (this.trackProp(key), onPropTracked?.(key), Reflect.get(target, key)) });
  }
  /**
  * Records that the given `QueryObserverResult` property was read, so a subsequent update only
  * notifies this observer if a tracked property actually changed. Normally called indirectly via
  * {@link QueryObserver#trackResult}'s proxy; exposed directly for adapters that track property
  * access themselves (e.g. through their own reactivity system) instead of via the proxy.
  * @param key - The name of the property that was read.
  */
  trackProp(key) {
    this.#trackedProps.add(key);
  }
  /**
  * Returns the `Query` instance this observer is currently observing.
  * @returns The observed query.
  */
  getCurrentQuery() {
    return this.#currentQuery;
  }
  /**
  * Refetches the observed query and returns a promise that resolves with
  * the resulting `QueryObserverResult`.
  * @param options - Set `cancelRefetch` to `false` to keep a running fetch instead of cancelling
  * it, and `throwOnError` to `true` to reject when the refetch fails.
  * @returns A promise that resolves with the result after the refetch.
  * @example
  * ```ts
  * const result = await observer.refetch({ cancelRefetch: false })
  * console.log(result.data)
  * ```
  */
  refetch({ ...options } = {}) {
    return this.fetch({ ...options });
  }
  /**
  * Fetches a query defined by the given options without affecting this
  * observer's own tracked query or result, and returns a promise that
  * resolves with the `QueryObserverResult` for that fetch. This is useful
  * for prefetching data that another observer (e.g. a query about to be
  * navigated to) will need, ahead of time.
  * @param options - The observer options of the query to fetch.
  * @returns A promise that resolves with the result for the fetched query.
  * @example
  * ```ts
  * const result = await observer.fetchOptimistic({
  *   queryKey: ['posts', 2],
  *   queryFn: () => fetchPost(2),
  * })
  * console.log(result.data)
  * ```
  */
  fetchOptimistic(options) {
    let defaultedOptions = this.#client.defaultQueryOptions(options), query = this.#client.getQueryCache().build(this.#client, defaultedOptions), unsubscribe = () => {
    }, resolveEarly, cachePromise = new Promise((resolve) => {
      resolveEarly = resolve, unsubscribe = this.#client.getQueryCache().subscribe((event) => {
        event.type === "updated" && event.query.queryHash === query.queryHash && query.state.data !== void 0 && (unsubscribe(), resolve(this.createResult(query, defaultedOptions)));
      });
    });
    return Promise.race([query.fetch(defaultedOptions).then(() => {
      let result = this.createResult(query, defaultedOptions);
      return resolveEarly?.(result), result;
    }).finally(() => {
      unsubscribe();
    }), cachePromise]);
  }
  /**
  * Fetches the observed query and updates the result once the fetch settles. Used by `refetch` and,
  * in `InfiniteQueryObserver`, to fetch more pages.
  * @param fetchOptions - Options for this fetch. `cancelRefetch` defaults to `true`.
  * @returns A promise that resolves with the updated result.
  */
  fetch(fetchOptions) {
    return this.#executeFetch({
      ...fetchOptions,
      cancelRefetch: fetchOptions.cancelRefetch ?? !0
    }).then(() => (this.updateResult(), this.#currentResult));
  }
  #executeFetch(fetchOptions) {
    this.#updateQuery();
    let promise = this.#currentQuery.fetch(this.options, fetchOptions);
    return fetchOptions?.throwOnError || (promise = promise.catch(noop)), promise;
  }
  #shouldScheduleTimer(timeout) {
    return !isServer2() && resolveQueryValue(this.options.enabled, this.#currentQuery) !== !1 && isValidTimeout(timeout);
  }
  #updateStaleTimeout() {
    this.#clearStaleTimeout();
    let staleTime = resolveQueryValue(this.options.staleTime, this.#currentQuery);
    if (this.#currentResult.isStale || !this.#shouldScheduleTimer(staleTime)) return;
    let timeout = timeUntilStale(this.#currentResult.dataUpdatedAt, staleTime) + 1;
    this.#staleTimeoutId = timeoutManager.setTimeout(() => {
      this.#currentResult.isStale || this.updateResult();
    }, timeout);
  }
  #computeRefetchInterval() {
    return resolveQueryValue(this.options.refetchInterval, this.#currentQuery) ?? !1;
  }
  #updateRefetchInterval(nextInterval) {
    this.#clearRefetchInterval(), this.#currentRefetchInterval = nextInterval, !(this.#currentRefetchInterval === 0 || !this.#shouldScheduleTimer(this.#currentRefetchInterval)) && (this.#refetchIntervalId = timeoutManager.setInterval(() => {
      (this.options.refetchIntervalInBackground || focusManager.isFocused()) && this.#executeFetch();
    }, this.#currentRefetchInterval));
  }
  #updateTimers() {
    this.#updateStaleTimeout(), this.#updateRefetchInterval(this.#computeRefetchInterval());
  }
  #clearStaleTimeout() {
    this.#staleTimeoutId !== void 0 && (timeoutManager.clearTimeout(this.#staleTimeoutId), this.#staleTimeoutId = void 0);
  }
  #clearRefetchInterval() {
    this.#refetchIntervalId !== void 0 && (timeoutManager.clearInterval(this.#refetchIntervalId), this.#refetchIntervalId = void 0);
  }
  /**
  * Computes the result for a query and options from the query's state, applying `select`,
  * `placeholderData`, and the derived flags. Subclasses override it to add their own fields.
  * @param query - The query to compute the result for.
  * @param options - The observer options to compute the result with.
  * @returns The computed result.
  */
  createResult(query, options) {
    let prevQuery = this.#currentQuery, prevOptions = this.options, prevResult = this.#currentResult, prevResultOptions = this.#currentResultOptions, queryInitialState = query !== prevQuery ? query.state : this.#currentQueryInitialState, { state } = query, newState = { ...state }, isPlaceholderData = !1, data;
    if (options._optimisticResults) {
      let mounted = this.hasListeners(), fetchOnMount = !mounted && shouldFetchOnMount(query, options), fetchOptionally = mounted && shouldFetchOptionally(query, prevQuery, options, prevOptions);
      (fetchOnMount || fetchOptionally) && (newState = {
        ...newState,
        ...fetchState(state.data, query.options)
      }), options._optimisticResults === "isRestoring" && (newState.fetchStatus = "idle");
    }
    let { error, errorUpdatedAt, status } = newState;
    data = newState.data;
    let skipSelect = !1;
    if (options.placeholderData !== void 0 && data === void 0 && status === "pending") {
      let placeholderData, isMemoizedPlaceholder = prevResult?.isPlaceholderData && options.placeholderData === prevResultOptions?.placeholderData;
      isMemoizedPlaceholder ? (placeholderData = prevResult.data, skipSelect = !0) : placeholderData = typeof options.placeholderData == "function" ? options.placeholderData(this.#lastQueryWithDefinedData?.state.data, this.#lastQueryWithDefinedData) : options.placeholderData, (isMemoizedPlaceholder || placeholderData !== void 0) && (status = "success", data = replaceData(options.select && !skipSelect ? this.#selectInput : prevResult?.data, placeholderData, options), isPlaceholderData = !0);
    }
    if (options.select && data !== void 0 && !skipSelect)
      if (data === this.#selectInput && options.select === this.#selectFn) data = this.#selectResult;
      else try {
        this.#selectFn = options.select, this.#selectInput = data, data = options.select(data), data = replaceData(prevResult?.data, data, options), this.#selectResult = data, this.#selectError = null;
      } catch (selectError) {
        this.#selectError = selectError;
      }
    else (!options.select || data === void 0) && (this.#selectInput = void 0, this.#selectError = null);
    this.#selectError && (error = this.#selectError, data = this.#selectResult, errorUpdatedAt = prevResult?.error === error ? prevResult.errorUpdatedAt : Date.now(), status = "error", isPlaceholderData = !1);
    let isFetching = newState.fetchStatus === "fetching", isPending = status === "pending", isError = status === "error", isLoading = isPending && isFetching, hasData = data !== void 0;
    return {
      status,
      fetchStatus: newState.fetchStatus,
      isPending,
      isSuccess: status === "success",
      isError,
      isInitialLoading: isLoading,
      isLoading,
      data,
      dataUpdatedAt: newState.dataUpdatedAt,
      error,
      errorUpdatedAt,
      failureCount: newState.fetchFailureCount,
      failureReason: newState.fetchFailureReason,
      errorUpdateCount: newState.errorUpdateCount,
      isFetched: query.isFetched(),
      isFetchedAfterMount: newState.dataUpdateCount > queryInitialState.dataUpdateCount || newState.errorUpdateCount > queryInitialState.errorUpdateCount,
      isFetching,
      isRefetching: isFetching && !isPending,
      isLoadingError: isError && !hasData,
      isPaused: newState.fetchStatus === "paused",
      isPlaceholderData,
      isRefetchError: isError && hasData,
      isStale: isStale(query, options),
      refetch: this.refetch,
      isEnabled: resolveQueryValue(options.enabled, query) !== !1
    };
  }
  /**
  * Recomputes and stores the current result from the current query/options, notifying listeners
  * if it changed. Framework adapters call this right after subscribing to make sure no query
  * update was missed in the gap between creating the observer and subscribing to it.
  */
  updateResult() {
    let prevResult = this.#currentResult, nextResult = this.createResult(this.#currentQuery, this.options);
    if (this.#currentResultOptions = this.options, this.#currentQuery.state.data !== void 0 && (this.#lastQueryWithDefinedData = this.#currentQuery), shallowEqualObjects(nextResult, prevResult)) return;
    this.#currentResult = nextResult;
    let notifyListeners = (() => {
      if (!prevResult) return !0;
      let { notifyOnChangeProps } = this.options, notifyOnChangePropsValue = typeof notifyOnChangeProps == "function" ? notifyOnChangeProps() : notifyOnChangeProps;
      if (notifyOnChangePropsValue === "all" || !notifyOnChangePropsValue && !this.#trackedProps.size || this.options.throwOnError && this.#currentResult.error !== prevResult.error) return !0;
      for (let key of notifyOnChangePropsValue ?? this.#trackedProps) if (this.#currentResult[key] !== prevResult[key]) return !0;
      return !1;
    })();
    notifyManager.batch(() => {
      notifyListeners && this.listeners.forEach((listener) => {
        listener(this.#currentResult);
      }), this.#client.getQueryCache().notify({
        query: this.#currentQuery,
        type: "observerResultsUpdated"
      });
    });
  }
  #updateQuery() {
    let query = this.#client.getQueryCache().build(this.#client, this.options);
    if (query === this.#currentQuery) return;
    let prevQuery = this.#currentQuery;
    this.#currentQuery = query, this.#currentQueryInitialState = query.state, this.hasListeners() && (prevQuery?.removeObserver(this), query.addObserver(this));
  }
  /**
  * Updates the observer's result when the observed query changes, and reschedules its timers if it
  * has listeners.
  * @internal
  */
  onQueryUpdate() {
    this.updateResult(), this.hasListeners() && this.#updateTimers();
  }
};
function shouldLoadOnMount(query, options) {
  return resolveQueryValue(options.enabled, query) !== !1 && query.state.data === void 0 && !(query.state.status === "error" && resolveQueryValue(options.retryOnMount, query) === !1);
}
function shouldFetchOnMount(query, options) {
  return shouldLoadOnMount(query, options) || query.state.data !== void 0 && shouldFetchOn(query, options, options.refetchOnMount);
}
function shouldFetchOn(query, options, field) {
  if (resolveQueryValue(options.enabled, query) !== !1 && resolveQueryValue(options.staleTime, query) !== "static") {
    let value = resolveQueryValue(field, query);
    return value === "always" || value !== !1 && isStale(query, options);
  }
  return !1;
}
function shouldFetchOptionally(query, prevQuery, options, prevOptions) {
  return (query !== prevQuery || resolveQueryValue(prevOptions.enabled, query) === !1) && (!options.suspense || query.state.status !== "error") && isStale(query, options);
}
function isStale(query, options) {
  return resolveQueryValue(options.enabled, query) !== !1 && query.isStaleByTime(resolveQueryValue(options.staleTime, query));
}

// node_modules/@tanstack/query-core/build/modern/mutation.js
var Mutation = class extends Removable {
  #client;
  #observers;
  #mutationCache;
  #retryer;
  constructor(config) {
    super(), this.#client = config.client, this.mutationId = config.mutationId, this.#mutationCache = config.mutationCache, this.#observers = [], this.state = config.state || getDefaultState2(), this.setOptions(config.options), this.scheduleGc();
  }
  /**
  * Replaces the mutation's options and applies their `gcTime`.
  * @internal
  * @param options - The new mutation options.
  */
  setOptions(options) {
    this.options = options, this.updateGcTime(this.options.gcTime);
  }
  /**
  * The `meta` object passed in the mutation's options, if any.
  * @returns The mutation's `meta`, or `undefined` if none was set.
  */
  get meta() {
    return this.options.meta;
  }
  /**
  * Subscribes an observer to the mutation and stops its garbage collection.
  * When the mutation settles, observers without listeners receive the final result and detach.
  * @internal
  * @param observer - The observer to add. Adding an observer that is already subscribed does
  * nothing.
  */
  addObserver(observer) {
    this.#observers.includes(observer) || (this.#observers.push(observer), this.clearGcTimeout(), this.#mutationCache.notify({
      type: "observerAdded",
      mutation: this,
      observer
    }));
  }
  /**
  * Unsubscribes an observer from the mutation. Removing an observer that is already detached
  * does nothing.
  * @internal
  * @param observer - The observer to remove. Schedules garbage collection if the mutation
  * is still in the cache.
  */
  removeObserver(observer) {
    this.#observers.includes(observer) && (this.#observers = this.#observers.filter((x) => x !== observer), this.#mutationCache.has(this) && this.scheduleGc(), this.#mutationCache.notify({
      type: "observerRemoved",
      mutation: this,
      observer
    }));
  }
  optionalRemove() {
    this.#observers.length || (this.state.status === "pending" ? this.scheduleGc() : this.#mutationCache.remove(this));
  }
  /**
  * Resumes a mutation that is currently paused or was restored from a
  * dehydrated, still-`pending` state.
  *
  * - If this mutation has an active retryer (it paused mid-attempt, e.g. due
  *   to the network mode or scope-based queuing), its retryer is resumed.
  * - Otherwise, if the mutation's status is still `pending` (e.g. it was
  *   dehydrated while an attempt was in flight and never got a retryer in
  *   this instance), `execute` is called again with the last known variables.
  * - Otherwise the mutation has already settled and this resolves immediately
  *   without running anything again.
  * @returns A promise that settles with the resumed mutation: it rejects if the mutation fails.
  * It resolves immediately if the mutation has already settled.
  * @see {@link Mutation#execute}
  * @example
  * ```ts
  * // typically driven by reconnect handling, e.g. queryClient.resumePausedMutations()
  * const mutation = mutationCache.find({ mutationKey: ['addPost'] })
  * await mutation?.continue()
  * ```
  */
  continue() {
    return this.#retryer?.continue() ?? (this.state.status === "pending" ? this.execute(this.state.variables) : Promise.resolve());
  }
  /**
  * Runs the mutation function for the given variables through a retryer, and
  * drives the mutation's state and lifecycle callbacks through to settlement.
  *
  * If this mutation's state is already `pending` when `execute` is called
  * (i.e. it was restored, still in-flight, from a dehydrated state), the
  * `onMutate` step is skipped and a `continue` action is dispatched to
  * unpause it; otherwise a `pending` action is dispatched first, then the
  * mutation cache's `onMutate` and the mutation's own `onMutate` option are
  * awaited in that order, and the resulting context is stored.
  *
  * The mutation function is then run (subject to `retry`/`retryDelay`/
  * `networkMode`, and to the mutation cache's scope-based serialization).
  * On success, the cache's `onSuccess`/`onSettled` callbacks run before the
  * mutation's own `onSuccess`/`onSettled` options, a `success` action is
  * dispatched, and the resolved data is returned. On failure, the same
  * cache-then-option ordering is used for `onError`/`onSettled`, but each of
  * those four callbacks is individually caught so that a throwing callback
  * cannot mask the original error; an `error` action is then dispatched and
  * the original error is re-thrown.
  * @param variables - The variables passed to the `mutationFn`.
  * @returns A promise that resolves with the mutation's data, or rejects with its error.
  * @see {@link Mutation#continue}
  * @example
  * ```ts
  * // Called internally by `MutationObserver.mutate` and `Mutation.continue` —
  * // applications normally trigger mutations through those, not this method.
  * const data = await mutation.execute(variables)
  * ```
  */
  async execute(variables) {
    let onContinue = () => {
      this.#dispatch({ type: "continue" });
    }, mutationFnContext = {
      client: this.#client,
      meta: this.options.meta,
      mutationKey: this.options.mutationKey
    }, retryer = this.#retryer = createRetryer({
      fn: () => this.options.mutationFn ? this.options.mutationFn(variables, mutationFnContext) : Promise.reject(/* @__PURE__ */ new Error("No mutationFn found")),
      onFail: (failureCount, error) => {
        this.#dispatch({
          type: "failed",
          failureCount,
          error
        });
      },
      onPause: () => {
        this.#dispatch({ type: "pause" });
      },
      onContinue,
      retry: this.options.retry ?? 0,
      retryDelay: this.options.retryDelay,
      networkMode: this.options.networkMode,
      canRun: () => this.#mutationCache.canRun(this)
    }), restored = this.state.status === "pending", isPaused = !retryer.canStart();
    try {
      if (restored) onContinue();
      else {
        this.#dispatch({
          type: "pending",
          variables,
          isPaused
        }), this.#mutationCache.config.onMutate && await this.#mutationCache.config.onMutate(variables, this, mutationFnContext);
        let context = await this.options.onMutate?.(variables, mutationFnContext);
        context !== this.state.context && this.#dispatch({
          type: "pending",
          context,
          variables,
          isPaused
        });
      }
      this.state.isPaused && retryer.canStart() && onContinue();
      let data = await retryer.start();
      return await this.#mutationCache.config.onSuccess?.(data, variables, this.state.context, this, mutationFnContext), await this.options.onSuccess?.(data, variables, this.state.context, mutationFnContext), await this.#mutationCache.config.onSettled?.(data, null, this.state.variables, this.state.context, this, mutationFnContext), await this.options.onSettled?.(data, null, variables, this.state.context, mutationFnContext), this.#dispatch({
        type: "success",
        data
      }), data;
    } catch (error) {
      try {
        await this.#mutationCache.config.onError?.(error, variables, this.state.context, this, mutationFnContext);
      } catch (e) {
        Promise.reject(e);
      }
      try {
        await this.options.onError?.(error, variables, this.state.context, mutationFnContext);
      } catch (e) {
        Promise.reject(e);
      }
      try {
        await this.#mutationCache.config.onSettled?.(void 0, error, this.state.variables, this.state.context, this, mutationFnContext);
      } catch (e) {
        Promise.reject(e);
      }
      try {
        await this.options.onSettled?.(void 0, error, variables, this.state.context, mutationFnContext);
      } catch (e) {
        Promise.reject(e);
      }
      throw this.#dispatch({
        type: "error",
        error
      }), error;
    } finally {
      this.#retryer === retryer && (this.#retryer = void 0), this.#mutationCache.runNext(this);
    }
  }
  #dispatch(action) {
    let reducer = (state) => {
      switch (action.type) {
        case "failed":
          return {
            ...state,
            failureCount: action.failureCount,
            failureReason: action.error
          };
        case "pause":
          return {
            ...state,
            isPaused: !0
          };
        case "continue":
          return {
            ...state,
            isPaused: !1
          };
        case "pending":
          return {
            ...state,
            context: action.context,
            data: void 0,
            failureCount: 0,
            failureReason: null,
            error: null,
            isPaused: action.isPaused,
            status: "pending",
            variables: action.variables,
            submittedAt: Date.now()
          };
        case "success":
          return {
            ...state,
            data: action.data,
            failureCount: 0,
            failureReason: null,
            error: null,
            status: "success",
            isPaused: !1
          };
        case "error":
          return {
            ...state,
            data: void 0,
            error: action.error,
            failureCount: state.failureCount + 1,
            failureReason: action.error,
            isPaused: !1,
            status: "error"
          };
      }
    };
    this.state = reducer(this.state), notifyManager.batch(() => {
      this.#observers.forEach((observer) => {
        observer.onMutationUpdate(action), this.state.status !== "pending" && !observer.hasListeners() && this.removeObserver(observer);
      }), this.#mutationCache.notify({
        mutation: this,
        type: "updated",
        action
      });
    });
  }
};
function getDefaultState2() {
  return {
    context: void 0,
    data: void 0,
    error: null,
    failureCount: 0,
    failureReason: null,
    isPaused: !1,
    status: "idle",
    variables: void 0,
    submittedAt: 0
  };
}

// node_modules/@tanstack/query-core/build/modern/mutationCache.js
var MutationCache = class extends Subscribable {
  #mutations;
  #scopes;
  #mutationId;
  constructor(config = {}) {
    super(), this.config = config, this.#mutations = /* @__PURE__ */ new Set(), this.#scopes = /* @__PURE__ */ new Map(), this.#mutationId = 0;
  }
  /**
  * Creates a mutation and adds it to the cache.
  * @internal
  * @param client - The client the mutation belongs to, used to default its options.
  * @param options - The mutation options. They are defaulted with {@link
  * QueryClient#defaultMutationOptions}.
  * @param state - The initial state of the mutation, e.g. when restoring a dehydrated mutation.
  * @returns The new mutation, already added to the cache.
  */
  build(client2, options, state) {
    let mutation = new Mutation({
      client: client2,
      mutationCache: this,
      mutationId: ++this.#mutationId,
      options: client2.defaultMutationOptions(options),
      state
    });
    return this.add(mutation), mutation;
  }
  /**
  * Adds a mutation to the cache.
  * @internal
  * @param mutation - The mutation to add. If it has a `scope`, it is queued in that scope.
  */
  add(mutation) {
    this.#mutations.add(mutation);
    let scope = scopeFor(mutation);
    if (typeof scope == "string") {
      let scopedMutations = this.#scopes.get(scope);
      scopedMutations ? scopedMutations.push(mutation) : this.#scopes.set(scope, [mutation]);
    }
    this.notify({
      type: "added",
      mutation
    });
  }
  /**
  * Removes a mutation from the cache and clears its garbage collection timer.
  * @internal
  * @param mutation - The mutation to remove, also from its scope's queue.
  */
  remove(mutation) {
    if (this.#mutations.delete(mutation)) {
      mutation.destroy();
      let scope = scopeFor(mutation);
      if (typeof scope == "string") {
        let scopedMutations = this.#scopes.get(scope);
        if (scopedMutations)
          if (scopedMutations.length > 1) {
            let index = scopedMutations.indexOf(mutation);
            index !== -1 && scopedMutations.splice(index, 1);
          } else scopedMutations[0] === mutation && this.#scopes.delete(scope);
      }
    }
    this.notify({
      type: "removed",
      mutation
    });
  }
  /**
  * Checks whether this cache still holds the given mutation.
  * @internal
  * @param mutation - The mutation to check.
  * @returns Whether the mutation is in the cache.
  */
  has(mutation) {
    return this.#mutations.has(mutation);
  }
  /**
  * Checks whether a mutation can run now, given the other mutations in its `scope`.
  * @internal
  * @param mutation - The mutation to check.
  * @returns `true` if the mutation has no `scope`, or no other mutation in its scope is pending
  * ahead of it.
  */
  canRun(mutation) {
    let scope = scopeFor(mutation);
    if (typeof scope == "string") {
      let firstPendingMutation = this.#scopes.get(scope)?.find((m) => m.state.status === "pending");
      return !firstPendingMutation || firstPendingMutation === mutation;
    } else return !0;
  }
  /**
  * Continues the next paused mutation in the same `scope` after a mutation finishes.
  * @internal
  * @param mutation - The mutation that finished.
  * @returns A promise that resolves once the next paused mutation in the same scope has continued,
  * or immediately if there is none.
  */
  runNext(mutation) {
    let scope = scopeFor(mutation);
    return typeof scope == "string" ? this.#scopes.get(scope)?.find((m) => m !== mutation && m.state.isPaused)?.continue() ?? Promise.resolve() : Promise.resolve();
  }
  /**
  * Removes all mutations and clears their garbage collection timers.
  * Mutations that are already running continue to execute.
  * @example
  * ```ts
  * const mutationCache = queryClient.getMutationCache()
  *
  * mutationCache.clear()
  * ```
  */
  clear() {
    notifyManager.batch(() => {
      let mutations = this.getAll();
      this.#mutations.clear(), this.#scopes.clear(), mutations.forEach((mutation) => mutation.destroy()), mutations.forEach((mutation) => {
        this.notify({
          type: "removed",
          mutation
        });
      });
    });
  }
  /**
  * Returns all mutations within the cache.
  *
  * This is not typically needed for most applications, but can come in handy when needing more
  * information about a mutation in rare scenarios.
  * @returns Every mutation in the cache.
  * @example
  * ```ts
  * const mutationCache = queryClient.getMutationCache()
  *
  * const mutations = mutationCache.getAll()
  * ```
  */
  getAll() {
    return Array.from(this.#mutations);
  }
  /**
  * A slightly more advanced method that can be used to get an existing mutation instance from
  * the cache. If the mutation does not exist, `undefined` is returned.
  *
  * This is not typically needed for most applications, but can come in handy when needing more
  * information about a mutation in rare scenarios.
  * @param filters - The filters to match. `exact` defaults to `true`.
  * @returns The first matching mutation, or `undefined`.
  * @see {@link MutationCache#findAll}
  * @example
  * ```ts
  * const mutationCache = queryClient.getMutationCache()
  *
  * const mutation = mutationCache.find({ mutationKey: ['addPost'] })
  * ```
  */
  find(filters) {
    let defaultedFilters = {
      exact: !0,
      ...filters
    };
    return this.getAll().find((mutation) => matchMutation(defaultedFilters, mutation));
  }
  /**
  * An even more advanced method that can be used to get existing mutation instances from the
  * cache that match the given filters. If no mutations match, an empty array is returned.
  *
  * This is not typically needed for most applications, but can come in handy when needing more
  * information about mutations in rare scenarios.
  * @param filters - The filters to match. Without filters, every mutation is returned.
  * @returns The matching mutations.
  * @see {@link MutationCache#find}
  * @example
  * ```ts
  * const mutationCache = queryClient.getMutationCache()
  *
  * const mutations = mutationCache.findAll({ mutationKey: ['addPost'] })
  * ```
  */
  findAll(filters = {}) {
    return this.getAll().filter((mutation) => matchMutation(filters, mutation));
  }
  /**
  * Notifies every cache listener of an event, in one batch.
  * @internal
  * @param event - The event passed to every listener.
  */
  notify(event) {
    notifyManager.batch(() => {
      this.listeners.forEach((listener) => {
        listener(event);
      });
    });
  }
  /**
  * Continues every paused mutation, e.g. when the app comes back online.
  * @internal
  * @returns A promise that resolves once every paused mutation has continued and settled.
  */
  resumePausedMutations() {
    let pausedMutations = this.getAll().filter((x) => x.state.isPaused);
    return notifyManager.batch(() => Promise.all(pausedMutations.map((mutation) => mutation.continue().catch(noop))));
  }
};
function scopeFor(mutation) {
  return mutation.options.scope?.id;
}

// node_modules/@tanstack/query-core/build/modern/mutationObserver.js
var MutationObserver = class extends Subscribable {
  #client;
  #currentResult = void 0;
  #currentMutation;
  #mutateOptions;
  constructor(client2, options) {
    super(), this.#client = client2, this.setOptions(options), this.bindMethods(), this.#updateResult();
  }
  /**
  * Binds the methods of the result (`mutate` and `reset`) to the observer, so they keep working when
  * destructured from it.
  */
  bindMethods() {
    this.mutate = this.mutate.bind(this), this.reset = this.reset.bind(this);
  }
  /**
  * Updates the observer's options.
  *
  * If the new `mutationKey` differs from the previous one (and both were
  * defined), the observer is reset, detaching it from the mutation it was
  * observing. Otherwise, if the currently observed mutation is still
  * `pending`, its options are updated in place except for `scope`. The
  * pending mutation keeps its place in the queue. A new scope applies
  * to the next `mutate` call.
  * @param options - The new mutation observer options. They are defaulted with {@link
  * QueryClient#defaultMutationOptions} before being applied.
  * @example
  * ```ts
  * observer.setOptions({
  *   mutationFn: (variables: { title: string }) => addPost(variables),
  *   onSuccess: (data) => console.log(data),
  * })
  * ```
  */
  setOptions(options) {
    let prevOptions = this.options;
    this.options = this.#client.defaultMutationOptions(options), prevOptions && !shallowEqualObjects(this.options, prevOptions) && this.#client.getMutationCache().notify({
      type: "observerOptionsUpdated",
      mutation: this.#currentMutation,
      observer: this
    }), prevOptions?.mutationKey && this.options.mutationKey && hashKey(prevOptions.mutationKey) !== hashKey(this.options.mutationKey) ? this.reset() : this.#currentMutation?.state.status === "pending" && this.#currentMutation.setOptions({
      ...this.options,
      scope: this.#currentMutation.options.scope
    });
  }
  onSubscribe() {
    this.listeners.size === 1 && this.#currentMutation && (this.#currentMutation.addObserver(this), this.#updateResult());
  }
  onUnsubscribe() {
    this.hasListeners() || this.#currentMutation?.removeObserver(this);
  }
  /**
  * Updates the observer's result when the observed mutation changes, and notifies its listeners.
  * @internal
  * @param action - The action that updated the observed mutation, passed on to the observer's
  * callbacks.
  */
  onMutationUpdate(action) {
    this.#updateResult(), this.#notify(action);
  }
  /**
  * Returns the observer's current result, derived from the observed
  * mutation's state (or the default, `idle` state if no mutation has been
  * built yet, e.g. before the first `mutate()` call or after `reset()`).
  * @returns The observer's latest result.
  */
  getCurrentResult() {
    return this.#currentResult;
  }
  /**
  * Detaches the observer from the mutation it is currently observing (if
  * any) and resets the observed result back to its default, `idle` state.
  *
  * This does not cancel an in-flight mutation; the mutation itself keeps
  * running to completion and its own callbacks still fire, but this
  * observer stops reflecting its state and a subsequent `mutate()` call
  * will build a brand new mutation.
  * @see {@link MutationObserver#mutate}
  * @example
  * ```ts
  * observer.reset()
  * ```
  */
  reset() {
    this.#currentMutation?.removeObserver(this), this.#currentMutation = void 0, this.#updateResult(), this.#notify();
  }
  /**
  * Builds a new `Mutation` in the `MutationCache` using the observer's
  * current options, detaches this observer from any previously observed
  * mutation, attaches it to the new one, and executes it with the given
  * variables.
  *
  * The optional per-call `options` (`onSuccess`/`onError`/`onSettled`) are
  * invoked once the mutation settles, in addition to any callbacks defined
  * on the observer's own options.
  * @param variables - The variables passed to the `mutationFn`.
  * @param options - Per-call `onSuccess`, `onError`, and `onSettled` callbacks.
  * @returns A promise that resolves with the mutation's data, or rejects with its error.
  * @example
  * ```ts
  * await observer.mutate(
  *   { title: 'New post' },
  *   { onSuccess: (data) => console.log(data) },
  * )
  * ```
  */
  mutate(variables, options) {
    return this.#mutateOptions = options, this.#currentMutation?.removeObserver(this), this.#currentMutation = this.#client.getMutationCache().build(this.#client, this.options), this.#currentMutation.addObserver(this), this.#currentMutation.execute(variables);
  }
  #updateResult() {
    let state = this.#currentMutation?.state ?? getDefaultState2();
    this.#currentResult = {
      ...state,
      isPending: state.status === "pending",
      isSuccess: state.status === "success",
      isError: state.status === "error",
      isIdle: state.status === "idle",
      mutate: this.mutate,
      reset: this.reset
    };
  }
  #notify(action) {
    notifyManager.batch(() => {
      let mutateOptions = this.#mutateOptions;
      if (mutateOptions && this.hasListeners()) {
        let variables = this.#currentResult.variables, onMutateResult = this.#currentResult.context, context = {
          client: this.#client,
          meta: this.options.meta,
          mutationKey: this.options.mutationKey
        };
        if (action?.type === "success") {
          try {
            mutateOptions.onSuccess?.(action.data, variables, onMutateResult, context);
          } catch (e) {
            Promise.reject(e);
          }
          try {
            mutateOptions.onSettled?.(action.data, null, variables, onMutateResult, context);
          } catch (e) {
            Promise.reject(e);
          }
        } else if (action?.type === "error") {
          try {
            mutateOptions.onError?.(action.error, variables, onMutateResult, context);
          } catch (e) {
            Promise.reject(e);
          }
          try {
            mutateOptions.onSettled?.(void 0, action.error, variables, onMutateResult, context);
          } catch (e) {
            Promise.reject(e);
          }
        }
      }
      this.listeners.forEach((listener) => {
        listener(this.#currentResult);
      });
    });
  }
};

// node_modules/@tanstack/query-core/build/modern/queriesObserver.js
function difference(array1, array2) {
  let excludeSet = new Set(array2);
  return array1.filter((x) => !excludeSet.has(x));
}
var QueriesObserver = class extends Subscribable {
  #client;
  #result;
  #queries;
  #options;
  #observers;
  #combinedResult;
  #lastCombine;
  #lastResult;
  #lastQueryHashes;
  #observerMatches = [];
  #hasOptimisticQueryChange = !1;
  constructor(client2, queries, options) {
    super(), this.#client = client2, this.#queries = [], this.#observers = [], this.#result = [], this.setQueries(queries, options);
  }
  onSubscribe() {
    this.listeners.size === 1 && this.#observers.forEach((observer) => this.#subscribeTo(observer));
  }
  onUnsubscribe() {
    this.listeners.size || this.destroy();
  }
  /**
  * Stops observing all queries: clears all listeners and destroys every
  * underlying `QueryObserver` this observer manages.
  */
  destroy() {
    this.listeners = /* @__PURE__ */ new Set(), this.#observers.forEach((observer) => {
      observer.destroy();
    });
  }
  /**
  * Replaces the set of queries being observed. Existing `QueryObserver`s
  * are reused for queries that match an already-observed query hash;
  * observers for queries that are no longer present are destroyed, and new
  * observers are created and subscribed to for newly added queries.
  * @param queries - The options of the queries to observe.
  * @param options - Replaces the observer's options, e.g. its `combine` function.
  * @example
  * ```ts
  * observer.setQueries([
  *   { queryKey: ['post', 1], queryFn: fetchPost },
  *   { queryKey: ['post', 3], queryFn: fetchPost },
  * ])
  * ```
  */
  setQueries(queries, options) {
    this.#queries = queries, this.#options = options, notifyManager.batch(() => {
      let prevObservers = this.#observers, newObserverMatches = this.#findMatchingObservers(this.#queries);
      newObserverMatches.forEach((match) => match.observer.setOptions(match.defaultedQueryOptions));
      let newObservers = newObserverMatches.map((match) => match.observer), newResult = newObservers.map((observer) => observer.getCurrentResult());
      this.#hasOptimisticQueryChange = !1;
      let hasLengthChange = prevObservers.length !== newObservers.length, hasIndexChange = newObservers.some((observer, index) => observer !== prevObservers[index]), hasStructuralChange = hasLengthChange || hasIndexChange, hasResultChange = hasStructuralChange ? !0 : newResult.some((result, index) => {
        let prev = this.#result[index];
        return !prev || !shallowEqualObjects(result, prev);
      });
      !hasStructuralChange && !hasResultChange || (hasStructuralChange && (this.#observerMatches = newObserverMatches, this.#observers = newObservers), this.#result = newResult, this.hasListeners() && (hasStructuralChange && (difference(prevObservers, newObservers).forEach((observer) => {
        observer.destroy();
      }), difference(newObservers, prevObservers).forEach((observer) => this.#subscribeTo(observer))), this.#notify()));
    });
  }
  /**
  * Returns the most recently computed array of `QueryObserverResult`s, one
  * per observed query, in the same order as the queries passed to the
  * constructor or `setQueries`.
  * @returns The current results.
  * @example
  * ```ts
  * const results = observer.getCurrentResult()
  * const data = results.map((result) => result.data)
  * ```
  */
  getCurrentResult() {
    return this.#result;
  }
  /**
  * Returns the underlying `Query` instances currently being observed, in
  * the same order as the queries passed to the constructor or `setQueries`.
  * @returns The observed queries.
  */
  getQueries() {
    return this.#observers.map((observer) => observer.getCurrentQuery());
  }
  /**
  * Returns the underlying `QueryObserver` instances this observer manages,
  * in the same order as the queries passed to the constructor or
  * `setQueries`.
  * @returns The managed query observers.
  */
  getObservers() {
    return this.#observers;
  }
  /**
  * The `QueriesObserver` counterpart of {@link QueryObserver#getOptimisticResult} — computes
  * the result for the given (already-defaulted) queries right now, synchronously. Called by
  * framework adapters (e.g. `useQueries`) ahead of subscribing, returning a tuple of the raw
  * per-query results, a function to compute the combined result from them, and a function to
  * wrap the results for property-access tracking. When the queries match the observed ones, the
  * results also become the current result, so a later `setQueries` call with the same queries
  * does not notify the listeners about them.
  * @param queries - The defaulted options of the queries to compute the result for.
  * @param combine - The `combine` function used by the returned `combineResult`, if any.
  * @returns A tuple of the per-query results, a function that computes the combined result, and a
  * function that returns the results wrapped for property-access tracking.
  */
  getOptimisticResult(queries, combine) {
    let matches = this.#findMatchingObservers(queries), result = matches.map((match) => match.observer.getOptimisticResult(match.defaultedQueryOptions));
    this.#hasOptimisticQueryChange = matches.length !== this.#observers.length || matches.some((match, index) => match.observer !== this.#observers[index]), !this.#hasOptimisticQueryChange && matches.some((match, index) => match.observer.getCurrentResult() !== this.#result[index]) && (this.#result = matches.map((match) => match.observer.getCurrentResult()));
    let queryHashes = matches.map((match) => match.defaultedQueryOptions.queryHash);
    return [
      result,
      (r) => this.#combineResult(r ?? result, combine, queryHashes),
      () => this.#trackResult(result, matches)
    ];
  }
  #trackResult(result, matches) {
    let trackedProps = /* @__PURE__ */ new Set();
    return matches.map((match, index) => {
      let observerResult = result[index];
      return match.defaultedQueryOptions.notifyOnChangeProps ? observerResult : match.observer.trackResult(observerResult, (accessedProp) => {
        trackedProps.has(accessedProp) || (trackedProps.add(accessedProp), matches.forEach((m) => {
          m.observer.trackProp(accessedProp);
        }));
      });
    });
  }
  #combineResult(input, combine, queryHashes) {
    if (combine) {
      let lastHashes = this.#lastQueryHashes, queryHashesChanged = queryHashes !== void 0 && lastHashes !== void 0 && (lastHashes.length !== queryHashes.length || queryHashes.some((hash, i) => hash !== lastHashes[i]));
      return (this.#result !== this.#lastResult || queryHashesChanged || combine !== this.#lastCombine) && (this.#lastCombine = combine, this.#lastResult = this.#result, queryHashes !== void 0 && (this.#lastQueryHashes = queryHashes), this.#combinedResult = replaceEqualDeep(this.#combinedResult, combine(input))), this.#combinedResult;
    }
    return input;
  }
  #shouldSkipCombine() {
    return !this.#options?.combine || this.#observers.some((observer, index) => {
      let result = this.#result[index];
      return observer.options.suspense && result?.data === void 0 || !!result?.isError && !result.isFetching && shouldThrowError(observer.options.throwOnError, [result.error, observer.getCurrentQuery()]);
    });
  }
  #findMatchingObservers(queries) {
    let prevObserversMap = /* @__PURE__ */ new Map();
    this.#observers.forEach((observer) => {
      let key = observer.options.queryHash;
      if (!key) return;
      let previousObservers = prevObserversMap.get(key);
      previousObservers ? previousObservers.push(observer) : prevObserversMap.set(key, [observer]);
    });
    let observers = [];
    return queries.forEach((options) => {
      let defaultedOptions = this.#client.defaultQueryOptions(options), observer = prevObserversMap.get(defaultedOptions.queryHash)?.shift() ?? new QueryObserver(this.#client, defaultedOptions);
      observers.push({
        defaultedQueryOptions: defaultedOptions,
        observer
      });
    }), observers;
  }
  #subscribeTo(observer) {
    observer.subscribe((result) => {
      this.#onUpdate(observer, result);
    });
  }
  #onUpdate(observer, result) {
    let index = this.#observers.indexOf(observer);
    index !== -1 && (this.#options?.combine && !this.#hasOptimisticQueryChange ? this.#result = this.#observers.map((child) => child.getCurrentResult()) : (this.#result = this.#result.slice(), this.#result[index] = result), this.#notify());
  }
  #notify() {
    if (this.hasListeners()) {
      let shouldSkipCombine = this.#shouldSkipCombine(), previousResult = this.#combinedResult, newResult = shouldSkipCombine ? previousResult : this.#combineResult(this.#trackResult(this.#result, this.#observerMatches), this.#options?.combine, this.#observerMatches.map((match) => match.defaultedQueryOptions.queryHash));
      (shouldSkipCombine || previousResult !== newResult) && notifyManager.batch(() => {
        this.listeners.forEach((listener) => {
          listener(this.#result);
        });
      });
    }
  }
};

// node_modules/@tanstack/query-core/build/modern/queryCache.js
var QueryCache = class extends Subscribable {
  #queries;
  constructor(config = {}) {
    super(), this.config = config, this.#queries = /* @__PURE__ */ new Map();
  }
  /**
  * Returns the existing `Query` instance for the given options' `queryKey`/`queryHash`, or
  * builds and adds a new one to the cache if none exists yet. Used by framework adapters and
  * plugins (e.g. broadcast/persistence) that need to get-or-create a `Query` directly, bypassing
  * the reactive `QueryObserver` machinery.
  * @param client - The client the query belongs to, used to default its options.
  * @param options - The query options, including the `queryKey`. A new query is created with the
  * options defaulted by {@link QueryClient#defaultQueryOptions}.
  * @param state - The initial state of a newly created query, e.g. when hydrating. Ignored if the
  * query already exists.
  * @returns The existing or newly created query.
  * @example
  * ```ts
  * const queryCache = queryClient.getQueryCache()
  *
  * const query = queryCache.build(queryClient, {
  *   queryKey: ['posts'],
  *   queryFn: fetchPosts,
  * })
  * ```
  */
  build(client2, options, state) {
    let queryKey = options.queryKey, queryHash = options.queryHash ?? hashQueryKeyByOptions(queryKey, options), query = this.get(queryHash);
    return query || (query = new Query({
      client: client2,
      queryKey,
      queryHash,
      options: client2.defaultQueryOptions(options),
      state,
      defaultOptions: client2.getQueryDefaults(queryKey)
    }), this.add(query)), query;
  }
  /**
  * Adds a query to the cache.
  * @internal
  * @param query - The query to add. If a query with the same hash is already cached, nothing
  * happens.
  */
  add(query) {
    this.#queries.has(query.queryHash) || (this.#queries.set(query.queryHash, query), this.notify({
      type: "added",
      query
    }));
  }
  /**
  * Destroys the given `Query` and removes it from the cache, notifying subscribers with a
  * `'removed'` event. A no-op if the query is no longer the one currently stored under its hash
  * (e.g. it was already replaced). Used by plugins (e.g. the broadcast client) that mirror
  * removals across `QueryCache` instances.
  * @param query - The query to remove.
  * @example
  * ```ts
  * const queryCache = queryClient.getQueryCache()
  * const query = queryCache.find({ queryKey: ['posts'] })
  *
  * if (query) {
  *   queryCache.remove(query)
  * }
  * ```
  */
  remove(query) {
    this.#queries.get(query.queryHash) === query && (query.destroy(), this.#queries.delete(query.queryHash), this.notify({
      type: "removed",
      query
    }));
  }
  /**
  * Removes all queries from the cache.
  * @example
  * ```ts
  * const queryCache = queryClient.getQueryCache()
  *
  * queryCache.clear()
  * ```
  */
  clear() {
    notifyManager.batch(() => {
      this.getAll().forEach((query) => {
        this.remove(query);
      });
    });
  }
  /**
  * Returns the `Query` instance stored under the given `queryHash`, or `undefined` if none
  * exists. Unlike {@link QueryCache#find}, this looks up by the already-computed hash rather
  * than by `QueryFilters`. Used by plugins (e.g. broadcast/hydration) that already have a hash
  * to look up directly.
  * @param queryHash - The hash of the query to look up.
  * @returns The query stored under the hash, or `undefined`.
  * @example
  * ```ts
  * const queryCache = queryClient.getQueryCache()
  * const queryHash = hashKey(['posts'])
  *
  * const query = queryCache.get(queryHash)
  * ```
  */
  get(queryHash) {
    return this.#queries.get(queryHash);
  }
  /**
  * Returns all queries within the cache.
  * @returns Every query in the cache.
  * @example
  * ```ts
  * const queryCache = queryClient.getQueryCache()
  *
  * const queries = queryCache.getAll()
  * ```
  */
  getAll() {
    return [...this.#queries.values()];
  }
  /**
  * A slightly more advanced method that can be used to get an existing query instance from the
  * cache. This instance not only contains all the state for the query, but all of the instances,
  * and underlying guts of the query as well. If the query does not exist, `undefined` is
  * returned.
  *
  * This is not typically needed for most applications, but can come in handy when needing more
  * information about a query in rare scenarios (e.g. looking at `query.state.dataUpdatedAt` to
  * decide whether a query is fresh enough to be used as an initial value).
  * @param filters - The filters to match, including the required `queryKey`. `exact` defaults to
  * `true`.
  * @returns The first matching query, or `undefined`.
  * @see {@link QueryCache#findAll}
  * @example
  * ```ts
  * const queryCache = queryClient.getQueryCache()
  *
  * const query = queryCache.find({ queryKey: ['posts'] })
  * ```
  */
  find(filters) {
    let defaultedFilters = {
      exact: !0,
      ...filters
    };
    return this.getAll().find((query) => matchQuery(defaultedFilters, query));
  }
  /**
  * An even more advanced method that can be used to get existing query instances from the cache
  * that partially match a query key. If no queries match, an empty array is returned.
  *
  * This is not typically needed for most applications, but can come in handy when needing more
  * information about queries in rare scenarios.
  * @param filters - The filters to match. Without filters, every query is returned.
  * @returns The matching queries.
  * @see {@link QueryCache#find}
  * @example
  * ```ts
  * const queryCache = queryClient.getQueryCache()
  *
  * const queries = queryCache.findAll({ queryKey: ['posts'] })
  * ```
  */
  findAll(filters = {}) {
    let queries = this.getAll();
    return Object.keys(filters).length > 0 ? queries.filter((query) => matchQuery(filters, query)) : queries;
  }
  /**
  * Notifies every cache listener of an event, in one batch.
  * @internal
  * @param event - The event passed to every listener.
  */
  notify(event) {
    notifyManager.batch(() => {
      this.listeners.forEach((listener) => {
        listener(event);
      });
    });
  }
  /**
  * Calls {@link Query#onFocus} on every cached query, in one batch.
  * @internal
  */
  onFocus() {
    notifyManager.batch(() => {
      this.getAll().forEach((query) => {
        query.onFocus();
      });
    });
  }
  /**
  * Calls {@link Query#onOnline} on every cached query, in one batch.
  * @internal
  */
  onOnline() {
    notifyManager.batch(() => {
      this.getAll().forEach((query) => {
        query.onOnline();
      });
    });
  }
};

// node_modules/@tanstack/query-core/build/modern/queryClient.js
var QueryClient = class {
  #queryCache;
  #mutationCache;
  #defaultOptions;
  #queryDefaults;
  #mutationDefaults;
  #mountCount;
  #unsubscribeFocus;
  #unsubscribeOnline;
  constructor(config = {}) {
    this.#queryCache = config.queryCache || new QueryCache(), this.#mutationCache = config.mutationCache || new MutationCache(), this.#defaultOptions = config.defaultOptions || {}, this.#queryDefaults = /* @__PURE__ */ new Map(), this.#mutationDefaults = /* @__PURE__ */ new Map(), this.#mountCount = 0;
  }
  /**
  * Called by a framework adapter's `QueryClientProvider`-equivalent when it mounts, to start
  * listening for focus/online events and resume paused mutations. Ref-counted via an internal
  * mount count, so nested or multiple providers sharing the same `QueryClient` don't tear down
  * the shared listeners until the last one unmounts.
  */
  mount() {
    this.#mountCount++, this.#mountCount === 1 && (this.#unsubscribeFocus = focusManager.subscribe(async (focused) => {
      focused && (await this.resumePausedMutations(), this.#queryCache.onFocus());
    }), this.#unsubscribeOnline = onlineManager.subscribe(async (online) => {
      online && (await this.resumePausedMutations(), this.#queryCache.onOnline());
    }));
  }
  /**
  * The inverse of {@link QueryClient#mount} — called by a framework adapter's
  * `QueryClientProvider`-equivalent when it unmounts. Only tears down the focus/online
  * listeners once the mount count returns to `0`.
  */
  unmount() {
    this.#mountCount--, this.#mountCount === 0 && (this.#unsubscribeFocus?.(), this.#unsubscribeFocus = void 0, this.#unsubscribeOnline?.(), this.#unsubscribeOnline = void 0);
  }
  /**
  * Returns the number of queries in the cache that are currently fetching, optionally
  * matching a set of filters. This includes background-fetching, loading new pages, and
  * loading more infinite query results.
  * @param filters - Narrows down which fetching queries are counted. Without filters, every
  * fetching query is counted.
  * @returns The number of matching queries whose `fetchStatus` is `'fetching'`.
  * @example
  * ```ts
  * if (queryClient.isFetching()) {
  *   console.log('At least one query is fetching!')
  * }
  * ```
  */
  isFetching(filters) {
    return this.#queryCache.findAll({
      ...filters,
      fetchStatus: "fetching"
    }).length;
  }
  /**
  * Returns the number of mutations in the cache that are currently pending, optionally
  * matching a set of filters.
  * @param filters - Narrows down which pending mutations are counted. Without filters, every
  * pending mutation is counted.
  * @returns The number of matching mutations whose `status` is `'pending'`.
  * @example
  * ```ts
  * if (queryClient.isMutating()) {
  *   console.log('At least one mutation is pending!')
  * }
  * ```
  */
  isMutating(filters) {
    return this.#mutationCache.findAll({
      ...filters,
      status: "pending"
    }).length;
  }
  /**
  * Imperative (non-reactive) way to retrieve data for a QueryKey.
  * Should only be used in callbacks or functions where reading the latest data is necessary, e.g. for optimistic updates.
  *
  * Hint: Do not use this function inside a component, because it won't receive updates.
  * Use `useQuery` to create a `QueryObserver` that subscribes to changes.
  * @param queryKey - The query key of the query to read.
  * @returns The cached data for the query, or `undefined` if no query with this key has been observed yet.
  * @see {@link QueryClient#getQueriesData}
  */
  getQueryData(queryKey) {
    let options = this.defaultQueryOptions({ queryKey });
    return this.#queryCache.get(options.queryHash)?.state.data;
  }
  /**
  * Returns the cached data of a query, or fetches it if there is none. With `revalidateIfStale`,
  * stale cached data is also refetched in the background.
  * @param options - The query options. If the query has no cached data yet, it is fetched with
  * these options.
  * @returns A promise that resolves to the cached data, or to the fetched data if nothing was
  * cached yet.
  * @deprecated Use queryClient.query({ ...options, staleTime: 'static' }) instead. This method will be removed in the next major version.
  */
  ensureQueryData(options) {
    let defaultedOptions = this.defaultQueryOptions(options), query = this.#queryCache.build(this, defaultedOptions), cachedData = query.state.data;
    return cachedData === void 0 ? this.fetchQuery(options) : (options.revalidateIfStale && query.isStaleByTime(resolveQueryValue(defaultedOptions.staleTime, query)) && this.prefetchQuery(defaultedOptions), Promise.resolve(cachedData));
  }
  /**
  * Imperative (non-reactive) way to retrieve the cached data of multiple queries at once.
  * Only queries matching the given filters are returned; if none match, an empty array is
  * returned.
  *
  * Because the matched queries can hold data of different shapes (e.g. a broad filter can match
  * queries with unrelated data types), the `TQueryFnData` generic defaults to `unknown` rather
  * than being inferred. Passing a more specific type is a convenience for call sites that know
  * every matched query holds the same shape — it is not checked against the actual cache
  * contents.
  * @param filters - The filters that select which queries to read.
  * @returns An array of query key and data pairs. The data is `undefined` for a query with no cached data.
  * @see {@link QueryClient#getQueryData}
  * @example
  * ```ts
  * const data = queryClient.getQueriesData({ queryKey: ['posts'] })
  * ```
  */
  getQueriesData(filters) {
    return this.#queryCache.findAll(filters).map(({ queryKey, state }) => [queryKey, state.data]);
  }
  /**
  * Synchronous way to immediately update a query's cached data. If the updater (or the value
  * passed) resolves to `undefined`, the cache is left untouched and no query is created;
  * otherwise, if the query does not exist yet, it will be created. To update multiple queries
  * at once by partially matching query keys, use {@link QueryClient#setQueriesData} instead.
  *
  * Updates must be performed immutably: do not mutate `oldData`, or data previously retrieved
  * via {@link QueryClient#getQueryData}, in place.
  * @param queryKey - The query key to set data for.
  * @param updater - Either the new data, or a function that receives the current data (which
  * may be `undefined`) and returns the new data. The new data can be `null` if the query data
  * type includes `null`.
  * @param options - Set `updatedAt` to override the timestamp the written data is recorded with.
  * @returns The data that was written, or `undefined` if the updater returned `undefined` — in that case
  * the write is skipped and the cache is left unchanged.
  * @example
  * ```ts
  * queryClient.setQueryData(['posts'], newPosts)
  *
  * // Or, using an updater function that receives the current data:
  * queryClient.setQueryData(['posts'], (oldPosts) => [...oldPosts, newPost])
  * ```
  */
  setQueryData(queryKey, updater, options) {
    let defaultedOptions = this.defaultQueryOptions({ queryKey }), prevData = this.#queryCache.get(defaultedOptions.queryHash)?.state.data, data = functionalUpdate(updater, prevData);
    if (data !== void 0)
      return this.#queryCache.build(this, defaultedOptions).setData(data, {
        ...options,
        manual: !0
      });
  }
  /**
  * Synchronous way to immediately update the cached data of multiple queries at once, using
  * filters or partial query key matching. Only queries that already exist and match the given
  * filters are updated; no new cache entries are created. Internally this calls
  * {@link QueryClient#setQueryData} for each matching query.
  * @param filters - The filters that select which existing queries to update.
  * @param updater - Either the new data, or a function that receives each matched query's current
  * data (which may be `undefined`) and returns the new data.
  * @param options - Set `updatedAt` to override the timestamp the written data is recorded with.
  * @returns One `[queryKey, data]` tuple per matched query, in the same shape and with the same
  * `undefined` case as {@link QueryClient#setQueryData}.
  * @example
  * ```ts
  * queryClient.setQueriesData({ queryKey: ['posts'] }, (oldPosts) =>
  *   oldPosts ? oldPosts.filter((post) => post.id !== deletedId) : oldPosts,
  * )
  * ```
  */
  setQueriesData(filters, updater, options) {
    return notifyManager.batch(() => this.#queryCache.findAll(filters).map(({ queryKey }) => [queryKey, this.setQueryData(queryKey, updater, options)]));
  }
  /**
  * Imperative (non-reactive) way to retrieve an existing query's state. If the query does not
  * exist, `undefined` is returned.
  * @param queryKey - The query key of the query to read.
  * @returns The query's state, or `undefined` if no query with this key exists.
  * @example
  * ```ts
  * const state = queryClient.getQueryState(['posts'])
  * console.log(state?.dataUpdatedAt)
  * ```
  */
  getQueryState(queryKey) {
    let options = this.defaultQueryOptions({ queryKey });
    return this.#queryCache.get(options.queryHash)?.state;
  }
  /**
  * Removes queries from the cache that match the given filters. Unlike
  * {@link QueryClient#invalidateQueries} or {@link QueryClient#refetchQueries}, this removes
  * matching queries from the cache instead of refetching them. Without filters, every query in
  * the cache is removed.
  * @param filters - The filters that select which queries to remove. Without filters, every query
  * is removed.
  * @example
  * ```ts
  * queryClient.removeQueries({ queryKey: ['posts'], exact: true })
  * ```
  */
  removeQueries(filters) {
    let queryCache = this.#queryCache;
    notifyManager.batch(() => {
      queryCache.findAll(filters).forEach((query) => {
        queryCache.remove(query);
      });
    });
  }
  /**
  * Resets queries matching the given filters back to their initial state (e.g. any
  * `initialData`), notifying subscribers rather than removing them. Active queries among the
  * matched set are then refetched, and the returned promise resolves once that refetch settles.
  * @param filters - The filters that select which queries to reset. Without filters, every query
  * is reset.
  * @param options - Passed to the refetch of the active matched queries, e.g. `cancelRefetch` and
  * `throwOnError`.
  * @returns A promise that resolves once the refetch of the active matched queries settles.
  * @example
  * ```ts
  * await queryClient.resetQueries({ queryKey: ['posts'], exact: true })
  * ```
  */
  resetQueries(filters, options) {
    let queryCache = this.#queryCache;
    return notifyManager.batch(() => {
      let matched = queryCache.findAll(filters), queriesToRefetch = new Set(matched);
      return matched.forEach((query) => {
        query.reset();
      }), this.refetchQueries({
        type: "active",
        predicate: (query) => queriesToRefetch.has(query)
      }, options);
    });
  }
  /**
  * Cancels outgoing fetches for queries matching the given filters. Most useful when performing
  * optimistic updates, since any outgoing refetch that resolves afterwards would otherwise
  * overwrite the optimistic update. By default (`revert: true`), a cancelled query's data is
  * reverted to its state before the outgoing fetch started.
  *
  * The returned promise never rejects, even if individual cancellations fail.
  * @param filters - The filters that select which queries to cancel. Without filters, every query
  * is cancelled.
  * @param cancelOptions - Passed to each matched query's cancellation. `revert` defaults to
  * `true`.
  * @returns A promise that resolves once every cancellation has settled.
  * @example
  * ```ts
  * await queryClient.cancelQueries({ queryKey: ['posts'], exact: true })
  * ```
  */
  cancelQueries(filters, cancelOptions = {}) {
    let defaultedCancelOptions = {
      revert: !0,
      ...cancelOptions
    }, promises = notifyManager.batch(() => this.#queryCache.findAll(filters).map((query) => query.cancel(defaultedCancelOptions)));
    return Promise.all(promises).then(noop).catch(noop);
  }
  /**
  * Marks queries matching the given filters as invalidated. Unlike
  * {@link QueryClient#removeQueries}, invalidated queries stay in the cache.
  *
  * Unless `filters.refetchType` is `'none'`, matching queries are then refetched via
  * {@link QueryClient#refetchQueries}, using `filters.refetchType` if set, otherwise
  * `filters.type`, otherwise `'active'`.
  * @param filters - The filters that select which queries to invalidate, plus `refetchType` to
  * control which of them to refetch afterwards. Without filters, every query is invalidated.
  * @param options - Passed to {@link QueryClient#refetchQueries}, e.g. `cancelRefetch` and
  * `throwOnError`.
  * @returns A promise that resolves once the refetch settles, or immediately if `refetchType` is
  * `'none'`.
  * @example
  * ```ts
  * await queryClient.invalidateQueries({ queryKey: ['posts'], refetchType: 'active' })
  * ```
  */
  invalidateQueries(filters, options = {}) {
    return notifyManager.batch(() => (this.#queryCache.findAll(filters).forEach((query) => {
      query.invalidate();
    }), filters?.refetchType === "none" ? Promise.resolve() : this.refetchQueries({
      ...filters,
      type: filters?.refetchType ?? filters?.type ?? "active"
    }, options)));
  }
  /**
  * Refetches queries matching the given filters, regardless of whether they are stale. Without
  * filters, every query in the cache is refetched. Queries that are disabled, or static (only
  * have observers with a static `staleTime`), are never refetched.
  *
  * By default (`cancelRefetch: true`), a currently running fetch is cancelled before the new
  * one starts. The returned promise does not reject on individual query failures unless
  * `throwOnError` is `true`.
  *
  * Initially paused fetches do not delay the returned promise. Their later errors are handled
  * even when `throwOnError` is `true`.
  * @param filters - The filters that select which queries to refetch. Without filters, every query
  * in the cache is included.
  * @param options - Set `cancelRefetch` to `false` to keep a running fetch instead of cancelling
  * it, and `throwOnError` to `true` to reject when a refetch that was not initially paused fails.
  * @returns A promise that resolves once all matching refetches that were not initially paused
  * have settled.
  * @example
  * ```ts
  * // refetch all active queries partially matching a query key:
  * await queryClient.refetchQueries({ queryKey: ['posts'], type: 'active' })
  * ```
  */
  refetchQueries(filters, options = {}) {
    let fetchOptions = {
      ...options,
      cancelRefetch: options.cancelRefetch ?? !0
    }, promises = notifyManager.batch(() => this.#queryCache.findAll(filters).filter((query) => !query.isDisabled() && !query.isStatic()).map((query) => {
      let promise = query.fetch(void 0, fetchOptions), isPaused = query.state.fetchStatus === "paused";
      return (!fetchOptions.throwOnError || isPaused) && (promise = promise.catch(noop)), isPaused ? Promise.resolve() : promise;
    }));
    return Promise.all(promises).then(noop);
  }
  /**
  * Asynchronous method to fetch and cache a query, resolving with the data or throwing with
  * the error.
  *
  * If the query already exists in the cache and its data is not stale (per the given
  * `staleTime`), the cached data is returned without fetching. Otherwise, the query is fetched
  * and the promise resolves once the fetch settles. If a `select` function is provided, it is
  * applied to the data in both cases (cached or freshly fetched) before it is returned.
  *
  * Unlike a reactive observer, retries are disabled by default here (`retry: false`) unless
  * explicitly configured, since there is no component to catch a thrown error and retry through
  * re-render.
  *
  * The accepted options are `QueryObserverOptions` minus the fields that only make sense for a
  * reactive observer — `enabled`, `refetchInterval`, `refetchIntervalInBackground`,
  * `refetchOnWindowFocus`, `refetchOnReconnect`, `refetchOnMount`, `retryOnMount`,
  * `notifyOnChangeProps`, `throwOnError`, `suspense`, and `placeholderData` are not part of this
  * method's options.
  *
  * This method replaces the deprecated `fetchQuery`, and — combined with
  * `{ staleTime: 'static' }` — the deprecated `ensureQueryData`.
  * @param options - The query options, including the `queryKey` and the `queryFn` used if the
  * query needs to fetch.
  * @returns A promise that resolves to the data, or to the result of `select` if provided. It
  * rejects with the error from the fetch or from `select`.
  * @example
  * ```ts
  * try {
  *   const data = await queryClient.query({ queryKey, queryFn, staleTime: 10000 })
  * } catch (error) {
  *   console.log(error)
  * }
  * ```
  */
  async query(options) {
    let defaultedOptions = this.defaultQueryOptions(options);
    defaultedOptions.retry === void 0 && (defaultedOptions.retry = !1);
    let query = this.#queryCache.build(this, defaultedOptions), queryData = query.isStaleByTime(resolveQueryValue(defaultedOptions.staleTime, query)) ? await query.fetch(defaultedOptions) : query.state.data, select = defaultedOptions.select;
    return select ? select(queryData) : queryData;
  }
  /**
  * Fetches and caches a query, or returns its cached data if it isn't stale. Unlike in observers,
  * the fetch isn't retried unless `retry` is set.
  * @param options - The query options, including the `queryKey` and the `queryFn` used if the
  * query needs to fetch.
  * @returns A promise that resolves to the cached or fetched data, or rejects with the fetch
  * error.
  * @deprecated Use queryClient.query(options) instead. This method will be removed in the next major version.
  */
  fetchQuery(options) {
    let defaultedOptions = this.defaultQueryOptions(options);
    defaultedOptions.retry === void 0 && (defaultedOptions.retry = !1);
    let query = this.#queryCache.build(this, defaultedOptions);
    return query.isStaleByTime(resolveQueryValue(defaultedOptions.staleTime, query)) ? query.fetch(defaultedOptions) : Promise.resolve(query.state.data);
  }
  /**
  * Fetches and caches a query like {@link QueryClient#fetchQuery}, but ignores the result and any
  * error.
  * @param options - The query options, including the `queryKey` and the `queryFn` used if the
  * query needs to fetch.
  * @returns A promise that resolves once the fetch settles. It never rejects.
  * @deprecated Use queryClient.query(options) instead. You can swallow errors with `.catch(noop)`. This method will be removed in the next major version.
  */
  prefetchQuery(options) {
    return this.fetchQuery(options).then(noop).catch(noop);
  }
  /**
  * Asynchronous method to fetch and cache an infinite query, resolving with an
  * {@link InfiniteData} object or throwing with the error.
  *
  * Requires `initialPageParam` and `getNextPageParam`. Use `pages` to specify how many
  * pages to fetch. If you omit `pages`, the client fetches up to the number of cached
  * pages, or one page if the cache has no pages.
  *
  * This method replaces the deprecated `fetchInfiniteQuery`, and — combined with
  * `{ staleTime: 'static' }` — the deprecated `ensureInfiniteQueryData`.
  * @param options - The query to fetch and the options that control which pages to fetch.
  * @returns A promise that resolves to the {@link InfiniteData}, or to the result of `select` if
  * provided. It rejects with the error from the fetch or from `select`.
  * @example
  * ```ts
  * try {
  *   const data = await queryClient.infiniteQuery({
  *     queryKey,
  *     queryFn,
  *     initialPageParam: 0,
  *     getNextPageParam: (lastPage) => lastPage.nextCursor,
  *   })
  *   console.log(data.pages)
  * } catch (error) {
  *   console.log(error)
  * }
  * ```
  */
  infiniteQuery(options) {
    return options._type = "infinite", this.query(options);
  }
  /**
  * Fetches and caches an infinite query, or returns its cached data if it isn't stale.
  * @param options - The infinite query options, including `initialPageParam` and `getNextPageParam`.
  * @returns A promise that resolves to the cached or fetched {@link InfiniteData}, or rejects with
  * the fetch error.
  * @deprecated Use queryClient.infiniteQuery(options) instead. This method will be removed in the next major version.
  */
  fetchInfiniteQuery(options) {
    return options._type = "infinite", this.fetchQuery(options);
  }
  /**
  * Fetches and caches an infinite query like {@link QueryClient#fetchInfiniteQuery}, but ignores
  * the result and any error.
  * @param options - The infinite query options, including `initialPageParam` and `getNextPageParam`.
  * @returns A promise that resolves once the fetch settles. It never rejects.
  * @deprecated Use queryClient.infiniteQuery(options) instead. You can swallow errors with `.catch(noop)`. This method will be removed in the next major version.
  */
  prefetchInfiniteQuery(options) {
    return this.fetchInfiniteQuery(options).then(noop).catch(noop);
  }
  /**
  * Returns the cached data of an infinite query, or fetches it if there is none. With
  * `revalidateIfStale`, stale cached data is also refetched in the background.
  * @param options - The infinite query options, including `initialPageParam` and `getNextPageParam`.
  * @returns A promise that resolves to the cached {@link InfiniteData}, or to the fetched data if
  * nothing was cached yet.
  * @deprecated Use queryClient.infiniteQuery({ ...options, staleTime: 'static' }) instead. This method will be removed in the next major version.
  */
  ensureInfiniteQueryData(options) {
    return options._type = "infinite", this.ensureQueryData(options);
  }
  /**
  * Resumes mutations that were paused because there was no network connection. Does nothing
  * (resolving immediately) if the client is currently offline.
  * @returns A promise that resolves once the resumed mutations have settled.
  * @example
  * ```ts
  * import { QueryClient } from '@tanstack/query-core'
  *
  * const queryClient = new QueryClient()
  * await queryClient.resumePausedMutations()
  * ```
  */
  resumePausedMutations() {
    return onlineManager.isOnline() ? this.#mutationCache.resumePausedMutations() : Promise.resolve();
  }
  /**
  * Returns the query cache this client is connected to.
  * @returns The {@link QueryCache} instance.
  * @example
  * ```ts
  * import { QueryClient } from '@tanstack/query-core'
  *
  * const queryClient = new QueryClient()
  * const queryCache = queryClient.getQueryCache()
  * const queries = queryCache.findAll({ queryKey: ['posts'] })
  * ```
  */
  getQueryCache() {
    return this.#queryCache;
  }
  /**
  * Returns the mutation cache this client is connected to.
  * @returns The {@link MutationCache} instance.
  * @example
  * ```ts
  * import { QueryClient } from '@tanstack/query-core'
  *
  * const queryClient = new QueryClient()
  * const mutationCache = queryClient.getMutationCache()
  * const mutations = mutationCache.findAll({ status: 'pending' })
  * ```
  */
  getMutationCache() {
    return this.#mutationCache;
  }
  /**
  * Returns the default options that were set when creating the client, or via
  * {@link QueryClient#setDefaultOptions}.
  * @returns The client's current default options.
  * @example
  * ```ts
  * import { QueryClient } from '@tanstack/query-core'
  *
  * const queryClient = new QueryClient()
  * const defaultOptions = queryClient.getDefaultOptions()
  * ```
  */
  getDefaultOptions() {
    return this.#defaultOptions;
  }
  /**
  * Dynamically sets the default options for this client, overwriting any previously defined
  * default options.
  * @param options - The new default options for queries and mutations.
  * @see {@link QueryClient#getDefaultOptions}
  * @example
  * ```ts
  * import { QueryClient } from '@tanstack/query-core'
  *
  * const queryClient = new QueryClient()
  * queryClient.setDefaultOptions({
  *   queries: {
  *     staleTime: Infinity,
  *   },
  * })
  * ```
  */
  setDefaultOptions(options) {
    this.#defaultOptions = options;
  }
  /**
  * Sets default options for queries whose query key partially matches the given `queryKey`.
  *
  * If several registered query defaults match a given query key, they are merged together in
  * registration order by {@link QueryClient#getQueryDefaults}, so register defaults from the
  * most generic key to the least generic one — more specific defaults should be registered
  * after more generic ones so they take precedence.
  * @param queryKey - The query key that query keys are partially matched against.
  * @param options - The default options applied to matching queries.
  * @example
  * ```ts
  * queryClient.setQueryDefaults(['posts'], { queryFn: fetchPosts })
  *
  * await queryClient.query({ queryKey: ['posts'] })
  * ```
  */
  setQueryDefaults(queryKey, options) {
    this.#queryDefaults.set(hashKey(queryKey), {
      queryKey,
      defaultOptions: options
    });
  }
  /**
  * Returns the default options registered for queries whose query key partially matches the
  * given `queryKey`, via {@link QueryClient#setQueryDefaults}. If multiple registered defaults
  * match, they are merged together in registration order.
  * @param queryKey - The query key to look up registered defaults for.
  * @returns The merged default options of every registration that matches, or an empty object if
  * none match.
  * @example
  * ```ts
  * const defaultOptions = queryClient.getQueryDefaults(['posts'])
  * ```
  */
  getQueryDefaults(queryKey) {
    let defaults = [...this.#queryDefaults.values()], result = {};
    return defaults.forEach((queryDefault) => {
      partialMatchKey(queryKey, queryDefault.queryKey) && Object.assign(result, queryDefault.defaultOptions);
    }), result;
  }
  /**
  * Sets default options for mutations whose mutation key partially matches the given
  * `mutationKey`. As with {@link QueryClient#setQueryDefaults}, the order of registration
  * matters when several registered defaults match the same mutation key.
  * @param mutationKey - The mutation key that mutation keys are partially matched against.
  * @param options - The default options applied to matching mutations.
  * @see {@link QueryClient#getMutationDefaults}
  * @example
  * ```ts
  * queryClient.setMutationDefaults(['addPost'], { mutationFn: addPost })
  * ```
  */
  setMutationDefaults(mutationKey, options) {
    this.#mutationDefaults.set(hashKey(mutationKey), {
      mutationKey,
      defaultOptions: options
    });
  }
  /**
  * Returns the default options registered for mutations whose mutation key partially matches
  * the given `mutationKey`, via {@link QueryClient#setMutationDefaults}. If multiple registered
  * defaults match, they are merged together in registration order.
  * @param mutationKey - The mutation key to look up registered defaults for.
  * @returns The merged default options of every registration that matches, or an empty object if
  * none match.
  * @example
  * ```ts
  * const defaultOptions = queryClient.getMutationDefaults(['addPost'])
  * ```
  */
  getMutationDefaults(mutationKey) {
    let defaults = [...this.#mutationDefaults.values()], result = {};
    return defaults.forEach((queryDefault) => {
      partialMatchKey(mutationKey, queryDefault.mutationKey) && Object.assign(result, queryDefault.defaultOptions);
    }), result;
  }
  /**
  * Called by framework adapters (e.g. inside `useQuery`) to resolve the options passed by the
  * caller into their final, defaulted form: merging the client's own `defaultOptions.queries`,
  * then `queryClient.setQueryDefaults` for the given `queryKey`, then the caller's options on
  * top. A no-op if the options are already defaulted (`_defaulted: true`).
  * @param options - The query options passed by the caller.
  * @returns The defaulted options, with `queryHash` and dependent defaults (e.g.
  * `refetchOnReconnect`) filled in.
  */
  defaultQueryOptions(options) {
    if (options._defaulted) return options;
    let defaultedOptions = {
      ...this.#defaultOptions.queries,
      ...this.getQueryDefaults(options.queryKey),
      ...options,
      _defaulted: !0
    };
    return defaultedOptions.queryHash || (defaultedOptions.queryHash = hashQueryKeyByOptions(defaultedOptions.queryKey, defaultedOptions)), defaultedOptions.refetchOnReconnect === void 0 && (defaultedOptions.refetchOnReconnect = defaultedOptions.networkMode !== "always"), defaultedOptions.throwOnError === void 0 && (defaultedOptions.throwOnError = !!defaultedOptions.suspense), !defaultedOptions.networkMode && defaultedOptions.persister && (defaultedOptions.networkMode = "offlineFirst"), defaultedOptions.queryFn === skipToken && (defaultedOptions.enabled = !1), defaultedOptions;
  }
  /**
  * The mutation counterpart of {@link QueryClient#defaultQueryOptions}. Called by framework
  * adapters (e.g. inside `useMutation`) to merge the client's `defaultOptions.mutations`, then
  * `queryClient.setMutationDefaults` for the given `mutationKey`, then the caller's options on
  * top. A no-op if the options are already defaulted (`_defaulted: true`).
  * @param options - The mutation options passed by the caller.
  * @returns The defaulted options.
  */
  defaultMutationOptions(options) {
    return options?._defaulted ? options : {
      ...this.#defaultOptions.mutations,
      ...options?.mutationKey && this.getMutationDefaults(options.mutationKey),
      ...options,
      _defaulted: !0
    };
  }
  /**
  * Clears both the query cache and the mutation cache this client is connected to.
  * This clears their garbage collection timers and cancels in-flight query fetches.
  * Running mutations continue to execute.
  * @example
  * ```ts
  * import { QueryClient } from '@tanstack/query-core'
  *
  * const queryClient = new QueryClient()
  * queryClient.clear()
  * ```
  */
  clear() {
    this.#queryCache.clear(), this.#mutationCache.clear();
  }
};

// node_modules/@tanstack/react-query/build/modern/errorBoundaryUtils.js
var React4 = __toESM(require("react"), 1), ensurePreventErrorBoundaryRetry = (options, errorResetBoundary, query) => {
  let throwOnError = query?.state.status === "error" && typeof options.throwOnError == "function" ? shouldThrowError(options.throwOnError, [query.state.error, query]) : options.throwOnError;
  (options.suspense || throwOnError) && (errorResetBoundary.isReset() || (options.retryOnMount = !1));
}, useClearResetErrorBoundary = (errorResetBoundary) => {
  React4.useEffect(() => {
    errorResetBoundary.clearReset();
  }, [errorResetBoundary]);
}, getHasError = ({ result, errorResetBoundary, throwOnError, query, suspense }) => result.isError && !errorResetBoundary.isReset() && !result.isFetching && query && (suspense && result.data === void 0 || shouldThrowError(throwOnError, [result.error, query]));

// node_modules/@tanstack/react-query/build/modern/suspense.js
var ensureSuspenseTimers = (defaultedOptions) => {
  if (defaultedOptions.suspense) {
    let clamp = (value) => value === "static" ? value : Math.max(value ?? 1e3, 1e3), originalStaleTime = defaultedOptions.staleTime;
    defaultedOptions.staleTime = typeof originalStaleTime == "function" ? (...args) => clamp(originalStaleTime(...args)) : clamp(originalStaleTime), typeof defaultedOptions.gcTime == "number" && (defaultedOptions.gcTime = Math.max(defaultedOptions.gcTime, 1e3));
  }
}, shouldSuspend = (defaultedOptions, result) => defaultedOptions?.suspense && result.isPending, fetchOptimistic = (defaultedOptions, observer, errorResetBoundary) => observer.fetchOptimistic(defaultedOptions).catch(() => {
  errorResetBoundary.clearReset();
});

// node_modules/@tanstack/react-query/build/modern/useQueries.js
var React5 = __toESM(require("react"), 1);
function useQueries({ queries, ...options }, queryClient) {
  let client2 = useQueryClient(queryClient), isRestoring = useIsRestoring(), errorResetBoundary = useQueryErrorResetBoundary(), subscribed = options.subscribed !== !1, defaultedQueries = React5.useMemo(() => queries.map((opts) => {
    let defaultedOptions = client2.defaultQueryOptions(opts);
    return defaultedOptions._optimisticResults = isRestoring ? "isRestoring" : subscribed ? "optimistic" : void 0, defaultedOptions;
  }), [
    queries,
    client2,
    isRestoring,
    subscribed
  ]);
  defaultedQueries.forEach((queryOptions2) => {
    ensureSuspenseTimers(queryOptions2);
    let query = client2.getQueryCache().get(queryOptions2.queryHash);
    ensurePreventErrorBoundaryRetry(queryOptions2, errorResetBoundary, query);
  }), useClearResetErrorBoundary(errorResetBoundary);
  let [observer] = React5.useState(() => new QueriesObserver(client2, defaultedQueries, options)), [optimisticResult, getCombinedResult, trackResult] = observer.getOptimisticResult(defaultedQueries, options.combine);
  React5.useEffect(() => {
    observer.setQueries(defaultedQueries, options);
  }, [
    defaultedQueries,
    options,
    observer
  ]);
  let shouldSubscribe = !isRestoring && subscribed;
  React5.useSyncExternalStore(React5.useCallback((onStoreChange) => shouldSubscribe ? observer.subscribe(notifyManager.batchCalls(onStoreChange)) : noop, [observer, shouldSubscribe]), () => observer.getCurrentResult(), () => observer.getCurrentResult());
  let suspensePromises = optimisticResult.some((result, index) => shouldSuspend(defaultedQueries[index], result)) ? optimisticResult.flatMap((result, index) => {
    let opts = defaultedQueries[index];
    if (opts && shouldSuspend(opts, result)) {
      let queryObserver = new QueryObserver(client2, opts);
      return fetchOptimistic(opts, queryObserver, errorResetBoundary);
    }
    return [];
  }) : [];
  if (suspensePromises.length > 0) throw Promise.all(suspensePromises);
  let firstSingleResultWhichShouldThrow = optimisticResult.find((result, index) => {
    let query = defaultedQueries[index];
    return query && getHasError({
      result,
      errorResetBoundary,
      throwOnError: query.throwOnError,
      query: client2.getQueryCache().get(query.queryHash),
      suspense: query.suspense
    });
  });
  if (firstSingleResultWhichShouldThrow) throw firstSingleResultWhichShouldThrow.error;
  return getCombinedResult(trackResult());
}

// node_modules/@tanstack/react-query/build/modern/useBaseQuery.js
var React6 = __toESM(require("react"), 1);
function useBaseQuery(options, Observer, queryClient) {
  let isRestoring = useIsRestoring(), errorResetBoundary = useQueryErrorResetBoundary(), client2 = useQueryClient(queryClient), defaultedOptions = client2.defaultQueryOptions(options), query = client2.getQueryCache().get(defaultedOptions.queryHash), subscribed = options.subscribed !== !1;
  defaultedOptions._optimisticResults = isRestoring ? "isRestoring" : subscribed ? "optimistic" : void 0, ensureSuspenseTimers(defaultedOptions), ensurePreventErrorBoundaryRetry(defaultedOptions, errorResetBoundary, query), useClearResetErrorBoundary(errorResetBoundary);
  let [observer] = React6.useState(() => new Observer(client2, defaultedOptions)), result = observer.getOptimisticResult(defaultedOptions);
  React6.useEffect(() => {
    observer.setOptions(defaultedOptions);
  }, [defaultedOptions, observer]);
  let shouldSubscribe = !isRestoring && subscribed;
  if (React6.useSyncExternalStore(React6.useCallback((onStoreChange) => {
    let unsubscribe = shouldSubscribe ? observer.subscribe(notifyManager.batchCalls(onStoreChange)) : noop;
    return observer.updateResult(), unsubscribe;
  }, [observer, shouldSubscribe]), () => observer.getCurrentResult(), () => observer.getCurrentResult()), shouldSuspend(defaultedOptions, result)) throw fetchOptimistic(defaultedOptions, observer, errorResetBoundary);
  if (getHasError({
    result,
    errorResetBoundary,
    throwOnError: defaultedOptions.throwOnError,
    query: query ?? client2.getQueryCache().get(defaultedOptions.queryHash),
    suspense: defaultedOptions.suspense
  })) throw result.error;
  return defaultedOptions.notifyOnChangeProps ? result : observer.trackResult(result);
}

// node_modules/@tanstack/react-query/build/modern/useQuery.js
function useQuery(options, queryClient) {
  return useBaseQuery(options, QueryObserver, queryClient);
}

// src/client/data/queries.ts
var POLL_MS = 2e3, SESSIONS_MS = 1e4, retrying = {
  retry: (failures, error) => !(error instanceof Refused) && failures < 2,
  retryDelay: (failures) => 100 * 4 ** failures,
  // The host is on this machine, so it answers while the browser is offline too.
  networkMode: "always",
  gcTime: 0
}, client = new QueryClient({
  defaultOptions: {
    mutations: retrying,
    queries: {
      ...retrying,
      staleTime: Number.POSITIVE_INFINITY,
      refetchInterval: ({ state: { error } }) => error && !(error instanceof Refused) ? POLL_MS : !1
    }
  }
});
function getQuery(route, sessionId, input) {
  let query = sessionQuery(sessionId, [route, input], (signal) => get(route, sessionId, input, signal));
  return route === "sessions" ? { ...query, refetchInterval: SESSIONS_MS } : query;
}
function postQuery(route, sessionId, input, restMs = 0) {
  let query = sessionQuery(sessionId, [route, input], async (signal) => (restMs > 0 && await new Promise((resolve) => setTimeout(resolve, restMs)), post(route, sessionId, input, { signal })));
  return input ? query : { queryKey: ["nothing"], enabled: !1 };
}
function useRemote(query) {
  useWords();
  let live = useRevision(query), placeholderData = query.enabled === !1 ? void 0 : keepPreviousData, remote = remoteOf(useQuery({ ...query, placeholderData }, client));
  return { ...remote, error: remote.error ?? live.error?.message };
}
function useRemotes(queries) {
  return useQueries({ queries, combine: remotesOf }, client);
}
function send(route, sessionId, input) {
  let key = crypto.getRandomValues(new Uint32Array(4)).join("-"), mutationFn = async () => post(route, sessionId, typeof input == "function" ? await input() : input, { key });
  return new MutationObserver(client, { mutationFn, scope: { id: "changes" } }).mutate();
}
async function refresh() {
  await client.invalidateQueries({ queryKey: ["revision"] }), await new Promise((resolve) => notifyManager.schedule(resolve));
}
function sessionQuery(sessionId, key, ask) {
  return {
    queryKey: ["session", sessionId ?? "", currentWords().language, ...key],
    async queryFn({ signal }) {
      return await client.ensureQueryData(revisionQuery(sessionId ?? "")), ask(signal);
    }
  };
}
function revisionQuery(sessionId) {
  let queryKey = ["revision", sessionId];
  return {
    queryKey,
    refetchInterval: POLL_MS,
    async queryFn({ signal }) {
      let known = client.getQueryData(queryKey), { revision } = await get("revision", sessionId, {}, signal);
      if (known !== void 0 && known !== revision) {
        let answers = { queryKey: ["session", sessionId] };
        await client.cancelQueries(answers), await client.invalidateQueries(answers);
      }
      return revision;
    }
  };
}
function useRevision({
  queryKey: [, sessionId],
  enabled
}) {
  return useQuery({ ...revisionQuery(String(sessionId ?? "")), enabled: enabled !== !1 }, client);
}
function remoteOf({ data, error, isPending, isPlaceholderData, refetch }) {
  let refused = error instanceof Refused, retry = () => {
    refresh().then(() => refetch());
  };
  return {
    data: refused ? void 0 : data,
    error: error?.message,
    refused,
    stale: isPending || isPlaceholderData,
    retry
  };
}
function remotesOf(results) {
  return results.map(remoteOf);
}

// src/client/data/standings.ts
var standings = /* @__PURE__ */ new WeakMap();
function noteStanding(outcome, blocks) {
  let standing = blocks.map(({ id, tokens, compacted }) => `${id} ${tokens} ${compacted}`).join();
  return standings.has(outcome) || standings.set(outcome, standing), standings.get(outcome) === standing;
}

// src/client/data/actions.ts
var Actions = class {
  constructor(sessionId) {
    this.sessionId = sessionId;
  }
  sessionId;
  status = new Store({ busy: !1 });
  /** How many workbenches are showing the outcome. With none, it shows above the composer. */
  shownBy = new Store(0);
  /** Called when the host pushes a change of the session's log. */
  onPush;
  offload(spans) {
    return this.change((tell) => this.commit("offload", spans, tell));
  }
  /** Offloads `cut` in one batch, then asks the model about `ask`. A cut that was made keeps its undo if asking fails. */
  applyMarks(cut, ask) {
    return this.change(async (tell) => {
      let made = cut.length > 0 && await this.commit("offload", { spans: cut }, tell);
      if (ask.length === 0) return made || void 0;
      let asked = await send("ask-ai", this.sessionId, { spans: ask }).then(
        ({ candidates }) => ({ text: currentWords().asked(candidates) }),
        failure
      );
      return made ? { ...made, failed: asked.failed, notes: [...made.notes ?? [], asked.text] } : asked;
    });
  }
  applySuggestion(id) {
    return this.change(async () => outcomeOf("offload", await send("apply-pending", this.sessionId, { id })));
  }
  dismissSuggestion() {
    return this.change(async () => {
      await send("dismiss-pending", this.sessionId, {});
    });
  }
  restore(what) {
    return this.change((tell) => this.commit("cancel", what, tell));
  }
  pin(route, range) {
    return this.run(async () => {
      await send(route, this.sessionId, { range });
    });
  }
  /** Opens the session that got the turns, and tells there what the user should know of them. */
  clip(input) {
    return this.change(async () => {
      let { say, clipped } = currentWords(), clip = await send("klip", this.sessionId, input), outcome = { text: clipped(clip), notes: [...clipNotes(say, clip), ...clip.warnings] };
      try {
        await openSession(clip.sessionId), outcome.notes.length > 0 && actionsOf(clip.sessionId).show(outcome);
        return;
      } catch (error) {
        return { ...outcome, notes: [...outcome.notes, messageOf(error)] };
      }
    });
  }
  rename({ id }, title) {
    return this.run(async () => {
      await send("rename", this.sessionId, { tombSeq: id, title });
    });
  }
  regroup(route, { id }) {
    return this.run(async () => {
      await send(route, this.sessionId, { tombSeq: id });
    });
  }
  export(input, to) {
    return this.run(async () => {
      let words = currentWords(), made = await post("export", this.sessionId, input);
      if (to === "file") download(made.filename, made.text);
      else if (!await (0, import_dsh_client_ui_primitives.writeClipboard)(made.text)) throw new Refused(words.cannotCopy);
      return { text: to === "file" ? words.downloaded(made.filename) : words.copied, notes: secretNotes(words.say, made) };
    });
  }
  /** Other actions stay free meanwhile, since older turns may take long to load. */
  locate(block) {
    locateBlock(this.sessionId, block).catch((error) => this.show({ text: messageOf(error), failed: !0 }));
  }
  /** Shows another session. */
  open(sessionId) {
    openSession(sessionId).catch((error) => this.show({ text: messageOf(error), failed: !0 }));
  }
  /** Puts `outcome` in the place of the last one. */
  show(outcome) {
    this.status.set({ busy: this.status.get().busy, outcome, settled: !0 });
  }
  /**
   * Makes a cut or a restore. The browser hands over its answer only after the host has redrawn for each of its events,
   * which are hundreds for a large cut. The server writes them all at once, so the first to be pushed shows that the
   * change is made, and its preview, which is the same plan, says what it did.
   */
  async commit(route, input, tell) {
    let preview = postQuery(route, this.sessionId, { ...input, dryRun: !0 }), planned = await client.fetchQuery({ ...preview, retry: !1 }).catch(() => {
    });
    this.onPush = () => {
      this.onPush = void 0, planned && !isRunning(this.sessionId) && tell(outcomeOf(route, planned));
    };
    try {
      return outcomeOf(route, await send(route, this.sessionId, input));
    } finally {
      this.onPush = void 0;
    }
  }
  /** Asks at once, since a running turn can put off the page's own loading until the blocks have changed again. */
  async noteBlocks(outcome) {
    let blocks = await get("blocks", this.sessionId, {}).catch(() => {
    });
    blocks && noteStanding(outcome, blocks.offloaded);
  }
  /** Runs an action after which another button may lie under the pointer. */
  change(action) {
    return ignoreSecondClick(this.run(action));
  }
  run(action) {
    return this.status.get().busy ? Promise.resolve(!1) : (this.status.set({ ...this.status.get(), busy: !0 }), new Promise((resolve) => {
      let tell = (outcome, busy = !0) => {
        this.status.set({ busy, outcome }), resolve(!outcome?.failed);
      }, finish = async (outcome) => {
        tell(outcome, !1);
        let status = this.status.get();
        await Promise.all([outcome?.ofBlocks && this.noteBlocks(outcome), refresh()]), this.status.get() === status && this.status.set({ ...status, settled: !0 });
      };
      action(tell).catch(failure).then(finish);
    }));
  }
};
function usePush({ sessionId, useProjection }) {
  let pushed = useProjection?.("contextClip");
  (0, import_react2.useEffect)(() => {
    let actions = actionsOf(sessionId);
    actions.onPush?.(), actions.status.get().busy || refresh();
  }, [sessionId, pushed]);
}
var bySession = /* @__PURE__ */ new Map();
function actionsOf(sessionId) {
  let actions = bySession.get(sessionId) ?? new Actions(sessionId);
  return bySession.set(sessionId, actions), actions;
}
function outcomeOf(route, change) {
  let { say } = currentWords(), notes = [...changeNotes(say, change), ...change.warnings], undo = change.undo.length > 0 && change.restorable ? change.undo : void 0;
  return {
    text: wordDone(say, route === "cancel" ? "restore" : route, change),
    quote: change.quote,
    notes,
    undo,
    ofBlocks: !0
  };
}
function failure(error) {
  let text = messageOf(error);
  return error instanceof Refused ? { text, failed: !0 } : { text, failed: !0, notes: [currentWords().unsure], ofBlocks: !0 };
}
function download(filename, text) {
  let href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: filename }).click(), setTimeout(() => URL.revokeObjectURL(href), 6e4);
}

// src/client/host/icon.tsx
var primitives = __toESM(require("@deepseek-ai/dsh-client-ui-primitives"), 1), import_jsx_runtime3 = require("react/jsx-runtime"), NAMES = {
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
  drop: "TrashOutline",
  read: "BrowseOutline",
  search: "SearchOutline",
  warning: "WarningOutline"
};
function Icon({ name, size = 14 }) {
  let Glyph = name === "clip" ? Scissors : Reflect.get(primitives, `Icon${NAMES[name]}Regular`);
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("span", { className: "ccl-icon", "data-icon": name, "aria-hidden": !0, children: Glyph && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Glyph, { size }) });
}
function Scissors({ size }) {
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)("svg", { width: size, height: size, viewBox: "0 0 16 16", fill: "none", stroke: "currentColor", "aria-hidden": "true", children: [
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("circle", { cx: "4", cy: "12", r: "2.2" }),
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("circle", { cx: "12", cy: "12", r: "2.2" }),
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("path", { d: "M5.3 10.2 12 1.8M10.7 10.2 4 1.8", strokeLinecap: "round" })
  ] });
}

// src/client/ui/button.tsx
var import_dsh_client_ui_primitives2 = require("@deepseek-ai/dsh-client-ui-primitives"), import_jsx_runtime4 = require("react/jsx-runtime");
function Button({ disabled, onClick, ...props }) {
  return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(
    import_dsh_client_ui_primitives2.Button,
    {
      ...props,
      "data-context-clip-button": "",
      "aria-disabled": disabled || void 0,
      onClick: disabled ? (event) => event.preventDefault() : onClick
    }
  );
}

// src/client/ui/long-text.tsx
var import_react3 = require("react");
var import_jsx_runtime5 = require("react/jsx-runtime"), SHOWN_LINES = 14;
function LongText({ text, failed }) {
  let words = useWords(), [whole2, setWhole] = (0, import_react3.useState)(!1), lines = text.split(`
`), long = lines.length > SHOWN_LINES + 2;
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("div", { className: "ccl-long", children: [
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("p", { className: failed ? "ccl-text ccl-error" : "ccl-text", children: long && !whole2 ? lines.slice(0, SHOWN_LINES).join(`
`) : text }),
    long && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("button", { type: "button", className: "ccl-link", "aria-expanded": whole2, onClick: () => setWhole(!whole2), children: whole2 ? words.showLess : words.showAll })
  ] });
}

// src/client/chat/command-row.tsx
var import_jsx_runtime6 = require("react/jsx-runtime"), COMMAND_ICONS = {
  klip: "clip",
  clip: "clip",
  offload: "offload",
  restore: "restore",
  pin: "pin",
  unpin: "pin"
};
function CommandRow({ sessionId, node: { name, args, outcome } }) {
  let words = useWords(), made = COMMAND_ICONS[name] === "clip" && outcome?.kind === "success" ? newSessionOf(outcome.text ?? "") : void 0;
  return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("div", { className: "ccl ccl-command", children: [
    /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("div", { className: "ccl-buttons", children: [
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Icon, { name: COMMAND_ICONS[name] }),
      /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("span", { className: "ccl-ellipsis", children: [
        "/",
        name,
        " ",
        args?.trim()
      ] })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(LongText, { text: outcome ? outcome.text ?? "" : words.running, failed: outcome?.kind === "error" }),
    made && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(
      Button,
      {
        variant: "outline",
        size: "sm",
        icon: /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Icon, { name: "locate" }),
        onClick: () => actionsOf(sessionId).open(made),
        children: words.openClip
      }
    )
  ] });
}
function newSessionOf(answer) {
  return /(session-[\da-f-]{36})\W*$/.exec(answer.split(`
`, 1)[0])?.[1];
}

// src/client/chat/answers.ts
var ROW_MS = 200;
function showAnswers(ctx) {
  ctx.on("command/executed", (sessionId, command, { kind, text = "" }) => {
    if (!Object.hasOwn(COMMAND_ICONS, command)) return;
    let actions = actionsOf(sessionId), running = isRunning(sessionId);
    actions.show(void 0), refresh(), setTimeout(() => {
      let row = [...document.querySelectorAll(".ccl-command")].at(-1);
      !running && row?.textContent.includes(text.split(`
`, 1)[0]) && isInView(row) || actions.show({ command, text, failed: kind === "error" });
    }, ROW_MS);
  });
}

// src/client/chat/block-card.tsx
var import_dsh_client_ui_primitives4 = require("@deepseek-ai/dsh-client-ui-primitives"), import_react6 = require("react");

// src/client/blocks/block-facts.tsx
var import_jsx_runtime7 = require("react/jsx-runtime");
function BlockFacts({ block }) {
  let words = useWords(), { turns, steps, promptsOnly, tokens, digestTokens, by, note } = block, sizes = isCompacted(block) ? words.tokens(tokens) : `${formatTokens(tokens)} → ${words.tokens(digestTokens)}`, facts = [steps.length > 0 || promptsOnly ? nameTouched(words.say, block) : words.turns(turns), sizes, words.authors[by], note && `“${note}”`];
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("span", { className: "ccl-ellipsis ccl-dim", children: facts.filter(Boolean).join(" · ") });
}
function isCompacted({ compacted, can }) {
  return compacted && !can.rename;
}
function stateOf2(words, block) {
  return block.compacted ? isCompacted(block) ? words.status.compacted : words.partlyCompacted : block.depth === "dropped" ? words.dropped : void 0;
}

// src/client/dialogs/reader.tsx
var import_dsh_client_ui_primitives3 = require("@deepseek-ai/dsh-client-ui-primitives"), import_react4 = require("react");

// src/client/ui/marked.tsx
var import_jsx_runtime8 = require("react/jsx-runtime");
function Marked({ text, marks = [], current, lead = Number.POSITIVE_INFINITY }) {
  let shown = Math.max(0, (marks[0]?.[0] ?? 0) - lead), pieces = shown > 0 ? ["…"] : [];
  for (let [start, end] of marks) {
    let isCurrent = current !== void 0 && start <= current && current < end;
    pieces.push(
      text.slice(shown, start).toWellFormed(),
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("mark", { "aria-current": isCurrent || void 0, children: text.slice(start, end) }, start)
    ), shown = end;
  }
  return [...pieces, text.slice(shown)];
}

// src/client/ui/placeholder.tsx
var import_jsx_runtime9 = require("react/jsx-runtime");
function Empty({ children }) {
  return /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("p", { className: "ccl-empty", children });
}
function Pending({ remote: { error, retry } }) {
  let words = useWords();
  return error ? /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)("div", { className: "ccl-empty", role: "alert", children: [
    /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("span", { className: "ccl-error", children: error }),
    /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Button, { variant: "outline", size: "sm", onClick: retry, children: words.retry })
  ] }) : /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Empty, { children: words.loading });
}

// src/client/dialogs/reader.tsx
var import_jsx_runtime10 = require("react/jsx-runtime");
function readingOf({ id, title }) {
  return { title, source: { tombSeq: id } };
}
function Reader(props) {
  let { title, source, found } = props.reading, words = useWords(), [page, setPage] = (0, import_react4.useState)(), where = page ? { page, query: found?.query } : found, remote = useRemote(postQuery("read", props.sessionId, { ...source, ...where })), { data } = remote, body = (0, import_react4.useRef)(null);
  (0, import_react4.useEffect)(() => {
    data?.page && (body.current?.scrollTo(0, 0), body.current?.querySelector("mark[aria-current]")?.scrollIntoView({ block: "center" }));
  }, [data?.page]);
  let shown = page ?? data?.page ?? 1, footer = data && data.pages > 1 && /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("div", { className: "ccl ccl-pager", children: [
    /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Button, { variant: "outline", size: "sm", disabled: shown <= 1, onClick: () => setPage(shown - 1), children: words.previous }),
    /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("span", { "aria-live": "polite", children: words.page(data.page, data.pages) }),
    /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Button, { variant: "outline", size: "sm", disabled: shown >= data.pages, onClick: () => setPage(shown + 1), children: words.next })
  ] });
  return /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(
    import_dsh_client_ui_primitives3.Modal,
    {
      open: !0,
      className: "ccl-reader",
      title,
      closeLabel: words.close,
      footer: footer || void 0,
      onClose: props.onClose,
      children: /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("article", { ref: body, className: "ccl ccl-entries", tabIndex: 0, "aria-busy": remote.stale, "data-modal-autofocus": !0, children: [
        !data && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Pending, { remote }),
        data?.entries.map((entry, index) => /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(EntryView, { entry, at: found?.at, plain: "sentSeq" in source }, `${data.page} ${index}`))
      ] })
    }
  );
}
function EntryView({ entry, at, plain }) {
  let { seq, piece, offset, turn, kind, tool, text, continued, marks } = entry, words = useWords(), heading = [kind === "prompt" && words.turn(turn), words.kinds[kind], tool, continued && words.continued], current = at?.seq === seq && at.piece === piece ? at.offset - offset : void 0;
  return /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("section", { className: "ccl-entry", "data-kind": kind, children: [
    /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("h3", { children: heading.filter(Boolean).join(" · ") }),
    kind === "answer" && !plain && !continued && !marks?.length && !mayHoldImage(text) ? /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(import_dsh_client_ui_primitives3.MarkdownText, { text, labels: words.markdown }) : /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("div", { className: "ccl-text", children: /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Marked, { text, marks, current }) })
  ] });
}
function mayHoldImage(markdown) {
  return markdown.includes("![") && /\][(:]/.test(markdown);
}

// src/client/ui/disclosure.tsx
var import_react5 = require("react");
var import_jsx_runtime11 = require("react/jsx-runtime");
function Disclosure({ heading, aside, keepAs, children }) {
  let own = (0, import_react5.useId)(), [open, setOpen] = useKept(keepAs ?? own, !1);
  return /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)(import_jsx_runtime11.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("div", { className: "ccl-disclosure", children: [
      /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("button", { type: "button", className: "ccl-plain", "aria-expanded": open, onClick: () => setOpen(!open), children: [
        /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Icon, { name: "next" }),
        heading
      ] }),
      aside
    ] }),
    open && children
  ] });
}

// src/client/chat/block-card.tsx
var import_jsx_runtime12 = require("react/jsx-runtime");
function BlockCard({ sessionId, node, useChat }) {
  let firstLoaded = useChat?.((chat) => chat.timeline?.turnOrder?.[0]) ?? 1, block = useRemote(getQuery("blocks", sessionId)).data?.offloaded?.find(({ firstSeq }) => firstSeq === node.data.seq);
  return block && block.turns.at(-1) >= firstLoaded ? /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(Card, { sessionId, block }) : null;
}
function Card({ sessionId, block }) {
  let words = useWords(), actions = actionsOf(sessionId), { busy } = useStore(actions.status), [reading, setReading] = (0, import_react6.useState)(!1), state = stateOf2(words, block), heading = /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)(import_jsx_runtime12.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)(import_dsh_client_ui_primitives4.Tag, { tone: "neutral", children: [
      /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)("span", { className: state ? void 0 : "ccl-card-state", children: [
        state ?? words.status.offloaded,
        " "
      ] }),
      block.id
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)("span", { className: "ccl-lines", children: [
      /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("span", { className: "ccl-ellipsis", children: block.title }),
      /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(BlockFacts, { block })
    ] })
  ] }), restore = !isCompacted(block) && /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(
    Button,
    {
      variant: "outline",
      size: "sm",
      icon: /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(Icon, { name: "restore" }),
      disabled: busy || !block.can.restore,
      title: block.can.restore ? void 0 : words.tooLarge,
      onClick: () => actions.restore({ tombSeq: block.id }),
      children: words.restore
    }
  );
  return /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)("div", { className: "ccl ccl-card", "data-context-clip-card": block.id, children: [
    /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(Disclosure, { heading, aside: restore, children: /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)("div", { className: "ccl-digest", children: [
      isCompacted(block) ? /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("p", { className: "ccl-hint", children: words.compactedIntro }) : /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(Digest, { sessionId, block }),
      /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(Button, { size: "sm", icon: /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(Icon, { name: "read" }), onClick: () => setReading(!0), children: words.read })
    ] }) }),
    reading && /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(Reader, { sessionId, reading: readingOf(block), onClose: () => setReading(!1) })
  ] });
}
function Digest({ sessionId, block }) {
  let words = useWords(), digest = useRemote(postQuery("digest", sessionId, { tombSeq: block.id }));
  return digest.data ? /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)(import_jsx_runtime12.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("p", { className: "ccl-hint", children: words.digestIntro }),
    /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("pre", { children: digest.data.text })
  ] }) : /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(Pending, { remote: digest });
}

// src/client/chat/dock.tsx
var import_react8 = require("react"), import_react_dom = require("react-dom");

// src/client/ui/outcome-bar.tsx
var import_react7 = require("react");

// src/client/ui/quote.tsx
var import_jsx_runtime13 = require("react/jsx-runtime");
function QuoteLines({ lead, quote }) {
  let { say } = useWords(), { sizes, cost, payback, notes } = quoteLine(say, quote);
  return /* @__PURE__ */ (0, import_jsx_runtime13.jsxs)(import_jsx_runtime13.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime13.jsxs)("span", { className: "ccl-quote", children: [
      lead,
      " ",
      /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("strong", { children: say(`${sizes} tokens`, `${sizes} token`) })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("span", { className: "ccl-dim", children: [cost, payback].filter(Boolean).join(" · ") }),
    /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(Notes, { notes })
  ] });
}
function Notes({ notes = [] }) {
  return notes.map((note) => /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("span", { className: "ccl-note", children: note }, note));
}
function Warnings({ warnings }) {
  return warnings.map((warning) => /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("p", { className: "ccl-bar ccl-warning", role: "alert", children: warning }, warning));
}
function Preview(props) {
  let { data, error, stale } = props.remote, words = useWords();
  return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("output", { className: "ccl-preview", "aria-label": words.preview, "aria-busy": stale, children: error ? /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(Notes, { notes: [error] }) : data && props.children(data) });
}
function ChangePreview({ kind, remote }) {
  let words = useWords();
  return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(Preview, { remote, children: (change) => /* @__PURE__ */ (0, import_jsx_runtime13.jsxs)(import_jsx_runtime13.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(
      QuoteLines,
      {
        lead: words.would(change.dropped ? "drop" : kind, nameTouched(words.say, change)),
        quote: change.quote
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(Notes, { notes: [...changeNotes(words.say, change), ...change.warnings] })
  ] }) });
}

// src/client/ui/outcome-bar.tsx
var import_jsx_runtime14 = require("react/jsx-runtime");
function OutcomeBar({ actions }) {
  let { outcome } = useStore(actions.status);
  return outcome ? /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(Bar, { actions, outcome }) : null;
}
function Bar({ actions, outcome }) {
  let words = useWords(), { busy, settled } = useStore(actions.status), bar2 = (0, import_react7.useRef)(null), blocks = useRemote(getQuery("blocks", actions.sessionId)).data?.offloaded;
  (0, import_react7.useEffect)(() => {
    settled && blocks && outcome.ofBlocks && !noteStanding(outcome, blocks) && actions.show(void 0);
  }, [actions, outcome, settled, blocks]), (0, import_react7.useEffect)(() => {
    !outcome.command && document.activeElement === document.body && bar2.current?.focus({ preventScroll: !0 });
  }, [outcome, settled]);
  let { text, command, failed, quote, notes, undo } = outcome, undoing = useRemote(
    postQuery("cancel", actions.sessionId, undo && settled ? { undo, dryRun: !0 } : void 0)
  );
  return /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)("div", { ref: bar2, className: "ccl-bar ccl-outcome", role: failed ? "alert" : "status", tabIndex: -1, "data-undo": undo, children: [
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(Icon, { name: failed ? "warning" : "check" }),
    /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)("div", { className: "ccl-bar-text", children: [
      command && /* @__PURE__ */ (0, import_jsx_runtime14.jsxs)("span", { className: "ccl-dim", children: [
        "/",
        command
      ] }),
      quote ? /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(QuoteLines, { lead: text, quote }) : /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(LongText, { text }),
      /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(Notes, { notes })
    ] }),
    undo && /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(
      Button,
      {
        variant: "outline",
        size: "sm",
        title: undoing.error,
        disabled: busy || undoing.refused,
        onClick: () => actions.restore({ undo }),
        children: words.undo
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(Button, { size: "sm", "aria-label": words.close, icon: /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(Icon, { name: "close" }), onClick: () => actions.show(void 0) })
  ] });
}

// src/client/ui/suggestion-bar.tsx
var import_jsx_runtime15 = require("react/jsx-runtime");
function SuggestionBar({ actions }) {
  let words = useWords(), { busy } = useStore(actions.status), pending2 = useRemote(getQuery("auto", actions.sessionId)).data?.pending;
  return pending2 ? /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)("div", { className: "ccl-bar ccl-suggestion", role: "status", children: [
    /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(Icon, { name: "offload" }),
    /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("div", { className: "ccl-bar-text", children: /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(QuoteLines, { lead: words.suggestion(pending2.tokens, words.turns(pending2.turns)), quote: pending2.quote }) }),
    /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(Button, { size: "sm", disabled: busy, onClick: () => actions.dismissSuggestion(), children: words.dismiss }),
    /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(Button, { variant: "primary", size: "sm", disabled: busy, onClick: () => actions.applySuggestion(pending2.id), children: words.cutNow })
  ] }) : null;
}

// src/client/chat/dock.tsx
var import_jsx_runtime16 = require("react/jsx-runtime");
function Dock(props) {
  let actions = actionsOf(props.sessionId), shownElsewhere = useStore(actions.shownBy) > 0, dock = (0, import_react8.useRef)(null), [hidden, setHidden] = (0, import_react8.useState)(!1);
  usePush(props), (0, import_react8.useEffect)(() => () => actions.show(void 0), [actions]), (0, import_react8.useEffect)(() => {
    let seat = dock.current.closest("[data-composer-seat]"), observer = new ResizeObserver(() => setHidden(!boxAround(dock.current)?.checkVisibility()));
    return seat && observer.observe(seat), () => observer.disconnect();
  }, []);
  let outcome = !shownElsewhere && /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(OutcomeBar, { actions });
  return /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("div", { ref: dock, className: "ccl ccl-dock", children: [
    /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(SuggestionBar, { actions }),
    hidden ? (0, import_react_dom.createPortal)(/* @__PURE__ */ (0, import_jsx_runtime16.jsx)("div", { className: "ccl ccl-dock ccl-floating", children: outcome }), document.body) : outcome
  ] });
}
function boxAround(inner) {
  let outer = inner?.parentElement ?? null;
  return outer && getComputedStyle(outer).display === "contents" ? boxAround(outer) : outer;
}

// src/client/chat/notice-row.tsx
var import_jsx_runtime17 = require("react/jsx-runtime");
function NoticeRow({ node }) {
  let words = useWords();
  return /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)("p", { className: "ccl ccl-notice", children: [
    /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(Icon, { name: "info" }),
    wordNotice(words, node.data)
  ] });
}
function wordNotice({ notices }, { notice, summary }) {
  return notice?.kind === "auto" ? notices.auto(notice.spans, notice.tokens) : notice?.kind === "ask" ? notices.ask(notice.candidates) : notice?.kind === "refold" ? notices.refold(notice.blocks) : notice?.kind === "record" ? notices.record(notice.title, notice.range) : notice?.kind === "moved" ? notices.moved(notice.folder) : summary;
}

// src/client/chat/turn-actions.tsx
var import_react14 = require("react");

// src/client/dialogs/clip-dialog.tsx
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
  redact: 1e4,
  body: 1e6,
  spans: 5e3,
  candidates: 200
};
function checkLimit(what, size) {
  if (size > LIMITS[what]) throw new Refusal("too-large", { what, limit: LIMITS[what] });
}

// src/client/ui/fields.tsx
var import_dsh_client_ui_primitives5 = require("@deepseek-ai/dsh-client-ui-primitives"), import_react9 = require("react"), import_jsx_runtime18 = require("react/jsx-runtime");
function TextField({ label, first, onChange, ...input }) {
  let id = (0, import_react9.useId)();
  return /* @__PURE__ */ (0, import_jsx_runtime18.jsxs)("div", { className: "ccl-field", children: [
    /* @__PURE__ */ (0, import_jsx_runtime18.jsx)("label", { htmlFor: id, children: label }),
    /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(
      import_dsh_client_ui_primitives5.Input,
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
function Choices(props) {
  let { label, bare, labels, value, onChange } = props;
  return /* @__PURE__ */ (0, import_jsx_runtime18.jsxs)("fieldset", { className: "ccl-field", "aria-label": label, children: [
    !bare && /* @__PURE__ */ (0, import_jsx_runtime18.jsx)("span", { children: label }),
    /* @__PURE__ */ (0, import_jsx_runtime18.jsx)("div", { className: "ccl-buttons ccl-choices", children: Object.entries(labels).map(([each, text]) => /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(
      "button",
      {
        type: "button",
        className: "ccl-toggle",
        "aria-pressed": each === value,
        onClick: () => onChange(each),
        children: text
      },
      each
    )) })
  ] });
}
function linesOf(text) {
  return text.split(`
`).flatMap((line) => line.trim() || []);
}

// src/client/dialogs/action-dialog.tsx
var import_dsh_client_ui_primitives6 = require("@deepseek-ai/dsh-client-ui-primitives"), import_react10 = require("react");
var import_jsx_runtime19 = require("react/jsx-runtime");
function ActionDialog(props) {
  let { actions, title, description, confirm, ready, other, children, onConfirm, onClose } = props, words = useWords(), form = (0, import_react10.useId)(), { busy } = useStore(actions.status), [error, setError] = (0, import_react10.useState)(), finish = async (run) => {
    if (busy || !ready) return;
    if (await run()) return onClose();
    let { text, notes = [] } = actions.status.get().outcome;
    setError([text, ...notes].join(" ")), actions.show(void 0);
  }, submit = (event) => {
    event.preventDefault(), finish(onConfirm);
  }, footer = /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)(import_jsx_runtime19.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(Button, { variant: "outline", onClick: onClose, children: words.cancel }),
    other && /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(Button, { variant: "outline", disabled: busy || !ready, onClick: () => finish(other.run), children: other.label }),
    /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(Button, { variant: "primary", type: "submit", form, disabled: busy || !ready, children: confirm })
  ] });
  return /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(import_dsh_client_ui_primitives6.Modal, { open: !0, className: "ccl-dialog", closeLabel: words.close, title, description, footer, onClose, children: /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)("form", { id: form, className: "ccl ccl-form", onSubmit: submit, onChange: () => setError(void 0), children: [
    children,
    error && /* @__PURE__ */ (0, import_jsx_runtime19.jsx)("span", { className: "ccl-error", role: "alert", children: error })
  ] }) });
}

// src/client/dialogs/fields.tsx
var import_jsx_runtime20 = require("react/jsx-runtime");
function RangeField(props) {
  let { value, turn, onChange } = props, { range, rangeExample, scopes } = useWords(), shortcuts = { [`${turn}`]: scopes.only, [`..${turn}`]: scopes.upTo, [`${turn}..`]: scopes.from };
  return /* @__PURE__ */ (0, import_jsx_runtime20.jsxs)(import_jsx_runtime20.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(TextField, { first: !0, label: range, placeholder: rangeExample, maxLength: LIMITS.range, value, onChange }),
    turn !== void 0 && /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(Choices, { bare: !0, label: scopes.label, labels: shortcuts, value, onChange })
  ] });
}
function RedactField({ value, onChange }) {
  let words = useWords();
  return /* @__PURE__ */ (0, import_jsx_runtime20.jsxs)("div", { className: "ccl-field", children: [
    /* @__PURE__ */ (0, import_jsx_runtime20.jsxs)("label", { className: "ccl-buttons", children: [
      /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(
        "input",
        {
          type: "checkbox",
          checked: value !== void 0,
          onChange: ({ target }) => onChange(target.checked ? "" : void 0)
        }
      ),
      words.redact
    ] }),
    value !== void 0 && /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(
      "textarea",
      {
        rows: 2,
        "aria-label": words.redactTexts,
        placeholder: words.redactTexts,
        spellCheck: !1,
        value,
        onChange: ({ target }) => onChange(target.value)
      }
    )
  ] });
}
function redactInput(redaction) {
  if (redaction === void 0) return;
  let texts = linesOf(redaction);
  return texts.length > 0 ? texts : !0;
}

// src/client/dialogs/clip-dialog.tsx
var import_jsx_runtime21 = require("react/jsx-runtime"), REST_MS = 160;
function ClipDialog({ actions, turn, onClose, ...initial }) {
  let words = useWords(), [range, setRange] = (0, import_react11.useState)(initial.range), [destination, setDestination] = (0, import_react11.useState)({}), [form, setForm] = (0, import_react11.useState)("same"), [title, setTitle] = (0, import_react11.useState)(""), [redaction, setRedaction] = (0, import_react11.useState)(), isNew = !destination.into, input = {
    range,
    ...destination,
    redact: redactInput(redaction),
    ...isNew && form !== "same" && { [form]: !0 }
  }, preview = useRemote(postQuery("klip", actions.sessionId, { ...input, dryRun: !0 }, REST_MS));
  return /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)(
    ActionDialog,
    {
      title: words.clipTitle,
      description: words.clipHelp,
      confirm: words.clipAndOpen,
      ready: !preview.refused,
      onConfirm: () => actions.clip({ ...input, title: isNew && title.trim() || void 0 }),
      actions,
      onClose,
      children: [
        /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(RangeField, { value: range, turn, onChange: setRange }),
        /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(DestinationField, { sessionId: actions.sessionId, value: destination, onChange: setDestination }),
        isNew && /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)(import_jsx_runtime21.Fragment, { children: [
          /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(
            TextField,
            {
              label: words.title,
              value: title,
              placeholder: preview.data?.title ?? words.optional,
              maxLength: LIMITS.title,
              onChange: setTitle
            }
          ),
          /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Choices, { label: words.work, labels: words.forms, value: form, onChange: setForm })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(RedactField, { value: redaction, onChange: setRedaction }),
        /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Preview, { remote: preview, children: (clip) => /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)(import_jsx_runtime21.Fragment, { children: [
          /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("span", { children: words.clipSize(clip) }),
          /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Notes, { notes: [...clipNotes(words.say, clip), ...clip.warnings] })
        ] }) })
      ]
    }
  );
}
function DestinationField(props) {
  let { sessionId, value, onChange } = props, words = useWords(), id = (0, import_react11.useId)(), workspaces = useRemote(getQuery("workspaces", sessionId)).data?.workspaces.filter(({ current }) => !current), sessions = useRemote(getQuery("sessions", void 0)).data?.sessions.filter(
    (session) => session.sessionId !== sessionId && !session.parentId
  ), option = (destination, label) => /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("option", { value: JSON.stringify(destination), children: label }, JSON.stringify(destination));
  return /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("div", { className: "ccl-field", children: [
    /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("label", { htmlFor: id, children: words.destination }),
    /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("select", { id, value: JSON.stringify(value), onChange: ({ target }) => onChange(JSON.parse(target.value)), children: [
      option({}, words.newSession),
      workspaces?.map(({ id: id2, title }) => option({ workspace: id2 }, words.newSessionIn(title))),
      sessions && sessions.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("optgroup", { label: words.intoSessions, children: sessions.map((session) => option({ into: session.sessionId }, words.sessionName(session))) })
    ] })
  ] });
}

// src/client/dialogs/offload-dialog.tsx
var import_react12 = require("react");
var import_jsx_runtime22 = require("react/jsx-runtime");
function OffloadDialog({ actions, what, onDone, onClose, ...initial }) {
  let words = useWords(), [range, setRange] = (0, import_react12.useState)(String(what)), [drop, setDrop] = (0, import_react12.useState)(initial.drop), [title, setTitle] = (0, import_react12.useState)(""), [note, setNote] = (0, import_react12.useState)(""), chosen = typeof what == "number" ? [{ range }] : what, options = { drop: drop || void 0, note: note.trim() || void 0, title: title.trim() || void 0 }, spans = chosen.map((span) => ({ ...span, ...options })), preview = useRemote(postQuery("offload", actions.sessionId, { spans, dryRun: !0 })), confirm = async () => {
    let done = await actions.offload({ spans });
    return done && onDone?.(), done;
  };
  return /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)(
    ActionDialog,
    {
      title: drop ? words.drop : words.offload,
      description: drop ? words.dropHelp : words.offloadHelp,
      confirm: drop ? words.drop : words.offload,
      ready: !preview.refused,
      onConfirm: confirm,
      actions,
      onClose,
      children: [
        typeof what == "number" && /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(RangeField, { value: range, turn: what, onChange: setRange }),
        /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(
          Choices,
          {
            label: words.leaves,
            labels: words.depths,
            value: drop ? "dropped" : "log",
            onChange: (depth) => setDrop(depth === "dropped")
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(
          TextField,
          {
            first: typeof what != "number",
            label: words.note,
            value: note,
            placeholder: words.noteExample,
            maxLength: LIMITS.note,
            onChange: setNote
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(
          TextField,
          {
            label: words.title,
            value: title,
            placeholder: preview.data?.blocks[0]?.title ?? words.optional,
            maxLength: LIMITS.title,
            onChange: setTitle
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(ChangePreview, { kind: "offload", remote: preview })
      ]
    }
  );
}

// src/client/workbench/turn-rows.tsx
var import_dsh_client_ui_primitives7 = require("@deepseek-ai/dsh-client-ui-primitives"), import_react13 = require("react");

// src/client/ui/legend.tsx
var import_jsx_runtime23 = require("react/jsx-runtime");
function colourOf(kind) {
  return `var(--ccl-${kind})`;
}
function Legend({ labels }) {
  return /* @__PURE__ */ (0, import_jsx_runtime23.jsx)("span", { className: "ccl-legend", children: Object.entries(labels).map(([key, label]) => /* @__PURE__ */ (0, import_jsx_runtime23.jsxs)("span", { children: [
    /* @__PURE__ */ (0, import_jsx_runtime23.jsx)("i", { style: { background: colourOf(key) } }),
    label
  ] }, key)) });
}

// src/client/workbench/turn-rows.tsx
var import_jsx_runtime24 = require("react/jsx-runtime"), LEAD_CHARS = 24, STEP_COLOURS = { prompt: "prompt", step: "results", answer: "answer", context: "other" };
function nameStep(words, { kind, step }) {
  return kind === "step" ? words.step(step) : words.stepKinds[kind];
}
function tellStep({ calls, preview }) {
  return calls.map(({ tool, target }) => `${tool} ${target}`.trim()).join(" · ") || preview;
}
var TurnCells = (0, import_react13.memo)(function(props) {
  let { view, largest, excerpt } = props, words = useWords(), { turn, prompt, answer, steps, status, can, blocks } = view, shares = Object.keys(words.makeUp).filter((kind) => view.makeUp[kind] > 0), makeUp = shares.map((kind) => `${words.makeUp[kind]} ${formatTokens(view.makeUp[kind])}`).join(", ");
  return /* @__PURE__ */ (0, import_jsx_runtime24.jsxs)(import_jsx_runtime24.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("span", { className: "ccl-twist", "data-does": "open", title: words.stepCount(steps), children: turn }),
    /* @__PURE__ */ (0, import_jsx_runtime24.jsxs)("span", { className: "ccl-talk", children: [
      /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("span", { className: "ccl-ellipsis", title: prompt, children: prompt || words.noPrompt }),
      /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("span", { className: "ccl-ellipsis ccl-dim", title: excerpt?.text ?? answer, children: excerpt ? /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(Marked, { ...excerpt, lead: LEAD_CHARS }) : answer })
    ] }),
    view.pinned && /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(import_dsh_client_ui_primitives7.Tag, { tone: "warning", children: words.reasons.pinned }),
    view.remembered && !view.pinned && status === "sent" && /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(import_dsh_client_ui_primitives7.Tag, { tone: "warning", children: words.reasons.remembered }),
    /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(StatusTag, { status, blocks, partly: can.offload }),
    /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(
      "span",
      {
        className: "ccl-make-up",
        role: "img",
        "aria-label": makeUp,
        title: makeUp,
        style: bar(
          shares.map((kind) => [kind, view.makeUp[kind]]),
          largest
        )
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(Size, { view })
  ] });
}), StepCells = (0, import_react13.memo)(function({ view, largest }) {
  let words = useWords(), { kind, calls, status, block, stays, tokens } = view;
  return /* @__PURE__ */ (0, import_jsx_runtime24.jsxs)(import_jsx_runtime24.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("span", { className: "ccl-step-name", children: nameStep(words, view) }),
    /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("span", { className: "ccl-talk", children: /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("span", { className: "ccl-ellipsis", "data-does": "read", title: words.read, children: tellStep(view) || words.read }) }),
    calls.some(({ failed }) => failed) && /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("span", { className: "ccl-dim ccl-error", children: words.failed }),
    stays && status === "sent" && /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(import_dsh_client_ui_primitives7.Tag, { tone: "warning", children: words.stays[stays] }),
    /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(StatusTag, { status, blocks: block ? [block] : [] }),
    /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("span", { className: "ccl-make-up", style: bar([[STEP_COLOURS[kind], tokens]], largest) }),
    /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(Size, { view })
  ] });
});
function HitCells({ hit: { kind, step, passage, marks, status, block } }) {
  let words = useWords();
  return /* @__PURE__ */ (0, import_jsx_runtime24.jsxs)(import_jsx_runtime24.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("span", { className: "ccl-step-name", children: kind === "prompt" ? words.stepKinds.prompt : words.step(step) }),
    /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("span", { className: "ccl-talk", children: /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("span", { className: "ccl-ellipsis", "data-does": "read", title: words.read, children: /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(Marked, { text: passage, marks, lead: LEAD_CHARS }) }) }),
    /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(StatusTag, { status, blocks: block ? [block] : [] }),
    /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("span", { className: "ccl-dim ccl-hit-kind", children: words.kinds[kind] })
  ] });
}
function StatusTag(props) {
  let { status, blocks, partly } = props, words = useWords();
  if (status === "sent") return null;
  let name = status === "offloaded" && partly ? words.partlyOffloaded : words.status[status];
  return /* @__PURE__ */ (0, import_jsx_runtime24.jsxs)(import_dsh_client_ui_primitives7.Tag, { tone: status === "running" ? "info" : "outline", children: [
    /* @__PURE__ */ (0, import_jsx_runtime24.jsxs)("span", { className: status === "offloaded" ? "ccl-wide" : void 0, children: [
      name,
      " "
    ] }),
    blocks.slice(0, 2).join(" "),
    blocks.length > 2 && " …"
  ] });
}
function bar(shares, largest) {
  let end = 0;
  return { background: `linear-gradient(to right, ${[...shares.map(([kind, tokens]) => (end += tokens, `${colourOf(kind)} 0 max(1px, ${100 * end / largest}%)`)), "transparent 0"].join()})` };
}
function Size({ view: { tokens, sentTokens } }) {
  return /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("span", { className: "ccl-size", title: useWords().sizes(tokens, sentTokens), children: formatTokens(tokens) });
}

// src/client/chat/turn-actions.tsx
var import_jsx_runtime25 = require("react/jsx-runtime");
function TurnActions({ sessionId, turn: { turn } }) {
  let words = useWords(), actions = actionsOf(sessionId), { busy } = useStore(actions.status), [dialog, setDialog] = (0, import_react14.useState)(), { data } = useRemote(getQuery("blocks", sessionId)), compacted = data?.compactedTurns.includes(turn), blocks = data?.offloaded.filter(({ turns }) => turns.includes(turn)) ?? [], status = compacted ? "compacted" : blocks.length > 0 ? "offloaded" : "sent", range = String(turn), onClose = () => setDialog(void 0);
  return /* @__PURE__ */ (0, import_jsx_runtime25.jsxs)("fieldset", { className: "ccl ccl-turn-actions", "aria-label": words.turn(turn), children: [
    /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("span", { children: words.turn(turn) }),
    /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(StatusTag, { status, blocks: blocks.map(({ id }) => id) }),
    /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(Button, { size: "sm", icon: /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(Icon, { name: "clip" }), title: words.clipHelp, onClick: () => setDialog("clip"), children: words.clip }),
    status === "sent" && /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(Button, { size: "sm", icon: /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(Icon, { name: "offload" }), title: words.offloadHelp, onClick: () => setDialog("offload"), children: words.offload }),
    status === "offloaded" && /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(Button, { size: "sm", icon: /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(Icon, { name: "restore" }), disabled: busy, onClick: () => actions.restore({ range }), children: words.restore }),
    dialog === "clip" && /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(ClipDialog, { actions, range, turn, onClose }),
    dialog === "offload" && /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(OffloadDialog, { what: turn, actions, onClose })
  ] });
}

// src/client/host/chat-nodes.ts
var KIND = "plugin:dsh-context-clip", PART_ROWS = {
  kind: "context-clip-part",
  target: "chat",
  match(event) {
    let part = sourceOf(event)?.part;
    return part && typeof event.surfaceOp == "object" ? { id: part.id, role: part.members ? "start" : "update" } : null;
  },
  start: (_context, { event }) => ({ seq: event.surfaceOp.startSeq, leads: leads(event) }),
  update: ({ state }, { event }) => !state.leads && leads(event) ? { ...state, leads: !0 } : state,
  buildViewNode: ({ key, id, state }) => state?.leads ? rowAt(PART_ROWS.kind, key, id, state) : null
}, NOTICE_ROWS = {
  kind: "context-clip-notice",
  target: "chat",
  match(event) {
    let source = sourceOf(event);
    return source?.summary && !source.part && event.surfaceOp === "append" ? { id: String(event.seq), role: "start" } : null;
  },
  start(_context, { event }) {
    let { summary, notice } = sourceOf(event);
    return { seq: event.seq, summary: String(summary), notice };
  },
  update: ({ state }) => state,
  buildViewNode: ({ key, id, state }) => state ? rowAt(NOTICE_ROWS.kind, key, id, state) : null
};
function sourceOf(event) {
  let source = event.type === "user/message" ? event.data.source : void 0;
  return source?.kind === KIND ? source : void 0;
}
function leads(event) {
  let part = sourceOf(event).part;
  return !part.open && !("lead" in part);
}
function rowAt(kind, key, id, data) {
  let location = { kind: "session" };
  return { key, id, kind, target: "chat", anchorSeq: data.seq - 0.5, location, visibility: "visible", data };
}

// src/client/host/mount.tsx
var import_react15 = require("react");
var import_jsx_runtime26 = require("react/jsx-runtime"), Boundary = class extends import_react15.Component {
  state = { failed: !1 };
  static getDerivedStateFromError() {
    return { failed: !0 };
  }
  render() {
    if (!this.state.failed) return this.props.children;
    let words = currentWords();
    return /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)("p", { className: "ccl ccl-crash", role: "alert", children: [
      words.crashed,
      " ",
      /* @__PURE__ */ (0, import_jsx_runtime26.jsx)("button", { type: "button", className: "ccl-link", onClick: () => this.setState({ failed: !1 }), children: words.retry })
    ] });
  }
};
function mount(slots, options, View) {
  let Contained = (props) => /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(Boundary, { children: /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(View, { ...props }) }, props.sessionId), register = () => attempt(options.name, () => slots.register(options, Contained)) ?? (() => {
  });
  attempt(options.name, () => slots.inject(options.name, register));
}

// src/client/settings/settings-page.tsx
var import_react34 = require("react");

// src/client/workbench/workbench.tsx
var import_dsh_client_ui_primitives15 = require("@deepseek-ai/dsh-client-ui-primitives"), import_react32 = require("react");

// src/client/blocks/blocks-pane.tsx
var import_dsh_client_ui_primitives9 = require("@deepseek-ai/dsh-client-ui-primitives"), import_react20 = require("react");

// src/client/dialogs/block-dialogs.tsx
var import_react16 = require("react");
var import_jsx_runtime27 = require("react/jsx-runtime");
function RenameDialog({ actions, block, onClose }) {
  let words = useWords(), [title, setTitle] = (0, import_react16.useState)(block.title);
  return /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(
    ActionDialog,
    {
      title: words.rename,
      confirm: words.save,
      ready: title.trim() !== "",
      onConfirm: () => actions.rename(block, title.trim()),
      actions,
      onClose,
      children: /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(TextField, { first: !0, label: words.title, value: title, maxLength: LIMITS.title, onChange: setTitle })
    }
  );
}
function RestoreAllDialog({ actions, onClose }) {
  let words = useWords(), preview = useRemote(postQuery("cancel", actions.sessionId, { all: !0, dryRun: !0 }));
  return /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(
    ActionDialog,
    {
      title: words.restoreAll,
      description: words.restoreAllHelp,
      confirm: words.restore,
      ready: !preview.refused,
      onConfirm: () => actions.restore({ all: !0 }),
      actions,
      onClose,
      children: /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(ChangePreview, { kind: "restore", remote: preview })
    }
  );
}

// src/client/dialogs/export-dialog.tsx
var import_react17 = require("react");
var import_jsx_runtime28 = require("react/jsx-runtime"), FORMATS = { markdown: "Markdown", json: "JSON" };
function ExportDialog({ actions, what, onClose }) {
  let words = useWords(), block = typeof what == "string" ? void 0 : what, [range, setRange] = (0, import_react17.useState)(block ? "" : what), [format, setFormat] = (0, import_react17.useState)("markdown"), [detail, setDetail] = (0, import_react17.useState)(block ? "all" : "log"), [redaction, setRedaction] = (0, import_react17.useState)(), input = { ...block ? { tombSeq: block.id } : { range }, format, detail, redact: redactInput(redaction) };
  return /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)(
    ActionDialog,
    {
      title: block ? words.exportBlock(block.id) : words.exportTitle,
      confirm: words.download,
      ready: !0,
      other: { label: words.copy, run: () => actions.export(input, "clipboard") },
      onConfirm: () => actions.export(input, "file"),
      actions,
      onClose,
      children: [
        !block && /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(RangeField, { value: range, onChange: setRange }),
        /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Choices, { label: words.detail, labels: words.details, value: detail, onChange: setDetail }),
        /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Choices, { label: words.format, labels: FORMATS, value: format, onChange: setFormat }),
        /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(RedactField, { value: redaction, onChange: setRedaction })
      ]
    }
  );
}

// src/client/ui/menu-button.tsx
var import_dsh_client_ui_primitives8 = require("@deepseek-ai/dsh-client-ui-primitives"), import_react18 = require("react");
var import_jsx_runtime29 = require("react/jsx-runtime");
function MenuButton({ label, entries, disabled, place, onPlace }) {
  let anchor = (0, import_react18.useRef)(null);
  return /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(
    import_dsh_client_ui_primitives8.Menu,
    {
      portal: !0,
      autoFocus: !0,
      open: place !== void 0,
      anchor: /* @__PURE__ */ (0, import_jsx_runtime29.jsx)("span", { ref: anchor, className: "ccl-buttons", children: /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(
        Button,
        {
          size: "sm",
          icon: /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Icon, { name: "more", size: 16 }),
          "aria-label": label,
          "aria-haspopup": "menu",
          "aria-expanded": place !== void 0,
          disabled,
          onClick: () => onPlace(place ? void 0 : "button")
        }
      ) }),
      align: place === "button" ? "end" : "start",
      getAnchorRect: typeof place == "object" ? () => place : void 0,
      anchorPoint: typeof place == "object" ? { x: place.x, y: place.y } : void 0,
      items: entries.map(([label2, icon, , enabled = !0], index) => ({
        id: String(index),
        label: label2,
        icon: /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Icon, { name: icon }),
        disabled: !enabled
      })),
      onSelect: (id) => {
        onPlace(void 0), anchor.current?.querySelector("button")?.focus(), entries[Number(id)][2]();
      },
      onClose: () => onPlace(void 0)
    }
  );
}

// src/client/ui/virtual.ts
var import_react19 = require("react"), SPARE_ROWS = 8, NARROW_PX = 520;
function useVirtual(items, widePx, narrowPx = widePx) {
  let ref = (0, import_react19.useRef)(null), [top, setTop] = (0, import_react19.useState)(0), [fits, setFits] = (0, import_react19.useState)(20), [narrow, setNarrow] = (0, import_react19.useState)(!1), rowPx = narrow ? narrowPx : widePx;
  (0, import_react19.useLayoutEffect)(() => {
    let element = ref.current, measure = () => {
      setNarrow(element.offsetWidth < NARROW_PX), setTop(Math.floor(element.scrollTop / rowPx)), setFits(Math.ceil(element.clientHeight / rowPx) + 1);
    }, observer = new ResizeObserver(measure);
    return observer.observe(element), element.addEventListener("scroll", measure, { passive: !0 }), () => {
      observer.disconnect(), element.removeEventListener("scroll", measure);
    };
  }, [rowPx]);
  let reveal = (0, import_react19.useCallback)(
    (index) => {
      let element = ref.current, least = (index + 1) * rowPx - element.clientHeight;
      element.scrollTop = Math.min(Math.max(element.scrollTop, least), index * rowPx);
    },
    [rowPx]
  ), first = Math.max(0, Math.min(top, items.length - fits) - SPARE_ROWS), rows = items.slice(first, top + fits + SPARE_ROWS).map((item, offset) => ({ item, index: first + offset })), style = { height: items.length * rowPx, paddingTop: first * rowPx, "--ccl-row": `${rowPx}px` };
  return { ref, style, rows, reveal };
}

// src/client/blocks/blocks-pane.tsx
var import_jsx_runtime30 = require("react/jsx-runtime"), ROW_PX = 54;
function BlocksPane({ state, actions }) {
  let words = useWords(), { busy } = useStore(actions.status), blocks = state.offloaded, { ref, style, rows } = useVirtual(blocks, ROW_PX), [dialog, setDialog] = (0, import_react20.useState)(), [menu, setMenu] = (0, import_react20.useState)(), free = !busy && !state.readOnly, onClose = () => setDialog(void 0), openAtPointer = (event, id) => {
    event.preventDefault(), setMenu({ id, place: new DOMRect(event.clientX, event.clientY) });
  }, merge = (block) => {
    ref.current?.querySelector(`[data-block="${block.id}"]`)?.previousElementSibling?.querySelector("[aria-haspopup]")?.focus(), actions.regroup("merge", block);
  }, entriesOf = (block) => [
    [words.read, "read", () => setDialog({ kind: "read", block })],
    [words.rename, "edit", () => setDialog({ kind: "rename", block }), free && block.can.rename],
    [words.locate, "locate", () => actions.locate(block)],
    [words.copy, "copy", () => actions.export({ tombSeq: block.id, format: "markdown" }, "clipboard"), !busy],
    [words.exportMenu, "download", () => setDialog({ kind: "export", block })],
    [words.merge, "merge", () => merge(block), free && block.can.merge],
    [words.unmerge, "unmerge", () => actions.regroup("unmerge", block), free && block.can.unmerge],
    [words.restore, "restore", () => actions.restore({ tombSeq: block.id }), free && block.can.restore]
  ];
  return /* @__PURE__ */ (0, import_jsx_runtime30.jsxs)(import_jsx_runtime30.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime30.jsx)("div", { className: "ccl-toolbar", children: /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(
      Button,
      {
        variant: "outline",
        size: "sm",
        disabled: !free || !blocks.some(({ can }) => can.restore),
        onClick: () => setDialog({ kind: "restore-all" }),
        children: words.restoreAll
      }
    ) }),
    /* @__PURE__ */ (0, import_jsx_runtime30.jsxs)("div", { ref, className: "ccl-list", children: [
      blocks.length === 0 && /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(Empty, { children: words.noBlocks }),
      /* @__PURE__ */ (0, import_jsx_runtime30.jsx)("ul", { style, "aria-label": words.panes.blocks, children: rows.map(({ item: block }) => /* @__PURE__ */ (0, import_jsx_runtime30.jsxs)(
        "li",
        {
          className: "ccl-row ccl-block",
          "data-block": block.id,
          onContextMenu: (event) => openAtPointer(event, block.id),
          children: [
            /* @__PURE__ */ (0, import_jsx_runtime30.jsxs)("button", { type: "button", className: "ccl-plain", onClick: () => setDialog({ kind: "read", block }), children: [
              /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(import_dsh_client_ui_primitives9.Tag, { tone: "neutral", children: block.id }),
              /* @__PURE__ */ (0, import_jsx_runtime30.jsxs)("span", { className: "ccl-lines", children: [
                /* @__PURE__ */ (0, import_jsx_runtime30.jsx)("span", { className: "ccl-ellipsis", children: block.title }),
                /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(BlockFacts, { block })
              ] }),
              block.merged && /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(import_dsh_client_ui_primitives9.Tag, { children: words.merged }),
              stateOf2(words, block) && /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(import_dsh_client_ui_primitives9.Tag, { children: stateOf2(words, block) })
            ] }),
            /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(
              MenuButton,
              {
                label: words.blockMenu(block.id),
                entries: entriesOf(block),
                place: menu?.id === block.id ? menu.place : void 0,
                onPlace: (place) => setMenu(place && { id: block.id, place })
              }
            )
          ]
        },
        block.id
      )) })
    ] }),
    blocks.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime30.jsx)("p", { className: "ccl-hint", children: words.blocksHint }),
    dialog?.kind === "read" && /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(Reader, { sessionId: state.sessionId, reading: readingOf(dialog.block), onClose }),
    dialog?.kind === "rename" && /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(RenameDialog, { block: dialog.block, actions, onClose }),
    dialog?.kind === "export" && /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(ExportDialog, { what: dialog.block, actions, onClose }),
    dialog?.kind === "restore-all" && /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(RestoreAllDialog, { actions, onClose })
  ] });
}

// src/client/history/history-pane.tsx
var import_dsh_client_ui_primitives11 = require("@deepseek-ai/dsh-client-ui-primitives"), import_react25 = require("react");

// src/words/status.ts
var NO_CUT = {
  settling: [
    "the mode was just switched on, or the session was just copied, so it waits a few requests",
    "刚开启该模式，或会话刚被复制，需再等几次请求"
  ],
  cooldown: ["the cooldown has not passed, or less than the least size can go", "冷却期未过，或可卸载的内容少于最小值"],
  "no-price": [
    "this model has no known price, so it cuts only when a request grows too large. Add the price in Settings → Context clip",
    "该模型的价格未知，因此只在请求过大时卸载。可在“设置 → 上下文剪切”中添加价格"
  ],
  "not-paying": ["caching the rest again would cost more than a cut saves", "重新缓存其余内容的成本高于卸载所能节省的"],
  "nothing-to-cut": [
    "all that is sent is new, protected or already offloaded",
    "发送的内容都是新的、受保护的或已经卸载"
  ],
  blocked: ["the warning must be dealt with first", "需先处理警告中的问题"],
  failed: ["the last check failed", "上一次检查失败"],
  dismissed: [
    "you dismissed the last suggestion, so the next waits a few turns",
    "你忽略了上一条建议，下一条会在几轮之后出现"
  ]
};
function wordNoCut(say, noCut) {
  let [en, zh] = NO_CUT[noCut];
  return say(`No cut for now: ${en}.`, `暂不卸载：${zh}。`);
}
function wordSavings(say, savings) {
  let amount = wordAmount(say, savings);
  return say(`Saved so far, net of re-caching: ${amount}.`, `迄今净节省（已扣除重新缓存）：${amount}。`);
}
function wordEvidence(say, evidence) {
  let { sessions, requests, cuts, money, stockMoney, unpriced } = evidence, [where, whereZh] = sessions === 1 ? ["this session", "这个会话"] : [count(sessions, "session"), `${sessions} 个会话`];
  if (cuts === 0)
    return say(
      `Automatic mode would have made no cut in ${where} (${count(requests, "request")}).`,
      `如果开启自动模式，${whereZh}（${requests} 次请求）中不会发生卸载。`
    );
  let amount = wordAmount(say, evidence), percent = money !== null && stockMoney ? Math.round(100 * money / stockMoney) : void 0, share = percent === void 0 ? "" : say(` (${percent}% of the prompts' cost)`, `（占输入费用的 ${percent}%）`), early = (money ?? evidence.tokens) < 0 ? say(" Its cuts would not have paid back yet.", "这些卸载到目前还未回本。") : "", without = money !== null && unpriced > 0 ? say(
    ` The dollars leave out ${count(unpriced, "session")} with no known price.`,
    `金额不含 ${unpriced} 个价格未知的会话。`
  ) : "";
  return say(
    `With ${count(cuts, "cut")} in ${where}, automatic mode would have saved ${amount}${share}.${early}${without}`,
    `如果开启自动模式，${whereZh}中会卸载 ${cuts} 次，节省 ${amount}${share}。${early}${without}`
  );
}
function wordAmount(say, { tokens, money }) {
  let size = formatTokens(tokens);
  return money === null ? say(`${size} tokens (the price is not known)`, `${size} token（价格未知）`) : say(`${size} tokens, ${formatMoney(money)}`, `${size} token，${formatMoney(money)}`);
}

// src/client/settings/fields.tsx
var import_dsh_client_ui_primitives10 = require("@deepseek-ai/dsh-client-ui-primitives"), import_react22 = require("react");

// src/client/settings/draft.ts
var import_react21 = require("react");
async function save(edit) {
  try {
    await send("auto", void 0, async () => edit(await get("auto", void 0))), await refresh();
    return;
  } catch (error) {
    return messageOf(error);
  }
}
function useDraft(name, saved, editOf2) {
  let [draft, setDraft] = useKept(
    `draft ${name}`,
    void 0
  ), latest = (0, import_react21.useRef)({ draft, editOf: editOf2 });
  latest.current = { draft, editOf: editOf2 };
  let put = (next) => {
    latest.current.draft = next, setDraft(next);
  }, commit = async () => {
    let { draft: draft2, editOf: editOf3 } = latest.current;
    if (!draft2 || draft2.sent) return;
    let sent = { value: draft2.value, sent: !0 };
    put(sent);
    let error = await save(editOf3(draft2.value));
    latest.current.draft === sent && put(error ? { value: draft2.value, error } : void 0);
  };
  return (0, import_react21.useEffect)(() => () => {
    commit();
  }, []), {
    value: draft ? draft.value : saved,
    error: draft?.error,
    set: (value) => put({ value }),
    discard: () => put(void 0),
    commit,
    commitOnEnter: ({ key }) => key === "Enter" && commit()
  };
}

// src/client/settings/fields.tsx
var import_jsx_runtime31 = require("react/jsx-runtime");
function Setting(props) {
  return /* @__PURE__ */ (0, import_jsx_runtime31.jsxs)("div", { className: "ccl-setting", children: [
    /* @__PURE__ */ (0, import_jsx_runtime31.jsxs)("div", { className: "ccl-setting-text", children: [
      /* @__PURE__ */ (0, import_jsx_runtime31.jsx)("span", { children: props.label }),
      /* @__PURE__ */ (0, import_jsx_runtime31.jsx)("span", { className: "ccl-hint", children: props.help }),
      /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(Refusal2, { error: props.error })
    ] }),
    props.children
  ] });
}
function Refusal2({ error }) {
  return error && /* @__PURE__ */ (0, import_jsx_runtime31.jsx)("span", { className: "ccl-error", role: "alert", children: error });
}
function TextSetting({ name, settings }) {
  let words = useWords(), { label, help } = words.settings[name], value = settings[name], canBeOff = name === "keepTurns" || name === "targetTokens", isList = Array.isArray(value), saved = isList ? value.join(`
`) : canBeOff && value === 0 ? "" : String(value), draft = useDraft(name, saved, (text) => () => ({ [name]: isList ? text.split(`
`) : text })), field = {
    "aria-label": label,
    "aria-invalid": draft.error !== void 0,
    value: draft.value,
    onChange: ({ target }) => draft.set(target.value),
    onBlur: draft.commit
  };
  return /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(Setting, { label, help, error: draft.error, children: isList ? /* @__PURE__ */ (0, import_jsx_runtime31.jsx)("textarea", { rows: name === "protectTools" ? 2 : 5, spellCheck: !1, ...field }) : /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(
    import_dsh_client_ui_primitives10.Input,
    {
      className: "ccl-number-field",
      placeholder: canBeOff ? words.off : void 0,
      onKeyDown: draft.commitOnEnter,
      ...field
    }
  ) });
}
function ChoiceSetting(props) {
  let { name, label, help, labels, value } = props, [error, setError] = (0, import_react22.useState)(), options = Object.keys(labels).map((each) => ({ value: each, label: labels[each] }));
  return /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(Setting, { label, help, error, children: /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(
    import_dsh_client_ui_primitives10.SegmentedControl,
    {
      id: (0, import_react22.useId)(),
      label,
      value,
      options,
      onChange: (picked) => save(() => ({ [name]: picked })).then(setError)
    }
  ) });
}

// src/client/history/evidence.tsx
var import_react23 = require("react");

// src/policy/evidence.ts
function sumEvidence(list) {
  let sum = (key) => list.reduce((total, each) => total + (each[key] ?? 0), 0), priced = list.some(({ money }) => money !== null);
  return {
    sessions: sum("sessions"),
    requests: sum("requests"),
    cuts: sum("cuts"),
    tokens: sum("tokens"),
    money: priced ? sum("money") : null,
    stockMoney: priced ? sum("stockMoney") : null,
    unpriced: sum("unpriced")
  };
}

// src/client/history/evidence.tsx
var import_jsx_runtime32 = require("react/jsx-runtime"), RECENT_SESSIONS = 20;
function SessionEvidence({ sessionId }) {
  let words = useWords(), { data, error } = useRemote(getQuery("evidence", sessionId));
  return /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("span", { className: "ccl-evidence", children: data ? wordEvidence(words.say, data) : error ?? words.replaying });
}
function RecentEvidence() {
  let words = useWords(), [progress, setProgress] = (0, import_react23.useState)({ done: 0, of: 0 }), queryKey = ["recent evidence"], queryFn = async ({ signal }) => {
    setProgress({ done: 0, of: 0 });
    let recent = (await get("sessions", void 0, {}, signal)).sessions.slice(0, RECENT_SESSIONS), list = [];
    for (let [done, { sessionId }] of recent.entries()) {
      setProgress({ done, of: recent.length });
      try {
        list.push(await get("evidence", sessionId, {}, signal));
      } catch (error2) {
        if (!(error2 instanceof Refused)) throw error2;
      }
    }
    return { sum: sumEvidence(list), unread: recent.length - list.length };
  }, { data, error, isFetching, refetch } = useQuery({ queryKey, queryFn, enabled: !1 }, client), result = data && [wordEvidence(words.say, data.sum), data.unread > 0 && words.unread(data.unread)];
  return /* @__PURE__ */ (0, import_jsx_runtime32.jsxs)("div", { className: "ccl-setting", children: [
    /* @__PURE__ */ (0, import_jsx_runtime32.jsxs)("div", { className: "ccl-setting-text", children: [
      /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("span", { children: words.evidence }),
      /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("output", { className: result && !isFetching ? "ccl-evidence" : "ccl-hint", "aria-label": words.evidence, children: isFetching ? progress.of > 0 && words.replayed(progress.done, progress.of) : error?.message ?? result?.filter(Boolean).join(" ") ?? words.evidenceHelp(RECENT_SESSIONS) }),
      isFetching && /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("progress", { value: progress.done, max: progress.of || 1 })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Button, { variant: "outline", size: "sm", onClick: () => isFetching ? client.cancelQueries({ queryKey }) : refetch(), children: isFetching ? words.cancel : words.estimate })
  ] });
}

// src/client/history/request-chart.tsx
var import_react24 = require("react");
var import_jsx_runtime33 = require("react/jsx-runtime"), SIZE = 100;
function RequestChart({ requests }) {
  let words = useWords(), [pointed, setPointed] = (0, import_react24.useState)(), points = requests.length > 1 ? requests : [...requests, ...requests], last = points.length - 1, top = Math.max(1, ...points.flatMap(({ tokens, uncutTokens }) => [tokens, uncutTokens])), line = (field) => points.map((point2, index) => `${SIZE * index / last},${SIZE * (1 - point2[field] / top)}`).join(" "), point = ({ clientX, currentTarget }) => {
    let { left, width } = currentTarget.getBoundingClientRect();
    setPointed(Math.round(last * (clientX - left) / width));
  }, shown = points[pointed ?? last] ?? points[last], labels = {
    cut: `${words.series.cut} ${formatTokens(shown.tokens)}`,
    uncut: `${words.series.uncut} ${formatTokens(shown.uncutTokens)}`
  };
  return /* @__PURE__ */ (0, import_jsx_runtime33.jsxs)("figure", { className: "ccl-chart", children: [
    /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("figcaption", { children: words.chart }),
    /* @__PURE__ */ (0, import_jsx_runtime33.jsxs)("div", { className: "ccl-axis", "aria-hidden": !0, children: [
      /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("span", { children: formatTokens(top) }),
      /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("span", { children: formatTokens(top / 2) }),
      /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("span", { children: "0" })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime33.jsxs)(
      "svg",
      {
        role: "img",
        "aria-label": words.chart,
        viewBox: `0 0 ${SIZE} ${SIZE}`,
        preserveAspectRatio: "none",
        onMouseMove: point,
        onMouseLeave: () => setPointed(void 0),
        children: [
          /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("path", { className: "ccl-grid", d: `M0 0H${SIZE}M0 ${SIZE / 2}H${SIZE}M0 ${SIZE}H${SIZE}` }),
          pointed !== void 0 && /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("path", { className: "ccl-grid", d: `M${SIZE * pointed / last} 0V${SIZE}` }),
          /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("polygon", { fill: colourOf("cut"), points: `0,${SIZE} ${line("tokens")} ${SIZE},${SIZE}` }),
          /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("polyline", { stroke: colourOf("uncut"), strokeDasharray: "4 3", points: line("uncutTokens") }),
          /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("polyline", { stroke: colourOf("cut"), points: line("tokens") })
        ]
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime33.jsxs)("div", { className: "ccl-map-key", children: [
      /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Legend, { labels }),
      /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("span", { className: "ccl-ellipsis", children: words.request(shown.request, shown.turn) })
    ] })
  ] });
}

// src/client/history/history-pane.tsx
var import_jsx_runtime34 = require("react/jsx-runtime");
function HistoryPane({ actions, withMode }) {
  let { sessionId } = actions, words = useWords(), remote = useRemote(getQuery("history", sessionId)), auto = useRemote(getQuery("auto", sessionId)).data, [reading, setReading] = (0, import_react25.useState)(), { data } = remote;
  return /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)("div", { className: "ccl-list ccl-history", children: [
    data && auto ? /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)(import_jsx_runtime34.Fragment, { children: [
      data.savings.tokens !== 0 && /* @__PURE__ */ (0, import_jsx_runtime34.jsx)("strong", { children: wordSavings(words.say, data.savings) }),
      (auto.mode !== "auto" || data.history.length === 0) && /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(SessionEvidence, { sessionId }),
      auto.noCut && /* @__PURE__ */ (0, import_jsx_runtime34.jsx)("span", { children: wordNoCut(words.say, auto.noCut) }),
      withMode && /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(
        ChoiceSetting,
        {
          name: "mode",
          label: words.modeForAll,
          help: words.modeHelp[auto.mode],
          labels: words.modes,
          value: auto.mode
        }
      ),
      data.requests.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(RequestChart, { requests: data.requests }),
      data.history.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime34.jsx)("h3", { children: words.automaticCuts }),
      /* @__PURE__ */ (0, import_jsx_runtime34.jsx)("ul", { "aria-label": words.automaticCuts, children: data.history.map((entry) => /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Cut, { entry, actions, onRead: setReading }, entry.id)) })
    ] }) : /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Pending, { remote }),
    reading && /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Reader, { sessionId, reading, onClose: () => setReading(void 0) })
  ] });
}
function Cut(props) {
  let { entry, actions, onRead } = props, words = useWords(), { busy } = useStore(actions.status), { undo } = entry, heading = /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)("span", { className: "ccl-lines", children: [
    /* @__PURE__ */ (0, import_jsx_runtime34.jsx)("span", { className: "ccl-ellipsis", children: words.cutSummary(entry.turn, entry.blocks.length, entry.tokens) }),
    /* @__PURE__ */ (0, import_jsx_runtime34.jsx)("span", { className: "ccl-ellipsis ccl-dim", children: words.time(entry.time) })
  ] }), aside = undo.length > 0 ? /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Button, { variant: "outline", size: "sm", disabled: busy, onClick: () => actions.restore({ undo }), children: words.undo }) : /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(import_dsh_client_ui_primitives11.Tag, { children: words.undone });
  return /* @__PURE__ */ (0, import_jsx_runtime34.jsx)("li", { children: /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Disclosure, { heading, aside, children: entry.blocks.map((block) => /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)(
    "button",
    {
      type: "button",
      className: "ccl-plain ccl-cut-block",
      onClick: () => onRead(readingOf(block)),
      children: [
        /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(import_dsh_client_ui_primitives11.Tag, { tone: "neutral", children: block.id }),
        /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)("span", { className: "ccl-lines", children: [
          /* @__PURE__ */ (0, import_jsx_runtime34.jsx)("span", { className: "ccl-ellipsis", children: block.title }),
          /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)("span", { className: "ccl-ellipsis ccl-dim", children: [
            words.turns(block.turns),
            " · ",
            words.tokens(block.tokens)
          ] })
        ] }),
        block.restored && /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(import_dsh_client_ui_primitives11.Tag, { children: words.reasons.restored })
      ]
    },
    block.id
  )) }) });
}

// src/client/workbench/candidates-pane.tsx
var import_dsh_client_ui_primitives12 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_jsx_runtime35 = require("react/jsx-runtime"), ROW_PX2 = 58, NARROW_ROW_PX = 88, MARKS = ["cut", "keep", "ask"];
function CandidatesPane({ state, actions }) {
  let words = useWords(), { busy } = useStore(actions.status), { candidates } = state, [marks, setMarks] = useKept(`${state.sessionId} marks`, {}), { ref, style, rows } = useVirtual(candidates, ROW_PX2, NARROW_ROW_PX), [cut, keep, ask] = MARKS.map(
    (mark) => candidates.filter((each) => marks[keyOf(each)] === mark).map(({ startSeq, endSeq }) => ({ startSeq, endSeq }))
  ), marked = cut.length + keep.length + ask.length > 0, safe = candidates.filter((each) => each.reasonsAgainst.length === 0 && !marks[keyOf(each)]), input = cut.length > 0 ? { spans: cut, dryRun: !0 } : void 0, preview = useRemote(postQuery("offload", actions.sessionId, input)), apply2 = async () => {
    await actions.applyMarks(cut, ask) && setMarks(Object.fromEntries(Object.entries(marks).filter(([, mark]) => mark === "keep")));
  }, markSafe = () => setMarks({ ...marks, ...Object.fromEntries(safe.map((each) => [keyOf(each), "cut"])) });
  return /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)(import_jsx_runtime35.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("div", { className: "ccl-toolbar", children: [
      /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Button, { variant: "outline", size: "sm", disabled: safe.length === 0, onClick: markSafe, children: words.markSafe }),
      /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Button, { size: "sm", disabled: !marked, onClick: () => setMarks({}), children: words.clear })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("div", { ref, className: "ccl-list", children: [
      candidates.length === 0 && /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Empty, { children: words.noCandidates }),
      /* @__PURE__ */ (0, import_jsx_runtime35.jsx)("ul", { style, "aria-label": words.panes.candidates, children: rows.map(({ item }) => /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(
        CandidateRow,
        {
          candidate: item,
          mark: marks[keyOf(item)],
          onMark: (mark) => setMarks({ ...marks, [keyOf(item)]: mark })
        },
        keyOf(item)
      )) })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("footer", { className: "ccl-footer", children: [
      /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("div", { className: "ccl-hint", children: [
        marked ? words.marked(cut.length, keep.length, ask.length) : words.marksHint,
        input && /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(ChangePreview, { kind: "offload", remote: preview })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(
        Button,
        {
          variant: "primary",
          size: "sm",
          disabled: busy || state.readOnly || cut.length + ask.length === 0,
          onClick: apply2,
          children: words.apply
        }
      )
    ] })
  ] });
}
function CandidateRow(props) {
  let { turn, title, gist, tokens, reasonsFor, reasonsAgainst } = props.candidate, words = useWords();
  return /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("li", { className: "ccl-row ccl-candidate", "data-turn": turn, children: [
    /* @__PURE__ */ (0, import_jsx_runtime35.jsx)("span", { className: "ccl-number", children: turn }),
    /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("div", { className: "ccl-lines", children: [
      /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("div", { children: [
        /* @__PURE__ */ (0, import_jsx_runtime35.jsx)("span", { className: "ccl-ellipsis", title, children: title }),
        /* @__PURE__ */ (0, import_jsx_runtime35.jsx)("span", { className: "ccl-dim", children: formatTokens(tokens) })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("div", { children: [
        [...reasonsAgainst, ...reasonsFor].map((reason, index) => /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(import_dsh_client_ui_primitives12.Tag, { tone: index < reasonsAgainst.length ? "warning" : "info", children: words.reasons[reason] }, reason)),
        /* @__PURE__ */ (0, import_jsx_runtime35.jsx)("span", { className: "ccl-ellipsis ccl-dim", title: gist, children: gist })
      ] })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime35.jsx)("fieldset", { className: "ccl-buttons", "aria-label": words.turn(turn), children: MARKS.map((mark) => /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(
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
var import_react28 = require("react");

// src/client/dialogs/request-dialog.tsx
var import_dsh_client_ui_primitives13 = require("@deepseek-ai/dsh-client-ui-primitives"), import_react26 = require("react");
var import_jsx_runtime36 = require("react/jsx-runtime"), ROW_PX3 = 32;
function RequestDialog({ sessionId, onClose }) {
  let words = useWords(), remote = useRemote(getQuery("request", sessionId)), [reading, setReading] = (0, import_react26.useState)();
  return /* @__PURE__ */ (0, import_jsx_runtime36.jsxs)(import_dsh_client_ui_primitives13.Modal, { open: !0, className: "ccl-reader", title: words.requestTitle, closeLabel: words.close, onClose, children: [
    /* @__PURE__ */ (0, import_jsx_runtime36.jsx)("div", { className: "ccl ccl-request", children: remote.data ? /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(Messages, { request: remote.data, onRead: setReading }) : /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(Pending, { remote }) }),
    reading && /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(Reader, { sessionId, reading, onClose: () => setReading(void 0) })
  ] });
}
function Messages({ request, onRead }) {
  let words = useWords(), { messages, cache, toolTokens } = request, breakLine = cache.cachedTokens === 0 ? 0 : 1 + (cache.breaksAt ?? messages.length), lines = ["tools", ...messages].toSpliced(breakLine, 0, "break"), { ref, style, rows } = useVirtual(lines, ROW_PX3), showBreak = () => ref.current.scrollTo(0, breakLine * ROW_PX3 - ref.current.clientHeight / 2);
  return /* @__PURE__ */ (0, import_jsx_runtime36.jsxs)(import_jsx_runtime36.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime36.jsxs)("p", { className: "ccl-hint", children: [
      words.requestHelp(request.tokens),
      " ",
      /* @__PURE__ */ (0, import_jsx_runtime36.jsx)("button", { type: "button", className: "ccl-link", onClick: showBreak, children: words.showBreak })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime36.jsx)("div", { ref, className: "ccl-list", children: /* @__PURE__ */ (0, import_jsx_runtime36.jsx)("ul", { style, "aria-label": words.requestTitle, children: rows.map(({ item }) => /* @__PURE__ */ (0, import_jsx_runtime36.jsxs)(
      "li",
      {
        className: "ccl-row",
        "data-kind": typeof item == "string" ? item : item.kind,
        children: [
          item === "break" && /* @__PURE__ */ (0, import_jsx_runtime36.jsx)("span", { className: "ccl-ellipsis", children: words.cacheBreak(cache) }),
          item === "tools" && /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(Cells, { kind: words.tools, text: words.toolsPreview, tokens: toolTokens }),
          typeof item == "object" && /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(Message, { message: item, onRead })
        ]
      },
      typeof item == "string" ? item : item.seq
    )) }) })
  ] });
}
function Message({ message, onRead }) {
  let { seq, turn, block, preview, tokens } = message, words = useWords(), kind = words.messageKinds[message.kind], title = turn === null ? kind : `${words.turn(turn)} · ${kind}`;
  return /* @__PURE__ */ (0, import_jsx_runtime36.jsx)("button", { type: "button", className: "ccl-plain", onClick: () => onRead({ title, source: { sentSeq: seq } }), children: /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(Cells, { turn, kind, block, tokens, text: preview }) });
}
function Cells(props) {
  return /* @__PURE__ */ (0, import_jsx_runtime36.jsxs)(import_jsx_runtime36.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime36.jsx)("span", { className: "ccl-number", children: props.turn }),
    /* @__PURE__ */ (0, import_jsx_runtime36.jsx)("span", { className: "ccl-step-name", children: props.kind }),
    props.block && /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(import_dsh_client_ui_primitives13.Tag, { tone: "neutral", children: props.block }),
    /* @__PURE__ */ (0, import_jsx_runtime36.jsx)("span", { className: "ccl-ellipsis ccl-grow", children: props.text }),
    /* @__PURE__ */ (0, import_jsx_runtime36.jsx)("span", { className: "ccl-size", children: formatTokens(props.tokens) })
  ] });
}

// src/client/workbench/rows.ts
var import_react27 = require("react");
function targetOf(turn, { kind, step }) {
  return kind === "context" ? void 0 : { turn, step: kind === "prompt" ? "prompt" : step };
}
function useRows({ sessionId, turns }) {
  let [text, setText] = useKept(`${sessionId} search`, ""), [bySize, setBySize] = useKept(`${sessionId} by size`, !1), query = text.trim(), steps = useSteps(sessionId, query === ""), hits = useHits(sessionId, query), { found } = hits, under = found ? hits : steps, shown = (0, import_react27.useMemo)(() => {
    let best = found?.hits.map(({ turn }) => turn) ?? [], views = found ? [.../* @__PURE__ */ new Set([...best, ...found.turns])].flatMap((turn) => turns[turn - 1] ?? []) : turns;
    return bySize ? largestFirst(views) : views;
  }, [turns, found, bySize]), excerpts = new Map(found?.turns.map((turn, index) => [turn, found.excerpts[index]])), rows = shown.flatMap((view) => {
    let { turn } = view, inner = under.rowsOf(turn, bySize), target = view.status === "running" ? void 0 : { turn }, excerpt = inner ? void 0 : excerpts.get(turn);
    return [{ kind: "turn", key: `${turn}`, turn, target, view, excerpt, open: inner !== void 0 }, ...inner ?? []];
  }), search = query ? hits.search : void 0;
  return { rows, text, search, bySize, setText, setBySize, setOpen: under.setOpen, showMore: hits.showMore };
}
function useSteps(sessionId, shown) {
  let [open, set] = useKept(`${sessionId} open`, []), answers = useRemotes(shown ? open.map((turn) => getQuery("turn", sessionId, { turn })) : []);
  return {
    setOpen: (turn, opened) => set([...open.filter((each) => each !== turn), ...opened ? [turn] : []]),
    rowsOf(turn, bySize) {
      let answer = answers[open.indexOf(turn)];
      if (!answer) return;
      if (!answer.data) return [pending(turn, answer)];
      let { steps } = answer.data, largest = steps.reduce((most, { tokens }) => Math.max(most, tokens), 1);
      return (bySize ? largestFirst(steps) : steps).map((view) => ({ kind: "step", key: `${turn} ${view.startSeq}`, turn, target: targetOf(turn, view), view, largest }));
    }
  };
}
function useHits(sessionId, query) {
  let search = useRemote(postQuery("search", sessionId, query ? { query, scope: "all" } : void 0)), found = search.data, [kept2, keep] = useKept(`${sessionId} hits`, { query, pages: /* @__PURE__ */ new Map() }), pages = kept2.query === query ? kept2.pages : /* @__PURE__ */ new Map(), setPages = (turn, count2) => keep({ query, pages: new Map(pages).set(turn, count2) }), asked = [...pages].flatMap(
    ([turn, count2]) => Array.from({ length: count2 }, (_, at) => ({ turn, page: at + 1 }))
  ), answers = useRemotes(asked.map((each) => postQuery("search", sessionId, { query, scope: "all", ...each })));
  return {
    search,
    found,
    rowsOf: (turn) => {
      let own = pages.has(turn) ? answers.filter((_, index) => asked[index].turn === turn) : [search], hits = own.flatMap(({ data }) => data?.hits.filter((hit) => hit.turn === turn) ?? []), last = own.at(-1);
      if (!last || last === search && hits.length === 0) return;
      let rows = hits.map((hit) => ({ kind: "hit", key: `${turn} ${hit.seq} ${hit.piece} ${hit.offset}`, turn, target: targetOf(turn, hit), hit }));
      return last.data ? last.data.more ? [...rows, { kind: "more", key: `${turn} more`, turn }] : rows : [...rows, pending(turn, last)];
    },
    setOpen: (turn, open) => setPages(turn, open ? 1 : 0),
    showMore: (turn) => setPages(turn, (pages.get(turn) ?? 0) + 1)
  };
}
function pending(turn, { error }) {
  return { kind: "pending", key: `${turn} more`, turn, error };
}
function largestFirst(views) {
  return views.toSorted((a, b) => b.sentTokens - a.sentTokens || b.tokens - a.tokens);
}

// src/client/workbench/map-layout.ts
var MAP = { width: 1e3, height: 20 }, GAP = { width: 2, share: 0.4, minSegment: 2 }, TOUCHING = 0.01, STEPPED = { share: 0.2, steps: 5 };
function steppedTurns(state) {
  let least = STEPPED.share * sizeOfMap(state);
  return state.turns.filter((view) => view.steps >= STEPPED.steps && sizeOf(view) >= least).map(({ turn }) => turn);
}
function layOut(state, stepsOf) {
  let scale = MAP.width / (sizeOfMap(state) || 1), fixed = state.totals.fixedTokens + state.totals.summaryTokens, extents = { sent: [], protected: [], offloaded: [], gaps: [], pale: [] }, totals = { sent: 0, protected: 0, offloaded: 0 }, segments = [], x = 0, draw = (sizes, segment) => {
    let from = x;
    for (let [kind, tokens] of Object.entries(sizes))
      tokens > 0 && extents[kind].push({ from: x, to: x + tokens * scale }), totals[kind] += tokens, x += tokens * scale;
    x - from < GAP.minSegment ? extents.pale.push({ from, to: x }) : extents.gaps.push({ from: x - Math.min(GAP.width, GAP.share * (x - from)), to: x }), segment && segments.push({ ...segment, from, to: x });
  };
  draw({ protected: fixed });
  for (let view of state.turns) {
    let { turn, protectedTokens, sentTokens, offloadedTokens } = view, sizes = { protected: protectedTokens, sent: sentTokens - protectedTokens, offloaded: offloadedTokens }, end = x + sizeOf(view) * scale, steps = stepsOf.get(turn);
    steps || draw(sizes, { view, target: { turn } });
    for (let step of steps ?? []) {
      let isProtected = step.stays || step.kind === "prompt" && !step.block, hidden = step.block ? step.tokens : 0, target = targetOf(turn, step);
      draw({ [isProtected ? "protected" : "sent"]: step.sentTokens, offloaded: hidden }, { view, step, target });
    }
    x = end;
  }
  let paths = Object.entries(extents).map(([colour, list]) => [colour, pathOf(list, 0, MAP.height)]);
  return { paths: Object.fromEntries(paths), totals, segments };
}
function pathOf(extents, top, height) {
  let joined = [];
  for (let { from, to } of extents) {
    let last = joined.at(-1);
    last && from - last.to < TOUCHING ? last.to = to : joined.push({ from, to });
  }
  return joined.map(({ from, to }) => `M${from.toFixed(2)} ${top}H${to.toFixed(2)}v${height}H${from.toFixed(2)}z`).join("");
}
function sizeOf({ sentTokens, offloadedTokens }) {
  return sentTokens + offloadedTokens;
}
function sizeOfMap({ totals, turns }) {
  return turns.reduce((total, view) => total + sizeOf(view), totals.fixedTokens + totals.summaryTokens);
}

// src/client/workbench/context-map.tsx
var import_jsx_runtime37 = require("react/jsx-runtime");
function ContextMap({ state, selection, onPick }) {
  let words = useWords(), [showsRequest, setShowsRequest] = (0, import_react28.useState)(!1), [pointed, setPointed] = (0, import_react28.useState)(), stepped = (0, import_react28.useMemo)(() => steppedTurns(state), [state]), answers = useRemotes(stepped.map((turn) => getQuery("turn", state.sessionId, { turn }))), { paths, totals, segments } = (0, import_react28.useMemo)(
    () => layOut(state, new Map(answers.flatMap(({ data }) => data ? [[data.turn, data.steps]] : []))),
    [state, answers]
  ), { has } = selection, underline = (0, import_react28.useMemo)(() => {
    let selected = segments.filter(({ view, target }) => has({ turn: view.turn }) || target && has(target));
    return pathOf(selected, MAP.height + 2, 3);
  }, [segments, has]), segmentAt = ({ clientX, currentTarget }) => {
    let { left, width } = currentTarget.getBoundingClientRect(), x = (clientX - left) / width * MAP.width;
    return segments.findLast(({ from, to }) => from <= x && to > from);
  }, pick = (event) => {
    let target = segmentAt(event)?.target;
    if (!target) return;
    let order = [
      ...state.turns.map(({ turn }) => ({ turn })),
      ...segments.flatMap((each) => (each.step && each.target) ?? [])
    ];
    onPick(target), selection.pick(target, event.shiftKey, order);
  }, { sentTokens, windowTokens, fixedTokens, summaryTokens } = state.totals, labels = Object.entries(words.legend).map(([kind, label]) => [
    kind,
    `${label} ${formatTokens(totals[kind])}`
  ]);
  return /* @__PURE__ */ (0, import_jsx_runtime37.jsxs)("header", { className: "ccl-map", children: [
    /* @__PURE__ */ (0, import_jsx_runtime37.jsxs)("p", { className: "ccl-total", children: [
      /* @__PURE__ */ (0, import_jsx_runtime37.jsx)("strong", { children: words.tokens(sentTokens) }),
      " ",
      /* @__PURE__ */ (0, import_jsx_runtime37.jsx)("button", { type: "button", className: "ccl-link", onClick: () => setShowsRequest(!0), children: words.nextRequest }),
      windowTokens !== null && ` · ${words.ofWindow(windowTokens)}`
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime37.jsxs)(
      "svg",
      {
        role: "img",
        "aria-label": words.map,
        viewBox: `0 0 ${MAP.width} ${MAP.height + 5}`,
        preserveAspectRatio: "none",
        onMouseMove: (event) => setPointed(segmentAt(event) ?? "fixed"),
        onMouseLeave: () => setPointed(void 0),
        onClick: pick,
        children: [
          Object.entries(paths).map(([kind, path]) => /* @__PURE__ */ (0, import_jsx_runtime37.jsx)("path", { fill: colourOf(kind), d: path }, kind)),
          /* @__PURE__ */ (0, import_jsx_runtime37.jsx)("path", { fill: colourOf("selected"), d: underline })
        ]
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime37.jsxs)("div", { className: "ccl-map-key", children: [
      /* @__PURE__ */ (0, import_jsx_runtime37.jsx)(Legend, { labels: Object.fromEntries(labels) }),
      /* @__PURE__ */ (0, import_jsx_runtime37.jsxs)("span", { className: "ccl-ellipsis", children: [
        pointed === "fixed" && `${words.fixed} · ${words.tokens(fixedTokens + summaryTokens)}`,
        typeof pointed == "object" && describe(words, pointed)
      ] })
    ] }),
    showsRequest && /* @__PURE__ */ (0, import_jsx_runtime37.jsx)(RequestDialog, { sessionId: state.sessionId, onClose: () => setShowsRequest(!1) })
  ] });
}
function describe(words, { view, step }) {
  let facts = step ? [nameStep(words, step), words.tokens(step.tokens), tellStep(step)] : [words.tokens(view.tokens), view.prompt];
  return [words.turn(view.turn), ...facts].join(" · ");
}

// src/client/workbench/selection.ts
var import_react29 = require("react");

// src/range/parse.ts
var NUMBER = String.raw`((?:- ?)?\d+)`, SINGLE = new RegExp(`^${NUMBER}$`), INTERVAL = new RegExp(String.raw`^${NUMBER}? ?(?:\.{2,3}|[~–—]) ?${NUMBER}?$`), HYPHENATED = /^(\d+)(?:-| - )(\d+)$/;
function parseRange(text, turns) {
  checkLimit("range", text.length);
  let clauses = clausesOf(text);
  if (clauses.length === 0) throw new Refusal("bad-range", { problem: "empty", clause: text.trim(), turns });
  if (turns === 0) throw new Refusal("no-turns", {});
  let included = new Uint8Array(turns + 1), excluded = new Uint8Array(turns + 1), reach = { first: turns, last: 0 };
  for (let clause of clauses) {
    let body = clause.replace(/^not ?/i, ""), interval = intervalOf(body, turns);
    if (typeof interval == "string") throw new Refusal("bad-range", { problem: interval, clause, turns });
    let marks = body === clause ? included : excluded;
    marks.fill(1, interval[0], interval[1] + 1), marks !== excluded && (reach.first = Math.min(reach.first, interval[0]), reach.last = Math.max(reach.last, interval[1]));
  }
  let allBut = reach.last === 0, chosen = [];
  for (let turn = allBut ? 1 : reach.first; turn <= (allBut ? turns : reach.last); turn++)
    (allBut || included[turn]) && !excluded[turn] && chosen.push(turn);
  if (chosen.length === 0) throw new Refusal("bad-range", { problem: "nothing-left", clause: text.trim(), turns });
  return chosen;
}
function clausesOf(text) {
  return text.normalize("NFKC").replace(/\p{Cf}/gu, "").replace(/。/g, ".").replace(/−/g, "-").replace(/〜/g, "~").replace(/\.{6}/g, "..").replace(/\s+/g, " ").split(/[,、;]|(?<![a-z])(?=not(?![a-z]))/i).map((clause) => clause.trim()).filter(Boolean);
}
function intervalOf(body, turns) {
  if (/^(all|全部)$/i.test(body)) return [1, turns];
  let single = SINGLE.exec(body)?.[1], ends = single ? [single, single] : (HYPHENATED.exec(body) ?? INTERVAL.exec(body))?.slice(1);
  if (!ends || /^[–—]/.test(body)) return "syntax";
  let [from, to] = ends.map((end) => end === void 0 ? void 0 : Number(end.replace(" ", "")));
  if (from === 0 || to === 0) return "zero";
  let place = (end) => end < 0 ? turns + 1 + end : end, first = place(from ?? 1), last = place(to ?? -1);
  return first > turns || last < 1 ? "beyond" : first > last ? "backwards" : [Math.max(first, 1), Math.min(last, turns)];
}

// src/client/workbench/selection.ts
function keyOf2({ turn, step }) {
  return step === void 0 ? `${turn}` : `${turn}.${step}`;
}
function useSelection({ sessionId, turns: all }) {
  let finished = all.length - (all.at(-1)?.status === "running" ? 1 : 0), [{ text, pieces }, set] = useKept(`${sessionId} selection`, { text: "", pieces: [] }), [latest, setLatest] = (0, import_react29.useState)(), anchor = (0, import_react29.useRef)(void 0), chosen = (0, import_react29.useMemo)(() => {
    let targets = pieces.length > 0 ? pieces : parse(text, finished).map((turn) => ({ turn })), turns = turnsOf(targets), range = turns.length > 0 ? formatRange(turns) : text.trim(), keys = new Set(targets.map(keyOf2)), spans = pieces.length > 0 ? spansOf(pieces) : range ? [{ range }] : [];
    return { targets, turns, range, spans, has: (target) => keys.has(keyOf2(target)) };
  }, [text, pieces, finished]);
  return {
    text,
    ...chosen,
    latest,
    pick: (target, extend, order) => {
      let isAlike = (other) => other.step === void 0 == (target.step === void 0), present = chosen.targets.filter(isAlike), next;
      extend && anchor.current && isAlike(anchor.current.target) ? (anchor.current.base ??= present, next = [...anchor.current.base, ...runOf(order.filter(isAlike), anchor.current.target, target)]) : (next = chosen.has(target) ? present.filter((each) => keyOf2(each) !== keyOf2(target)) : [...present, target], anchor.current = { target }), next = next.filter(({ turn, step }) => step !== void 0 || turn <= finished), set({ text: formatRange(turnsOf(next)), pieces: next.filter(({ step }) => step !== void 0) }), setLatest({ ...target });
    },
    anchorAt(target) {
      anchor.current = { target };
    },
    setText(typed) {
      anchor.current = void 0, set({ text: typed, pieces: [] });
      let [turn] = parse(typed, finished);
      turn && setLatest({ turn });
    }
  };
}
function runOf(order, from, to) {
  let ends = [from, to].map((end) => order.findIndex((each) => keyOf2(each) === keyOf2(end)));
  return ends.includes(-1) ? [to] : order.slice(Math.min(...ends), Math.max(...ends) + 1);
}
function ascending(numbers) {
  return [...new Set(numbers)].sort((a, b) => a - b);
}
function turnsOf(targets) {
  return ascending(targets.map(({ turn }) => turn));
}
function spansOf(pieces) {
  return turnsOf(pieces).map((turn) => {
    let own = pieces.filter((piece) => piece.turn === turn).map(({ step }) => step), steps = formatRange(ascending(own.filter((step) => typeof step == "number")));
    return { range: String(turn), steps: steps || void 0, prompt: own.includes("prompt") || void 0 };
  });
}
function parse(text, finished) {
  try {
    return parseRange(text, finished);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

// src/client/workbench/turns-pane.tsx
var import_dsh_client_ui_primitives14 = require("@deepseek-ai/dsh-client-ui-primitives");

// src/client/workbench/selection-bar.tsx
var import_react30 = require("react");
var import_jsx_runtime38 = require("react/jsx-runtime");
function SelectionBar({ state, actions, selection }) {
  let words = useWords(), { busy } = useStore(actions.status), [dialog, setDialog] = (0, import_react30.useState)(), [menu, setMenu] = (0, import_react30.useState)(), { range, turns, spans } = selection, span = spans.length === 1 ? spans[0] : void 0, idle = busy || turns.length === 0, can = useCan(state, selection), restoring = can.restore && !can.offload, pinning = turns.length > 0 && turns.every((turn) => state.turns[turn - 1]?.pinned) ? "unpin" : "pin", input = spans.length > 0 ? { spans, dryRun: !0 } : void 0, cut = useRemote(postQuery("offload", actions.sessionId, restoring ? void 0 : input)), restore = useRemote(
    postQuery("cancel", actions.sessionId, restoring && span ? { ...span, dryRun: !0 } : void 0)
  ), clear = () => selection.setText(""), finish = async (action) => {
    await action && clear();
  }, onClose = () => setDialog(void 0);
  return /* @__PURE__ */ (0, import_jsx_runtime38.jsxs)("footer", { className: "ccl-footer", children: [
    !input && /* @__PURE__ */ (0, import_jsx_runtime38.jsx)("p", { className: "ccl-hint", children: words.selectHint }),
    input && !restoring && /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(ChangePreview, { kind: "offload", remote: cut }),
    restoring && span && /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(ChangePreview, { kind: "restore", remote: restore }),
    restoring && !span && /* @__PURE__ */ (0, import_jsx_runtime38.jsx)("p", { className: "ccl-hint", children: words.oneTurnAtATime }),
    /* @__PURE__ */ (0, import_jsx_runtime38.jsxs)("div", { className: "ccl-buttons", children: [
      /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(
        MenuButton,
        {
          label: words.moreActions,
          disabled: idle,
          entries: [
            [words.withNote, "edit", () => setDialog("note"), can.offload],
            [words.dropMenu, "drop", () => setDialog("drop"), can.drop],
            [words.exportMenu, "download", () => setDialog("export")]
          ],
          place: menu,
          onPlace: setMenu
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(
        Button,
        {
          size: "sm",
          icon: /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(Icon, { name: "pin" }),
          title: words.pinHelp,
          disabled: idle,
          onClick: () => actions.pin(pinning, range),
          children: words[pinning]
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(
        Button,
        {
          variant: "outline",
          size: "sm",
          icon: /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(Icon, { name: "clip" }),
          title: words.clipHelp,
          disabled: idle,
          onClick: () => setDialog("clip"),
          children: words.clip
        }
      ),
      can.restore && can.offload && span && /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(
        Button,
        {
          variant: "outline",
          size: "sm",
          icon: /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(Icon, { name: "restore" }),
          disabled: idle,
          onClick: () => finish(actions.restore(span)),
          children: words.restore
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(
        Button,
        {
          variant: "primary",
          size: "sm",
          icon: /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(Icon, { name: restoring ? "restore" : "offload" }),
          title: restoring ? void 0 : words.offloadHelp,
          disabled: idle || (restoring ? !span || restore.refused : cut.refused),
          onClick: () => finish(restoring ? actions.restore(span) : actions.offload({ spans })),
          children: restoring ? words.restore : words.offload
        }
      )
    ] }),
    dialog === "clip" && /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(ClipDialog, { actions, range, onClose }),
    dialog === "export" && /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(ExportDialog, { what: range, actions, onClose }),
    (dialog === "note" || dialog === "drop") && /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(OffloadDialog, { what: spans, drop: dialog === "drop", onDone: clear, actions, onClose })
  ] });
}
function useCan({ sessionId, turns: views }, { targets, turns, has }) {
  let opened = targets[0]?.step === void 0 ? [] : turns, steps = useRemotes(opened.map((turn) => getQuery("turn", sessionId, { turn }))).flatMap(
    ({ data }) => data?.steps.filter((step) => {
      let target = targetOf(data.turn, step);
      return target && has(target);
    }) ?? []
  ), chosen = opened.length > 0 ? steps : turns.map((turn) => views[turn - 1]), any = (action) => chosen.some(({ can }) => can[action]);
  return { offload: any("offload"), drop: any("drop"), restore: any("restore") };
}

// src/client/workbench/turn-list.tsx
var import_react31 = require("react");
var import_jsx_runtime39 = require("react/jsx-runtime"), ROW_PX4 = 34, NARROW_ROW_PX2 = 40, MOVES = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY
};
function TurnList({ state, list, selection, onSelectAll }) {
  let words = useWords(), id = (0, import_react31.useId)(), { rows, search } = list, { ref, style, rows: drawn, reveal } = useVirtual(rows, ROW_PX4, NARROW_ROW_PX2), largest = (0, import_react31.useMemo)(() => state.turns.reduce((most, { tokens }) => Math.max(most, tokens), 1), [state.turns]), [cursorKey, setCursorKey] = (0, import_react31.useState)(), [reading, setReading] = (0, import_react31.useState)(), indexOf = (key) => rows.findIndex((row) => row.key === key), cursor = Math.max(0, indexOf(cursorKey)), touched = (0, import_react31.useMemo)(() => new Set(selection.turns), [selection.turns]), moveTo = (index) => {
    setCursorKey(rows[index].key), reveal(index);
  }, { latest } = selection, reached = (0, import_react31.useRef)(void 0), holdsLatest = ({ target }) => !!(target && latest && keyOf2(target) === keyOf2(latest)), isListed = rows.some(holdsLatest);
  (0, import_react31.useEffect)(() => {
    !isListed || reached.current === latest || (reached.current = latest, moveTo(rows[cursor] && holdsLatest(rows[cursor]) ? cursor : rows.findIndex(holdsLatest)));
  }, [latest, isListed]);
  let arrangement = `${list.text} ${list.bySize}`;
  (0, import_react31.useEffect)(() => () => ref.current?.scrollTo(0, 0), [arrangement]);
  let pick = ({ target }, extend) => {
    let order = rows.flatMap((row) => row.target ?? []);
    target && selection.pick(target, extend, order);
  }, use = (row) => {
    let { turn } = row;
    if (row.kind === "turn") list.setOpen(turn, !row.open);
    else if (row.kind === "more")
      setCursorKey(rows[indexOf(row.key) - 1].key), list.showMore(turn);
    else if (row.kind === "step") {
      let { startSeq, endSeq } = row.view;
      setReading({ title: `${words.turn(turn)} · ${nameStep(words, row.view)}`, source: { startSeq, endSeq } });
    } else if (row.kind === "hit") {
      let { seq, piece, offset } = row.hit, found = { at: { seq, piece, offset }, query: list.text.trim() };
      setReading({ title: words.turn(turn), source: { turn }, found });
    }
  }, onKeyDown = (event) => {
    let { key, shiftKey, ctrlKey, metaKey } = event, row = rows[cursor];
    if (row) {
      if (key in MOVES) {
        let index = Math.min(Math.max(cursor + MOVES[key], 0), rows.length - 1), { target } = rows[index];
        shiftKey && !cursorKey && row.target && selection.anchorAt(row.target), moveTo(index), shiftKey ? pick(rows[index], !0) : target && selection.anchorAt(target);
      } else if (key === "ArrowRight")
        row.kind === "turn" && !row.open && use(row);
      else if (key === "ArrowLeft")
        row.kind !== "turn" ? moveTo(indexOf(`${row.turn}`)) : row.open && use(row);
      else if (key === " " || key === "Enter" && row.kind === "turn") pick(row, shiftKey);
      else if (key === "Enter") use(row);
      else if (key === "a" && (ctrlKey || metaKey)) onSelectAll();
      else if (key === "Escape" && selection.text) selection.setText("");
      else return;
      event.preventDefault(), event.stopPropagation();
    }
  }, onClick = ({ target, shiftKey }) => {
    let row = rows[Number(target.closest("[data-index]")?.dataset.index)];
    row && (setCursorKey(row.key), row.target && (shiftKey || !target.closest("[data-does]")) ? pick(row, shiftKey) : use(row));
  };
  return /* @__PURE__ */ (0, import_jsx_runtime39.jsxs)(import_jsx_runtime39.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime39.jsxs)(
      "div",
      {
        ref,
        className: "ccl-list ccl-turns",
        role: "tree",
        tabIndex: 0,
        "aria-label": words.panes.turns,
        "aria-multiselectable": !0,
        "aria-activedescendant": `${id}-${cursor}`,
        "aria-busy": search?.stale,
        onKeyDown,
        onClick,
        children: [
          rows.length === 0 && /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(Empty, { children: words.noHits }),
          /* @__PURE__ */ (0, import_jsx_runtime39.jsx)("div", { style, children: drawn.map(({ item: row, index }) => {
            let selected = row.target && selection.has(row.target), partly = row.kind === "turn" && !selected && touched.has(row.turn);
            return (
              // biome-ignore lint/a11y/useFocusableInteractive: the tree keeps the focus and names its active item
              /* @__PURE__ */ (0, import_jsx_runtime39.jsxs)(
                "div",
                {
                  id: `${id}-${index}`,
                  className: "ccl-row ccl-turn",
                  role: "treeitem",
                  "aria-level": row.kind === "turn" ? 1 : 2,
                  "aria-selected": selected,
                  "aria-expanded": row.kind === "turn" ? row.open : void 0,
                  "data-index": index,
                  "data-kind": row.kind,
                  "data-turn": row.turn,
                  "data-step": row.target?.step,
                  "data-hidden": "view" in row && isHidden(row.view) || void 0,
                  "data-within": row.kind !== "turn" && selection.has({ turn: row.turn }) || void 0,
                  "data-partly": partly || void 0,
                  "data-current": index === cursor || void 0,
                  children: [
                    /* @__PURE__ */ (0, import_jsx_runtime39.jsx)("span", { className: "ccl-check", children: selected && /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(Icon, { name: "check", size: 12 }) }),
                    row.kind === "turn" && /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(TurnCells, { view: row.view, largest, excerpt: row.excerpt }),
                    row.kind === "step" && /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(StepCells, { view: row.view, largest: row.largest }),
                    row.kind === "hit" && /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(HitCells, { hit: row.hit }),
                    row.kind === "more" && /* @__PURE__ */ (0, import_jsx_runtime39.jsx)("span", { className: "ccl-link", children: words.moreHits }),
                    row.kind === "pending" && /* @__PURE__ */ (0, import_jsx_runtime39.jsx)("span", { className: "ccl-dim", children: row.error ?? words.loading })
                  ]
                },
                row.key
              )
            );
          }) })
        ]
      }
    ),
    reading && /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(Reader, { sessionId: state.sessionId, reading, onClose: () => setReading(void 0) })
  ] });
}
function isHidden({ status, can }) {
  return status !== "sent" && status !== "running" && !can.offload;
}

// src/client/workbench/turns-pane.tsx
var import_jsx_runtime40 = require("react/jsx-runtime");
function TurnsPane({ state, actions, list, selection }) {
  let words = useWords(), { text, setText } = selection, { search } = list, found = search?.data?.turns, selectAll = () => setText(found ? formatRange(found.filter((turn) => state.turns[turn - 1]?.status !== "running")) : "..");
  return /* @__PURE__ */ (0, import_jsx_runtime40.jsxs)(import_jsx_runtime40.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime40.jsx)("div", { className: "ccl-toolbar", children: /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(
      import_dsh_client_ui_primitives14.Input,
      {
        type: "search",
        className: "ccl-search",
        icon: /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(Icon, { name: "search" }),
        "aria-label": words.search,
        placeholder: words.search,
        maxLength: LIMITS.query,
        value: list.text,
        onChange: (event) => list.setText(event.target.value)
      }
    ) }),
    /* @__PURE__ */ (0, import_jsx_runtime40.jsxs)("div", { className: "ccl-list-head", children: [
      /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(
        "input",
        {
          className: "ccl-range",
          "aria-label": words.range,
          "aria-invalid": text.trim() !== "" && selection.turns.length === 0,
          placeholder: words.rangeExample,
          autoComplete: "off",
          spellCheck: !1,
          value: text,
          onChange: (event) => setText(event.target.value)
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(Button, { size: "sm", onClick: text ? () => setText("") : selectAll, children: text ? words.clear : words.selectAll }),
      /* @__PURE__ */ (0, import_jsx_runtime40.jsx)("output", { className: search?.error ? "ccl-ellipsis ccl-error" : "ccl-ellipsis ccl-dim", children: search?.error ?? (found && words.matching(found.length)) }),
      /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(
        "button",
        {
          type: "button",
          className: "ccl-toggle",
          "aria-pressed": list.bySize,
          onClick: () => list.setBySize(!list.bySize),
          children: words.largestFirst
        }
      )
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(TurnList, { state, list, selection, onSelectAll: selectAll }),
    /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(Legend, { labels: words.makeUp }),
    state.readOnly ? /* @__PURE__ */ (0, import_jsx_runtime40.jsx)("p", { className: "ccl-hint", children: words.readOnly }) : /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(SelectionBar, { state, actions, selection })
  ] });
}

// src/client/workbench/workbench.tsx
var import_jsx_runtime41 = require("react/jsx-runtime"), Workbench = (0, import_react32.memo)(function({ sessionId, inSettings }) {
  let words = useWords(), actions = actionsOf(sessionId), remote = useRemote(getQuery("state", sessionId)), { data: state, error } = remote;
  return (0, import_react32.useEffect)(() => {
    let { shownBy } = actions;
    return shownBy.set(shownBy.get() + 1), () => shownBy.set(shownBy.get() - 1);
  }, [actions]), /* @__PURE__ */ (0, import_jsx_runtime41.jsxs)("section", { className: "ccl-workbench", "aria-label": words.product, children: [
    state ? /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(Warnings, { warnings: [...error ? [error] : [], ...state.warnings] }) : /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(Pending, { remote }),
    inSettings && /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(SuggestionBar, { actions }),
    state?.turns.length === 0 && /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(Empty, { children: words.noTurns }),
    state && state.turns.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(Panes, { state, actions, inSettings }),
    /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(OutcomeBar, { actions })
  ] });
});
function Panes({ state, actions, inSettings }) {
  let words = useWords(), id = (0, import_react32.useId)(), [pane, setPane] = useKept(`${state.sessionId} pane`, "turns"), selection = useSelection(state), list = useRows(state), counts = { turns: state.turns.length, candidates: state.candidates.length, blocks: state.offloaded.length }, options = Object.keys(words.panes).map((value) => ({
    value,
    label: /* @__PURE__ */ (0, import_jsx_runtime41.jsxs)(import_jsx_runtime41.Fragment, { children: [
      words.panes[value],
      " ",
      value !== "history" && /* @__PURE__ */ (0, import_jsx_runtime41.jsx)("span", { className: "ccl-count", children: counts[value] })
    ] })
  }));
  return /* @__PURE__ */ (0, import_jsx_runtime41.jsxs)(import_jsx_runtime41.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(ContextMap, { state, selection, onPick: ({ turn, step }) => {
      setPane("turns"), step !== void 0 && !list.search && list.setOpen(turn, !0);
    } }),
    /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(
      import_dsh_client_ui_primitives15.SegmentedControl,
      {
        id,
        className: "ccl-panes",
        label: words.views,
        value: pane,
        options,
        onChange: setPane
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime41.jsxs)("div", { className: "ccl-pane", role: "tabpanel", id: `${id}-${pane}-panel`, "aria-labelledby": `${id}-${pane}`, children: [
      pane === "turns" && /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(TurnsPane, { state, actions, list, selection }),
      pane === "candidates" && /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(CandidatesPane, { state, actions }),
      pane === "blocks" && /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(BlocksPane, { state, actions }),
      pane === "history" && /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(HistoryPane, { actions, withMode: !inSettings })
    ] })
  ] });
}

// src/client/settings/price-table.tsx
var import_dsh_client_ui_primitives16 = require("@deepseek-ai/dsh-client-ui-primitives"), import_react33 = require("react");

// src/policy/remembered.ts
var DEFAULT_PHRASES = [
  "记住",
  "记得",
  "牢记",
  "切记",
  "别忘",
  "不要忘",
  "答应我",
  "承诺",
  "约定",
  "永远",
  "从现在起",
  "从现在开始",
  "以后都",
  "今后",
  "記住",
  "記得",
  "別忘",
  "答應我",
  "承諾",
  "約定",
  "永遠",
  "remember",
  "don't forget",
  "do not forget",
  "never forget",
  "keep in mind",
  "bear in mind",
  "memorize",
  "promise me",
  "you promise",
  "promise to",
  "promise that",
  "we agreed",
  "forever",
  "from now on",
  "going forward",
  "at all times",
  "never again",
  "^always",
  "^never",
  "please always",
  "please never",
  "must always",
  "must never"
], SENTENCE_START = String.raw`(?:^|[\n.!?:;,。])[ \t*-]{0,8}`;

// src/policy/settings.ts
var DEFAULT_AUTO = {
  mode: "manual",
  timing: "payback",
  keepTurns: 0,
  cooldownTurns: 10,
  minTokens: 2e4,
  targetTokens: 0,
  protectPhrases: DEFAULT_PHRASES,
  protectTools: [],
  prices: {}
}, SETTING_KEYS = Object.keys(DEFAULT_AUTO), ANY_MODEL = "*";

// src/client/settings/price-table.tsx
var import_jsx_runtime42 = require("react/jsx-runtime"), KINDS = ["hit", "miss"];
function PriceTable({ prices }) {
  let words = useWords(), [error, setError] = (0, import_react33.useState)(), modelField = (0, import_react33.useRef)(null), inUse = useRemote(getQuery("auto", shownSessionId())).data?.model, added = useDraft("new price", { model: inUse?.price === null ? inUse.route : "", hit: "", miss: "" }, editOf), remove = async (model) => {
    modelField.current?.querySelector("input")?.focus(), setError(await save((saved) => ({ prices: { ...saved.prices, [model]: null } })));
  }, fact = inUse && (inUse.price ? words.priceInUse(inUse.route, inUse.price) : words.priceUnknown(inUse.route));
  return /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(Setting, { label: words.prices, help: [words.pricesHelp, fact].filter(Boolean).join(" "), error, children: /* @__PURE__ */ (0, import_jsx_runtime42.jsxs)("div", { className: "ccl-prices", children: [
    Object.entries(prices).map(([model, price]) => /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(SavedPrice, { model, price, onRemove: () => remove(model) }, model)),
    /* @__PURE__ */ (0, import_jsx_runtime42.jsxs)("div", { ref: modelField, children: [
      /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(
        import_dsh_client_ui_primitives16.Input,
        {
          "aria-label": words.model,
          placeholder: words.model,
          value: added.value.model,
          onChange: ({ target }) => added.set({ ...added.value, model: target.value })
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(PriceFields, { draft: added, name: words.newModel }),
      /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(Button, { variant: "outline", size: "sm", disabled: !added.value.model.trim(), onClick: added.commit, children: words.addModel }),
      /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(Refusal2, { error: added.error })
    ] })
  ] }) });
}
function SavedPrice({ model, price, onRemove }) {
  let words = useWords(), draft = useDraft(`price ${model}`, { model, hit: String(price.hit), miss: String(price.miss) }, editOf), name = model === ANY_MODEL ? words.otherModels : model, onBlur = ({ currentTarget, relatedTarget }) => {
    currentTarget.contains(relatedTarget) || draft.commit();
  }, remove = () => {
    draft.discard(), onRemove();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears that the focus has left its fields
    /* @__PURE__ */ (0, import_jsx_runtime42.jsxs)("div", { onBlur, children: [
      /* @__PURE__ */ (0, import_jsx_runtime42.jsx)("span", { className: "ccl-text", children: name }),
      /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(PriceFields, { draft, name }),
      /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(Button, { size: "sm", "aria-label": words.removeModel(name), icon: /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(Icon, { name: "close" }), onClick: remove }),
      /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(Refusal2, { error: draft.error })
    ] })
  );
}
function PriceFields({ draft, name }) {
  let words = useWords();
  return KINDS.map((kind) => /* @__PURE__ */ (0, import_jsx_runtime42.jsxs)("div", { className: "ccl-price", children: [
    /* @__PURE__ */ (0, import_jsx_runtime42.jsx)("span", { className: "ccl-hint", children: words.priceKinds[kind] }),
    /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(
      import_dsh_client_ui_primitives16.Input,
      {
        className: "ccl-number-field",
        inputMode: "decimal",
        "aria-label": `${name}: ${words.priceKinds[kind]}`,
        value: draft.value[kind],
        onChange: ({ target }) => draft.set({ ...draft.value, [kind]: target.value }),
        onKeyDown: draft.commitOnEnter
      }
    )
  ] }, kind));
}
function editOf({ model, ...price }) {
  let isBlank = [model, price.hit, price.miss].join("").trim() === "";
  return ({ prices }) => isBlank ? {} : { prices: { ...prices, [model.trim()]: price } };
}

// src/client/settings/mode-settings.tsx
var import_jsx_runtime43 = require("react/jsx-runtime"), FIELDS = {
  payback: ["targetTokens", "keepTurns", "cooldownTurns", "protectPhrases", "protectTools"],
  cooldown: ["targetTokens", "keepTurns", "cooldownTurns", "minTokens", "protectPhrases", "protectTools"]
};
function ModeSettings() {
  let words = useWords(), remote = useRemote(getQuery("auto", void 0)), settings = remote.data;
  if (!settings) return /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(Pending, { remote });
  let { mode, timing } = settings;
  return /* @__PURE__ */ (0, import_jsx_runtime43.jsxs)(import_jsx_runtime43.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(Warnings, { warnings: settings.warnings }),
    /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(ChoiceSetting, { name: "mode", label: words.mode, help: words.modeHelp[mode], labels: words.modes, value: mode }),
    /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(RecentEvidence, {}),
    /* @__PURE__ */ (0, import_jsx_runtime43.jsx)("div", { className: "ccl-more", children: /* @__PURE__ */ (0, import_jsx_runtime43.jsxs)(Disclosure, { heading: words.moreSettings, keepAs: "more settings", children: [
      /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(
        ChoiceSetting,
        {
          name: "timing",
          label: words.timing,
          help: words.timingHelp[timing],
          labels: words.timings,
          value: timing
        }
      ),
      FIELDS[timing].map((name) => /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(TextSetting, { name, settings }, name)),
      /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(PriceTable, { prices: settings.prices })
    ] }) })
  ] });
}

// src/client/settings/settings-page.tsx
var import_jsx_runtime44 = require("react/jsx-runtime");
function SettingsPage({ close }) {
  let words = useWords();
  return (0, import_react34.useEffect)(() => close && closeOnLeaving(close), [close]), /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)("div", { className: "ccl ccl-settings", children: [
    /* @__PURE__ */ (0, import_jsx_runtime44.jsx)("h2", { children: words.product }),
    /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(ModeSettings, {}),
    /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(AnySession, {})
  ] });
}
function AnySession() {
  let words = useWords(), id = (0, import_react34.useId)(), remote = useRemote(getQuery("sessions", void 0)), [picked, setPicked] = (0, import_react34.useState)(shownSessionId);
  if (!remote.data) return /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Pending, { remote });
  let { sessions } = remote.data, sessionId = (sessions.find((session) => session.sessionId === picked) ?? sessions[0])?.sessionId;
  return sessionId ? (sessionId !== picked && setPicked(sessionId), /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)(import_jsx_runtime44.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)("div", { className: "ccl-setting", children: [
      /* @__PURE__ */ (0, import_jsx_runtime44.jsx)("label", { htmlFor: id, children: words.session }),
      /* @__PURE__ */ (0, import_jsx_runtime44.jsx)("select", { id, value: sessionId, onChange: (event) => setPicked(event.target.value), children: inFamilies(sessions).map((session) => /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)("option", { value: session.sessionId, children: [
        session.parentId && `↳ ${words.subagent}: `,
        words.sessionName(session)
      ] }, session.sessionId)) })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Workbench, { sessionId, inSettings: !0 }, sessionId)
  ] })) : /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Empty, { children: words.noSessions });
}
function inFamilies(sessions) {
  let ids = new Set(sessions.map(({ sessionId }) => sessionId)), familyOf = (head) => [
    head,
    ...sessions.filter(({ parentId }) => parentId === head.sessionId).flatMap(familyOf)
  ];
  return sessions.filter(({ parentId }) => !parentId || !ids.has(parentId)).flatMap(familyOf);
}

// src/client/styles/base.css
var base_default = `/* What every view shares. \`.ccl\` marks each root, dialogs included. */
.ccl {
  --ccl-accent: var(--dsw-alias-state-business-primary);
  --ccl-sent: var(--ccl-accent);
  --ccl-protected: var(--dsw-alias-state-warn-secondary);
  --ccl-offloaded: var(--dsw-alias-state-idle-primary);
  --ccl-selected: var(--dsw-alias-label-primary);
  --ccl-gaps: var(--dsw-alias-bg-base);
  --ccl-pale: color-mix(in srgb, var(--ccl-gaps) 40%, transparent);
  --ccl-prompt: var(--dsw-alias-state-success-primary);
  --ccl-reasoning: color-mix(in oklch, var(--ccl-accent) 60%, var(--dsw-alias-state-error-secondary));
  --ccl-answer: color-mix(in oklch, var(--ccl-accent), var(--dsw-alias-state-success-secondary));
  --ccl-calls: var(--dsw-alias-state-error-secondary);
  --ccl-results: var(--ccl-accent);
  --ccl-other: var(--dsw-alias-label-caption);
  --ccl-cut: var(--ccl-accent);
  --ccl-uncut: var(--dsw-alias-label-caption);
  --ccl-line: 0.5px solid var(--dsw-alias-border-l3);
  box-sizing: border-box;
  min-width: 0;
  color: var(--dsw-alias-label-primary);
  font: var(--dsw-font-xs-13);
}
.ccl-list,
.ccl-list > *,
.ccl-row,
.ccl-check,
.ccl-plain,
.ccl-range,
.ccl-bar {
  box-sizing: border-box;
}
:where(.ccl) :where([class^="ccl-"]:is(p, fieldset, figure), .ccl-list ul),
:where(.ccl:is(p, fieldset)) {
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
  list-style: none;
}
:where(.ccl) :is(.ccl-plain, .ccl-toggle, .ccl-link, .ccl-list, select, textarea):focus-visible,
.ccl-entries:focus-visible {
  outline: 2px solid var(--dsw-focus-ring-color, var(--ccl-accent));
  outline-offset: -2px;
}
.ccl button {
  flex-shrink: 0;
  white-space: nowrap;
}
.ccl :is(select, textarea) {
  box-sizing: border-box;
  min-width: 0;
  max-width: 100%;
  padding: 5px 8px;
  border: 0.5px solid var(--dsw-alias-border-l4);
  border-radius: var(--dsw-radius-md);
  background: var(--dsw-alias-bg-layer-1);
  color: inherit;
  font: var(--dsw-font-xs-13);
}
.ccl select {
  height: 32px;
  text-overflow: ellipsis;
}
.ccl textarea {
  resize: vertical;
}
.ccl :is(progress, input[type="checkbox"]) {
  margin: 0;
  accent-color: var(--ccl-accent);
}
[data-context-clip-button][aria-disabled="true"] {
  opacity: 0.4;
  cursor: not-allowed;
}
.ccl :is(input, textarea)::placeholder {
  color: var(--dsw-alias-label-caption);
}
.ccl mark {
  border-radius: 2px;
  background: color-mix(in srgb, var(--dsw-alias-state-warn-primary) 35%, transparent);
  color: inherit;
}
.ccl mark[aria-current] {
  outline: 2px solid var(--dsw-alias-state-warn-primary);
}

.ccl-icon {
  display: inline-flex;
  flex: none;
}
.ccl-ellipsis {
  min-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.ccl-grow {
  flex: 1;
}
.ccl-text {
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.ccl-dim,
.ccl-hint,
.ccl-crash {
  color: var(--dsw-alias-label-tertiary);
  font: var(--dsw-font-xxs-12);
}
.ccl-error {
  color: var(--dsw-alias-state-error-primary);
  overflow-wrap: anywhere;
}
.ccl-note {
  font: var(--dsw-font-xxs-12);
  color: var(--dsw-alias-state-warn-label);
  overflow-wrap: anywhere;
}
.ccl-empty {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 12px;
  padding: 40px 16px;
  color: var(--dsw-alias-label-tertiary);
  text-align: center;
}
.ccl-buttons,
.ccl-pager {
  display: flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
}
.ccl-pager {
  justify-content: flex-end;
  gap: 12px;
}
.ccl-lines {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 2px;
  min-width: 0;
}
.ccl-legend {
  display: flex;
  flex-wrap: wrap;
  gap: 0 12px;
  color: var(--dsw-alias-label-tertiary);
  font: var(--dsw-font-xxs-12);
}
.ccl-legend i {
  display: inline-block;
  width: 8px;
  height: 8px;
  margin-right: 5px;
  border-radius: 2px;
}

.ccl .ccl-plain {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 10px;
  min-width: 0;
  padding: 0;
  border: 0;
  border-radius: var(--dsw-radius-sm);
  background: none;
  color: inherit;
  font: inherit;
  text-align: start;
  cursor: pointer;
}
.ccl-link {
  padding: 0;
  border: 0;
  background: none;
  color: var(--dsw-alias-link);
  font: inherit;
  cursor: pointer;
}
.ccl-toggle {
  height: 26px;
  padding: 0 10px;
  border: var(--ccl-line);
  border-radius: var(--dsw-radius-sm);
  background: none;
  color: var(--dsw-alias-label-secondary);
  font: var(--dsw-font-xxs-12);
  cursor: pointer;
}
.ccl-toggle:hover {
  background: var(--dsw-alias-interactive-bg-hover);
}
.ccl-toggle[aria-pressed="true"] {
  border-color: var(--ccl-accent);
  background: var(--dsw-alias-state-business-tertiary);
  color: var(--ccl-accent);
}
.ccl-toggle:disabled {
  opacity: 0.4;
  cursor: not-allowed;
}
.ccl-disclosure {
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 40px;
}
.ccl-disclosure > .ccl-plain {
  align-self: stretch;
}
.ccl-disclosure [aria-expanded="true"] > [data-icon="next"] {
  rotate: 90deg;
}

.ccl-bar {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: 2px 8px;
  padding: 6px 6px 6px 12px;
  border-radius: var(--dsw-radius-md);
  outline: 0;
  background: var(--dsw-specific-tip);
}
.ccl-bar-text,
.ccl-preview {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  overflow-wrap: anywhere;
}
.ccl-bar > .ccl-bar-text {
  flex-basis: min(240px, 100% - 24px);
}
.ccl-preview {
  font: var(--dsw-font-xs-13);
  transition: opacity 0.1s 0.15s;
}
.ccl-preview[aria-busy="true"] {
  opacity: 0.5;
}
.ccl-quote strong {
  color: var(--dsw-alias-label-primary);
  font-weight: 500;
  white-space: nowrap;
}
.ccl-outcome .ccl-long {
  max-height: 40vh;
  overflow-y: auto;
}
.ccl-outcome > .ccl-icon {
  color: var(--dsw-alias-state-success-primary);
}
.ccl-outcome[role="alert"] > .ccl-icon {
  color: var(--dsw-alias-state-error-primary);
}
.ccl-warning {
  display: block;
  background: var(--dsw-alias-state-warn-tertiary);
}

.ccl-dialog[role="dialog"] {
  width: min(460px, 100%);
}
.ccl-form,
.ccl-field {
  display: flex;
  flex-direction: column;
  gap: 12px;
}
.ccl-field {
  gap: 4px;
}
.ccl-choices {
  flex-wrap: wrap;
}
.ccl-form .ccl-preview {
  min-height: 40px;
}
`;

// src/client/styles/chat.css
var chat_default = `/* Cards, rows and the banner in the chat. */
.ccl-card {
  container-type: inline-size;
  margin: 8px 0;
  padding: 6px 10px;
  border: 1px dashed var(--dsw-alias-border-l4);
  border-radius: var(--dsw-radius-lg);
}
@container (width < 420px) {
  .ccl-card-state {
    display: none;
  }
}
.ccl-digest {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding: 6px 0 2px;
}
.ccl-digest > button,
.ccl-command > button {
  justify-self: start;
}
.ccl-notice,
.ccl-turn-actions {
  display: flex;
  align-items: center;
  gap: 6px;
  color: var(--dsw-alias-label-tertiary);
  font: var(--dsw-font-xxs-12);
}
.ccl-turn-actions {
  flex-wrap: wrap;
  gap: 2px;
  margin-bottom: -18px;
}
.ccl-turn-actions > span {
  margin-right: 6px;
}
.ccl-turn-actions > button {
  padding: 0 6px;
  color: inherit;
}
.ccl-command {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  margin: 6px 0;
  color: var(--dsw-alias-label-secondary);
}
.ccl-command > :not(:first-child) {
  margin-left: 20px;
}
.ccl-dock {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  width: calc(100% - 2 * var(--dsh-composer-side-clearance, 16px));
  max-width: var(--dsh-composer-card-max-width, 780px);
  margin: 0 auto;
}
.ccl-floating {
  position: fixed;
  top: 84px;
  right: 16px;
  z-index: 20;
  max-width: 560px;
  border-radius: var(--dsw-radius-md);
  background: var(--dsw-alias-bg-base);
  box-shadow: 0 4px 16px rgb(0 0 0 / 20%);
}
.ccl-dock:empty {
  display: none;
}
`;

// src/client/styles/reader.css
var reader_default = `/* The dialogs that show original text and the next request. */
.ccl-reader[role="dialog"] {
  gap: 12px;
  width: min(860px, 100%);
}
.ccl-reader > * > * > h2 {
  min-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.ccl-entries {
  height: min(640px, 100vh - 230px);
  overflow-y: auto;
  font: var(--dsw-font-s-14);
}
.ccl-entry {
  margin: 0 6px 14px 0;
}
.ccl-entry > h3 {
  margin: 0 0 4px;
  color: var(--dsw-alias-label-tertiary);
  font: var(--dsw-font-xxs-strong-12);
}
.ccl-entry[data-kind="prompt"] > .ccl-text {
  width: fit-content;
  padding: 8px 14px;
  border-radius: var(--dsw-radius-lg);
  background: var(--dsw-specific-bubble);
}
.ccl-entry:is([data-kind="reasoning"], [data-kind="context"], [data-kind="attachment"]) > .ccl-text {
  padding-left: 12px;
  border-left: 2px solid var(--dsw-alias-border-l2);
  color: var(--dsw-alias-label-secondary);
  font: var(--dsw-font-xs-13);
}
.ccl-entry:is([data-kind="call"], [data-kind="result"], [data-kind="error"]) > .ccl-text,
.ccl-digest > pre {
  max-height: 280px;
  margin: 0;
  padding: 10px 14px;
  overflow-y: auto;
  overflow-wrap: anywhere;
  border-radius: var(--dsw-radius-md);
  background: var(--dsw-alias-markdown-code-block);
  font: var(--dsw-font-markdown-code-block-small);
  white-space: pre-wrap;
}
.ccl-entry[data-kind="error"] > h3 {
  color: var(--dsw-alias-state-error-primary);
}
.ccl-request {
  display: flex;
  flex-direction: column;
  gap: 8px;
  height: min(680px, 100vh - 190px);
}
.ccl-request .ccl-plain {
  align-self: stretch;
  gap: inherit;
}
.ccl-request .ccl-row:is([data-kind="prompt"], [data-kind="digest"]) .ccl-step-name {
  color: var(--dsw-alias-label-primary);
  font-weight: 500;
}
.ccl-request .ccl-row[data-kind="break"] {
  justify-content: center;
  background: var(--dsw-alias-state-warn-tertiary);
  color: var(--dsw-alias-state-warn-label);
}
`;

// src/client/styles/settings.css
var settings_default = `/* Settings → Context clip. */
.ccl-settings {
  display: flex;
  flex-direction: column;
  min-height: 100%;
}
.ccl-settings > h2 {
  margin: 0;
  font: var(--dsw-font-base-strong-16);
}
.ccl-settings > .ccl-workbench {
  min-height: 490px;
}
.ccl-setting {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 8px 16px;
  padding: 10px 0;
  font: var(--dsw-font-s-14);
}
.ccl-setting-text {
  display: flex;
  flex: 1 1 200px;
  flex-direction: column;
  gap: 2px;
}
.ccl-more {
  margin-top: -8px;
  border-bottom: var(--ccl-line);
}
.ccl-more > .ccl-disclosure {
  color: var(--dsw-alias-label-secondary);
}
.ccl-setting > select {
  flex: 1 1 160px;
  width: 0;
}
.ccl-setting > textarea {
  width: 220px;
}
.ccl-setting .ccl-error,
.ccl-evidence {
  font: var(--dsw-font-xs-13);
}
.ccl .ccl-number-field {
  box-sizing: border-box;
  width: 96px;
  max-width: 100%;
}
.ccl-number-field input {
  width: 100%;
  text-align: end;
}
.ccl-prices {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  width: 100%;
  font: var(--dsw-font-xs-13);
}
/* In a narrow dialog a model's name takes a line of its own. */
.ccl-prices > div {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 4px 8px;
}
.ccl-prices > div > :first-child {
  flex: 1 1 180px;
  min-width: 0;
}
.ccl-prices > div > .ccl-text {
  padding-bottom: 6px;
}
.ccl-prices > div > button {
  min-width: 48px;
  margin-bottom: 2px;
}
.ccl-prices > div > .ccl-error {
  width: 100%;
}
.ccl-price {
  display: flex;
  flex-direction: column;
  width: 74px;
}
`;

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
.ccl-toolbar > .ccl-search {
  flex: 1;
  min-width: 0;
}
.ccl-toolbar input {
  width: 100%;
}
.ccl-list-head {
  display: flex;
  align-items: center;
  gap: 6px;
  margin-bottom: -8px;
  padding: 5px 8px;
  border: var(--ccl-line);
  border-bottom: 0;
  border-radius: var(--dsw-radius-md) var(--dsw-radius-md) 0 0;
}
.ccl-list-head > output {
  flex: 1;
}
.ccl-range {
  flex: 0 1 200px;
  min-width: 60px;
  height: 26px;
  padding: 0 8px;
  border: var(--ccl-line);
  border-radius: var(--dsw-radius-sm);
  outline: 0;
  background: none;
  color: inherit;
  font: inherit;
}
.ccl-range:focus {
  border-color: var(--ccl-accent);
}
.ccl-range[aria-invalid="true"] {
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
.ccl-turns {
  border-top-left-radius: 0;
  border-top-right-radius: 0;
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
.ccl-turn:is([aria-selected="true"], [data-within]) {
  background: color-mix(in srgb, var(--ccl-accent) 10%, transparent);
}
.ccl-turn[aria-level="2"] {
  padding-left: 36px;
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
.ccl-turn[data-partly] > .ccl-check::before {
  content: "";
  width: 7px;
  height: 2px;
  background: currentColor;
}
.ccl-turn:not([aria-selected], [data-partly]) > .ccl-check {
  visibility: hidden;
}
.ccl-twist {
  display: flex;
  flex: none;
  align-items: center;
  align-self: stretch;
  justify-content: flex-end;
  gap: 7px;
  min-width: 36px;
  margin: 0 -6px;
  padding: 0 8px 0 4px;
  font-variant-numeric: tabular-nums;
  color: var(--dsw-alias-label-tertiary);
}
.ccl-twist:hover {
  background: var(--dsw-alias-interactive-bg-hover);
}
.ccl-twist::after {
  content: "";
  width: 4px;
  height: 4px;
  border: solid;
  border-width: 0 1px 1px 0;
  rotate: -45deg;
}
[aria-expanded="true"] > .ccl-twist::after {
  rotate: 45deg;
}
.ccl-talk {
  display: flex;
  flex: 1;
  align-items: baseline;
  gap: 10px;
  min-width: 0;
}
/* The answer gets the room that the prompt leaves, and at least a third. */
.ccl-talk > .ccl-dim:not(:empty) {
  flex: 1 0 33%;
}
[data-does="read"]:hover {
  color: var(--dsw-alias-link);
  text-decoration: underline;
}
.ccl-step-name {
  flex: none;
  min-width: 56px;
  color: var(--dsw-alias-label-tertiary);
  font: var(--dsw-font-xxs-12);
}
.ccl-turn > :is(.ccl-error, .ccl-hit-kind) {
  flex: none;
}
.ccl-make-up {
  flex: none;
  width: 14cqw;
  height: 8px;
}
.ccl-turn[data-hidden] > :is(.ccl-talk, .ccl-size) {
  color: var(--dsw-alias-label-tertiary);
}
.ccl-turn[data-hidden] > .ccl-make-up {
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

.ccl-history {
  display: flex;
  flex-direction: column;
  gap: 4px;
  padding: 14px 16px;
}
.ccl-history > :is(strong, .ccl-evidence) {
  font: var(--dsw-font-s-14);
  font-weight: 500;
}
.ccl-history > .ccl-setting {
  font: inherit;
}
.ccl-history li > .ccl-disclosure {
  min-height: 48px;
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
  vector-effect: non-scaling-stroke;
}
.ccl-chart polyline {
  stroke-width: 2;
  stroke-linejoin: round;
}
.ccl-chart .ccl-grid {
  stroke: var(--dsw-alias-border-l2);
}
.ccl-chart polygon {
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
  .ccl-count,
  .ccl-make-up,
  .ccl-pane > .ccl-legend,
  .ccl-wide,
  .ccl-hit-kind,
  .ccl-list-head > .ccl-dim {
    display: none;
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
  .ccl-turn[aria-level="2"] {
    padding-left: 18px;
  }
  .ccl-number {
    min-width: 16px;
  }
  .ccl-twist {
    gap: 4px;
    min-width: 26px;
    margin: 0 -4px;
  }
  .ccl-step-name {
    min-width: 46px;
  }
  .ccl-talk {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    line-height: 16px;
  }
  .ccl-talk > .ccl-dim:not(:empty) {
    flex: none;
    font-size: 11px;
    line-height: 14px;
  }
  .ccl-range {
    flex-grow: 1;
  }
  .ccl-candidate {
    flex-wrap: wrap;
    align-content: center;
    justify-content: flex-end;
  }
  .ccl-candidate > .ccl-lines {
    flex-basis: calc(100% - 48px);
  }
  .ccl-size {
    width: 38px;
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
  let tag = document.createElement("style");
  return tag.dataset.plugin = "dsh-context-clip", tag.textContent = [base_default, workbench_default, reader_default, settings_default, chat_default].join(`
`), document.head.append(tag), () => tag.remove();
}

// src/client/workbench/context-tab.tsx
var import_jsx_runtime45 = require("react/jsx-runtime");
function ContextTab(props) {
  return usePush(props), /* @__PURE__ */ (0, import_jsx_runtime45.jsx)("div", { className: "ccl ccl-tab", "data-conversation-composer-overlay": "", children: /* @__PURE__ */ (0, import_jsx_runtime45.jsx)(Workbench, { sessionId: props.sessionId }) });
}

// src/client/index.ts
var ID = "context-clip", inject = [];
function apply(ctx) {
  attempt("the style sheet", () => ctx.effect(addStyles)), attempt("the guard against double clicks", () => ctx.effect(watchClicks)), attempt("the answers of commands", () => showAnswers(ctx)), connectLanguage(ctx), attempt("the query layer", () => ctx.effect(connectServer)), connectNavigation(ctx), withServices(ctx, ["slots"], ({ slots }) => {
    mount(slots, { name: "conversation.view", id: ID, order: 5, label: () => currentWords().tab }, ContextTab), mount(slots, { name: "settings.section", id: ID, order: 50, label: () => currentWords().product }, SettingsPage), mount(slots, { name: "conversation.input.dock", id: ID, order: 5 }, Dock), mount(slots, { name: "conversation.chat.turnTail", id: ID, order: 50 }, TurnActions);
    for (let key of Object.keys(COMMAND_ICONS))
      mount(slots, { name: "conversation.chat.commandview", key }, CommandRow);
    mount(slots, { name: "conversation.chat.node", key: PART_ROWS.kind }, BlockCard), mount(slots, { name: "conversation.chat.node", key: NOTICE_ROWS.kind }, NoticeRow);
  }), withServices(ctx, ["uiConversation"], (inner) => {
    inner.effect(() => inner.uiConversation.events.register(PART_ROWS)), inner.effect(() => inner.uiConversation.events.register(NOTICE_ROWS));
  });
}
function connectServer() {
  let tellLanguage = () => {
    get("revision", void 0).catch(console.warn);
  }, unsubscribe = language.subscribe(tellLanguage);
  return tellLanguage(), client.mount(), () => {
    unsubscribe(), client.unmount();
  };
}
return module.exports;
} });
/*! This file includes parts of @tanstack/query-core.

MIT License

Copyright (c) 2021-present Tanner Linsley

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
/*! This file includes parts of @tanstack/react-query.

MIT License

Copyright (c) 2021-present Tanner Linsley

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
