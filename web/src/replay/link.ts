import * as v from "valibot";
import * as t from "#messages/replay";
import { positionOf } from "../game/geometry";
import type { Choice, Round, Seat } from "../game/model";
import { PRACTICE_PLAYER, SECOND_PLAYER } from "../names";
import { Problem } from "../problems";
import { starterAfter } from "./order";
import { impossibility, ROUND_FIELDS } from "./schema";

// The format is in docs/replays.md. Links outlive the page that made them: a change needs a new version.

const VERSION = "1";
/** Stands for an empty field. No name or word holds a zero. */
const NONE = "0";
const FIELD_COUNT = 14;
const LETTER_A = 97;

/** SGF's form of a cell: its column, then its row, each as a letter from the top left. */
export function cellLetters(size: number, cell: number): string {
  const { row, column } = positionOf(size, cell);
  return String.fromCharCode(LETTER_A + column, LETTER_A + row);
}

function cellOf(size: number, letters: string): number {
  const [column = -1, row = -1] = [...letters].map((letter) => letter.charCodeAt(0) - LETTER_A);
  const onBoard = [column, row].every((index) => index >= 0 && index < size);
  return onBoard ? row * size + column : size * size;
}

/** 32-bit FNV-1a. It shows up a link that was cut or mistyped, and proves nothing about who made it. */
export function checksum(text: string): string {
  const hash = [...text].reduce(
    (sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193),
    0x811c9dc5,
  );
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export function codeOf(round: Round): string {
  const fields = [
    VERSION,
    round.id && `${round.id}.${round.round}`,
    round.id && round.host,
    round.id && round.challenger,
    round.botLevel,
    [round.size, round.winLength, round.rule, round.opening].join("."),
    [round.clockSeconds, round.incrementSeconds, round.moveSeconds].join("."),
    [round.isMatch ? "match" : "game", round.rated ? "rated" : "unrated", round.first].join("."),
    round.opener,
    round.choices.join("."),
    round.winner,
    round.reason,
    round.moves.map((cell) => cellLetters(round.size, cell)).join(""),
  ];
  const text = fields.map((field) => field || NONE).join("-");
  return `${text}-${checksum(text)}`;
}

function damaged(cause: string): Problem {
  return new Problem(t.damaged, `${cause} ${t.askAgain}`);
}

/** Drops what mail and chat add: tracking, wrapped lines, and the punctuation of the sentence around the link. */
function tidy(code: string): string {
  return code
    .replace(/[?&].*/, "")
    .replace(/%[0-9a-f]{2}|\s/gi, "")
    .replace(/[^0-9a-z]+$/i, "")
    .toLowerCase();
}

function unchecked(fields: string[]): Record<keyof Round, unknown> {
  const [, game = "", host, challenger, botLevel, rules = "", clocks = "", terms = "", ...play] = fields;
  const [opener, chosen, winner, reason, letters = ""] = play;
  const [id, round = "1"] = game.split(".");
  const [size, winLength, rule, opening] = rules.split(".");
  const [clockSeconds, incrementSeconds, moveSeconds] = clocks.split(".").map(Number);
  const [kind, rated, first] = terms.split(".");
  const choices = chosen ? chosen.split(".") : [];
  return {
    id,
    round: Number(round),
    isMatch: { match: true, game: false }[kind ?? ""],
    host: id ? host : PRACTICE_PLAYER,
    challenger: id || botLevel ? challenger : SECOND_PLAYER,
    botLevel,
    size: Number(size),
    winLength: Number(winLength),
    rule,
    opening,
    first,
    rated: { rated: true, unrated: false }[rated ?? ""],
    clockSeconds,
    incrementSeconds,
    moveSeconds,
    opener: opener || undefined,
    starter: opener ? starterAfter(opener as Seat, choices as Choice[]) : undefined,
    choices,
    moves: (letters.match(/..?/g) ?? []).map((pair) => cellOf(Number(size), pair)),
    winner: winner || undefined,
    reason,
    reward: "",
    payout: "",
  };
}

/** Throws a `Problem` that says what is wrong with the link. */
export function roundFromCode(code: string): Round {
  const fields = tidy(code).split("-");
  const [version = ""] = fields;
  if (/^\d{1,3}$/.test(version) && Number(version) > Number(VERSION)) {
    throw new Problem(t.newerLink, t.newerLinkAdvice);
  }
  if (version !== VERSION) throw damaged(t.wrongStart);
  if (fields.length < FIELD_COUNT) throw damaged(t.endMissing);
  const sum = fields.pop();
  if (sum !== checksum(fields.join("-"))) throw damaged(t.changed);

  const parsed = v.safeParse(
    v.object(ROUND_FIELDS),
    unchecked(fields.map((field) => (field === NONE ? "" : field))),
  );
  if (!parsed.success) throw damaged(t.wrongField({ field: String(parsed.issues[0].path?.[0].key) }));
  const cause = impossibility(parsed.output);
  if (cause) throw damaged(cause);
  return parsed.output;
}
