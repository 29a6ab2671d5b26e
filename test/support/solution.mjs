// A Minesweeper solution with the habits that its arguments name. With none, it is right.
// `solve` does no I/O, so tests can also run it with no process.
import { readFileSync, realpathSync, writeFileSync } from "node:fs";

class Crash extends RangeError {}

function isMine(has, grid, [y, x], height, width) {
  const rows = has("keeps-old-rows") ? grid : grid.slice(0, height);
  if (has("wraps")) return rows[(y + height) % height][(x + width) % width] === "*";
  if (has("negative-index")) return rows.at(y)?.at(x) === "*";
  if (has("adds-at-negative-index")) return x >= 0 && rows[y % height]?.[x % width] === "*";
  if (has("flat")) return rows.join("")[y * width + x] === "*";
  if (has("flat-negative-index")) return rows.join("").at(y * width + x) === "*";
  if (has("wraps-sideways")) return rows[y]?.[(x + width) % width] === "*";
  if (has("blind")) return false;
  if (has("blind-to-first-row") && y === 0) return false;
  if (has("swapped-bounds") && x >= height) return false;
  if (has("blind-in-one-row") && height === 1) return false;
  return rows[y]?.[x] === "*";
}

function cell(has, grid, [y, x], height, width) {
  if (grid[y][x] === "*") return has("loses-mines") ? 0 : "*";
  let count = 0;
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) {
      if (has("no-diagonals") && down && across) continue;
      if (has("no-up") && down === -1 && !across) continue;
      const isTypo = has("right-for-left") && down === 1 && across === -1;
      if (isMine(has, grid, [y + down, x + (isTypo ? 1 : across)], height, width)) count++;
    }
  }
  if (count === 8 && has("eight-is-seven")) return 7;
  if (y === 99 && x === 99 && has("far-corner")) return 0;
  if (count > 0) return count;
  return has("dots") ? "." : has("spaces") ? " " : has("no-zeros") ? "" : 0;
}

function crashIfBeyondRoom(has, number, rows, width) {
  if (has("crashes-at-100") && width === 100) throw new Crash("\x1b[2Jno column 100");
  if (has("crashes-at-3") && width >= 3) throw new Crash("no column 3");
  if (has("crashes-at-tens") && width % 10 === 0) throw new Crash("a 0 in the dimensions");
  if (has("crashes-at-top") && rows[0].includes("*")) throw new Crash("no row -1");
  if (has("twenty-fields") && number > 20) throw new Crash("no room for a field");
  if (has("thousand-fields") && number > 1000) throw new Crash("no room for a field");
  if (has("few-mines") && rows.join("").split("*").length > 21) throw new Crash("no room for a mine");
}

function headingOf(has, number) {
  const shown = has("always-1") ? 1 : has("from-0") ? number - 1 : number;
  if (has("no-heading")) return "";
  if (has("bare-number")) return `${shown}\n`;
  return `${has("case") ? "Case" : "Field"} ${has("no-hash") ? "" : "#"}${shown}:${has("glued") ? "" : "\n"}`;
}

function rowsOf(has, counts) {
  const lines = counts.map((row) =>
    has("lists") ? JSON.stringify(row) : row.map((each) => each + (has("spaced") ? " " : "")).join(""),
  );
  if (has("run-together")) return `${lines.join("")}\n`;
  return lines
    .map((line) => `${has("debugs") ? "row done\n" : ""}${line}${has("airy") ? "\n\n" : "\n"}`)
    .join("");
}

/** Gives a function that reads the next line, or the next `width` cells. */
function readerOf(has, input, isSlow) {
  let rest = input;
  const take = (length, skipped = 0) => {
    if (rest === "") throw new Crash("no line found");
    const taken = rest.slice(0, length);
    rest = rest.slice(length + skipped);
    return taken;
  };
  return (width) => {
    if (has("reads-characters")) {
      if (width) return take(width);
      return take(/^\s*\d+ \d+/.exec(rest)?.[0].length ?? rest.length).trim();
    }
    if (has("keeps-line-end") && !width)
      return take(/^\s*\d+ \d+/.exec(rest)?.[0].length ?? rest.length).trim();
    if (has("reads-cells") && width) return take(width);
    if (has("reads-cells")) rest = rest.trimStart();
    const line = take(rest.indexOf("\n"), 1);
    // A new Scanner for each line keeps only the first line of what one read brings.
    if (has("reads-ahead") && !isSlow) rest = "";
    return has("wants-crlf") ? line.slice(0, -1) : line;
  };
}

