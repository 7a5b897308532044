/** The clip rules for every event type that DSH writes. */
import type { Cell, Rule, RuleTable, RuleTables } from '../clip/rules.ts'
import { OWN_COMMANDS } from './events.ts'

const cells = (types: string[], ...rules: Rule[]): RuleTable =>
  Object.fromEntries(types.map((type): [string, Cell] => [type, { rules }]))
const together = (name: string, path: string, closedBy?: string): Rule => ({
  kind: 'group',
  name,
  path,
  ...(closedBy && { closedBy }),
})

/** A fork closes an open call with a result whose id ends in its own seq. */
const repairId = (path: string): Rule => ({ kind: 'suffix', path, prefix: 'forked-tool-result-' })

const compaction: Rule[] = [
  together('compaction', 'data.compactionId', 'compaction/end'),
  { kind: 'follows', path: 'data.compactionId', source: 'compactionId' },
]
const command: Rule[] = [
  together('command', 'data.commandId', 'command/done'),
  { kind: 'follows', path: 'data.commandId', source: 'sourceCommandId' },
  { kind: 'row', path: 'data.name', stale: [...OWN_COMMANDS, 'compact', 'goal', 'feedback'] },
]
const shadowed: Rule[] = [
  { kind: 'price' },
  { kind: 'interval', startPath: 'data.shadowedRange.start', endPath: 'data.shadowedRange.end', surface: true },
  { kind: 'array', path: 'data.shadowedSeqs' },
]

/** The built-in tables. */
export const DEFAULT_TABLES: RuleTables = {
  seqSurface: ['system/message', 'developer/message', 'user/message', 'assistant/message', 'tool/result'],

  turnRules: {
    '*': { rules: [{ kind: 'value', path: 'data.turn' }] },
    // The turns that this plugin's own messages quote.
    ...cells(['tool/result', 'tool/ptc-dispatch'], { kind: 'array', path: 'data.meta.quotedTurns', keep: true }),
    ...cells(['user/message'], { kind: 'array', path: 'data.source.quotedTurns', keep: true }),
  },

  seqRules: {
    '*': {
      rules: [
        { kind: 'array', path: 'sourceEventSeqs' },
        { kind: 'interval', startPath: 'surfaceOp.startSeq', endPath: 'surfaceOp.endSeq', surface: true },
      ],
    },
    ...cells([
      'turn/start',
      'turn/end',
      'step/start',
      'step/end',
      'assistant/message',
      'assistant/attempt',
      'tool/call',
      'todo/write',
      'hook/invoked',
      'hook/result',
      'deliverables/presented',
      'workspace/changes',
      'subagent/catalog',
      'web/deepseek-search-llm-request',
    ]),
    ...cells(['system/message'], { kind: 'head' }),
    ...cells(['user/message'], { kind: 'soft', path: 'data.source.through' }, repairId('data.source.part.members')),
    ...cells(['developer/message'], { kind: 'value', path: 'data.headerSeq' }),
    ...cells(['tool/result'], repairId('data.message.id')),
    ...cells(['image/offload'], { kind: 'array', path: 'data.targets', each: 'seq' }),

    ...cells(['compaction/prune'], ...shadowed),
    ...cells(['compaction/summary'], ...shadowed, ...compaction),
    ...cells(['compaction/start', 'compaction/end'], ...compaction),
    ...cells(['command/run'], ...command),
    ...cells(['command/done'], ...command, { kind: 'soft', path: 'data.sourceEventSeq' }),
    ...cells(['job/registered', 'job/settled'], together('job', 'data.jobId', 'job/settled')),
    ...cells(['approval/asked', 'approval/decided'], together('approval', 'data.id', 'approval/decided')),
    ...cells(['llm/retry', 'llm/retry-started'], together('retry', 'data.retryId')),
    ...cells(['tool/ptc-dispatch-start', 'tool/ptc-dispatch'], together('dispatch', 'data.subCallId')),
    ...cells(
      ['tool-workflow/run-start', 'tool-workflow/agent-start', 'tool-workflow/agent-end', 'tool-workflow/run-end'],
      together('workflow', 'data.runId', 'tool-workflow/run-end'),
    ),

    ...cells(['request/header', 'request/context'], { kind: 'carry' }),
    ...cells(
      [
        'permission/preset',
        'sandbox/mode',
        'approval/policy',
        'model/selection',
        'plan/mode',
        'agent-preset/selected',
        'subagent/model-selection-policy',
      ],
      { kind: 'state' },
    ),
    ...cells(['working-directory/change', 'environment/change'], { kind: 'state' }, { kind: 'local' }),
    ...cells(['workspace-root/change'], { kind: 'state', voids: 'working-directory/change' }, { kind: 'local' }),

    // What belongs to the source alone: its queue, title, uploads, feedback, and the work that it set going.
    ...cells(
      [
        'agent/inbox/spliced',
        'session/end-seed',
        'session/title',
        'session/title-llm-request',
        'session-log-deepseek/delivery-accepted',
        'feedback/record',
        'feedback/message-put',
        'feedback/message-delete',
        'goal/change',
        'schedule/change',
        'subagent/descriptor',
        'team/member',
        'team/task',
        'team/message/queued',
        'team/message/delivered',
        'team/mode',
        'action-cards/decision',
      ],
      { kind: 'skip-n', n: 0 },
    ),
  },
}
