// Finds the classes in Java code that has no comments and no strings.

export const MAIN = /\bvoid\s+main\s*\(/;

/** The classes that stand inside no other. */
export function topClassesIn(code: string): string[] {
  return classesIn(withoutBlocks(code));
}

/** Undefined also for a file with a bare `void main()`: that file is itself the class, and all others are inside it. */
export function publicClassIn(code: string): string | undefined {
  const outline = withoutBlocks(code);
  if (MAIN.test(outline)) return undefined;
  return classesIn(/\bpublic\b[^;]*/.exec(outline)?.[0] ?? "")[0];
}

/**
 * The classes that the file may be meant to run. `own` is the one that it is named after. If none of them plays, the
 * first one's report is shown, so those with a `main` of their own come before those that could only inherit one.
 */
export function classesToRun(code: string, own: string): string[] {
  const withMain = Array.from(code.matchAll(new RegExp(MAIN, "g")), ({ index }) => {
    // The first brace that is still open at a `main` is that of the outermost class around it.
    const [head = "", ...inside] = withoutBlocks(code.slice(0, index)).split("{");
    return inside.length > 0 ? (classesIn(head).at(-1) ?? own) : own;
  });
  return [...new Set([...withMain.filter((name) => name === own), ...withMain, ...topClassesIn(code)])];
}

function classesIn(code: string): string[] {
  return code.match(/(?<=\b(class|interface|enum|record)\s+)[\p{L}\w$]+/gu) ?? [];
}

/** Puts a ";" in place of each closed pair of braces: "class A { int x; } class B {" gives "class A ; class B {". */
function withoutBlocks(code: string): string {
  const rest = code.replace(/\{[^{}]*\}/g, ";");
  return rest === code ? code : withoutBlocks(rest);
}