function* printFields(has, read) {
  const grid = [];
  if (has("count-first") && !/^\d+$/.test(read())) throw new Crash("not a number");
  for (let number = 1; ; number++) {
    if (has("asks")) yield "Size?\n";
    const size = read();
    const [height, width] = size.split(" ").map((side) => Number(has("one-digit") ? side[0] : side));
    if (!(height >= 0 && width >= 0) || (height > 0 && width === 0)) throw new Crash("not two numbers");
    if ((height === 0 && !has("terminator")) || (number > 1 && has("first-only"))) return;
    const rows = Array.from({ length: height }, () =>
      read(width).padEnd(has("keeps-line-end") ? width : 0, "."),
    );
    Object.assign(grid, rows);
    crashIfBeyondRoom(has, number, rows, width);
    if (has("skips-second") && number === 2) continue;
    if (has("asks-in-line")) yield "Size: ";
    if (number > 1 ? !has("no-gap") : has("first-gap")) yield has("two-gaps") ? "\n\n" : "\n";
    yield (has("prompts") ? "***\nSize: " : "") + headingOf(has, number);
    if (has("echoes")) yield `${[size, ...rows].join("\n")}\n`;
    const counts = rows.map((row, y) => [...row].map((_, x) => cell(has, grid, [y, x], height, width)));
    yield rowsOf(has, has("extra-row") ? [...counts, counts[0]] : counts);
    if (height === 0) return;
  }
}

const LAST_TOUCHES = {
  "last-gap": (output) => `${output}\n`,
  trailing: (output) => output.replace(/(?<=[\d*])\n/g, " \n"),
  "padded-heading": (output) => output.replaceAll(":", ": "),
  "gap-under-heading": (output) => output.replaceAll(":\n", ":\n\n"),
  "no-newline": (output) => output.slice(0, -1),
  crlf: (output) => output.replaceAll("\n", "\r\n"),
  nul: (output) => output.replace(/(?<=[\d*])\n/g, "\0\n"),
  percent: (output) => output.replace(/(?<=[\d*])\n/g, "%\n"),
  bom: (output) => `\ufeff${output}`,
  colour: (output) => output.replaceAll("*", "\x1b[1;31m*\x1b[0m"),
  "bad-byte": (output) => `${output.trimEnd()}\ufffd\n`,
};

// A typo must not test the right program.
const asked = readFileSync(import.meta.filename, "utf8").matchAll(/(?:has|includes)\("([\w-]+)"\)/g);
const KNOWN = new Set([...Array.from(asked, ([, habit]) => habit), ...Object.keys(LAST_TOUCHES)]);

export function solve(habits, input, { isSlow = false, namesInput = false } = {}) {
  const unknown = habits.find((habit) => !KNOWN.has(habit));
  if (unknown) throw new Error(`there is no habit ${unknown}`);
  const named = new Set(habits);
  const has = (habit) => named.has(habit);
  let stdout = has("echoes-all") ? input : "";
  try {
    if (has("wants-path") && !namesInput) throw new Crash("usage: solution FILE");
    for (const text of printFields(has, readerOf(has, input, isSlow))) stdout += text;
    for (const habit of habits) stdout = LAST_TOUCHES[habit]?.(stdout) ?? stdout;
    if (has("smashes-stack") && /[*.]{13}/.test(input)) throw new Crash("stack smashing detected");
  } catch (error) {
    if (!(error instanceof Crash)) throw error;
    return { stdout, stderr: `${error}\n`, status: 1 };
  }
  return { stdout, stderr: has("logs") ? "solved\n" : "", status: has("void-main") ? 10 : 0 };
}

if (realpathSync(process.argv[1]) === import.meta.filename) {
  const habits = process.argv.slice(2);
  const [source, target] = habits.includes("files") ? ["in.txt", "out.txt"] : [0, 1];
  const { stdout, stderr, status } = solve(habits, readFileSync(source, "utf8"));
  writeFileSync(target, stdout);
  writeFileSync(2, stderr);
  process.exitCode = status;
}
