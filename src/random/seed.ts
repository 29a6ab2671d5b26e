export const MAX_SEED = 2 ** 32 - 1;

export function drawSeed(): number {
  return Number(crypto.getRandomValues(new Uint32Array(1))[0]);
}
