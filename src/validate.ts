/** Checks outside input against a schema. */

import type * as z from 'zod/mini'
import en from 'zod/v4/locales/en.js'
import { Refusal } from './errors.ts'

const { localeError } = en()

/** `input` as the schema reads it, or a refusal that names the first field at fault. */
export function validate<Value>(schema: z.ZodMiniType<Value>, input: unknown, code: 'bad-input' | 'bad-rule'): Value {
  const result = schema.safeParse(input, { error: localeError })
  if (result.success) return result.data
  const { path, message } = result.error.issues[0]!
  throw new Refusal(code, { detail: `${path.length > 0 ? `${path.join('.')}: ` : ''}${message}`.slice(0, 400) })
}
