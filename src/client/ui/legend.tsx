/** The key to a picture's colours. */
import type { ReactNode } from 'react'

/** The style sheet's colour for a kind of thing, such as `sent` or `reasoning`. */
export function colourOf(kind: string): string {
  return `var(--ccl-${kind})`
}

/** One swatch for each label, in the colour of its key. */
export function Legend({ labels }: { labels: Record<string, string> }): ReactNode {
  return (
    <span className="ccl-legend">
      {Object.entries(labels).map(([key, label]) => (
        <span key={key}>
          <i style={{ background: colourOf(key) }} />
          {label}
        </span>
      ))}
    </span>
  )
}
