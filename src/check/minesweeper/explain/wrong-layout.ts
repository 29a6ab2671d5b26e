// The notes on the layout. They name the faults of all runs, and not only those of the run that the report shows.
import { quote } from "../../../text/wording.js";
import type { Examiner } from "../judge/examiner.js";
import { EXTRA_TEXT_ADVICE, LAYOUT_FAULTS, layoutFaultsOf } from "../judge/layout.js";
import { LAYOUT, type Rule } from "../judge/rules.js";
import type { Trial } from "../judge/trial.js";
import { plainCells } from "../read/cells.js";
import { ANY_HEADING } from "../read/pieces.js";
import { advice, finding, type Note, seen } from "./findings/notes.js";

/** `rule` is the first that is broken. */
export function describeLayout(rule: Rule, shown: Trial, { settings, sightings }: Examiner): Note[] {
  const factsOfShown = layoutFaultsOf(shown, settings.isLoose);
  const namesSeen = [...sightings.layoutFaults.keys()].map(({ name }) => name);
  const notes: Note[] = [];
  for (const fault of LAYOUT_FAULTS) {
    const sighting = sightings.layoutFaults.get(fault);
    const isHidden = fault.hiddenBy !== undefined && namesSeen.includes(fault.hiddenBy);
    if (!sighting || isHidden) continue;

    const fact = factsOfShown.get(fault);
    const elsewhere = sighting.input === shown.input ? "In another run" : "On another input";
    notes.push(finding(fault.name));
    notes.push(seen(fact ? `The output ${fact}.` : `${elsewhere}, the output ${sighting.fact}.`));
    if (fault.advice) notes.push(advice(fault.advice));
  }
  // The layout may be wrong in a way that no fault of the list describes.
  if (rule === LAYOUT && notes.length === 0)
    return [finding("layout"), seen("The text around the rows differs.")];
  return notes;
}

/** On a large input, debugging lines alone can pass the output limit, with no endless loop. */
export function describeFlood({ verdict, actual }: Trial, { settings }: Examiner): Note[] {
  if (verdict !== "output-limit") return [];
  const isExtra = (line: string) => line.trim() !== "" && !plainCells(line) && !ANY_HEADING.test(line);
  const extra = actual.split("\n").filter(isExtra);
  const [example] = extra;
  if (!example || extra.join("\n").length < actual.length / 2) return [];
  const ifLoose = "The other text may be debugging lines, which count towards the limit too.";
  return [
    seen(`Most of its output is text besides the headings and the rows, such as ${quote(example.trim())}.`),
    advice(settings.isLoose ? ifLoose : EXTRA_TEXT_ADVICE),
  ];
}
