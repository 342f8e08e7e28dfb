import { secondsOf } from "../chain/node";
import type { Tables } from "../generated/tictactoe";
import { type Choice, type Game, type Phase, type Seat, seatOf } from "./model";

type Row = Tables["games"];

/** How the contract numbers the seats; 0 is nobody. */
export const SEAT_CODES: readonly (Seat | undefined)[] = [undefined, "host", "challenger"];

function phaseOf(row: Row, gameAccount: string): Phase {
  if (row.winner !== "none") return "over";
  if (row.challenger === "" || row.stage === "offered") return "offered";
  if (row.turn === "none") return "toss";
  if (row.turn === gameAccount) return "oracle";
  return row.stage === "choosing" ? "choosing" : "playing";
}

function idOrNone(id: Row["rematch_id"]): string | undefined {
  return Number(id) ? String(id) : undefined;
}

/** The rows of `create` and `newgame` end before a match's fields, and get the terms that they are played by. */
export function gameFromRow(row: Row, gameAccount: string): Game {
  const phase = phaseOf(row, gameAccount);
  const starter = SEAT_CODES[row.starter];
  return {
    id: String(row.id),
    round: row.round,
    isMatch: Boolean(row.stage),
    host: row.host,
    challenger: row.challenger,
    botLevel: row.bot_level,
    wasOpenSeat: row.open_seat,
    barred: row.barred ?? "",

    size: row.size,
    winLength: row.win_length,
    rule: row.rule === "exact" ? "exact" : "freestyle",
    opening: row.opening === "swap2" ? "swap2" : "free",
    first: row.first === "host" || row.first === "challenger" ? row.first : "toss",
    rated: row.rated ?? row.bot_level === "",
    clockSeconds: row.clock_seconds ?? 0,
    incrementSeconds: row.increment_seconds ?? 0,
    moveSeconds: row.move_seconds,

    phase,
    starter,
    opener: SEAT_CODES[row.opener ?? row.starter],
    choices: [row.first_choice, row.second_choice].filter(Boolean) as Choice[],
    moves: row.moves.slice(0, row.move_count),
    turn: phase === "over" || phase === "offered" ? undefined : seatOf(row, row.turn),
    drawOffer: SEAT_CODES[row.draw_offer],
    since: secondsOf(row.since),
    deadline: secondsOf(row.deadline) || undefined,
    totals: { host: (row.host_ms ?? 0) / 1000, challenger: (row.challenger_ms ?? 0) / 1000 },
    runningSince: Number(row.running_since_ms ?? 0) / 1000 || undefined,

    winner: seatOf(row, row.winner),
    reason: row.reason,
    reward: row.reward,
    payout: row.payout,
    score: { host: (row.host_score ?? 0) / 2, challenger: (row.challenger_score ?? 0) / 2 },
    rematchId: idOrNone(row.rematch_id),
    rematchOf: idOrNone(row.rematch_of),
    pairing: pairingOf(row),
  };
}

/** A row and a `loggame` name these alike. */
export function pairingOf(
  fields: Pick<Tables["games"], "host" | "challenger" | "tag" | "pairer" | "forfeit">,
): Game["pairing"] {
  const { tag, pairer, forfeit } = fields;
  return pairer ? { tournament: String(tag), pairer, forfeit: seatOf(fields, forfeit) } : undefined;
}
