// The rule `invalid-input`: the kata says that an invalid line is ignored, and asked for again.
import { DEFAULT_MAX_SIZE } from "../../../minesweeper/rule.js";
import { quote } from "../../../text/wording.js";
import type { Watch } from "../../program.js";
import { isCleanExit } from "../../verdict.js";
import { type Fields, longestSide } from "../run/fields.js";
import type { Examiner } from "./examiner.js";
import type { Trial } from "./trial.js";

const FIELDS: Fields = [["*..", "...", "..*"]];
/** An invalid line is put after this many lines of the input. */
const BEFORE_DIMENSIONS = 0;
const BEFORE_SECOND_ROW = 2;

/** Each invalid row has mines where the valid one has none. If a solution uses it after all, its counts are wrong. */
function invalidLines(maxSize: number) {
  const tooMany = Math.max(DEFAULT_MAX_SIZE, maxSize) + 1;
  const size = (code: string, line: string, what: string) => ({ code, line, what, at: BEFORE_DIMENSIONS });
  const row = (code: string, line: string, what: string) => ({ code, line, what, at: BEFORE_SECOND_ROW });
  return [
    size("size-range", `3 ${Math.max(1000, tooMany)}`, "far too many columns"),
    size("size-range", `${tooMany} 1`, "too many rows"),
    size("size-range", `1 ${tooMany}`, "too many columns"),
    size("size-range", "-1 5", "a negative number of rows"),
    size("size-expected", "hello world", "words in place of dimensions"),
    row("row-length", "**.*", "a row that is too long"),
    row("row-length", "**", "a row that is too short"),
    row("row-character", "*x*", "a row with another character"),
    row("row-character", "0 0", "digits in place of a row"),
  ];
}

/** An invalid line that the solution did not ignore, or did not reply to. */
export interface MishandledLine {
  code: string;
  trial: Trial;
  /** What follows "the line" in a sentence. */
  fact: string;
}

export function fitsInvalidLines(maxSize: number): boolean {
  return longestSide(FIELDS) <= maxSize;
}

export async function tryInvalidLines(examiner: Examiner, { onProgress }: Watch) {
  onProgress("invalid-input: trying invalid lines");
  const valid = await examiner.examine(FIELDS);
  const lines = invalidLines(examiner.settings.maxSize);
  const notIgnored: MishandledLine[] = [];
  const unanswered: MishandledLine[] = [];
  for (const { code, at, line, what } of lines) {
    const input = valid.input.split("\n").toSpliced(at, 0, line).join("\n");
    const trial = await examiner.experiment(FIELDS, () => ({ input }));
    const name = `${quote(line)} (${what})`;
    if (trial.verdict !== "accepted") {
      const harm = isCleanExit(trial.ending) ? "the results are wrong" : "the run does not end cleanly";
      notIgnored.push({ code, trial, fact: `${name} is not ignored: ${harm}.` });
    } else if (allText(trial) === allText(valid)) {
      unanswered.push({ code: "no-reply", trial, fact: `${name} is ignored, but gets no reply.` });
    }
  }
  return { runs: lines.length + 1, mishandled: [...notIgnored, ...unanswered] };
}

/** A solution that prints only one more empty line has not replied, so white space is left out. */
function allText({ stdout, stderr }: Trial): string {
  return (stdout + stderr).replace(/\s/g, "");
}
