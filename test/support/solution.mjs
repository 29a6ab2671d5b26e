// A Minesweeper solution with the habits that its arguments name. With none, it is right.
import { existsSync, readFileSync, readSync, writeFileSync, writeSync } from "node:fs";

const has = (habit) => process.argv.includes(habit);
const source = has("files") ? "in.txt" : "/dev/stdin";
const lines = has("reads-ahead") ? [] : readFileSync(source, "utf8").split("\n");
const grid = [];
let output = "";

/** Reading ahead, it keeps only the first line of what one read brings, as a new Scanner for each line does. */
function readLine() {
  if (!has("reads-ahead")) return lines.shift();
  const buffer = Buffer.alloc(8192);
  return buffer.toString("utf8", 0, readSync(0, buffer)).split("\n")[0] || fail("no line found");
}

function fail(why) {
  writeSync(1, output);
  throw new RangeError(why);
}

function isMine(y, x, height, width) {
  const rows = grid.slice(0, has("keeps-old-rows") ? undefined : height);
  if (has("wraps")) return rows[(y + height) % height][(x + width) % width] === "*";
  if (has("negative-index")) return rows.at(y)?.at(x) === "*";
  if (has("adds-at-negative-index")) return x >= 0 && rows[y % height]?.[x % width] === "*";
  if (has("flat")) return rows.join("")[y * width + x] === "*";
  if (has("flat-negative-index")) return rows.join("").at(y * width + x) === "*";
  if (has("wraps-sideways")) return rows[y]?.[(x + width) % width] === "*";
  if (has("blind-to-first-row") && y === 0) return false;
  if (has("swapped-bounds") && x >= height) return false;
  if (has("blind-in-one-row") && height === 1) return false;
  return rows[y]?.[x] === "*";
}

function cell(y, x, height, width) {
  if (grid[y][x] === "*") return "*";
  let count = 0;
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) {
      if (has("no-diagonals") && down && across) continue;
      if (has("no-up") && down === -1 && !across) continue;
      const isTypo = has("right-for-left") && down === 1 && across === -1;
      if (isMine(y + down, x + (isTypo ? 1 : across), height, width)) count++;
    }
  }
  if (count === 8 && has("eight-is-seven")) return 7;
  if (y === 99 && x === 99 && has("far-corner")) return 0;
  if (count > 0) return count;
  return has("dots") ? "." : has("spaces") ? " " : has("no-zeros") ? "" : 0;
}

function crashIfBeyondRoom(number, rows, width) {
  if (has("crashes-at-100") && width === 100) fail("\x1b[2Jno column 100");
  if (has("crashes-at-3") && width >= 3) fail("no column 3");
  if (has("crashes-at-tens") && width % 10 === 0) fail("a 0 in the dimensions");
  if (has("twenty-fields") && number > 20) fail("no room for a field");
  if (has("thousand-fields") && number > 1000) fail("no room for a field");
  if (has("few-mines") && rows.join("").split("*").length > 13) fail("no room for a mine");
}

function headingOf(number) {
  const shown = has("always-1") ? 1 : number;
  if (has("no-heading")) return "";
  return `${has("case") ? "Case" : "Field"} ${has("no-hash") ? "" : "#"}${shown}:${has("glued") ? "" : "\n"}`;
}

if (has("echoes-all")) output += lines.join("\n");
for (let number = 1; ; number++) {
  if (has("asks")) output += "Size?\n";
  const size = readLine();
  const [height, width] = size.split(" ").map((side) => Number(has("one-digit") ? side[0] : side));
  if ((height === 0 && !has("terminator")) || (number > 1 && has("first-only"))) break;
  const rows = Array.from({ length: height }, readLine);
  Object.assign(grid, rows);
  crashIfBeyondRoom(number, rows, width);
  if (has("skips-second") && number === 2) continue;
  if (has("asks-in-line")) output += "Size: ";
  if (number > 1 ? !has("no-gap") : has("first-gap")) output += has("two-gaps") ? "\n\n" : "\n";
  output += (has("prompts") ? "***\nSize: " : "") + headingOf(number);
  if (has("echoes")) output += `${[size, ...rows].join("\n")}\n`;
  const counts = rows.map((row, y) => [...row].map((_, x) => cell(y, x, height, width)));
  if (has("extra-row")) counts.push(counts[0]);
  for (const row of counts) {
    const cells = has("lists")
      ? JSON.stringify(row)
      : row.map((each) => each + (has("spaced") ? " " : "")).join("");
    output += `${has("debugs") ? "row done\n" : ""}${cells}${has("airy") ? "\n\n" : "\n"}`;
  }
  if (height === 0) break;
}

if (has("last-gap")) output += "\n";
if (has("trailing")) output = output.replace(/(?<=[\d*])\n/g, " \n");
if (has("padded-heading")) output = output.replaceAll(":", ": ");
if (has("gap-under-heading")) output = output.replaceAll(":\n", ":\n\n");
if (has("no-newline")) output = output.slice(0, -1);
if (has("crlf")) output = output.replaceAll("\n", "\r\n");
if (has("fails-once") && !existsSync("failed")) {
  writeFileSync("failed", "");
  output = output.replaceAll("0", ".");
}
if (has("wrong-on-one-dot") && output.startsWith("Field #1:\n0\n")) output = output.replace("0", "1");
if (has("logs")) writeSync(2, "solved\n");
writeFileSync(has("files") ? "out.txt" : "/dev/stdout", output);
if (has("smashes-stack") && grid[0].length > 12) throw new Error("stack smashing detected");
if (has("void-main")) process.exitCode = 10;
