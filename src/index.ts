/// <reference types="node" preserve="true" />

// Everything exported here is a promise for good.
export type { Suggestion } from "./coach/advice.js";
export type { Feedback, Turn } from "./guess/rule.js";
export { suggest } from "./library/coach.js";
export {
  type GuessEvent,
  type GuessStreamOptions,
  guessEvents,
  guessStream,
  score,
} from "./library/guess.js";
export {
  annotate,
  type MinesweeperEvent,
  type MinesweeperStreamOptions,
  minesweeperEvents,
  minesweeperStream,
} from "./library/minesweeper.js";
