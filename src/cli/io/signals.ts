export const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Calls `handler` in place of being ended by these signals, until the function that it returns is called. */
export function onSignals(
  names: readonly NodeJS.Signals[],
  handler: (signal: NodeJS.Signals) => void,
): () => void {
  for (const name of names) process.on(name, handler);
  return () => {
    for (const name of names) process.off(name, handler);
  };
}

/** A signal that would end `kata` aborts `work` instead, and takes its course once `work` has cleaned up. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stop = new AbortController();
  const stopWatching = onSignals(ENDING_SIGNALS, (name) => stop.abort(name));
  try {
    return await work(stop.signal);
  } finally {
    stopWatching();
    if (stop.signal.aborted) process.kill(process.pid, stop.signal.reason);
  }
}
