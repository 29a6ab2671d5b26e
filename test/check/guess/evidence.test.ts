// What each rule needs before it says that it holds or is broken.
import { describe, expect, test } from "vitest";
import { judgeGames, judgeRule } from "../../../src/check/guess/rules/verdict.js";
import { wrongInputsFor } from "../../../src/check/guess/rules/wrong-input.js";
import { CLUES, gameOf, misses, TRACE } from "../../support/script.js";

const toWin = (script, plan = {}) => gameOf(script, { aim: "win", mostTurns: 6, ...plan });
const LOST = gameOf(`${misses(6)} You lose <exit 0>`);
const SHORT = gameOf(`${misses(5)} <exit 0>`);
const EARLY_WIN = toWin("0591 2A2B | 5091 4A0B You win <exit 0>");
const LATE_WIN = toWin(`${misses(5)} | 5091 4A0B You win <exit 0>`);
const refusing = (guess, after = "2347 0A0B") => `${guess} No | ${guess} No | ${after}`;
/** No digit of 2346 is one that programs are known to lack. */
const REFUSES_ANY = toWin(`2348 0A0B | ${refusing("2346")}`);
const MISSCORED = toWin("2346 0A0B | 2346 0A4B | 2347 0A0B");

function itSays(rule, cases) {
  test.each(cases)(`${rule}: %s`, (_, games, result, words = "") => {
    const { brief, seen = "", advice = [], ...judgement } = judgeRule(rule, games, 6);
    expect([judgement.result, [brief, seen, ...advice].join(" ")]).toEqual([
      result,
      expect.stringMatching(words),
    ]);
  });
}

itSays("feedback", [
  ["holds on enough turns, one of them with a leading 0", [LOST, EARLY_WIN], "holds"],
  ["needs six turns", [EARLY_WIN], "untested", "too little"],
  ["needs two turns in one game", Array(6).fill(toWin("0234 0A1B")), "untested", "too little"],
  ["needs a leading 0", [LOST], "untested", "leading 0"],
  [
    "is in doubt if a game stops early",
    [LOST, EARLY_WIN, toWin(`${misses(3)} <exit 0>`)],
    "untested",
    "stopped",
  ],
  [
    "is not in doubt if the last guess gets none",
    [LOST, EARLY_WIN, toWin(`${misses(5)} | 2378 Bye <exit 0>`)],
    "holds",
  ],
  ["is not in doubt if the chances are too few", [gameOf(`${misses(4)} <exit 0>`), EARLY_WIN], "holds"],
  [
    "names a refusal beside wrong scoring",
    [MISSCORED, toWin(refusing("0234"))],
    "broken",
    /feedback\. In one game, 0 2 3 4 is four/,
  ],
  ["names no refusal if there was none", [MISSCORED], "broken", /fits this feedback\.$/],
  [
    "blames no 0 that was taken elsewhere",
    [EARLY_WIN, toWin(`2348 0A0B | ${refusing("0234")}`)],
    "broken",
    /gets no feedback that can be read\.$/,
  ],
  [
    "blames no 0 for a guess without one",
    [toWin(`2348 0A0B | ${refusing("2349")}`)],
    "broken",
    /gets no feedback that can be read\.$/,
  ],
  [
    "is broken by what was read, though other replies were not",
    [MISSCORED, toWin("2346 0A0B 0A1B | 2347 0A0B")],
    "broken",
  ],
]);

test("wrong scoring is shown up to the first feedback that no answer fits", () => {
  expect(judgeRule("feedback", [MISSCORED], 6).shown.at(-1).reply).toBe("0A4B");
});

itSays("chances", [
  [
    "are not counted in a game with a refusal",
    [gameOf(`${refusing("2346", misses(6))} <exit 0>`)],
    "untested",
  ],
  ["are too few in two short games", [SHORT, SHORT], "broken"],
  ["are in doubt if any guess may be refused", [SHORT, SHORT, REFUSES_ANY], "untested"],
]);

itSays("win", [
  ["needs to see what follows a win", [toWin("5091 4A0B")], "untested"],
  [
    "is broken by a crash, though a shorter win had none",
    [EARLY_WIN, toWin(`${CLUES} | 5091 <signal>`)],
    "broken",
  ],
]);

itSays("last-chance", [
  ["holds with a loss and two wins", [LOST, EARLY_WIN, LATE_WIN], "holds"],
  ["needs a loss", [EARLY_WIN, LATE_WIN], "untested", "surely lost"],
  ["needs an early win", [LOST, LATE_WIN], "untested", "both"],
  [
    "is in doubt after a crash",
    [LOST, EARLY_WIN, LATE_WIN, toWin("5091 4A0B <signal>")],
    "untested",
    "crash",
  ],
  [
    "goes by the words of every loss",
    [
      gameOf(`${misses(6)} You lose, alas <exit 0>`),
      LOST,
      EARLY_WIN,
      toWin(`${misses(5)} | 5091 4A0B You lose <exit 0>`),
    ],
    "broken",
  ],
  [
    "does not take a loss with another taunt for a win",
    [
      gameOf(`${misses(6)} You lose, alas <exit 0>`),
      EARLY_WIN,
      toWin(`${misses(5)} | 5091 4A0B You lose, ha <exit 0>`),
    ],
    "untested",
    "may read as a loss",
  ],
  [
    "holds for a late win with words of its own, and none of a loss",
    [LOST, EARLY_WIN, toWin(`${misses(5)} | 5091 4A0B Phew <exit 0>`)],
    "holds",
  ],
  [
    "does not take losses with no common word for silent ones",
    [
      gameOf(`${misses(6)} Alas <exit 0>`),
      gameOf(`${misses(6)} Ha <exit 0>`),
      EARLY_WIN,
      toWin(`${misses(5)} | 5091 4A0B Phew <exit 0>`),
    ],
    "untested",
  ],
  [
    "takes no words for ordinary from a possible win",
    [gameOf(`${misses(6)} <exit 0>`), EARLY_WIN, LATE_WIN, toWin(`${misses(4)} | 5091 You win <exit 0>`)],
    "holds",
  ],
]);

