/** Finds long runs of some ASCII characters faster than a pattern does, by not reading most of the others. */

/** By character code: 1 for each ASCII character that `pattern` matches. */
export function classOf(pattern: RegExp): Uint8Array {
  return Uint8Array.from({ length: 128 }, (_, code) => Number(pattern.test(String.fromCharCode(code))))
}

/** Calls `visit` with each run of at least `least` characters of a class, in order. */
export function eachRun(
  text: string,
  members: Uint8Array,
  least: number,
  visit: (start: number, end: number) => void,
): void {
  for (let start = 0; start + least <= text.length; ) {
    // Reading backwards, the first other character rules out every run that would start before it.
    let last = start + least - 1
    while (last >= start && isOf(members, text.charCodeAt(last))) last--
    if (last >= start) {
      start = last + 1
      continue
    }
    const end = endOfRun(text, members, start + least)
    visit(start, end)
    start = end + 1
  }
}

/** The first place from `start` on that has no character of a class. */
export function endOfRun(text: string, members: Uint8Array, start: number): number {
  let end = start
  while (end < text.length && isOf(members, text.charCodeAt(end))) end++
  return end
}

function isOf(members: Uint8Array, code: number): boolean {
  return code < 128 && members[code] === 1
}
