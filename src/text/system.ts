/** A function, so that a test can stand in for Windows. */
export function isWindows(): boolean {
  return process.platform === "win32";
}
