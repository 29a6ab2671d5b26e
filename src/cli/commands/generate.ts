import {
  edgeCases,
  linesOfField,
  linesOfRandomField,
  type Range,
  TERMINATOR,
} from "../../minesweeper/generate.js";
import { DEFAULT_MAX_SIZE, LARGEST_MAX_SIZE } from "../../minesweeper/rule.js";
import { drawSeed, seeded } from "../../random/seeded.js";
import { PIECE_BYTES } from "../../stream/bytes.js";
import { withCommas } from "../../text/wording.js";
import { type Arguments, type Command, flag, valued } from "../arguments.js";
import { readSeed } from "../options.js";

export const generateCommand: Command = {
  name: "generate",
  summary: "Write random fields",
  synopsis: "[OPTION...]",
  description: "To read a field of more than 100 rows or columns, kata minesweeper needs --max-size.",
  options: {
    fields: valued("Write N random fields (default 10)"),
    rows: valued("Rows in each: a number or a range (default 1-100)"),
    columns: valued("Columns in each, likewise (default 1-100)"),
    density: valued("The share of mines, from 0 to 1 (default 0.2)"),
    seed: valued("Draw the same fields again"),
    "edge-cases": flag("Start with a fixed set of fields that break solutions"),
  },
  examples: [
    "kata minesweeper generate --fields 3 --rows 4 --columns 5-8",
    "kata minesweeper generate --edge-cases --seed 1 > test.in",
  ],

  async run(args, output) {
    args.refuseOperands();
    const fields = args.integer("fields", 0, Number.MAX_SAFE_INTEGER) ?? 10;
    const density = args.decimal("density", 0, 1) ?? 0.2;
    const shape = { rows: readRange(args, "rows"), columns: readRange(args, "columns"), density };
    const seed = readSeed(args) ?? drawSeed();
    if (!args.has("seed")) output.tell(`kata: --seed ${seed} draws these fields again`);

    const random = seeded(seed);
    const { page } = output;
    if (args.has("edge-cases")) page.writeLine(edgeCases().flatMap(linesOfField).join("\n"));
    for (let field = 0; field < fields; field++) {
      for (const line of linesOfRandomField(shape, random)) {
        page.writeLine(line);
        if (page.length >= PIECE_BYTES) await output.flush();
      }
    }
    page.writeLine(TERMINATOR);
  },
};

function readRange(args: Arguments, name: string): Range {
  const expected = `a number or a range such as 1-20, from 1 to ${withCommas(LARGEST_MAX_SIZE)}`;
  const range = args.value(name, expected, (text) => {
    if (!/^\d+(-\d+)?$/.test(text)) return undefined;
    const [least = 0, most = least] = text.split("-").map(Number);
    return least >= 1 && least <= most && most <= LARGEST_MAX_SIZE ? { least, most } : undefined;
  });
  return range ?? { least: 1, most: DEFAULT_MAX_SIZE };
}
