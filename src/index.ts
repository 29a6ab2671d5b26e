/// <reference types="node" preserve="true" />

// Everything exported here is a promise for good.
export type { Feedback } from "./guess/score.js";
export { type GuessEvent, type GuessStreamOptions, guessStream, score } from "./library/guess.js";
export {
  annotate,
  type MinesweeperEvent,
  type MinesweeperStreamOptions,
  minesweeperStream,
} from "./library/minesweeper.js";
