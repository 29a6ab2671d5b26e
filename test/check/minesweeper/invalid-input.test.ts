import { expect, test } from "vitest";
import { verdictOf, withHabits } from "../../support/check.js";
import { plainOutput } from "../../support/oracles.js";

const DIALOGUE = { isDialogue: true, isLoose: true };

/** Holds the kata's dialogue in its own words, with one fault. */
const talker = (fault) => (task) => {
  const lines = task.input.trimEnd().split("\n");
  const said = { stdout: "", stderr: "" };
  function ask(prompt, isValid) {
    said.stdout += `${prompt}\n`;
    while (!isValid(lines[0])) {
      if (lines.shift() === undefined) throw new Error("no more input");
      if (fault !== "silent") said[fault === "on-stderr" ? "stderr" : "stdout"] += "Once more, please.\n";
    }
    return lines.shift();
  }
  function isSize(line = "") {
    if (fault === "words-crash" && /[a-z]/.test(line)) throw new Error("not a number");
    const [height, width] = line.split(" ").map(Number);
    const isSmall =
      (height <= 100 || fault === "any-height") &&
      (width <= 100 || (fault === "three-digits" && width < 1000));
    return (
      (fault === "no-least" ? /^-?\d+ \d+$/ : /^\d+ \d+$/).test(line) && (fault === "any-size" || isSmall)
    );
  }
  const isRow =
    (width) =>
    (line = "") =>
      line !== "" &&
      (fault === "any-length" || line.length === width) &&
      (fault === "any-character" || /^[*.]+$/.test(line));
  try {
    const fields = [];
    for (;;) {
      const [height, width] = ask("Dimensions?", isSize).split(" ").map(Number);
      if (height === 0) return { ...said, stdout: said.stdout + plainOutput(fields) };
      fields.push(Array.from({ length: height }, () => ask("Row?", isRow(width))));
    }
  } catch (error) {
    return { ...said, stderr: error.message, status: 1 };
  }
};

test.each(["none", "on-stderr"])(
  "a dialogue that replies to invalid lines holds ten rules (%s)",
  async (fault) => {
    expect(await verdictOf(talker(fault), DIALOGUE)).toMatchObject({
      verdict: "accepted",
      passed: 10,
      total: 10,
    });
  },
);

test("a solution whose only fault is its prompts is pointed to --dialogue", async () => {
  expect((await verdictOf(talker("none"))).message).toContain("--dialogue");
});

test.each([
  ["any-size", "size-range", "runtime-error", "3 1000"],
  ["any-height", "size-range", "runtime-error", "101 1"],
  ["three-digits", "size-range", "runtime-error", "1 101"],
  ["no-least", "size-range", "wrong-answer", "-1 5"],
  ["words-crash", "size-expected", "runtime-error", "hello world"],
  ["any-length", "row-length", "wrong-answer", "**.*"],
  ["any-character", "row-character", "wrong-answer", "*x*"],
  ["silent", "no-reply", "wrong-answer", "3 1000"],
])("the fault %s is the finding %s", async (fault, finding, verdict, line) => {
  const event = await verdictOf(talker(fault), DIALOGUE);
  expect(event).toMatchObject({
    verdict,
    broken: ["invalid-input"],
    findings: [finding],
    passed: 9,
  });
  expect(event.input.split("\n")).toContain(line);
  expect(event.message).toContain(`The line "${line}"`);
});

test("invalid lines are not tried while another rule is broken", async () => {
  expect((await verdictOf(withHabits("void-main"), DIALOGUE)).untested).toEqual(["invalid-input"]);
});
