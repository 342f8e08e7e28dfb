import { assetOf, unitsOf } from "../game/money";
import { DAY_SECONDS } from "../game/rewards";
import type { Profile } from "../profile";
import type { KeyState } from "../wallet/play-key";
import { lengthSeconds } from "./costs";
import { entryOf, hasEnded, type Sheet, type Tournament, takesEntries } from "./model";

// What stands between a player and a tournament. Nothing here reads or asks.

/** What the chain says of one player in one tournament, beyond their entry. */
export interface Purse {
  /** In the tournaments' token. Undefined if they have no row in it. */
  balance?: string;
  /** The organiser's word on them, if any. */
  isAdmitted?: boolean;
  /** What is owed to them outside an entry. */
  debt?: string;
}

export type Obstacle = "closed" | "full" | "blocked" | "removed" | "uninvited" | "membersOnly" | "poor";

/** In the contract's order. With nobody logged in, only what would keep everybody out. */
export function obstacleTo(
  tournament: Tournament,
  now: number,
  profile?: Pick<Profile, "blocked" | "member">,
  purse?: Purse,
): Obstacle | undefined {
  const { admission, rated, entrants, maxPlayers, fee } = tournament;
  if (!takesEntries(tournament, now)) return "closed";
  if (profile?.blocked) return "blocked";
  if (purse?.isAdmitted === false) return "removed";
  if (purse && admission === "invited" && !purse.isAdmitted) return "uninvited";
  if (profile?.member === false && (rated || admission === "members")) return "membersOnly";
  if (entrants >= maxPlayers) return "full";
  return purse && unitsOf(purse.balance ?? "0") < unitsOf(fee) ? "poor" : undefined;
}

/** All that `claim` would pay. */
export function owedTo(sheet: Sheet, player: string, purse?: Purse): string {
  const { organiser, organiserOwed, fee } = sheet.tournament;
  const debts = [entryOf(sheet, player)?.owed, purse?.debt, player === organiser ? organiserOwed : undefined];
  return assetOf(
    debts.reduce((sum, debt) => sum + unitsOf(debt ?? "0"), 0n),
    fee,
  );
}

export type KeyAdvice =
  /** A key made now would last until `until`, and the present one, if there is one, does not. */
  | { kind: "renew"; until: number }
  /** No key made before `from` would last. */
  | { kind: "later"; from: number }
  | undefined;

/** What an entrant should do for their play key to cover the next day of play. */
export function keyAdvice(tournament: Tournament, key: KeyState, lifetime: number, now: number): KeyAdvice {
  if (hasEnded(tournament) || (key.kind !== "active" && key.kind !== "wanted")) return undefined;
  const play = Math.min(2 * lengthSeconds(tournament), DAY_SECONDS, lifetime / 2);
  const until = Math.max(tournament.nextSet, now) + play;
  if (key.kind === "active" && key.expires >= until) return undefined;
  return now + lifetime >= until ? { kind: "renew", until } : { kind: "later", from: until - lifetime };
}
