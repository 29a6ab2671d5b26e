// One token is changed in a right solution. The report must name the rule, and say what leads to the slip.
import { expect, test } from "vitest";
import { verdictOf } from "../../support/check.js";

const RIGHT = String.raw`
  let at = 0, number = 1;
  const blocks = [];
  for (;;) {
    const [h, w] = lines[at++].split(" ").map(Number);
    if (h === 0) return blocks.join("\n");
    const cells = lines.slice(at, at + h).join("");
    at += h;
    let text = "Field #" + number++ + ":\n";
    for (let y = 0; y < h; y++) {
      for (let x = 0; x < w; x++) {
        let n = 0;
        for (let i = Math.max(y - 1, 0); i <= Math.min(y + 1, h - 1); i++)
          for (let j = Math.max(x - 1, 0); j <= Math.min(x + 1, w - 1); j++)
            if (cells[i * w + j] === "*") n += 1;
        text += cells[y * w + x] === "*" ? "*" : n;
      }
      text += "\n";
    }
    blocks.push(text);
  }`;

function withSlips(...slips) {
  const solve = new Function(
    "lines",
    slips.reduce((source, [right, wrong]) => source.replace(right, wrong), RIGHT),
  );
  return ({ input }) => {
    try {
      return { stdout: solve(input.split("\n")) };
    } catch (error) {
      return { stderr: error.message, status: 1 };
    }
  };
}

const SLIPS = [
  ["x < w", "x < w - 1", "no-mines", /Row 1 has too few cells: 2 in place of 3/],
  ["x < w", "x <= w", "no-mines", /too many cells: 4 in place of 3/],
  ["y = 0", "y = 1", "no-mines", /too few rows of cells: 2 in place of 3/],
  ["y < h", "y <= h", "no-mines", /too many rows of cells: 4 in place of 3/],
  ["n = 0", "n = 1", "no-mines", /too high: 1 in place of 0/],
  ["n = 0", 'n = "."', "no-mines", /"\." is printed in place of the count 0/],
  ['x] === "*"', 'x] !== "*"', "no-mines", /A mine is printed in row 1, column 1/],
  ['text += "\\n"', 'text += " "', "no-mines", /"000 000 000 " is not taken for a row/],
  ['? "*"', '? "."', "one-mine", /mine in row 1, column 1 is lost/],
  ["y * w + x", "y * w + x + 1", "one-mine", /is lost[\s\S]*A mine is printed/],
  ["n += 1", "n -= 1", "one-mine", /"-" is no cell/],
  ["n += 1", "n += 3", "one-mine", /too high in these directions/],
  [
    "i <= M",
    "i < M",
    "one-mine",
    /too low in these directions from the mine: above left, above, above right/,
  ],
  ["x + 1", "x + 2", "one-mine", /column 1 is too high: 1 in place of 0/],
  ["n += 1", "n = 1", "counts", /too low: 1 in place of 2\. There is 1 more cell/],
  ["y - 1, 0", "y - 1, 1", "edges", /too low[\s\S]*fails with a mine on the top edge/],
  ["x - 1, 0", "x - 1, 1", "edges", /fails with a mine on the left edge/],
  ["h - 1", "h - 2", "edges", /fails with a mine on the bottom edge/],
  ["w - 1", "w - 2", "edges", /fails with a mine on the right edge/],
  ["w - 1", "w - 0", "edges", /too high[\s\S]*fails with a mine on the left edge/],
  ["i * w", "i * h", "shapes", /sides differ/],
  ["at += h", "at += w", "shapes", /sides differ/],
  ["number++", "number", "layout", /stray from 1, 2, 3/],
  ['blocks.join("\\n")', 'blocks.join("")', "layout", /lacks the empty line/],
];

test("the solution without a slip is accepted", async () => {
  expect((await verdictOf(withSlips())).verdict).toBe("accepted");
});

test.each(SLIPS)("`%s` as `%s` breaks %s", async (right, wrong, rule, sentence) => {
  const { broken, message } = await verdictOf(withSlips([right, wrong]));
  expect(broken[0]).toBe(rule);
  expect(message).toMatch(sentence);
});

test.each([
  [0, 15],
  [2, 20],
  [8, 14],
  [14, 19],
  [15, 21],
  [18, 22],
  [20, 23],
])("of the slips %i and %i together, the report leads to the first", async (first, second) => {
  const [, , rule, sentence] = SLIPS[first];
  const { broken, message } = await verdictOf(withSlips(SLIPS[first], SLIPS[second]));
  expect(broken[0]).toBe(rule);
  expect(message).toMatch(sentence);
});

