// Read this first: the one path that pipes, files, the keyboard and the library all take.
import type { Transform } from "node:stream";
import { DecodeStream } from "encoding-sniffer";
import { cutIntoPieces, FirstBytes } from "./bytes.js";
import { oneByOne, splitIntoLines } from "./lines.js";
import type { Event, Game } from "./machine.js";
import { Play } from "./play.js";

/**
 * Fresh stages for one source: bytes go into the first, and the game's events come out of the last. The single lines are
 * cut only in the last stage, by `forEachLine`. To pass each through a stream would cost more than the game itself.
 */
export function stagesOf<E extends Event>(game: Game<E>): [Transform, ...Transform[]] {
  const firstBytes = new FirstBytes();
  return [
    cutIntoPieces(), // bytes, 64 KiB at a time
    firstBytes, // the same bytes, with any byte-order mark noted
    new DecodeStream({ defaultEncoding: "utf-8", maxBytes: 2 }), // text
    splitIntoLines(), // whole lines, many at a time: split2 cuts each piece after its last line end
    ...(game.isSlow ? [oneByOne()] : []), // the same lines, singly, for a game that thinks
    new Play(game, firstBytes), // events, from the game's state machine, which is fed one line at a time
  ];
}
