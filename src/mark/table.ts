// The table of marks, as a spreadsheet must get it.
import { stringify } from "csv-stringify/sync";
import { escapeInFile } from "../text/wording.js";
import type { Result } from "./result.js";

/** A spreadsheet leaves such a number as it is. It drops a 0 in front, and rounds after 15 digits. */
const SAFE_NUMBER = /^[1-9]\d{0,14}$/;
/** A spreadsheet would take "=1" for a formula, "007" for 7, "3-4" for a date, and "true" for TRUE. */
const WOULD_CHANGE = /^[=+\-@\s]|^(\P{L}+(e\P{L}+)?|true|false)$/iu;
/** It would also take "mar12" and "1 May" for dates, and "5 pm" for a time. A name such as "may" has no digit. */
const MONTH =
  /jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?/;
const DATE_OR_TIME = new RegExp(`^(?=.*\\d)\\P{L}*((${MONTH.source})\\P{L}*)?([ap]m)?$`, "iu");

export function tableOf(results: readonly (Result & { student: string })[]): string {
  const allRules = results.flatMap(({ rules }) => rules);
  const ruleNames = [...new Set(allRules.map(({ rule }) => rule))];
  const rows = results.map(({ student, verdict, passed, total, rules, program, notes }) => {
    const ofRules = ruleNames.map((name) => rules.find(({ rule }) => rule === name)?.result);
    return [cellOf(student), verdict, passed, total, ...ofRules, cellOf(program), cellOf(notes.join(" "))];
  });
  const header = ["student", "verdict", "passed", "total", ...ruleNames, "program", "note"];
  // Excel reads UTF-8 only after a byte-order mark.
  return stringify([header, ...rows], { bom: true, record_delimiter: "windows", quoted_string: true });
}

/** A ' in front tells a spreadsheet that a cell is text. */
function cellOf(text: string | undefined): string | number | undefined {
  if (!text) return undefined;
  if (SAFE_NUMBER.test(text)) return Number(text);
  const plain = text.normalize("NFKC");
  return (WOULD_CHANGE.test(plain) || DATE_OR_TIME.test(plain) ? "'" : "") + escapeInFile(text);
}
