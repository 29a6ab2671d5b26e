export const VERDICTS = {
  accepted: "Accepted",
  "presentation-error": "Presentation error",
  "wrong-answer": "Wrong answer",
  "runtime-error": "Runtime error",
  "time-limit": "Time limit exceeded",
  "output-limit": "Output limit exceeded",
  inconclusive: "Inconclusive",
};

export type Verdict = keyof typeof VERDICTS;

export type RuleResult = "holds" | "broken" | "untested";

/** How a program's run came to its end. */
export type Ending =
  | { by: "exit"; status: number | null; signal: string | null }
  /** `hasExited`: the program itself had, but a child of it held its output open. */
  | { by: "time-limit"; ms: number; hasExited?: boolean }
  | { by: "output-limit" };

export function isCleanExit(ending: Ending): boolean {
  return ending.by === "exit" && ending.status === 0;
}

/** True if the system ended the program. Windows has no signals, and gives a status from 0xC0000000 up instead. */
export function wasKilled(ending: Ending): boolean {
  // `>>> 0` reads a negative status as the 32 bits that it stands for.
  return ending.by === "exit" && (ending.signal !== null || (ending.status ?? 0) >>> 0 >= 0xc0000000);
}

/** The verdict on a program that should not have ended so, or not yet. */
export function verdictOn(ending: Ending): Verdict {
  if (isCleanExit(ending)) return "wrong-answer";
  return ending.by === "exit" ? "runtime-error" : ending.by;
}
