import { hasResult, isBot, otherSeat, type Round, type Seat } from "../game/model";
import { playerName } from "../game/wording";
import { cellLetters } from "./link";

function escaped(text: string | number): string {
  return String(text).replace(/[\]\\]/g, "\\$&");
}

function result({ winner, starter, reason }: Round): string {
  if (!winner) return hasResult({ winner, reason }) ? "0" : "Void";
  return `${winner === starter ? "B" : "W"}+${{ resigned: "R", timeout: "T" }[reason] ?? ""}`;
}

function rulesNote({ winLength, rule, opening, choices }: Round): string {
  const swap2 = opening === "swap2" ? `, swap2 (${choices.join(", ") || "no choice"})` : "";
  return `${winLength} in a row, ${rule}${swap2}`;
}

/** `B` is whoever owns the first stone. `endedAt` is in seconds. */
export function sgfOf(round: Round, endedAt?: number): string {
  const black = round.starter ?? "host";
  const player = (seat: Seat) => (isBot(round, seat) ? playerName(round, seat) : round[seat]);
  const root = {
    FF: 4,
    GM: 4,
    CA: "UTF-8",
    SZ: round.size,
    GN: round.id ? `Game ${round.id}, round ${round.round}` : "Practice",
    PB: player(black),
    PW: player(otherSeat(black)),
    RE: result(round),
    RU: rulesNote(round),
    DT: endedAt && new Date(endedAt * 1000).toISOString().slice(0, 10),
    TM: round.clockSeconds,
    OT: round.incrementSeconds && `${round.incrementSeconds} fischer`,
  };
  const properties = Object.entries(root).flatMap(([name, value]) =>
    value ? `${name}[${escaped(value)}]` : [],
  );
  const moves = round.moves.map(
    (cell, index) => `;${index % 2 ? "W" : "B"}[${cellLetters(round.size, cell)}]`,
  );
  return `(;${properties.join("")}\n${moves.join("")})\n`;
}
