/** A function, so that a test can stand in for Windows. */
export function isWindows(): boolean {
  return process.platform === "win32";
}

/** What stops a program that reads a terminal line by line. On Windows, Node reads on past Ctrl-D and Ctrl-Z. */
export function endOfInputKey(): string {
  return isWindows() ? "Ctrl-C" : "Ctrl-D";
}
