/** The modules that the host's page or the bundler provides, as far as the plugin uses them. */

declare module '*.css' {
  const text: string
  export default text
}

declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ComponentProps, FC, ReactNode } from 'react'

  export const Button: FC<
    ComponentProps<'button'> & { variant?: 'primary' | 'outline' | 'ghost'; size?: 'sm' | 'md'; icon?: ReactNode }
  >
  export const Input: FC<ComponentProps<'input'> & { icon?: ReactNode }>
  export const Tag: FC<{ tone?: 'outline' | 'neutral' | 'success' | 'info' | 'warning'; children: ReactNode }>
  export const Modal: FC<{
    open: boolean
    title: string
    closeLabel: string
    description?: string
    className?: string
    contentClassName?: string
    footer?: ReactNode
    children: ReactNode
    onClose(): void
  }>
  export const Menu: FC<{
    open: boolean
    anchor: ReactNode
    items: { id: string; label: string; icon?: ReactNode; disabled?: boolean }[]
    align?: 'start' | 'end'
    /** From DSH 0.2.2, in the place of `getAnchorRect`. */
    anchorPoint?: { x: number; y: number }
    portal?: boolean
    autoFocus?: boolean
    getAnchorRect?: (() => DOMRect) | undefined
    onSelect(id: string): void
    onClose(): void
  }>
  export const MarkdownText: FC<{ text: string; labels: object; variant?: 'body' | 'compact' }>
  export function SegmentedControl<Value extends string>(props: {
    id: string
    label: string
    value: Value
    options: { value: Value; label: ReactNode }[]
    className?: string
    onChange(value: NoInfer<Value>): void
  }): ReactNode
  export function writeClipboard(text: string): Promise<boolean>
}
