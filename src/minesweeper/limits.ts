/** The most rows or columns: the kata's, and the most that `--max-size` allows. */
export const DEFAULT_MAX_SIZE = 100;
export const LARGEST_MAX_SIZE = 10_000;

/** The most that the dialogue and `check --input` keep in memory. */
export const MAX_HELD_FIELDS = 100_000;
export const MAX_HELD_CELLS = 10_000_000;
