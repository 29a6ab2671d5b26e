import { getSystemErrorMap } from "node:util";
import { escapeControls } from "../text/wording.js";

/** The command line asks for something that makes no sense. */
export class UsageError extends Error {}

/** The reader has closed the pipe, which is no fault. */
export class ReaderGone extends Error {}

export function errorCode(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

/** "no such file or directory" rather than "ENOENT: no such file or directory, open 'a'". */
export function reasonFor(error: unknown): string {
  if (!(error instanceof Error)) return escapeControls(String(error));
  if (error instanceof AggregateError) return error.errors.map(reasonFor).join("; ");
  if (error.cause) return `${escapeControls(error.message)}: ${reasonFor(error.cause)}`;
  const systemError = "errno" in error ? getSystemErrorMap().get(Number(error.errno)) : undefined;
  return systemError?.[1] ?? escapeControls(error.message);
}
