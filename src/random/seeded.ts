import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

export const MAX_SEED = 2 ** 32 - 1;

/** The global `crypto` is loaded on first use. Importing `randomInt` would slow every start. */
export function drawSeed(): number {
  return crypto.getRandomValues(Buffer.alloc(4)).readUInt32LE();
}

export interface Random {
  /** From `least` to `most`, both included. */
  integer(least: number, most: number): number;
  /** From 0 up to, but never, 1. */
  fraction(): number;
}

/** Mersenne Twister, because the first draws of the xorshift family follow the seed. */
export function seeded(seed: number): Random {
  const generator = mersenne(seed);
  return {
    integer: (least, most) => uniformInt(generator, least, most),
    fraction: () => uniformFloat32(generator),
  };
}
