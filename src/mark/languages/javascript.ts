import { asPath, type Language } from "./language.js";

export const JAVASCRIPT: Language = {
  ending: /\.[cm]?js$/i,
  waysToRun: (start) => [{ command: ["node", asPath(start)] }],
};
