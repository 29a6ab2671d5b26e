export { coachedDialogue, withHints } from "./hints.js";
export { REVIEW_HEADING, reviewedBatch, withReview } from "./review.js";
export { playAll, printChart, printGame } from "./self-play.js";
export { solver } from "./solver.js";
export { solverBatch, solverDialogue } from "./solver-views.js";
