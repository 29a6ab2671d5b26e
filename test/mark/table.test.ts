// Every cell stays what it is in a spreadsheet.
import { expect, test } from "vitest";
import { tableOf } from "../../src/mark/table.js";

function cellOf(student) {
  const table = tableOf([{ student, verdict: "rejected", rules: [], notes: [] }]);
  return table.split("\r\n")[1].split(',"rejected"')[0];
}

const FORMULAS = ["=1+1", "@x", "-a", "＝1"];
const NUMBERS = ["007", "1e5", "1234567890123456", "TRUE"];
const DATES = ["3-4", "mar12", "SEPT2", "12jan", "1 May 2020", "march-5", "dec.1", "5 pm"];

test.each([...FORMULAS, ...NUMBERS, ...DATES])("a ' keeps a spreadsheet from changing %s", (name) => {
  expect(cellOf(name)).toBe(`"'${name}"`);
});

test.each(["ann", "may", "maria12", "jan.py", "student1", "3rd", "sam1", "空 的"])(
  "%s needs no '",
  (name) => {
    expect(cellOf(name)).toBe(`"${name}"`);
  },
);

test("a student number stays a number", () => {
  expect(cellOf("1234567")).toBe("1234567");
});
