import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import { describe, expect, it } from 'vitest'
import { findSecrets, maskSecrets } from '../../src/text/secrets.ts'
import { madeUp } from '../../testbed/secrets.ts'

const hex = (length) => madeUp(length, '0123456789abcdef')
const found = (text) => findSecrets(text).map(({ start, end, kind }) => [kind, text.slice(start, end)])

const TOKENS = {
  '1password': `ops_${btoa(JSON.stringify({ key: madeUp(90) }))}`,
  anthropic: `sk-ant-api03-${madeUp(93)}AA`,
  aws: `AKIA${madeUp(16).toUpperCase()}`,
  databricks: `dapi${hex(32)}`,
  docker: `dckr_pat_${madeUp(27)}`,
  figma: `figd_${madeUp(40)}`,
  github: `ghp_${madeUp(36)}`,
  gitlab: `glpat-${madeUp(20)}`,
  grafana: `glsa_${madeUp(32)}_${hex(8)}`,
  groq: `gsk_${madeUp(52)}`,
  'hashicorp-vault': `hvs.${madeUp(95)}`,
  huggingface: `hf_${madeUp(34, 'abcdefGHIJKL')}`,
  linear: `lin_api_${madeUp(40)}`,
  notion: `ntn_${madeUp(11, '0123456789')}${madeUp(35)}`,
  npm: `npm_${madeUp(36)}`,
  openai: `sk-proj-${madeUp(74)}T3BlbkFJ${madeUp(74)}`,
  sendgrid: `SG.${madeUp(22)}.${madeUp(43)}`,
  shopify: `shpat_${hex(32)}`,
  slack: `xoxb-${madeUp(12, '0123456789')}-${madeUp(24)}`,
  vercel: `vcp_${madeUp(24)}`,
}
const PEM = [
  '-----BEGIN RSA',
  `PRIVATE KEY-----\nMII${madeUp(61)}\n${madeUp(64)}\n-----END RSA`,
  'PRIVATE KEY-----',
].join(' ')

describe('secrets', () => {
  it("finds what each of secretlint's rules finds", () => {
    const samples = {
      ...TOKENS,
      privatekey: PEM,
      basicauth: `https://ann:${madeUp(12)}@shop.test/`,
      'database-connection-string': `postgres://ann:${madeUp(12)}@db.test/shop`,
    }
    // Its rule for Google reads key files, whose private key is found as such. The other one finds nothing.
    for (const rule of rules.filter(({ meta }) => !/gcp|filter-comments/.test(meta.id))) {
      const name = rule.meta.id.replace('@secretlint/secretlint-rule-', '')
      const content = `Use ${samples[name]} here`
      const reports = []
      const context = { createTranslator: () => () => '', report: (report) => reports.push(report) }
      rule.create(context, { enableIDScanRule: true }).file({ content })
      expect([name, reports.length > 0, findSecrets(content).length]).toEqual([name, true, 1])
    }
  })

  it('finds a token whole, by kind, also after an escape', () => {
    const tokens = {
      ...TOKENS,
      'api-key': `sk-${hex(32)}`,
      stripe: `sk_live_${madeUp(24)}`,
      google: `AIza${madeUp(35)}`,
      jwt: `eyJ${madeUp(17)}.eyJ${madeUp(40)}.${madeUp(43)}`,
      'private-key': PEM,
    }
    for (const [kind, token] of Object.entries(tokens))
      for (const before of ['', 'KEY=', 'a\\n', 'x%3D', '\x1b[32m', '用'])
        expect(found(`${before}${token}", ok`)).toEqual([[kind, token]])
  })

  it('finds a private key that is escaped, numbered or cut short', () => {
    const numbered = PEM.replaceAll('\n', '\n12: ')
    const short = PEM.slice(0, PEM.lastIndexOf('\n'))
    for (const key of [JSON.stringify(PEM).slice(1, -1), numbered, short])
      expect(maskSecrets(`a ${key}\nand so on`)).toBe('a [secret]\nand so on')
  })

  it.each([
    ['DB_PASSWORD=§\nPORT=80', 'correcthorse', 'password'],
    ['export DB_PASS="§"', 'p@ss w0rd&more', 'password'],
    ['DB_PASSWORD=§\nPORT=80', 'corr"ect&horse9', 'password'],
    ['{"password": "§", "a": 1}', "it's9mine", 'password'],
    ['PGPASSWORD=§ psql', '12345678', 'password'],
    ['sleep 1; TOKEN=§ true', 'SECRET123', 'credential'],
    ['A=1\\nSECRET_KEY_BASE=§\\nB=2', hex(200), 'credential'],
    ['MAPS_KEY=§', madeUp(24), 'credential'],
    ['aws_secret_access_key = §', `${madeUp(20)}/${madeUp(19)}`, 'credential'],
    ['{\\"apiKey\\": \\"§\\"}', madeUp(24), 'credential'],
    ['  password: §\n', 'hunter2', 'password'],
    ['my password is §.', 'hunter2', 'password'],
    ['密码是§，别外传', 'hunter2', 'password'],
    ['cli --token § --verbose', hex(24), 'credential'],
    ['https://shop.test/?access_token=§&page=2', hex(24), 'credential'],
    ['redis://:§@cache:6379', 'p@ss#1', 'password'],
    ['curl -H "Authorization: Bearer §" x', hex(20), 'authorization'],
    ["{ authorization: 'Basic §' }", btoa('ann:pw-of-ann'), 'authorization'],
  ])('finds the value in %s', (frame, value, kind) => {
    const text = frame.replace('§', value)
    expect(found(text)).toEqual([[kind, value]])
    expect(findSecrets(maskSecrets(text))).toEqual([])
  })

  it.each([
    'const token = await getToken(user); password: string; token: base64Token',
    'apiKey: process.env.API_KEY, secret = config.auth.secret, password = password2',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: a shell variable
    'TOKEN=$GITHUB_TOKEN API_KEY=<your-key> SECRET=${SECRET} API_KEY=your-api-key-here API_KEY=sk-ant-...',
    'MAX_TOKEN=128000 PWD=/home/ann SSH_KEY=~/.ssh/id_ed25519 SORT_KEY=created_at',
    `commit ${hex(40)} key: ${hex(40)} integrity sha512-${madeUp(80)}`,
    'src/task-runner-with-a-long-name-2024/sk-learn-compatible-estimators.py',
    'The token is refreshed hourly, and the password is required. Bearer authentication works.',
    'http://localhost:3000?mail=a@b.c postgres://user:password@localhost git@github.com:a/b',
    "if (text.startsWith('-----BEGIN PRIVATE KEY-----')) return { password: 'Password' }",
  ])('leaves alone: %s', (text) => {
    expect(found(text)).toEqual([])
  })
})
