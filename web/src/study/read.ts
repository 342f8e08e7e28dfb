import * as t from "#messages/study";
import { loaded } from "../problems";
import { checked, notAMove, type Point, type Source, squareSize, unreadable } from "./source";
import type { GameRecord } from "./study";

const MOST_BYTES = 1_000_000;

/** `h8i9`, or the same with spaces, punctuation or the moves' numbers between. Row 1 is at the bottom. */
function pointsOfString(text: string, size: number): Point[] {
  const bare = text.normalize("NFKC").replace(/(?<![a-z\d])\d+\s*[.):]/gi, " ");
  const words = bare.match(/[a-z]\d{1,2}(?!\d)|[^\s\p{P}\p{Cf}|>→]+/giu) ?? [];
  return words.map((word, index) => {
    if (!/^[a-z]\d{1,2}$/i.test(word)) throw notAMove(index, word);
    return {
      column: Number.parseInt(word.charAt(0), 36) - 10,
      row: size - Number(word.slice(1)),
      text: word,
    };
  });
}

/** Piskvork's header, a line of `x,y,milliseconds` from 1 at the top left for each move, then the players. */
function sourceOfPsq(text: string): Source {
  const [header = "", ...lines] = text.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
  const [, width, height] = header.match(/(\d+)\s*x\s*(\d+)/i) ?? [];
  if (!width) throw unreadable(t.noSize);
  const read = (line: string) => line.match(/^(-?\d+)\s*,\s*(-?\d+)\s*(,\s*-?\d*)?$/);
  // A damaged move must not pass for the first of the lines that follow the moves.
  const count =
    lines.findLastIndex((line) => /^-?\d+\s*[,;\t]\s*-?\d/.test(line) || /^\d+,(\W|$)/.test(line)) + 1;
  const points = lines.slice(0, count).map((line, index) => {
    const [, x, y] = read(line) ?? [];
    if (!x) throw notAMove(index, line);
    return { column: Number(x) - 1, row: Number(y) - 1, text: `${x},${y}` };
  });
  // Gomocup ends a file with the result and the league, whose name tells the rule.
  const isExact = lines.slice(count).some((line) => /^\d,\s*standard/i.test(line));
  return { size: squareSize(width, height), points, ...(isExact && { rule: "exact" }) };
}

/** What follows `#/board/`. */
export function recordFromCode(code: string): GameRecord {
  const text = new URLSearchParams(`code=${code.replace(/\?.*/, "")}`).get("code") ?? "";
  const [rules = "", width = "15", length, rule, o] =
    text.match(/^(\d+)\.(\d+)\.(freestyle|exact)(\.o)?-/) ?? [];
  const size = squareSize(width);
  const stated = rules && { winLength: Number(length), rule: rule as GameRecord["rule"] };
  return checked({
    ...stated,
    size,
    first: o ? "o" : "x",
    points: pointsOfString(text.slice(rules.length), size),
  });
}

/** A string of moves on a board of `size`, or the text of a .psq or SGF file. */
export async function recordFromText(pasted: string, size: number): Promise<GameRecord> {
  if (pasted.length > MOST_BYTES) throw unreadable(t.tooLarge);
  const text = pasted.trim();
  const record = checked(
    /\(\s*;/.test(text)
      ? (await loaded(import("./sgf"))).sourceOfSgf(text)
      : /^piskvorky/i.test(text)
        ? sourceOfPsq(text)
        : { size, points: pointsOfString(text, size) },
  );
  if (record.moves.length === 0) throw unreadable(t.noMoves);
  return record;
}

/** A mark at the start of the file overrules `encoding`, and one that is not known means UTF-8. */
function textOf(file: Blob, encoding?: string): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file, encoding);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(unreadable(t.notOpened));
  });
}

export async function recordFromFile(file: Blob, size: number): Promise<GameRecord> {
  if (file.size > MOST_BYTES) throw unreadable(t.tooLarge);
  const text = await textOf(file);
  if (text.includes("\0")) throw unreadable(t.notText);
  // An SGF file names its encoding, though often wrongly. It matters only if a comment has bytes of `]` or `\`.
  const [, encoding] = text.match(/CA\[(.+?)\]/) ?? [];
  return recordFromText(text, size).catch(async (problem) => {
    if (!encoding) throw problem;
    return recordFromText(await textOf(file, encoding), size);
  });
}
