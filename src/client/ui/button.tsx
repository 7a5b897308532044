/** The host's button, made to keep the keyboard. */
import { Button as HostButton } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ComponentProps, ReactNode } from 'react'

/** While it is `disabled` it does nothing, but stays focusable: the browser would drop the focus to the body. */
export function Button({ disabled, onClick, ...props }: ComponentProps<typeof HostButton>): ReactNode {
  return (
    <HostButton
      {...props}
      data-context-clip-button=""
      aria-disabled={disabled || undefined}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
    />
  )
}
