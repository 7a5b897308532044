/** Finds the session or the workspace that the person names. */
import { type Named, Refusal } from '../errors.ts'
import { oneLine } from '../text/excerpt.ts'

/** How one can be named. `label` tells it from all others in a refusal. */
export interface Names {
  exact: string[]
  title: string
  label: string
}

/**
 * The one of `items` that has `name` as an exact name, or else as its title, or else within its title. Case and spacing
 * count only to tell two apart.
 *
 * @throws {Refusal} `name-not-found`, or `name-ambiguous` if it fits several equally well.
 */
export function findNamed<Item>(
  what: Named,
  name: string,
  items: readonly Item[],
  namesOf: (item: Item) => Names,
): Item {
  const plain = (text: string): string => oneLine(text.normalize('NFKC')).toLowerCase()
  const typed = name.trim()
  const wanted = plain(name)
  const tests: ((names: Names) => boolean)[] = [
    ({ exact }) => exact.includes(typed) || exact.includes(typed.replace(/[\\/]+$/, '')),
    ({ title }) => title === typed,
    ({ title }) => plain(title) === wanted,
    ({ title }) => plain(title).includes(wanted),
  ]
  const labels = (some: readonly Item[]): string[] => some.map((item) => namesOf(item).label)
  for (const test of wanted ? tests : []) {
    const fits = items.filter((item) => test(namesOf(item)))
    if (fits.length > 1) throw new Refusal('name-ambiguous', { what, name, fits: labels(fits) })
    if (fits.length === 1) return fits[0]!
  }
  throw new Refusal('name-not-found', { what, name, known: labels(items) })
}
