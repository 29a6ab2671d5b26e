export interface Event {
  type: string;
}

/** For speed, a machine that knows the length of its next line may take that line as bytes. It then needs no string. */
export interface Shortcut {
  /** The length that the next line should have. */
  readonly lengthDue: number;
  /**
   * Gets the `bytes` from `start` to `end`, and returns true if it takes them as a line. They may also be several short
   * lines, so bytes that hold an LF or a CR must be refused. What is refused is then fed as text.
   */
  takeBytes(bytes: DataView, start: number, end: number): boolean;
}

/** A game: lines in, events out. It knows nothing of streams, terminals or wording. */
export interface Machine extends Partial<Shortcut> {
  feed(text: string, line: number): void;
  /** The input ended, on `line`, before the machine was done. */
  end(line: number): void;
  /** Once true, the machine is neither fed nor ended. */
  readonly done: boolean;
  /** True if a line after the end may be input that would be lost. Without this, nothing there is of value. */
  readonly wouldBeLost?: ((text: string) => boolean) | undefined;
}

export type Emit<E> = (event: E) => void;

/** Starts a machine for one source. */
export type Start<E> = (emit: Emit<E>) => Machine;

/** What is played on a source. */
export interface Game<E> {
  start: Start<E>;
  /** Makes every problem an error that ends the source, and allows no mark before or line after the game. */
  strict?: boolean | undefined;
  /** For input that is of no use unless it is whole. */
  errorsAreFatal?: boolean | undefined;
  /** For a machine that may think for a while: each line's events are shown before the next line is fed. */
  isSlow?: boolean | undefined;
}

/** `machine`, with all its lines going to `feed` instead. */
export function intercept(machine: Machine, feed: Machine["feed"]): Machine {
  return {
    feed,
    end: (line) => machine.end(line),
    wouldBeLost: machine.wouldBeLost,
    get done() {
      return machine.done;
    },
  };
}
