import * as t from "#messages/game";
import { duration, number } from "../i18n/format";
import { hostOfVisitor, PRACTICE_PLAYER, SECOND_PLAYER } from "../names";
import {
  type Clocks,
  type Game,
  hasResult,
  isBot,
  isDeadOffer,
  isLadderGame,
  isOverdue,
  otherSeat,
  type Round,
  type Rules,
  type Seat,
  seatOf,
  type Terms,
  victorOf,
} from "./model";
import { amount } from "./rewards";

export function levelName(level: string): string {
  return t.level({ level });
}

/** A name from the chain, as it is shown. */
export function shownName(name: string): string {
  const host = hostOfVisitor(name);
  return host ? t.visitor({ host }) : name;
}

export function playerName(game: Pick<Round, Seat | "botLevel">, seat: Seat): string {
  if (isBot(game, seat)) return t.bot({ level: game.botLevel });
  if (game.challenger === SECOND_PLAYER) return t.numberedPlayer({ number: seat === "host" ? 1 : 2 });
  return game[seat] === PRACTICE_PLAYER ? t.practicePlayer : shownName(game[seat]) || t.openSeat;
}

export function rulesName({ size, winLength, rule, opening }: Rules): string {
  const rules = size === 3 ? t.ticTacToe : t.shape({ exact: rule === "exact", length: winLength, size });
  return opening === "swap2" ? t.withSwap2({ rules }) : rules;
}

export function clockFace(secondsLeft: number): string {
  const seconds = Math.max(0, secondsLeft);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const part = (value: number, unit: string) => number(value, { style: "unit", unit, unitDisplay: "narrow" });
  if (hours >= 24) return `${part(Math.floor(hours / 24), "day")} ${part(hours % 24, "hour")}`;
  if (hours >= 1) return `${part(hours, "hour")} ${part(minutes % 60, "minute")}`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

export function clocksName({ clockSeconds, incrementSeconds, moveSeconds }: Clocks): string {
  const total = duration(clockSeconds);
  const inAll = incrementSeconds
    ? t.clockWithIncrement({ total, increment: duration(incrementSeconds) })
    : t.clockEach({ total });
  const perMove = t.clockPerMove({ limit: duration(moveSeconds) });
  return [clockSeconds && inAll, moveSeconds && perMove].filter(Boolean).join(", ");
}

export function ratingName(terms: Terms): string {
  return isLadderGame(terms) ? t.ladder : terms.rated ? t.rated : t.unrated;
}

/** Everything that a player agrees to, a few words each. */
export function termsOf(game: Terms & Pick<Round, Seat | "botLevel">): string[] {
  const opener = (seat: Seat) => (game[seat] ? t.opens({ name: playerName(game, seat) }) : t.joinerOpens);
  const first = game.first === "toss" ? t.coinToss : opener(game.first);
  return [rulesName(game), clocksName(game), first, ratingName(game)];
}

/** 1.5 as "1½". */
export function points(score: number): string {
  return Number.isInteger(score) ? String(score) : `${Math.floor(score) || ""}½`;
}

/** A replay's link does not say that a round was forfeited in a tournament. */
type Ended = Round & Pick<Game, "pairing">;

export function resultHeadline(game: Ended, viewer: string | undefined): string {
  const mine = seatOf(game, viewer);
  if (isDeadOffer(game)) return game.reason === "declined" ? t.declined : t.withdrawn;
  const winner = victorOf(game);
  if (!winner) return hasResult(game) ? t.draw : t.aborted;
  if (!mine) return t.playerWon({ name: playerName(game, winner) });
  return winner === mine ? t.youWon : t.youLost;
}

/** Who a sentence is about. */
function subject(game: Round, seat: Seat, viewer: string | undefined): { mine: boolean; name: string } {
  return { mine: seat === seatOf(game, viewer), name: playerName(game, seat) };
}

function offerHeadline(game: Game, mine: Seat | undefined): string {
  if (!game.challenger && !mine) return t.hostsSeat(game);
  if (!game.challenger) return game.barred ? t.seatOpenAgain : t.waitingForOpponent;
  if (mine === "host" && hostOfVisitor(game.challenger)) return t.waitingForFriend;
  if (mine !== "challenger") return t.waitingFor({ name: playerName(game, "challenger") });
  return game.rematchOf ? t.rematchFrom(game) : t.challengesYou(game);
}

/** The state of a game in a few words, as `viewer` sees it. `knownUntil` is when it was last known to be so. */
export function headline(game: Game, viewer: string | undefined, knownUntil: number): string {
  const mine = seatOf(game, viewer);
  if (game.phase === "over") return resultHeadline(game, viewer);
  if (game.phase === "offered") return offerHeadline(game, mine);
  if (game.phase === "toss" || !game.turn) return t.tossing;
  if (game.phase === "oracle") return t.botChoosing;
  const mover = subject(game, game.turn, viewer);
  if (isOverdue(game, knownUntil)) return t.outOfTime(mover);
  return game.phase === "choosing" ? t.toChoose(mover) : t.toMove(mover);
}

export function whyItEnded(game: Ended, viewer: string | undefined): string {
  const who = (seat: Seat) => subject(game, seat, viewer);
  if (game.pairing?.forfeit) {
    return t.endedByForfeit({ ...who(game.pairing.forfeit), wasLate: game.reason === "expired" });
  }
  const winner = game.winner ?? "host";
  const reasons: Record<string, string> = {
    line: t.endedByLine({ ...who(winner), length: game.winLength }),
    resigned: t.endedByResigning(who(otherSeat(winner))),
    timeout: t.endedOnTime(who(otherSeat(winner))),
    full: t.endedFull,
    agreed: t.endedAgreed,
    aborted: t.endedAborted,
    expired: t.endedExpired,
    withdrawn: t.endedWithdrawn(who("host")),
    declined: t.endedDeclined(who("challenger")),
  };
  return reasons[game.reason] ?? t.endedOtherwise(game);
}

export function whatItPaid(game: Round, viewer: string | undefined): string {
  if (!game.winner || isBot(game, game.winner)) return t.noReward;
  const winner = { ...subject(game, game.winner, viewer), amount: amount(game.reward) };
  const payouts: Record<string, string> = {
    paid: t.rewardPaid(winner),
    owed: t.rewardOwed(winner),
    playerlimit: t.rewardOverPlayerLimit(winner),
    dailylimit: t.rewardOverDailyLimit,
    blocked: t.rewardBlocked(winner),
  };
  return payouts[game.payout] ?? t.noReward;
}
