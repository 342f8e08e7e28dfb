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
  type Shape,
  seatOf,
  type Terms,
} from "./model";
import { amount } from "./rewards";

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function playerName(game: Pick<Round, Seat | "botLevel">, seat: Seat): string {
  return isBot(game, seat) ? `${capitalised(game.botLevel)} bot` : game[seat] || "Open seat";
}

export function shapeName({ size, winLength }: Shape): string {
  return size === 3 ? "Tic-tac-toe" : `${winLength} in a row, ${size}×${size}`;
}

export function rulesName(rules: Rules): string {
  const shape = rules.rule === "exact" && rules.size > 3 ? `Exactly ${shapeName(rules)}` : shapeName(rules);
  return rules.opening === "swap2" ? `${shape}, Swap2` : shape;
}

const UNITS = [
  [86_400, "day"],
  [3600, "hour"],
  [60, "minute"],
] as const;

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** An exact length of time, in the largest unit that divides it. */
export function duration(seconds: number): string {
  const [length, unit] = UNITS.find(([length]) => seconds % length === 0) ?? [1, "second"];
  return count(seconds / length, unit);
}

export function clockFace(secondsLeft: number): string {
  const seconds = Math.max(0, secondsLeft);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours >= 1) return `${hours}h ${minutes % 60}m`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

export function clocksName({ clockSeconds, incrementSeconds, moveSeconds }: Clocks): string {
  const total = duration(clockSeconds) + (incrementSeconds ? ` + ${duration(incrementSeconds)}` : " each");
  return [clockSeconds && total, moveSeconds && `${duration(moveSeconds)} a move`].filter(Boolean).join(", ");
}

export function ratingName(terms: Terms): string {
  return isLadderGame(terms) ? "Ladder" : terms.rated ? "Rated" : "Unrated";
}

/** Everything that a player agrees to, a few words each. */
export function termsOf(game: Terms & Pick<Round, Seat | "botLevel">): string[] {
  const opener = (seat: Seat) => (game[seat] ? playerName(game, seat) : "Whoever joins");
  const first = game.first === "toss" ? "Coin toss" : `${opener(game.first)} opens`;
  return [rulesName(game), clocksName(game), first, ratingName(game)];
}

/** 1.5 as "1½". */
export function points(score: number): string {
  return Number.isInteger(score) ? String(score) : `${Math.floor(score) || ""}½`;
}

export function resultHeadline(game: Round, viewer: string | undefined): string {
  const mine = seatOf(game, viewer);
  if (isDeadOffer(game)) return capitalised(game.reason);
  if (!game.winner) return hasResult(game) ? "Draw" : "Aborted";
  if (!mine) return `${playerName(game, game.winner)} won`;
  return game.winner === mine ? "You won" : "You lost";
}

function offerHeadline(game: Game, mine: Seat | undefined): string {
  if (!game.challenger && !mine) return `${game.host}'s open seat`;
  if (!game.challenger) return game.barred ? "Your seat is open again" : "Waiting for an opponent";
  if (mine !== "challenger") return `Waiting for ${game.challenger}`;
  return game.rematchOf ? `Rematch from ${game.host}` : `${game.host} challenges you`;
}

/** The state of a game in a few words, as `viewer` sees it. `knownUntil` is when it was last known to be so. */
export function headline(game: Game, viewer: string | undefined, knownUntil: number): string {
  const mine = seatOf(game, viewer);
  if (game.phase === "over") return resultHeadline(game, viewer);
  if (game.phase === "offered") return offerHeadline(game, mine);
  if (game.phase === "toss" || !game.turn) return "Tossing the coin";
  if (game.phase === "oracle") return "The bot is choosing";
  const name = playerName(game, game.turn);
  const myTurn = game.turn === mine;
  if (isOverdue(game, knownUntil)) return myTurn ? "You are out of time" : `${name} is out of time`;
  if (game.phase === "choosing") return myTurn ? "Choose your side" : `${name} to choose`;
  return myTurn ? "Your turn" : `${name} to move`;
}

export function whyItEnded(game: Round, viewer: string | undefined): string {
  const who = (seat: Seat) => (seat === seatOf(game, viewer) ? "You" : playerName(game, seat));
  const winner = game.winner ?? "host";
  const reasons: Record<string, string> = {
    line: `${who(winner)} made ${game.winLength} in a row.`,
    resigned: `${who(otherSeat(winner))} resigned.`,
    timeout: `${who(otherSeat(winner))} ran out of time.`,
    full: "The board is full, with no line.",
    agreed: "Both players agreed to a draw.",
    aborted: "It was called off before both sides had moved, so it does not count.",
    expired: "Time ran out with no result, so the game does not count.",
    withdrawn: `${who("host")} withdrew the offer.`,
    declined: `${who("challenger")} declined the challenge.`,
  };
  return reasons[game.reason] ?? `The game ended: ${game.reason}.`;
}

export function whatItPaid(game: Round, viewer: string | undefined): string {
  if (!game.winner || isBot(game, game.winner)) return "No reward was paid.";
  const name = game[game.winner];
  const [to, whose] = name === viewer ? ["you", "your"] : [name, `${name}'s`];
  const payouts: Record<string, string> = {
    paid: `${amount(game.reward)} paid to ${to}.`,
    owed: `${amount(game.reward)} credited to ${to}.`,
    playerlimit: `No reward: ${whose} daily limit of rewarded wins was reached.`,
    dailylimit: "No reward: the day's shared limit of rewarded wins was reached.",
    blocked: `No reward: ${whose} account is blocked.`,
  };
  return payouts[game.payout] ?? "No reward was paid.";
}
