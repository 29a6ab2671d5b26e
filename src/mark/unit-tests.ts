// Knows a unit test by its path alone. Its content would not do, since each library for tests looks different.
import { anyOf } from "../check/patterns.js";

const UNIT_TEST = anyOf([
  /(^|\/)(test|tests|spec|__tests__)\//,
  /(^|\/)test_[^/]*$/,
  /_test\.[^/.]+$/,
  /\.(test|spec)\.[^/]+$/,
  /Test\.java$/,
]);

/** `file` leads from the top of the submission. */
export function isUnitTest(file: string): boolean {
  return UNIT_TEST.test(file);
}
