/** The three modes and their settings, which all sessions share. */
import type { ReactNode } from 'react'
import { getQuery, useRemote } from '../data/queries.ts'
import { RecentEvidence } from '../history/evidence.tsx'
import { Disclosure } from '../ui/disclosure.tsx'
import { Pending } from '../ui/placeholder.tsx'
import { Warnings } from '../ui/quote.tsx'
import { useWords } from '../words/language.ts'
import { ChoiceSetting, TextSetting } from './fields.tsx'
import { PriceTable } from './price-table.tsx'

const FIELDS = {
  payback: ['targetTokens', 'keepTurns', 'cooldownTurns', 'protectPhrases', 'protectTools'],
  cooldown: ['targetTokens', 'keepTurns', 'cooldownTurns', 'minTokens', 'protectPhrases', 'protectTools'],
} as const

/** The mode and the evidence for it, with the other settings under a heading that opens. */
export function ModeSettings(): ReactNode {
  const words = useWords()
  const remote = useRemote(getQuery('auto', undefined))
  const settings = remote.data
  if (!settings) return <Pending remote={remote} />
  const { mode, timing } = settings
  return (
    <>
      <Warnings warnings={settings.warnings} />
      <ChoiceSetting name="mode" label={words.mode} help={words.modeHelp[mode]} labels={words.modes} value={mode} />
      <RecentEvidence />
      <div className="ccl-more">
        <Disclosure heading={words.moreSettings} keepAs="more settings">
          <ChoiceSetting
            name="timing"
            label={words.timing}
            help={words.timingHelp[timing]}
            labels={words.timings}
            value={timing}
          />
          {FIELDS[timing].map((name) => (
            <TextSetting key={name} name={name} settings={settings} />
          ))}
          <PriceTable prices={settings.prices} />
        </Disclosure>
      </div>
    </>
  )
}
