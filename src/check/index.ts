export { runCheck } from "./check.js";
export { printReport, verdictToJson } from "./report.js";
export { CannotStart, Solution } from "./solution.js";
export { judgeOf } from "./verdict.js";
