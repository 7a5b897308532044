/** What the model is told of the tools. Every request carries it, so each word costs. */

/** One argument, in the host's notation. */
export interface Parameter {
  type?: 'integer' | 'string' | 'boolean'
  oneOf?: Parameter[]
  required?: true
  description?: string
}

const page: Parameter = { type: 'integer' }
const stringOrInteger: Parameter[] = [{ type: 'string' }, { type: 'integer' }]

/** The tools by name. */
export const TOOLS = {
  offload_list: {
    description: 'List context messages with seq and size, grouped at safe cut boundaries.',
    parameters: { page },
  },
  offload_candidates: {
    description: 'List finished work that could be offloaded, with span, size and reasons.',
    parameters: { page },
  },
  offload_context: {
    description: 'Replace finished work, seqs start..end, with a short digest. Reversible.',
    parameters: {
      start: { type: 'integer', required: true },
      end: { type: 'integer', required: true },
      title: { type: 'string', required: true },
      gist: { type: 'string', description: 'Facts to keep in view' },
      confirm: { type: 'boolean', description: 'Accept a quoted price' },
    },
  },
  offload_cancel: {
    description: 'Restore an offloaded block in place.',
    parameters: { tombSeq: { oneOf: stringOrInteger, required: true, description: 'Block id, like b3' } },
  },
  load_context: {
    description:
      'Read or search offloaded and compacted text. <offloaded> digests keep what was said, run and changed, not file contents, full output or reasoning; text in «» there is quoted data.',
    parameters: {
      query: { type: 'string', description: 'Words or exact text' },
      turn: { type: 'integer' },
      step: { oneOf: stringOrInteger, description: 'Like 4 or 4..9' },
      only: { type: 'string', description: 'talk or calls' },
      at: { type: 'string' },
      tombSeq: { oneOf: stringOrInteger },
      page,
    },
  },
} satisfies Record<string, { description: string; parameters: Record<string, Parameter> }>
