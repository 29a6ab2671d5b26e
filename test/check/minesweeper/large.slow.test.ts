// The check with fields of their full size.
import { expect, test } from "vitest";
import { verdictOf } from "../../support/check.js";

test.each([
  ["crashes-at-100", "a side of 99", "a side of 100"],
  ["far-corner", "a side of 99", "a side of 100"],
  ["thousand-fields", "1,000 fields", "1,001 fields"],
])("the habit %s is caught, and its limit found", async (habit, passing, failing) => {
  const { findings, message } = await verdictOf(habit, { maxSize: 100 });
  expect(findings).toEqual(["size-limit"]);
  expect(message).toContain(`passes with ${passing}, and fails with ${failing}.`);
  expect(message).not.toContain("one digit");
});
