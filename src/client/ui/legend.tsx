/** The key to a picture's colours. */
import type { ReactNode } from 'react'

/** One swatch for each label. The style sheet colours it by its key. */
export function Legend({ labels }: { labels: Record<string, string> }): ReactNode {
  return (
    <span className="ccl-legend">
      {Object.entries(labels).map(([key, label]) => (
        <span key={key}>
          <i data-colour={key} />
          {label}
        </span>
      ))}
    </span>
  )
}
