export function describePossible(count: number): string {
  return count === 1 ? "1 answer is still possible" : `${count} answers are still possible`;
}
