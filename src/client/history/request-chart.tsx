/** A chart of the prompt size of each request, with and without the cuts. */
import { type MouseEvent, type ReactNode, useState } from 'react'
import type { History } from '../../api.ts'
import { formatTokens } from '../../words/numbers.ts'
import { colourOf, Legend } from '../ui/legend.tsx'
import { useWords } from '../words/language.ts'

const SIZE = 100

/** The key gives the sizes of the request under the pointer, or of the last one. `requests` is not empty. */
export function RequestChart({ requests }: Pick<History, 'requests'>): ReactNode {
  const words = useWords()
  const [pointed, setPointed] = useState<number>()
  const points = requests.length > 1 ? requests : [...requests, ...requests]
  const last = points.length - 1
  const top = Math.max(1, ...points.flatMap(({ tokens, uncutTokens }) => [tokens, uncutTokens]))
  const line = (field: 'tokens' | 'uncutTokens'): string =>
    points.map((point, index) => `${(SIZE * index) / last},${SIZE * (1 - point[field] / top)}`).join(' ')
  const point = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect()
    setPointed(Math.round((last * (clientX - left)) / width))
  }

  const shown = points[pointed ?? last] ?? points[last]!
  const labels = {
    cut: `${words.series.cut} ${formatTokens(shown.tokens)}`,
    uncut: `${words.series.uncut} ${formatTokens(shown.uncutTokens)}`,
  }
  return (
    <figure className="ccl-chart">
      <figcaption>{words.chart}</figcaption>
      <div className="ccl-axis" aria-hidden>
        <span>{formatTokens(top)}</span>
        <span>{formatTokens(top / 2)}</span>
        <span>0</span>
      </div>
      <svg
        role="img"
        aria-label={words.chart}
        viewBox={`0 0 ${SIZE} ${SIZE}`}
        preserveAspectRatio="none"
        onMouseMove={point}
        onMouseLeave={() => setPointed(undefined)}
      >
        <path className="ccl-grid" d={`M0 0H${SIZE}M0 ${SIZE / 2}H${SIZE}M0 ${SIZE}H${SIZE}`} />
        {pointed !== undefined && <path className="ccl-grid" d={`M${(SIZE * pointed) / last} 0V${SIZE}`} />}
        <polygon fill={colourOf('cut')} points={`0,${SIZE} ${line('tokens')} ${SIZE},${SIZE}`} />
        <polyline stroke={colourOf('uncut')} strokeDasharray="4 3" points={line('uncutTokens')} />
        <polyline stroke={colourOf('cut')} points={line('tokens')} />
      </svg>
      <div className="ccl-map-key">
        <Legend labels={labels} />
        <span className="ccl-ellipsis">{words.request(shown.request, shown.turn)}</span>
      </div>
    </figure>
  )
}
