export { printChart } from "./chart.js";
export { coachedDialogue } from "./dialogue.js";
export { withHints } from "./hints.js";
export { reviewedBatch, withReview } from "./review.js";
export { playAgainst, playAll } from "./self-play.js";
export { solver } from "./solver.js";
export { solverBatch, solverDialogue } from "./solver-views.js";
