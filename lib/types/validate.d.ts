/** Checks outside input against a schema. */
import type * as z from 'zod/mini';
/** `input` as the schema reads it, or a refusal that names the first field at fault. */
export declare function validate<Value>(schema: z.ZodMiniType<Value>, input: unknown, code: 'bad-input' | 'bad-rule'): Value;
