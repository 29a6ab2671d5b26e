/** The command line asks for something that makes no sense. */
export class UsageError extends Error {}

/** The reader has closed the pipe, which is no fault. */
export class ReaderGone extends Error {}

export function errorCode(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}
