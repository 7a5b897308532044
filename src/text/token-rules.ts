/** Finds access tokens by their shape. */
import { classOf } from './pattern.ts'

/**
 * The shapes of access tokens, by who issues them. Most are those of secretlint's recommended rules (MIT, © azu), and
 * a test holds the table against that package. Lengths are lower bounds here, so that a token which was cut short is
 * still found.
 *
 * To keep a scan linear, a pattern has no capture group and nothing that can fail after an open-ended repeat.
 */
const RULES: Record<string, RegExp> = {
  '1password': /ops_ey[\w+/=]{40,}/,
  anthropic: /sk-ant-[a-z]{3,5}\d\d-[\w-]{16,}/,
  aws: /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}(?![A-Za-z\d])/,
  cloudflare: /cf(?:k|ut|at)_[A-Za-z\d]{40,}/,
  databricks: /dapi[A-Fa-f\d]{32}(?:-\d)?/,
  docker: /dckr_pat_[\w-]{20,}/,
  figma: /figd_[\w-]{30,}/,
  github: /gh[pousr]_[A-Za-z\d_]{20,}(?:[.-][\w.-]{20,})?|github_pat_\w{30,}/,
  gitlab: /glpat-[\w-]{20,}/,
  google: /AIza[\w-]{30,}|GOCSPX-[\w-]{20,}|ya29\.[\w-]{30,}/,
  grafana: /glc_[A-Za-z\d+/=]{32,}|glsa_\w{32,}/,
  groq: /gsk_[A-Za-z\d]{30,}/,
  'hashicorp-vault': /hv[sbr]\.[\w-]{60,}/,
  huggingface: /hf_[A-Za-z\d]{30,}/,
  jwt: /eyJ(?<![_-]eyJ|\w{4}eyJ)[\w-]{10,1000}\.eyJ[\w-]{10,}(?:\.[\w-]+)?/,
  linear: /lin_api_\w{30,}/,
  notion: /ntn_\d{11}[A-Za-z\d]{20,}/,
  npm: /npm_[A-Za-z\d]{30,}/,
  openai: /sk-(?:proj|svcacct|admin)-[\w-]{20,}/,
  pypi: /pypi-AgE[\w-]{40,}/,
  sendgrid: /SG\.[\w-]{20,24}\.[\w-]{30,}/,
  shopify: /shp(?:pa|ca|at|ss)_[A-Za-z\d]{30,}/,
  slack: /(?:xox[abeoprs]|xapp)-\d[A-Za-z\d-]{10,}|hooks\.slack\.com\/services\/T[A-Za-z\d/]{20,}/,
  stripe: /[sr]k_(?:live|test)_[A-Za-z\d]{12,}|whsec_[A-Za-z\d]{24,}/,
  tailscale: /tskey-[a-z]{2,20}-[\w-]{24,}/,
  vercel: /vc[piark]_[A-Za-z\d]{20,}/,
  // DeepSeek and many others. The look-ahead asks for a digit, which the words of a hyphenated name lack.
  'api-key': /sk-(?:[a-z\d]{1,8}-){0,2}(?=[A-Za-z]{0,30}\d)[A-Za-z\d]{12}[\w-]*/,
}

const KINDS = Object.keys(RULES)
const ANY_RULE = new RegExp(KINDS.map((kind) => `(${RULES[kind]!.source})`).join('|'), 'g')
/** No rule matches less. */
const MIN_CHARS = 15
const IN_TOKEN = classOf(/[\w+/=.-]/)
/** After a letter or a digit, unless that ends an escape: `\n`, `%3D` or a colour code. */
const INSIDE_A_WORD = /(?<=[A-Za-z\d])(?<!\\[nrt]|%[\dA-F]{2}|\[[\d;]{0,12}m)/y

/** The tokens of `text`, in order. The rules see only runs that are long enough, which are found in strides. */
export function findTokens(text: string): { start: number; end: number; kind: string }[] {
  const found: ReturnType<typeof findTokens> = []
  const inToken = (index: number): boolean => {
    const code = text.charCodeAt(index)
    return code < 128 && IN_TOKEN[code] === 1
  }
  for (let from = 0; from + MIN_CHARS <= text.length; ) {
    // Reading backwards, the first other character rules out every run that would start before it.
    let last = from + MIN_CHARS - 1
    while (last >= from && inToken(last)) last--
    if (last >= from) {
      from = last + 1
      continue
    }
    let to = from + MIN_CHARS
    while (to < text.length && inToken(to)) to++
    const run = text.slice(from, to)
    for (let match = ANY_RULE.exec(run); match; match = ANY_RULE.exec(run)) {
      const start = from + match.index
      INSIDE_A_WORD.lastIndex = start
      if (INSIDE_A_WORD.test(text)) continue
      const kind = KINDS[match.findIndex((group, index) => index > 0 && group) - 1]!
      found.push({ start, end: start + match[0].length, kind })
    }
    from = to + 1
  }
  return found
}