const OFFSETS = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((right) => [down, right]))
  .filter(([down, right]) => down || right);
/** The square [-1, 0] is on the top edge, and [1, 1] in the bottom right corner. Each has only the neighbours that lie inside. */
const FORGOTTEN = OFFSETS.flatMap((square) =>
  OFFSETS.filter((direction) => direction.every((step, axis) => Math.abs(step + square[axis]) < 2)).map(
    (direction) => [square, direction],
  ),
);

test("the edges and the corners have 32 neighbours to forget", () => expect(FORGOTTEN).toHaveLength(32));

test.each(FORGOTTEN)(
  "the case for the square %j that forgets the neighbour %j breaks edges",
  async (square, direction) => {
    const place = "[y === 0 ? -1 : +(y === h - 1), x === 0 ? -1 : +(x === w - 1), i - y, j - x]";
    const slip = ['=== "*") n', `=== "*" && ${place}.join() !== "${square},${direction}") n`];
    const { broken, findings, seen } = await verdictOf(withSlips(slip));
    expect([broken, findings]).toEqual([["edges"], []]);
    expect(seen).toContainEqual(expect.stringMatching(/^The count is too low/));
    expect(seen).toContainEqual(expect.stringMatching(/it fails with a (mine|field) .*\. It passes with a/));
  },
);

/** The case for one square counts the mines in these directions. Any other square is counted rightly. */
const withCase = (square, count) => [
  "text += cells",
  `if ([y === 0 ? -1 : +(y === h - 1), x === 0 ? -1 : +(x === w - 1)].join() === "${square}") {
    const at = ([down, right]) => y + down >= 0 && y + down < h && x + right >= 0 && x + right < w && cells[(y + down) * w + x + right] === "*";
    n = ${JSON.stringify(OFFSETS)}.filter(at).length + (${count});
  }
  text += cells`,
];
/** Each square, with every two different directions that it has. */
const PAIRS = FORGOTTEN.flatMap(([square, one]) =>
  FORGOTTEN.filter(([other, two]) => other === square && two !== one).map(([, two]) => [square, one, two]),
);

test.each([
  ["looks at one neighbour in place of another", (one, two) => `at([${two}]) - at([${one}])`],
  ["has `else if` between two neighbours", (one, two) => `-(at([${one}]) && at([${two}]))`],
  ["counts a neighbour twice", (one) => `+at([${one}])`],
])("the case for any edge or corner that %s breaks edges", async (_, count) => {
  expect(PAIRS).toHaveLength(4 * 5 * 4 + 4 * 3 * 2);
  for (const [square, one, two] of PAIRS) {
    const { broken, advice } = await verdictOf(withSlips(withCase(square, count(one, two))));
    expect(broken, `${[square, one, two].join(" ")}`).toEqual(["edges"]);
    expect(advice.join()).toContain("count one twice, or look at the wrong one");
  }
});

const NO_HEADING = ['"Field #" + number++ + ":\\n"', "PROMPT"];
const prompting = (prompt, ...slips) => withSlips(NO_HEADING, ["PROMPT", JSON.stringify(prompt)], ...slips);

test.each(["Size: ", "Rows and columns? ", "> ", "Enter the size ", "Size: Row 1: Row 2:", "大小："])(
  "a row that follows the prompt %j is counted, and only the layout is broken",
  async (prompt) => {
    const { broken, findings, seen } = await verdictOf(prompting(prompt));
    expect([broken, findings]).toEqual([["layout"], expect.arrayContaining(["heading"])]);
    expect(seen.join()).not.toMatch(/too few|on one line|blanks/);
  },
);

test("a row that follows a prompt is counted also if its length is wrong", async () => {
  const { seen } = await verdictOf(prompting("Size: ", ["x < w", "x < w - 1"]));
  expect(seen).toContain("Row 1 has too few cells: 2 in place of 3.");
});

test("a number after words makes up for no missing row", async () => {
  const { seen } = await verdictOf(prompting("Mines: 0\n", ["y = 0", "y = 1"]));
  expect(seen).toContain("It prints too few rows of cells: 2 in place of 3.");
});

test("after right rows and a status of 1, a call of exit is named before C's void main", async () => {
  const { advice } = await verdictOf((task) => ({ ...withSlips()(task), status: 1 }));
  expect(advice).toEqual([expect.stringContaining("call exit"), expect.stringContaining("void main")]);
});
