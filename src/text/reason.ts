import { getSystemErrorMap } from "node:util";
import { escapeControls } from "./wording.js";

/** "no such file or directory" rather than "ENOENT: no such file or directory, open 'a'". */
export function reasonFor(error: unknown): string {
  if (!(error instanceof Error)) return escapeControls(String(error));
  if (error instanceof AggregateError) return error.errors.map(reasonFor).join("; ");
  if (error.cause) return `${escapeControls(error.message)}: ${reasonFor(error.cause)}`;
  const systemError = "errno" in error ? getSystemErrorMap().get(Number(error.errno)) : undefined;
  return systemError?.[1] ?? escapeControls(error.message);
}
