// What all the runs so far have shown, be they of the climb, of shrinking or of an experiment.
import { isCleanExit } from "../../verdict.js";
import { type LayoutFault, layoutFaultsOf, type Sighting } from "./layout.js";
import { endedNormally, isFromSanitizer, solves, type Trial } from "./trial.js";

export class Sightings {
  /** The first run with wrong rows, or past a limit. */
  wrongRows: Trial | undefined;
  /** The first run with right rows and a status other than 0. */
  badExit: Trial | undefined;
  /** The first of the runs with right rows whose layout is worst. */
  badLayout: Trial | undefined;
  /** True if a run had a wrong layout but also crashed. The crash may have spoilt the layout. */
  isLayoutInDoubt = false;
  /** Each fault, with how it first showed. */
  readonly layoutFaults = new Map<LayoutFault, Sighting>();
  /** The first stderr of a run with right rows. A sanitizer's report takes the place of any other text. */
  stderr = "";
  /** A line that is decoration after one field is no row after another, even if that one has just its width. */
  readonly decorations = new Set<string>();
  /** The length of the first input that was solved. */
  firstSolvedLength: number | undefined;

  constructor(private readonly isLoose: boolean) {}

  add(trial: Trial): void {
    for (const [fault, fact] of layoutFaultsOf(trial, this.isLoose)) {
      if (!this.layoutFaults.has(fault)) this.layoutFaults.set(fault, { fact, input: trial.input });
    }
    if (solves(trial)) this.addSolved(trial);
    else this.wrongRows ??= trial;
  }

  private addSolved(trial: Trial): void {
    const { stderr, ending, textVerdict } = trial;
    if (this.stderr.trim() === "" || (isFromSanitizer(stderr) && !isFromSanitizer(this.stderr)))
      this.stderr = stderr;
    if (!isCleanExit(ending)) this.badExit ??= trial;
    this.firstSolvedLength ??= trial.input.length;
    for (const line of trial.decorations) this.decorations.add(line);
    if (textVerdict === "accepted") return;
    const isWorse = textVerdict === "wrong-answer" && this.badLayout?.textVerdict !== "wrong-answer";
    if (!endedNormally(trial)) this.isLayoutInDoubt = true;
    else if (!this.badLayout || isWorse) this.badLayout = trial;
  }
}
