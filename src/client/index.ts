/** The plugin's half in the browser: the Context tab, the settings page, and its rows and banner in the chat. */
import { showAnswers } from './chat/answers.ts'
import { BlockCard } from './chat/block-card.tsx'
import { COMMAND_ICONS, CommandRow } from './chat/command-row.tsx'
import { Dock } from './chat/dock.tsx'
import { NoticeRow } from './chat/notice-row.tsx'
import { TurnActions } from './chat/turn-actions.tsx'
import { get } from './data/http.ts'
import { client } from './data/queries.ts'
import { NOTICE_ROWS, PART_ROWS } from './host/chat-nodes.ts'
import { attempt, type Context, withServices } from './host/context.ts'
import { mount } from './host/mount.tsx'
import { connectNavigation } from './host/navigate.ts'
import { SettingsPage } from './settings/settings-page.tsx'
import { addStyles } from './styles/styles.ts'
import { watchClicks } from './ui/second-click.ts'
import { connectLanguage, currentWords, language } from './words/language.ts'
import { ContextTab } from './workbench/context-tab.tsx'

const ID = 'context-clip'

/** Empty, since the host replaces its page with an error when a service named here is missing. */
export const inject: string[] = []

/** Adds each piece that this host has the slots and services for. Never throws. */
export function apply(ctx: Context): void {
  attempt('the style sheet', () => ctx.effect(addStyles))
  attempt('the guard against double clicks', () => ctx.effect(watchClicks))
  attempt('the answers of commands', () => showAnswers(ctx))
  connectLanguage(ctx)
  attempt('the query layer', () => ctx.effect(connectServer))
  connectNavigation(ctx)
  withServices(ctx, ['slots'], ({ slots }) => {
    mount(slots, { name: 'conversation.view', id: ID, order: 5, label: () => currentWords().tab }, ContextTab)
    mount(slots, { name: 'settings.section', id: ID, order: 50, label: () => currentWords().product }, SettingsPage)
    mount(slots, { name: 'conversation.input.dock', id: ID, order: 5 }, Dock)
    mount(slots, { name: 'conversation.chat.turnTail', id: ID, order: 50 }, TurnActions)
    for (const key of Object.keys(COMMAND_ICONS))
      mount(slots, { name: 'conversation.chat.commandview', key }, CommandRow)
    mount(slots, { name: 'conversation.chat.node', key: PART_ROWS.kind }, BlockCard)
    mount(slots, { name: 'conversation.chat.node', key: NOTICE_ROWS.kind }, NoticeRow)
  })
  withServices(ctx, ['uiConversation'], (inner) => {
    inner.effect(() => inner.uiConversation.events.register(PART_ROWS))
    inner.effect(() => inner.uiConversation.events.register(NOTICE_ROWS))
  })
}

/** Any call tells the server the page's language, in which it then describes its commands in the `/` menu. */
function connectServer(): () => void {
  const tellLanguage = (): void => void get('revision', undefined).catch(console.warn)
  const unsubscribe = language.subscribe(tellLanguage)
  tellLanguage()
  client.mount()
  return () => {
    unsubscribe()
    client.unmount()
  }
}
