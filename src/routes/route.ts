/** One route: a schema for its input, and the call of the service. */
import * as z from 'zod/mini'
import type { Host } from '../host/host.ts'
import type { Unworded } from '../service/change.ts'
import { validate } from '../validate.ts'

/** Answers a body or a query. */
export type Route<Output> = (host: Host, input: unknown) => Promise<Output>

/** The routes of a table in `api/`. */
export type Routes<Table extends { [Name in keyof Table]: { output: object } }> = {
  [Name in keyof Table]: Route<
    Table[Name]['output'] extends { warnings: string[] } ? Unworded<Table[Name]['output']> : Table[Name]['output']
  >
}

/** A route whose input must have this shape. */
export function route<Shape extends z.core.$ZodShape, Output>(
  shape: Shape,
  run: (host: Host, input: z.infer<z.ZodMiniObject<Shape, z.core.$strict>>) => Promise<Output>,
): Route<Output> {
  let schema: z.ZodMiniObject<Shape, z.core.$strict> | undefined
  return (host, input) => {
    schema ??= z.strictObject(shape)
    return run(host, validate(schema, input, 'bad-input'))
  }
}
