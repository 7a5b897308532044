/** What the host makes of the plugin's tools, so that a benchmark can bill them without a host. */
import { type Parameter, TOOLS } from '../src/tools/schemas.ts'

/** The tools as a request carries them. */
export const TOOL_SCHEMAS = Object.entries(TOOLS).map(([name, { description, parameters }]) => {
  const fields = Object.entries<Parameter>(parameters)
  const required = fields.filter(([, field]) => field.required).map(([key]) => key)
  const properties = Object.fromEntries(fields.map(([key, { required, ...field }]) => [key, field]))
  return { name, description, input_schema: { type: 'object', properties, ...(required.length > 0 && { required }) } }
})
