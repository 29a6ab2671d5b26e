/** A function, so that a test can stand in for Windows. */
export function isWindows(): boolean {
  return process.platform === "win32";
}

/** What ends the input of a program that reads a terminal line by line. */
export function endOfInputKey(): string {
  return isWindows() ? "Ctrl-Z and then Enter" : "Ctrl-D";
}
