/**
 * One pattern that matches wherever one of these does. So a long pattern can be written in named or commented
 * parts.
 */
export function anyOf(patterns: RegExp[], flags = ""): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), flags);
}
