export const name = 'context-clip'
export function apply() {}
