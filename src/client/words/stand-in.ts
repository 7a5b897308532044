import type { Clip, Secrets } from '../../api.ts'
import type { Say } from '../../words/say.ts'
export const secretNotes = (_say: Say, _s: Secrets): string[] => []
export const clipNotes = (_say: Say, _s: Clip): string[] => []