const withSecondReply = (reply, second = "1234") => [
  gameOf(`2346 0A0B | ${second} ${reply} | 5678 0A0B 0A1B 1A0B`),
];
itSays("history", [
  ["needs a game of three turns", [EARLY_WIN], "untested"],
  ["needs the earlier feedback", withSecondReply("2346\n1234\n0A1B"), "broken"],
  [
    "may have a line that holds an earlier guess by chance",
    withSecondReply("12346 0A1B\nBefore: 2346\n0A0B"),
    "holds",
  ],
]);

describe("random-answer", () => {
  const sameAnswer = (count, gapMs, plan = {}) =>
    Array.from({ length: count }, (_, index) => toWin(CLUES, { beganMs: index * gapMs, ...plan }));
  itSays("random-answer", [
    ["is broken by one answer in five games", sameAnswer(5, 1000), "broken"],
    ["is not by four", sameAnswer(4, 1000), "untested"],
    ["is not by five within a second", sameAnswer(5, 100), "untested"],
    ["does not count games that were lost on purpose", sameAnswer(5, 1000, { aim: "lose" }), "untested"],
  ]);
});

describe("wrong-input", () => {
  const INPUTS = wrongInputsFor([LOST]);
  const after = (script, reply = "No", { parts } = INPUTS[0]) =>
    toWin(script, {
      aim: "wrong-input",
      wrongInput: parts,
      refusal: `${parts.join("")} ${reply}`,
      earlier: [LOST],
    });
  const FREE = INPUTS.map((input) => after(misses(6), "No", input));
  const COSTLY = after(`${misses(5)} <exit 0>`);

  test("has the number 10 only with separators", () => {
    expect([INPUTS.length, wrongInputsFor([gameOf("", { separator: " " })]).length]).toEqual([5, 6]);
  });

  itSays("wrong-input", [
    ["holds if each is refused for free", [LOST, ...FREE], "holds"],
    ["needs each to be tried", [LOST, ...FREE.slice(1)], "untested", "not tried"],
    [
      "is not tried if the program stopped first",
      [LOST, ...FREE.slice(1), toWin("", { wrongInput: INPUTS[0].parts })],
      "untested",
      "not tried",
    ],
    ["is broken by a shorter game", [LOST, ...FREE, COSTLY], "broken", "costs a chance"],
    ["is not by a lucky win", [LOST, ...FREE, after("5091 4A0B <exit 0>")], "untested"],
    [
      "is not if that game had a refusal",
      [LOST, ...FREE, after(`${refusing("5091", misses(5))} <exit 0>`)],
      "untested",
    ],
    ["is not if any guess may be refused", [LOST, REFUSES_ANY, ...FREE, COSTLY], "untested"],
    ["names a flood", [LOST, after("", "No <flood>")], "broken", "floods"],
    ["names an exit", [LOST, after("", `${TRACE} <exit 1>`)], "broken", "ends the program"],
    ["names a later crash", [LOST, after("2346 0A0B | 2347 <signal>")], "broken", "followed by a crash"],
    ["is scored if the reply has only ordinary words", [LOST, after("", "0A1B")], "broken", "scored"],
    [
      "is scored if the reply has only words of its own game's opening",
      [
        LOST,
        toWin("", {
          wrongInput: INPUTS[0].parts,
          opening: "Hi, Fox",
          refusal: "1123 Fox: 0A1B",
          earlier: [LOST],
        }),
      ],
      "broken",
      "scored",
    ],
    ["is scored if it gets 0A0B", [LOST, after("", "Odd: 0A0B")], "broken", "scored"],
    [
      "is scored if the feedback differs",
      [LOST, after("", "Odd: 0A1B"), after("", "Odd: 0A2B", INPUTS[1])],
      "broken",
      "digit is scored",
    ],
  ]);
});

describe("the verdict", () => {
  test("keeps a broken rule when a later game fails", () => {
    const { verdict, rules } = judgeGames([MISSCORED], { by: "output-limit" }, { chances: 6, skip: [] });
    expect([verdict, rules[0].result]).toEqual(["output-limit", "broken"]);
  });

  test("needs no rule that is skipped", () => {
    const skip = ["feedback", "win", "history"];
    expect(judgeGames([LOST], undefined, { chances: 6, skip }).verdict).toBe("accepted");
  });
});
