import { expect, test } from "vitest";
import { problemToJson } from "../../src/stream/view.js";

test.each([
  [2, 2],
  [undefined, null],
])("a problem in JSON has the same keys, and no inner detail, with column %s", (column, expected) => {
  const problem = { type: "problem", severity: "error", line: 3, code: "title" };
  expect(problemToJson({ ...problem, column, text: "inner" }, "why")).toEqual({
    ...problem,
    column: expected,
    message: "why",
  });
});
