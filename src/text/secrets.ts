/** Finds what looks like a secret. */

const RULES: Record<string, RegExp> = {
  'private-key': /-----BEGIN [A-Z ]*PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]*PRIVATE KEY-----|$)/g,
  token: /\b(?:sk-|gh[pousr]_|xox[abp]-|AKIA)[\w-]{16,}/g,
  password: /(?<=(?:secret|token|passw(?:or)?d|key)"?\s?[=:]\s?"?)[^\s"']{8,}/gi,
}

/** `text` with a marker in the place of each secret. */
export function maskSecrets(text: string): string {
  return Object.values(RULES).reduce((masked, rule) => masked.replace(rule, '[secret]'), text)
}
