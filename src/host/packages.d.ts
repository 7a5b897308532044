/** The host's schema library, as far as `Config` uses it. */
declare module '@deepseek-ai/schemastery' {
  export interface Schema {
    volatile(): Schema
  }
  const schema: { any(): Schema; object(fields: Record<string, Schema>): Schema }
  export default schema
}
