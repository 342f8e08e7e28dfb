import * as v from "valibot";
import { type Pairing, type Round, SEATS, seatOf } from "../game/model";
import { pairingOf, SEAT_CODES } from "../game/rows";
import { ACCOUNT, impossibility, ROUND_FIELDS, whole } from "../replay/schema";

export interface PastGame extends Round {
  /** Chain seconds. */
  endedAt: number;
  /** The host's gain and the challenger's loss. Only a log has them. */
  ratingChange?: number;
  ladderChange?: number;
  pairing?: Pairing;
}

const change = v.optional(whole(-32_768, 32_767));

const PAST_GAME = v.object({
  ...ROUND_FIELDS,
  id: v.pipe(ROUND_FIELDS.id, v.nonEmpty()),
  host: ACCOUNT,
  endedAt: whole(0, 2 ** 32 - 1),
  ratingChange: change,
  ladderChange: change,
  pairing: v.optional(
    v.object({ tournament: v.string(), pairer: ACCOUNT, forfeit: v.optional(v.picklist(SEATS)) }),
  ),
});

/** Undefined unless `value` is a round that could have been played. */
export function pastGameFrom(value: unknown): PastGame | undefined {
  const parsed = v.safeParse(PAST_GAME, value);
  return parsed.success && !impossibility(parsed.output) ? parsed.output : undefined;
}

/** The sound ones of a list that the browser has kept. */
export function pastGamesIn(json: string = "[]"): PastGame[] {
  try {
    const stored: unknown[] = JSON.parse(json);
    return stored.flatMap((entry) => pastGameFrom(entry) ?? []);
  } catch {
    return [];
  }
}

/** `log` is the data of a `loggame` action, as far as the history service is to be believed. */
export function pastGameFromLog(log: Record<string, unknown>, endedAt: number): PastGame | undefined {
  const players = { host: log.host as string, challenger: log.challenger as string };
  return pastGameFrom({
    ...players,
    id: typeof log.game_id === "number" ? String(log.game_id) : log.game_id,
    round: log.round,
    isMatch: log.is_match,
    botLevel: log.bot_level,
    size: log.size,
    winLength: log.win_length,
    rule: log.rule,
    opening: log.opening,
    first: log.first,
    rated: log.rated,
    clockSeconds: log.clock_seconds,
    incrementSeconds: log.increment_seconds,
    moveSeconds: log.move_seconds,
    opener: SEAT_CODES.find((_, code) => code === log.opener),
    starter: SEAT_CODES.find((_, code) => code === log.starter),
    choices: [log.first_choice, log.second_choice].filter((choice) => choice !== ""),
    moves: log.moves,
    winner: log.outcome === "win" ? seatOf(players, log.winner as string) : undefined,
    reason: log.reason,
    reward: log.reward,
    payout: log.payout,
    endedAt,
    ratingChange: log.rating_change,
    ladderChange: log.ladder_change,
    pairing: pairingOf({ ...log, ...players }),
  } satisfies Record<keyof PastGame, unknown>);
}

export function keyOf({ id, round }: Round): string {
  return `${id}.${round}`;
}

/** Each round once, newest first. Of two copies, the one from the earlier list is kept. */
export function merged(...lists: (readonly PastGame[])[]): PastGame[] {
  const games = new Map<string, PastGame>();
  for (const game of lists.flat()) if (!games.has(keyOf(game))) games.set(keyOf(game), game);
  return [...games.values()].sort((a, b) => b.endedAt - a.endedAt);
}
