import * as t from "#messages/tournament";
import { amount, isZero } from "../game/rewards";
import { clocksName, points, ratingName, rulesName } from "../game/wording";
import { dateTime, duration, list, number } from "../i18n/format";
import { lengthSeconds, roughly } from "./costs";
import {
  type Announcement,
  type Entry,
  firstTurnSeconds,
  presentSet,
  roundsOf,
  type SetNumber,
  type Sheet,
  scoreOf,
  type Tournament,
  windowSeconds,
} from "./model";

export function formatName({ format }: Pick<Announcement, "format">): string {
  return format === "swiss" ? t.swiss : t.roundRobin;
}

/** In the reader's time zone, which is named since players compare notes. */
export function startName(seconds: number): string {
  const day = { weekday: "short", day: "numeric", month: "short" } as const;
  return dateTime(seconds, { ...day, hour: "numeric", minute: "2-digit", timeZoneName: "short" });
}

export function setName(tournament: Tournament, { round, game }: SetNumber): string {
  return tournament.games > 1
    ? t.roundAndGame({ round, game })
    : t.roundOf({ round, rounds: roundsOf(tournament) });
}

export function placeName({ entrants }: Tournament, { rank }: Entry): string {
  return t.place({ rank, entrants });
}

/** What a tournament is doing, in a few words. */
export function stateName(tournament: Tournament): string {
  const { status, starts } = tournament;
  if (status === "open") return startName(starts);
  if (status === "running") return setName(tournament, presentSet(tournament));
  return status === "finished" ? t.finished : t.cancelled;
}

export function outcome({ tournament, entries }: Sheet): string {
  if (tournament.status === "cancelled") return t.whyCancelled(tournament);
  const played = entries.filter((entry) => entry.played);
  const best = Math.min(...played.map(({ rank }) => rank));
  const winners = played.filter(({ rank }) => rank === best).map(({ player }) => player);
  const won = t.wonBy({ names: list(winners), isShared: winners.length > 1 });
  return tournament.reason === "complete" ? won : `${won} ${t.whyCutShort(tournament)}`;
}

/** The terms in plain sentences. */
export function termsInWords(terms: Announcement & { totalRounds?: number; pot?: string }): string[] {
  const { format, games, maxPlayers, admission, rated, fee, pot } = terms;
  const hasNoPrize = isZero(fee) && pot !== undefined && isZero(pot);
  const field = { players: maxPlayers, rounds: roundsOf(terms), lastEntry: Math.ceil(terms.rounds / 2) };
  const shares = list(terms.prizes.map((share) => number(share / 100, { style: "percent" })));
  const rating = ratingName({ ...terms, first: "host" });
  return [
    format === "swiss" ? t.swissTerms(field) : t.roundRobinTerms(field),
    t.gameTerms({ games, rules: rulesName(terms), clocks: clocksName(terms), rating }),
    t.timeTerms({ pause: duration(terms.breakSeconds), length: duration(roughly(lengthSeconds(terms))) }),
    [
      admission === "invited" && t.forInvited,
      (rated || admission === "members") && t.forMembers,
      isZero(fee) ? t.freeTerms : t.feeTerms({ fee: amount(fee) }),
      !hasNoPrize && t.prizeTerms({ shares, isWhole: terms.prizes.length === 1 }),
    ]
      .filter(Boolean)
      .join(" "),
    t.forfeitTerms({ firstTurn: duration(firstTurnSeconds(terms)) }),
    t.windowTerms({ window: duration(windowSeconds(terms)) }),
  ];
}

export interface ScoreColumn {
  name: string;
  score(entry: Entry): number;
  show(score: number): string;
}

/** The points, then the tie-breaks in the order that they apply. */
export function scoreColumns({ format, games }: Tournament): ScoreColumn[] {
  const column = (
    name: string,
    field: "points" | "game_points" | "tiebreak1" | "tiebreak2",
  ): ScoreColumn => ({
    name,
    score: (entry) => scoreOf(entry[field]),
    show: field.startsWith("tiebreak") ? number : points,
  });
  return [
    column(t.points, "points"),
    ...(games > 1 ? [column(t.gamePoints, "game_points")] : []),
    column(format === "swiss" ? t.medianBuchholz : t.direct, "tiebreak1"),
    column(format === "swiss" ? t.buchholz : t.sonnebornBerger, "tiebreak2"),
  ];
}
