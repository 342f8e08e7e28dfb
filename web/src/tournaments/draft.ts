import * as t from "#messages/announce";
import { codeOf, typedAsset, unitsOf } from "../game/money";
import { amount, DAY_SECONDS } from "../game/rewards";
import { isAccountName, tidyName } from "../names";
import { titleBytes } from "./costs";
import type { Announcement } from "./model";

export type TypedField = "title" | "starts" | "maxPlayers" | "rounds" | "fee" | "prizes";

/** The form of an announcement, as typed. */
export type Draft = Omit<Announcement, TypedField> & Record<TypedField, string>;
export type Faults = Partial<Record<TypedField, string>>;

export const MOST_PLAYERS = { swiss: 128, roundrobin: 24 };
export const MOST_ROUNDS = 15;
const MOST_TITLE_BYTES = 100;
const MOST_PRIZES = 8;
const FURTHEST_SECONDS = 90 * DAY_SECONDS;
/** The start must still be ahead when the wallet has signed. */
const NEAREST_SECONDS = 60;
const HALF_HOUR = 1800;

const CLUB_EVENING: Omit<Draft, "title" | "starts"> = {
  format: "swiss",
  rounds: "5",
  games: 1,
  maxPlayers: "16",
  admission: "open",
  breakSeconds: 120,
  size: 15,
  winLength: 5,
  rule: "exact",
  opening: "swap2",
  clockSeconds: 600,
  incrementSeconds: 10,
  moveSeconds: 0,
  rated: false,
  fee: "0",
  prizes: "50, 30, 20",
};

export type PresetId = "evening" | "league" | "staked";

const PRESETS: Record<PresetId, Partial<Draft> & { leadSeconds: number }> = {
  evening: { title: t.evening, leadSeconds: DAY_SECONDS },
  league: {
    title: t.league,
    leadSeconds: 3 * DAY_SECONDS,
    format: "roundrobin",
    maxPlayers: "6",
    breakSeconds: 3600,
    clockSeconds: 0,
    incrementSeconds: 0,
    moveSeconds: DAY_SECONDS,
  },
  staked: {
    title: t.staked,
    leadSeconds: 600,
    format: "roundrobin",
    maxPlayers: "2",
    games: 2,
    breakSeconds: 60,
    fee: "10",
    prizes: "100",
  },
};

/** A moment as a `datetime-local` field holds it. */
export function localTime(seconds: number): string {
  const offset = new Date(seconds * 1000).getTimezoneOffset() * 60;
  return new Date((seconds - offset) * 1000).toISOString().slice(0, 16);
}

export function presetDraft(id: PresetId, now: number, maxFee: string): Draft {
  const { leadSeconds, ...terms } = PRESETS[id];
  const step = Math.min(leadSeconds / 2, HALF_HOUR);
  const starts = localTime(Math.ceil((now + leadSeconds) / step) * step);
  const draft = { ...CLUB_EVENING, title: "", starts, ...terms };
  return { ...draft, fee: String(Math.min(Number(draft.fee), Number.parseFloat(maxFee))) };
}

/** The same terms, on the next such weekday and at the same time by the organiser's clock. */
export function draftAgain(past: Announcement, now: number): Draft {
  const starts = new Date(past.starts * 1000);
  do starts.setDate(starts.getDate() + 7);
  while (starts.getTime() / 1000 < now + HALF_HOUR);
  return {
    ...past,
    starts: localTime(starts.getTime() / 1000),
    maxPlayers: String(past.maxPlayers),
    rounds: past.rounds ? String(past.rounds) : CLUB_EVENING.rounds,
    fee: String(Number.parseFloat(past.fee)),
    prizes: past.prizes.join(", "),
  };
}

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

function prizesFault(prizes: number[]): string | undefined {
  if (!isWithin(prizes.length, 1, MOST_PRIZES) || !prizes.every((share) => isWithin(share, 1, 100)))
    return t.prizesUnreadable({ most: MOST_PRIZES });
  if (prizes.some((share, place) => share > (prizes[place - 1] ?? 100))) return t.prizesRise;
  const sum = prizes.reduce((sum, share) => sum + share);
  return sum === 100 ? undefined : t.prizesSum({ sum });
}

/** What a draft would announce, which is sound only if it has no faults. */
export function readDraft(
  draft: Draft,
  now: number,
  maxFee: string,
): { terms: Announcement; faults: Faults } {
  const fee = typedAsset(draft.fee, maxFee);
  const terms: Announcement = {
    ...draft,
    title: draft.title.trim(),
    starts: new Date(draft.starts).getTime() / 1000,
    maxPlayers: Number(draft.maxPlayers),
    rounds: draft.format === "swiss" ? Number(draft.rounds) : 0,
    fee: fee ?? maxFee,
    prizes: (draft.prizes.match(/[^\s,;/%]+/g) ?? []).map(Number),
  };
  const range = (value: number, least: number, most: number) =>
    !isWithin(value, least, most) && t.outOfRange({ least, most });
  const excess = titleBytes(terms.title) - MOST_TITLE_BYTES;
  const found: Record<TypedField, string | false | undefined> = {
    title: terms.title ? excess > 0 && t.titleLong({ excess }) : t.titleMissing,
    starts: !isWithin(terms.starts - now, NEAREST_SECONDS, FURTHEST_SECONDS) && t.startOutOfRange,
    maxPlayers: range(terms.maxPlayers, 2, MOST_PLAYERS[draft.format]),
    rounds: draft.format === "swiss" && range(terms.rounds, 1, MOST_ROUNDS),
    fee: fee
      ? unitsOf(fee) > unitsOf(maxFee) && t.feeHigh({ most: amount(maxFee) })
      : t.notAnAmount({ token: codeOf(maxFee) }),
    prizes: prizesFault(terms.prizes),
  };
  return { terms, faults: Object.fromEntries(Object.entries(found).filter(([, fault]) => fault)) };
}

/** The accounts in a list as people type or paste one, and the first word that cannot be one. */
export function typedNames(typed: string): { names: string[]; unreadable?: string } {
  const words = typed.split(/[\s,;]+/).filter(tidyName);
  return {
    names: [...new Set(words.map(tidyName))],
    unreadable: words.find((word) => !isAccountName(tidyName(word))),
  };
}
