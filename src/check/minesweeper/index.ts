export { CannotStart, Solution } from "../program.js";
export { runCheck } from "./check.js";
export { printReport, verdictToJson } from "./report.js";
export { judgeOf } from "./verdict.js";
