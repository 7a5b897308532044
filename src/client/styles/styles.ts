/** The plugin's style sheet. Colours, fonts and corners are the host's theme variables. */
import base from './base.css'
import chat from './chat.css'
import reader from './reader.css'
import settings from './settings.css'
import workbench from './workbench.css'

/** Adds the sheet to the page, and gives a function that removes it. */
export function addStyles(): () => void {
  const tag = document.createElement('style')
  tag.dataset.plugin = 'dsh-context-clip'
  tag.textContent = [base, workbench, reader, settings, chat].join('\n')
  document.head.append(tag)
  return () => tag.remove()
}
