const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Calls `cleanUp` when `work` ends, or before a signal ends the process. */
export async function withCleanUp<T>(work: () => Promise<T>, cleanUp: () => void): Promise<T> {
  function finish(signal?: NodeJS.Signals): void {
    cleanUp();
    for (const name of SIGNALS) process.off(name, finish);
    if (signal) process.kill(process.pid, signal);
  }
  for (const name of SIGNALS) process.on(name, finish);
  try {
    return await work();
  } finally {
    finish();
  }
}
