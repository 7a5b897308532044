/** The host's schema library, as far as `Config` uses it. */
declare module '@deepseek-ai/schemastery' {
  export interface Schema {
    default(value: unknown): Schema
    min(bound: number): Schema
    pattern(pattern: RegExp): Schema
    required(): Schema
    volatile(): Schema
  }
  const schema: Record<'any' | 'natural' | 'number' | 'string', () => Schema> &
    Record<'array' | 'dict', (inner: Schema) => Schema> & {
      object(fields: Record<string, Schema>): Schema
      union(values: (string | Schema)[]): Schema
      transform(inner: Schema, convert: (text: string) => unknown): Schema
    }
  export default schema
}
