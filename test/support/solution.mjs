// A Minesweeper solution with the habits that its arguments name. With none, it is right.
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const has = (habit) => process.argv.includes(habit);
const words = readFileSync("/dev/stdin", "utf8").split(/\s+/);
const grid = [];
const blocks = [];

function isMine(y, x, height, width) {
  if (has("wraps")) return grid[(y + height) % height][(x + width) % width] === "*";
  if (has("negative-index")) return grid.slice(0, height).at(y)?.at(x) === "*";
  return (y < height || has("keeps-old-rows")) && grid[y]?.[x] === "*";
}

function cell(y, x, height, width) {
  if (grid[y][x] === "*") return "*";
  let count = 0;
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) {
      if (!(has("no-diagonals") && down && across) && isMine(y + down, x + across, height, width)) count++;
    }
  }
  if (count === 8 && has("eight-is-seven")) return 7;
  if (count > 0) return count;
  return has("dots") ? "." : has("spaces") ? " " : has("no-zeros") ? "" : 0;
}

for (let height = Number(words.shift()); height > 0; height = Number(words.shift())) {
  const width = Number(words.shift());
  if (width === 100 && has("crashes-at-100")) throw new RangeError("\x1b[2Jno column 100");
  for (let y = 0; y < height; y++) grid[y] = words.shift();
  const rows = grid
    .slice(0, height)
    .map((row, y) => [...row].map((_, x) => cell(y, x, height, width)).join(""));
  if (has("extra-row")) rows.push(rows[0]);
  const heading = `Field ${has("no-hash") ? "" : "#"}${has("always-1") ? 1 : blocks.length + 1}:`;
  blocks.push(
    `${has("prompts") ? "***\nSize: " : ""}${[heading, ...rows].join(has("trailing") ? " \n" : "\n")}\n`,
  );
}

let output = blocks.join(has("no-gap") ? "" : "\n") + (has("last-gap") ? "\n" : "");
if (has("crlf")) output = output.replaceAll("\n", "\r\n");
if (has("fails-once") && !existsSync("failed")) {
  writeFileSync("failed", "");
  output = output.replaceAll("0", ".");
}
writeFileSync("/dev/stdout", output);
