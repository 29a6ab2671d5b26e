// Compares names as a person reads them. A keyboard gives "ü" as one code, but macOS may save it as "u" and two dots.

/** A name with the very same codes comes first, since on Linux both spellings can be in one folder. */
export function findByName(wanted: string, names: readonly string[]): string | undefined {
  if (names.includes(wanted)) return wanted;
  return names.find((name) => name.normalize() === wanted.normalize());
}
