import { expect, test } from "vitest";
import { checkIn } from "../../../src/check/guess/check.js";

/** A right game with the answer 5091. It takes the first four characters of a line, whatever they are. */
const world = {
  nowMs: () => 0,
  pause: async () => {},
  atTerminal(talk) {
    let turns = 0;
    const exchange = async (typed) => {
      if (typed === null) return { typed, reply: "", pausesMs: [] };
      const digits = [...typed.slice(0, 4)];
      const a = digits.filter((digit, place) => "5091"[place] === digit).length;
      const b = digits.filter((digit) => "5091".includes(digit)).length - a;
      const ending = ++turns === 6 || a === 4 ? { by: "exit", status: 0, signal: null } : undefined;
      return { typed, reply: `${a}A${b}B`, pausesMs: [1], ending };
    };
    return talk({ exchange });
  },
};

test.each([157, 247, 520])(
  "a form is kept though luck gives its first game one feedback throughout (seed %i)",
  async (seed) => {
    const skip = ["history", "wrong-input", "random-answer"];
    const check = { seed, chances: 6, skip, opening: [], timeoutMs: 5000, onProgress() {} };
    const { games } = await checkIn(check, world);
    expect(new Set(games[0].moves.map(({ reply }) => reply)).size).toBe(1);
    expect(new Set(games.map(({ separator }) => separator))).toEqual(new Set([""]));
  },
);
