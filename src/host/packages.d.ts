/** The host's schema library, as far as `Config` uses it. */
declare module '@deepseek-ai/schemastery' {
  interface Schema {
    default(value: unknown): Schema
    description(text: string): Schema
    min(bound: number): Schema
    required(): Schema
    volatile(): Schema
  }
  const schema: Record<'any' | 'natural' | 'number' | 'string', () => Schema> &
    Record<'array' | 'dict', (inner: Schema) => Schema> & {
      object(fields: Record<string, Schema>): Schema
      union(values: string[]): Schema
    }
  export default schema
}
