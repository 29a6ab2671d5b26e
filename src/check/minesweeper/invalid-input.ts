// The rule `invalid-input`: the kata says that an invalid line is ignored, and asked for again.
import { quote } from "../../text/wording.js";
import { describeEnding } from "../report.js";
import { isCleanExit } from "../verdict.js";
import type { Examiner } from "./examiner.js";
import type { Failure } from "./explain/explain.js";
import { type Fields, longestSide } from "./read/fields.js";
import type { Trial } from "./read/trial.js";
import { INVALID_INPUT } from "./rules.js";

const FIELDS: Fields = [["*..", "...", "..*"]];
/** The places in the input where an invalid line is put. */
const [BEFORE_DIMENSIONS, BEFORE_SECOND_ROW] = [0, 2];

/** Each row has mines where the valid one has none, so that it shows if it is cut or filled up and then used. */
function invalidLines(maxSize: number) {
  const tooLarge = `3 ${Math.max(1000, maxSize + 1)}`;
  return [
    { finding: "size-range", at: BEFORE_DIMENSIONS, line: tooLarge, what: "dimensions out of range" },
    {
      finding: "size-expected",
      at: BEFORE_DIMENSIONS,
      line: "hello world",
      what: "words in place of dimensions",
    },
    { finding: "row-length", at: BEFORE_SECOND_ROW, line: "**.*", what: "a row that is too long" },
    { finding: "row-length", at: BEFORE_SECOND_ROW, line: "**", what: "a row that is too short" },
    { finding: "row-character", at: BEFORE_SECOND_ROW, line: "*x*", what: "a row with another character" },
    { finding: "row-character", at: BEFORE_SECOND_ROW, line: "0 0", what: "digits in place of a row" },
  ];
}

export function fitsInvalidLines(maxSize: number): boolean {
  return longestSide(FIELDS) <= maxSize;
}

export async function tryInvalidLines(examiner: Examiner): Promise<{ runs: number; failure?: Failure }> {
  const valid = await examiner.examine(FIELDS);
  const lines = invalidLines(examiner.conditions.maxSize);
  const ignoredSilently: Mishandling[] = [];
  const notIgnored: Mishandling[] = [];
  for (const { finding, at, line, what } of lines) {
    const input = valid.input.split("\n").toSpliced(at, 0, line).join("\n");
    const trial = await examiner.examine(FIELDS, () => ({ input }));
    const name = `${quote(line)} (${what})`;
    if (trial.verdict !== "accepted")
      notIgnored.push({ finding, trial, sentence: `${name} is not ignored: ${harmIn(trial)}` });
    else if (allText(trial) === allText(valid))
      ignoredSilently.push({
        finding: "no-reply",
        trial,
        sentence: `${name} is ignored, but gets no reply.`,
      });
  }

  const runs = lines.length + 1;
  const faults = [...notIgnored, ...ignoredSilently];
  const [shown] = faults;
  if (!shown) return { runs };
  const { trial } = shown;
  const sentences = faults.map(
    ({ sentence }, index) => `${index === 0 ? "The line" : "In another input, the line"} ${sentence}`,
  );
  const failure: Failure = {
    rule: INVALID_INPUT,
    verdict: trial.verdict === "accepted" ? "wrong-answer" : trial.verdict,
    trial,
    shrinking: "none",
    findings: [...new Set(faults.map(({ finding }) => finding))],
    sentences: [...sentences, "The kata asks for a word on each invalid line, and then for that line again."],
  };
  return { runs, failure };
}

interface Mishandling {
  finding: string;
  trial: Trial;
  sentence: string;
}

function harmIn({ ending }: Trial): string {
  return isCleanExit(ending) ? "the results are wrong." : describeEnding(ending).replace(/^It/, "it");
}

/** White space is no reply. */
function allText({ stdout, stderr }: Trial): string {
  return (stdout + stderr).replace(/\s/g, "");
}
