// Keeps a note short enough for a cell of the table. The report has what is left out.
const LONGEST_LIST = 150;

/** As many of the items as fit, and at least the beginning of the first: "a.py, b.py, and 18 more". */
export function briefList([first = "", ...others]: readonly string[]): string {
  let list = first.length > LONGEST_LIST ? `${first.slice(0, LONGEST_LIST)}…` : first;
  for (const [index, item] of others.entries()) {
    const longer = `${list}, ${item}`;
    if (longer.length > LONGEST_LIST) return `${list}, and ${others.length - index} more`;
    list = longer;
  }
  return list;
}
