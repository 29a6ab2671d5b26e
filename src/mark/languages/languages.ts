// Which files are starts, and in which language.
import { join } from "node:path";
import type { Submission } from "../submission.js";
import { C, CPP } from "./c.js";
import { JAVA } from "./java.js";
import { JAVASCRIPT } from "./javascript.js";
import type { Language, Way } from "./language.js";
import { PYTHON } from "./python.js";
import { TYPESCRIPT } from "./typescript.js";

const LANGUAGES = [C, CPP, JAVA, PYTHON, JAVASCRIPT, TYPESCRIPT];

export function startsIn({ root, files }: Submission): string[] {
  return files.filter((file) => {
    const language = languageOf(file);
    return language && (language.hasMain?.(join(root, file)) ?? true);
  });
}

export async function waysToRun(start: string, submission: Submission, signal: AbortSignal): Promise<Way[]> {
  const language = languageOf(start);
  if (!language) throw new Error(`${start} is in no known language`);
  return language.waysToRun(start, submission, signal);
}

function languageOf(file: string): Language | undefined {
  return LANGUAGES.find(({ ending }) => ending.test(file));
}
