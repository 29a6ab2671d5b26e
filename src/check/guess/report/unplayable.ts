// What the report says of a program that could not be played at all.
import type { Unplayable } from "../play/forms.js";

const ASKS_FIRST = "In three fresh processes, the first guess got no feedback and a later one did.";
const OPENING =
  "It may ask something first. Answer that with --opening LINE, once for each line that it needs before the game.";

export const UNPLAYABLE: Record<Unplayable["reason"], { summary: string; seen: string[]; advice: string[] }> =
  {
    stopped: { summary: "It stopped before any guess was typed.", seen: [], advice: [] },
    "asks-first": { summary: "Only later guesses got feedback.", seen: [ASKS_FIRST], advice: [OPENING] },
    "starts-in-silence": {
      summary: "It printed nothing in time, and only later guesses got feedback.",
      seen: [ASKS_FIRST],
      advice: ["It may only be slow to start: --timeout SECONDS allows more.", OPENING],
    },
    "no-feedback": {
      summary: "No guess got feedback.",
      seen: [
        "A guess was tried in the forms 1234, 1 2 3 4 and 1,2,3,4, each in a fresh process, and no reply in time held " +
          "feedback such as 1A2B.",
      ],
      advice: ["It may start with a menu or a question. Answer that with --opening LINE."],
    },
  };
