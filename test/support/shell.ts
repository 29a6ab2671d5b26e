import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";

export const ROOT = join(import.meta.dirname, "../..");

// Loading extra certificates would triple the time that each Node process takes to start.
delete process.env.NODE_EXTRA_CA_CERTS;

const { NO_COLOR: _, FORCE_COLOR: __, ...inherited } = process.env;
const env = {
  ...inherited,
  TERM: "xterm",
  PATH: join(import.meta.dirname, "bin") + delimiter + inherited.PATH,
};

/** Terminal tests need the `script` of util-linux. */
export const hasTerminal = spawnSync("script", ["-qefc", "true", "/dev/null"]).status === 0;

export const hasFifos = spawnSync("mkfifo").error === undefined;

/** A folder that lasts for one test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "kata-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(join(folder, dirname(name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** Like `folderWith`, and makes that folder the current directory. */
export function enterFolderWith(files = {}) {
  enter(folderWith(files));
}

/** For one test. */
export function enter(folder) {
  const before = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
}

/** For one test. */
export function setEnv(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** For one test, `process.platform` names another system. That shows which way the code goes, and no more. */
export function standInFor(platform) {
  const real = Object.getOwnPropertyDescriptor(process, "platform");
  Object.defineProperty(process, "platform", { value: platform });
  onTestFinished(() => void Object.defineProperty(process, "platform", real));
}

/** Runs a command line with the built `kata` on its PATH. A pipeline fails if any part of it does. */
export function sh(command, { input = "", files = {}, cwd = folderWith(files) } = {}) {
  const options = { cwd, env, input, timeout: 100_000, maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync("bash", ["--norc", "-o", "pipefail", "-c", command], options);
  return { status, stdout: stdout.toString(), stderr: stderr.toString() };
}

export function jsonLines(text) {
  return text
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

/** Starts a command whose input stays open: on two pipes, or on a pseudo-terminal. */
export function talk(command, { terminal = false, files = {}, cwd = folderWith(files) } = {}) {
  const line = `exec env ${command}`;
  const child = terminal
    ? spawn("script", ["-qefc", line, "/dev/null"], { cwd, env: { ...env, SHELL: "/bin/sh" } })
    : spawn("sh", ["-c", line], { cwd, env });
  onTestFinished(() => void child.kill("SIGKILL"));

  let raw = "";
  let read = 0;
  let isOver = false;
  let wake = () => {};
  const onText = (text) => {
    raw += text;
    wake();
  };
  child.stdout.setEncoding("utf8").on("data", onText);
  child.stderr.setEncoding("utf8").on("data", onText);
  const ended = new Promise((resolve) =>
    child.on("close", (status, signal) => {
      isOver = true;
      wake();
      resolve(status ?? signal);
    }),
  );
  const plain = () => raw.replace(/\p{Cc}\[\d+m|\r/gu, "");

  return {
    ended,
    raw: () => raw,
    send: (text) => void child.stdin.write(text),
    /** Waits until `wanted`, a string or a pattern, follows what was heard before, and returns it. */
    async hear(wanted) {
      for (;;) {
        const unread = plain().slice(read);
        const found = typeof wanted === "string" ? wanted : wanted.exec(unread)?.[0];
        if (found !== undefined && unread.includes(found)) {
          read += unread.indexOf(found) + found.length;
          return found;
        }
        if (isOver) throw new Error(`expected ${wanted}, heard ${JSON.stringify(unread)}`);
        await new Promise((resolve) => {
          wake = resolve;
        });
      }
    },
  };
}
