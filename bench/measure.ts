import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

const KATA = resolve("dist/kata.cjs");
const BENCH = resolve("bench");

// Loading extra certificates would be counted as Node's own start.
const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
const env = { ...inherited, KATA, BENCH };

export const kata = 'node "$KATA"';
/** Also prints its peak memory in kB, as the last line on stderr. */
export const watchedKata = 'node --require "$BENCH/peak-memory.cjs" "$KATA"';

/** Runs one of the benchmark's own command lines, which must end with `status`. */
export function sh(command: string, status = 0): { stdout: string; stderr: string } {
  const result = spawnSync("sh", ["-c", command], { env, encoding: "utf8" });
  if (result.status !== status) throw new Error(`${command} gave exit ${result.status}: ${result.stderr}`);
  return result;
}

export function seconds(command: string, status = 0): number {
  const started = performance.now();
  sh(`exec ${command} > /dev/null`, status);
  return (performance.now() - started) / 1000;
}

export function median(rounds: number, measure: () => number): number {
  const figures = Array.from({ length: rounds }, measure).sort((a, b) => a - b);
  const middle = figures[Math.floor(rounds / 2)];
  if (middle === undefined) throw new RangeError("a median needs one round or more");
  return middle;
}

/** The two take turns, so that a busy moment of the machine slows both. */
export function ratio(command: string, baseline: string, rounds = 9): string {
  return `${median(rounds, () => seconds(command) / seconds(baseline)).toFixed(2)}×`;
}

export function requireSameOutput(command: string, baseline: string): void {
  if (sh(`${command} | cksum`).stdout === sh(`${baseline} | cksum`).stdout) return;
  throw new Error(`${command} and ${baseline} print different results`);
}

export function peakMemory(pipeline: string): string {
  const kilobytes = /\d+$/.exec(sh(pipeline).stderr.trimEnd())?.[0];
  if (kilobytes === undefined) throw new Error(`${pipeline} did not print its peak memory`);
  return `${Math.round(Number(kilobytes) / 1024)} MB`;
}
