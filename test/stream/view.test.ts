import { expect, test } from "vitest";
import { eventToJson, problemToJson } from "../../src/stream/view.js";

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

test("an event that only the dialogue shows has no JSON", () => {
  const view = { toJson: (event) => (event.type === "shown" ? event : undefined) };
  expect([{ type: "shown" }, { type: "hidden" }].flatMap((event) => eventToJson(event, view))).toEqual([
    { type: "shown" },
  ]);
});
