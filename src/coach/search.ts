// Branch and bound, for the plan that loses the fewest answers. A branch that cannot beat the best plan is dropped.
// Guesses are tried in order of entropy, in ever wider passes, until the budget is spent.
import { CODE_COUNT, type Code, split } from "./codes.js";
import { rankGuesses, widestSpread } from "./ranking.js";

/** The most answers that so many guesses can win: one at once, and then one set for each of 13 other feedbacks. */
const MOST_WINS = [0, 1, 14, 183, 2380];

/** How many of the ranked guesses a pass tries, by the chances left. Each pass is wider than the last. */
const PASSES: Record<number, number>[] = [
  { 3: 1, 4: 1, 5: 1 },
  { 3: 8, 4: 2, 5: 2 },
  { 3: 30, 4: 5, 5: 5 },
  { 3: 150, 4: 20, 5: 20 },
];

/** In look-ups of feedback. Counting work, not time, keeps advice the same on every machine. */
const LIVE_BUDGET = 30_000_000;
/** Ranking costs as much as this many answers more. */
const RANKING_OVERHEAD = 20;

interface Effort {
  budget?: number;
  /** For the guess that is searched for: see `rankGuesses`. */
  kindOf?: ((guess: Code) => string) | undefined;
}

interface Choice {
  guess: Code;
  /** How many of the answers it fails to find in time. */
  lost: number;
}

/** The guess that wins the most of `answers` within the chances left, as far as the budget lets it see. */
export function bestGuess(
  answers: readonly Code[],
  chances: number,
  { budget = LIVE_BUDGET, kindOf }: Effort = {},
): Code {
  const possible = widestSpread(answers, []);
  // On the last chance, and after it, only a possible answer can win.
  if (chances <= 1 || possible.feedbacks === answers.length) return possible.guess;
  // The last chance wins one answer for each feedback.
  if (chances === 2) return widestSpread(answers).guess;

  const search = new Search(budget);
  const ranked = rankGuesses(answers, kindOf);
  // Until the search finds better, the most telling guess is the choice.
  const [mostTelling = possible.guess] = ranked;
  let best: Choice = { guess: mostTelling, lost: answers.length };
  for (const widths of PASSES) best = search.improve(best, answers, chances, widths, ranked);
  return best.guess;
}

function leastLost(answers: readonly Code[], chances: number): number {
  return Math.max(0, answers.length - (MOST_WINS[chances] ?? CODE_COUNT));
}

/** Branch and bound on the number of answers lost. */
class Search {
  private readonly lostWithTwoChances = new Map<string, number>();

  constructor(private budget: number) {}

  /** A choice that loses fewer answers than `best`, or else `best`. */
  improve(
    best: Choice,
    answers: readonly Code[],
    chances: number,
    widths: Record<number, number>,
    ranked: Code[],
  ): Choice {
    let choice = best;
    for (const guess of ranked.slice(0, widths[chances])) {
      if (choice.lost === leastLost(answers, chances)) break;
      const groups = split(answers, guess);
      let lost = groups.reduce((sum, group) => sum + leastLost(group, chances - 1), 0);
      for (const group of groups) {
        if (lost >= choice.lost) break;
        lost -= leastLost(group, chances - 1);
        lost += this.lost(group, chances - 1, widths, choice.lost - lost);
      }
      if (lost < choice.lost) choice = { guess, lost };
    }
    return choice;
  }

  /** How many of `answers` are lost; `limit` if that many or more are, or if the budget is spent. */
  private lost(
    answers: readonly Code[],
    chances: number,
    widths: Record<number, number>,
    limit: number,
  ): number {
    if (answers.length <= chances) return 0;
    if (this.budget <= 0) return limit;
    if (chances === 2) return this.lostWithTwo(answers);
    this.budget -= (answers.length + RANKING_OVERHEAD) * CODE_COUNT;
    return this.improve({ guess: 0, lost: limit }, answers, chances, widths, rankGuesses(answers)).lost;
  }

  /** The last chance wins one answer for each feedback that the guess before it can get. */
  private lostWithTwo(answers: readonly Code[]): number {
    const key = String.fromCharCode(...answers);
    let lost = this.lostWithTwoChances.get(key);
    if (lost === undefined) {
      const { feedbacks, tried } = widestSpread(answers);
      this.budget -= tried * answers.length;
      lost = answers.length - feedbacks;
      this.lostWithTwoChances.set(key, lost);
    }
    return lost;
  }
}
