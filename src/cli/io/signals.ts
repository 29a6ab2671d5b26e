const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** A signal that would end `kata` aborts `work` instead, and takes its course once `work` has cleaned up. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stop = new AbortController();
  const abort = (name: NodeJS.Signals) => stop.abort(name);
  for (const name of SIGNALS) process.on(name, abort);
  try {
    return await work(stop.signal);
  } finally {
    for (const name of SIGNALS) process.off(name, abort);
    if (stop.signal.aborted) process.kill(process.pid, stop.signal.reason);
  }
}
