const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Calls `handler` in place of being ended by a signal, until the function that it returns is called. */
export function onEndingSignal(handler: (signal: NodeJS.Signals) => void): () => void {
  for (const name of SIGNALS) process.on(name, handler);
  return () => {
    for (const name of SIGNALS) process.off(name, handler);
  };
}

/** A signal that would end `kata` aborts `work` instead, and takes its course once `work` has cleaned up. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stop = new AbortController();
  const stopWatching = onEndingSignal((name) => stop.abort(name));
  try {
    return await work(stop.signal);
  } finally {
    stopWatching();
    if (stop.signal.aborted) process.kill(process.pid, stop.signal.reason);
  }
}
