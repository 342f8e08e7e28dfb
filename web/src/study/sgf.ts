import { type GameNode, parseTokens, type Token, tokenizeIter } from "@sabaki/sgf";
import * as t from "#messages/study";
import { notAMove, type Point, type Source, squareSize, unreadable } from "./source";

type Stone = [colour: "B" | "W", point: string];

/** The first variation of the first game, which is all that comes before the first closing bracket. */
function mainLine(text: string): GameNode[] {
  const line: Token[] = [];
  const moves = () => String(line.filter(({ value }) => value === "B" || value === "W").length);
  for (const token of tokenizeIter(text.slice(text.search(/\(\s*;/)))) {
    if (token.type === "invalid") throw unreadable(t.sgfBroken({ moves: moves() }));
    if (token.value === ")") {
      const nodes: GameNode[] = [];
      for (let [node] = parseTokens(line); node; [node] = node.children) nodes.push(node);
      return nodes;
    }
    if (token.value !== "(") line.push(token);
  }
  throw unreadable(t.sgfCutOff({ moves: moves() }));
}

/** Stones that were set up, and not played, become moves in turn. */
function stonesOf({ data }: GameNode, played: number): Stone[] {
  const [black, white] = [data.AB ?? [], data.AW ?? []];
  if (data.AE || (played > 0 && black.length + white.length > 0)) {
    throw unreadable(t.sgfEdited({ moves: played }));
  }
  if (![0, 1].includes(black.length - white.length)) {
    throw unreadable(t.sgfSetUp({ black: black.length, white: white.length }));
  }
  const as = (colour: Stone[0], points: string[] = []) =>
    points.map((point): Stone => [colour, point.trim()]);
  const setUp = black.flatMap((point, index) => [
    ...as("B", [point]),
    ...as("W", white.slice(index, index + 1)),
  ]);
  return [...setUp, ...as("B", data.B), ...as("W", data.W)];
}

function pointOf([colour, point]: Stone, index: number): Point {
  const text = `${colour}[${point}]`;
  if (!/^[a-z]{2}$/i.test(point)) throw notAMove(index, text);
  const [column = 0, row = 0] = [...point].map((letter) => Number.parseInt(letter, 36) - 10);
  return { column, row, text };
}

export function sourceOfSgf(text: string): Source {
  const nodes = mainLine(text);
  const { SZ, RU } = nodes[0]?.data ?? {};
  const [width = "15", height] = SZ?.[0]?.split(":") ?? [];
  const size = squareSize(width, height);

  const stones: Stone[] = [];
  for (const node of nodes) for (const stone of stonesOf(node, stones.length)) stones.push(stone);
  const isPass = ([, point]: Stone) => point === "" || (point === "tt" && size < 20);
  const played = stones.slice(0, stones.findLastIndex((stone) => !isPass(stone)) + 1);
  const again = played.findIndex((stone, index) => isPass(stone) || stone[0] === played[index - 1]?.[0]);
  if (again >= 0) throw unreadable(t.outOfTurn({ move: again + 1 }));

  // This page writes the rules in words, and c-gomoku-cli as Gomocup's number.
  const rules = RU?.[0] ?? "";
  const [, winLength] = rules.match(/^(\d+) in a row/) ?? [];
  return {
    size,
    first: played[0]?.[0] === "W" ? "o" : "x",
    points: played.map(pointOf),
    ...(winLength && { winLength: Number(winLength) }),
    ...(/exact|standard|^1$/i.test(rules) && { rule: "exact" }),
  };
}
