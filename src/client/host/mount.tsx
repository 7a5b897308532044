/** Mounts components in the host's slots, so that neither a missing slot nor a render error harms the host's page. */
import { Component, type ComponentType, type ReactNode } from 'react'
import { currentWords } from '../words/language.ts'
import { attempt, type Services, type SlotOptions } from './context.ts'

class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children
    const words = currentWords()
    // Plain elements only: one of the host's primitives may be what failed.
    return (
      <p className="ccl ccl-crash" role="alert">
        {words.crashed}{' '}
        <button type="button" className="ccl-link" onClick={() => this.setState({ failed: false })}>
          {words.retry}
        </button>
      </p>
    )
  }
}

/** Mounts `View` whenever the slot exists. Its state starts afresh in each session. */
export function mount<Props extends object>(
  slots: Services['slots'],
  options: SlotOptions,
  View: ComponentType<Props>,
): void {
  const Contained = (props: Props & { sessionId?: string }): ReactNode => (
    <Boundary key={props.sessionId}>
      <View {...props} />
    </Boundary>
  )
  const register = (): (() => void) => attempt(options.name, () => slots.register(options, Contained)) ?? (() => {})
  attempt(options.name, () => slots.inject(options.name, register))
}
