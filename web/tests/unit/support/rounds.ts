import type { Round } from "../../../src/game/model";

export function cells(size: number, names: string): number[] {
  return names.split(" ").map((name) => (size - Number(name.slice(1))) * size + name.charCodeAt(0) - 65);
}

/** Ann opens; Ben adds two stones; Ann takes O; Ben, as X, makes five along row 8. */
export const TOURNAMENT_GAME: Round = {
  id: "4294967301",
  round: 1,
  isMatch: true,
  host: "ann.wam",
  challenger: "ben",
  botLevel: "",
  size: 15,
  winLength: 5,
  rule: "exact",
  opening: "swap2",
  first: "host",
  rated: true,
  clockSeconds: 600,
  incrementSeconds: 10,
  moveSeconds: 0,
  opener: "host",
  starter: "challenger",
  choices: ["add", "o"],
  moves: cells(15, "H8 A15 I8 O15 J8 A1 K8 C14 L8"),
  winner: "challenger",
  reason: "line",
  reward: "",
  payout: "",
};

/** A `loggame` as Hyperion gives it: the host wins at tic-tac-toe along the top. */
export function logAction(sequence: number, changes: object = {}, act: object = {}) {
  const data = {
    game_id: String(2 ** 32 + sequence),
    round: 1,
    host: "alice",
    challenger: "ben",
    is_match: true,
    size: 3,
    win_length: 3,
    rule: "freestyle",
    opening: "free",
    first: "host",
    clock_seconds: 0,
    increment_seconds: 0,
    move_seconds: 120,
    bot_level: "",
    rated: true,
    opener: 1,
    starter: 1,
    first_choice: "",
    second_choice: "",
    outcome: "win",
    winner: "alice",
    reason: "line",
    reward: "10.0000 TIC",
    payout: "paid",
    rating_change: 16,
    ladder_change: 0,
    host_entered: true,
    challenger_entered: true,
    moves: [0, 3, 1, 4, 2],
    ...changes,
  };
  return {
    "@timestamp": "2026-03-01T12:00:00.500",
    global_sequence: sequence,
    act: { account: "tictactoe", name: "loggame", authorization: [], data, ...act },
  };
}

export type LogAction = ReturnType<typeof logAction>;

/** What Hyperion answers to `url` from `actions`, which are oldest first. */
export function historyReply(actions: LogAction[], url: string): { actions: LogAction[] } {
  const query = new URL(url).searchParams;
  const [from = 0, to = Number.POSITIVE_INFINITY] =
    query.get("global_sequence")?.split("-").map(Number) ?? [];
  const notified = ({ act }: LogAction) => ["tictactoe", act.data.host, act.data.challenger];
  const matching = actions.filter(
    (action) =>
      action.global_sequence >= from &&
      action.global_sequence <= to &&
      notified(action).includes(query.get("account") ?? ""),
  );
  return { actions: matching.slice(-Number(query.get("limit"))).reverse() };
}
