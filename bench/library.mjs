// Uses the built library on stdin, as a user's program would: node library.mjs minesweeperStream < FILE
import { pipeline } from "node:stream/promises";
import { guessEvents, guessStream, minesweeperEvents, minesweeperStream } from "../dist/lib/index.js";

const [, , name] = process.argv;
const start = { guessEvents, guessStream, minesweeperEvents, minesweeperStream }[name];
const options = name.startsWith("guess") ? { answer: "1234", scoreOnly: true } : {};

if (name.endsWith("Stream")) {
  await pipeline(process.stdin, start(options), process.stdout);
} else {
  let count = 0;
  for await (const _ of start(process.stdin, options)) count++;
  console.log(count);
}
