import { type OracleState, type OracleTrouble, oracleTrouble } from "./chain/oracle";
import type { Ledger, Settings } from "./chain/queries";
import { type Game, isClosable, type Setup } from "./game/model";
import { type Guests, rewardLimitNote } from "./game/rewards";
import { withoutToss } from "./game/setup";
import { oracleRequests, tossBudgetNote } from "./game/tosses";
import type { Profile } from "./profile";

// What stands between a player and a game, settled before the wallet is asked to sign. Nothing here reads or asks.

export interface Facts {
  now: number;
  settings: Settings;
  guards?: Guests;
  profile: Profile;
  ledger?: Ledger;
  /** Undefined if it cannot be read: the contract then has the last word. */
  oracle?: OracleState;
  /** The player's games, in both roles, the newest of each first. */
  games: Game[];
}

/** Why a match can have no random numbers: the oracle's state, or a sentence on a daily limit. */
export type NoToss = { oracle: OracleTrouble } | { limit: string };

export type Obstacle =
  | { kind: "paused" }
  | { kind: "blocked" }
  | { kind: "membersOnly"; guests: Guests }
  | { kind: "hostLimit"; limit: number }
  // The player can agree to the rest, and go on.
  | { kind: "unrewarded"; note: string }
  | { kind: "noToss"; cause: NoToss; wanted: Setup; instead: Setup }
  | { kind: "counterOffer"; cause: NoToss; host: string }
  | { kind: "hostOpens"; cause: NoToss; host: string }
  | { kind: "makeRoom"; game: Game };

export interface Plan {
  obstacles: Obstacle[];
  /** What to offer, once the player has agreed. Undefined where they take somebody else's offer. */
  setup?: Setup;
  /** The player's games to close in the same transaction. */
  closing: Game[];
}

function guestsOf({ profile, guards }: Facts): Guests | undefined {
  return profile.member ? undefined : guards;
}

function toAnyGame(facts: Facts, rated: boolean): Obstacle[] {
  const { settings, profile, ledger, now } = facts;
  const guests = guestsOf(facts);
  if (settings.paused) return [{ kind: "paused" }];
  if (profile.blocked) return [{ kind: "blocked" }];
  if (rated && guests) return [{ kind: "membersOnly", guests }];
  const note = rewardLimitNote(settings, ledger, profile.record, now, guests);
  return note ? [{ kind: "unrewarded", note }] : [];
}

function oracleRefusal({ oracle: state, now }: Facts, setup: Setup): NoToss | undefined {
  const oracle = state && oracleRequests(setup) > 0 ? oracleTrouble(state, now) : undefined;
  return oracle && { oracle };
}

function limitRefusal(facts: Facts, setup: Setup): NoToss | undefined {
  const { settings, ledger, profile, now } = facts;
  const limit = tossBudgetNote(settings, ledger, profile.record, now, guestsOf(facts), setup);
  return limit ? { limit } : undefined;
}

/** The player's finished games that they can close, oldest first. */
export function closable({ games, profile, now }: Facts, kept?: Game): Game[] {
  return games
    .filter((game) => game.host === profile.name && isClosable(game, now) && game.id !== kept?.id)
    .reverse();
}

/** Adds room to host one more game. */
function withRoom(facts: Facts, plan: Plan, kept?: Game): Plan {
  const limit = facts.settings.games_per_host;
  const hosted = facts.games.filter((game) => game.host === facts.profile.name).length;
  if (limit === 0 || hosted - plan.closing.length < limit) return plan;
  const [game] = closable(facts, kept);
  if (!game) return { ...plan, obstacles: [...plan.obstacles, { kind: "hostLimit", limit }] };
  return {
    ...plan,
    obstacles: [...plan.obstacles, { kind: "makeRoom", game }],
    closing: [...plan.closing, game],
  };
}

/** `hosts` is false where the offer will probably meet a seat, and so need no room. */
export function planOffer(facts: Facts, wanted: Setup, closing: Game[] = [], hosts = true): Plan {
  const obstacles = toAnyGame(facts, wanted.rated);
  // Between people it is whoever accepts that is charged.
  const cause = oracleRefusal(facts, wanted) ?? (wanted.botLevel ? limitRefusal(facts, wanted) : undefined);
  const setup = cause ? withoutToss(wanted) : wanted;
  if (cause) obstacles.push({ kind: "noToss", cause, wanted, instead: setup });
  return hosts ? withRoom(facts, { obstacles, setup, closing }) : { obstacles, setup, closing };
}

export function planAccept(facts: Facts, offer: Game, closing: Game[] = []): Plan {
  const { host } = offer;
  const rated = offer.isMatch && offer.rated;
  const obstacles = toAnyGame(facts, rated);
  const refusal = oracleRefusal(facts, offer);
  if (refusal) {
    // An offer's terms are its host's, so the way round is an offer in return.
    obstacles.push({ kind: "counterOffer", cause: refusal, host });
    return withRoom(facts, { obstacles, setup: withoutToss({ ...offer, challenger: host, rated }), closing });
  }
  const cause = offer.isMatch ? limitRefusal(facts, offer) : undefined;
  if (cause) obstacles.push({ kind: "hostOpens", cause, host });
  return { obstacles, closing };
}

export function planRematch(facts: Facts, game: Game): Plan {
  const plan = { obstacles: toAnyGame(facts, game.rated), closing: [] };
  // Accepting a rematch hosts nothing.
  return game.rematchId ? plan : withRoom(facts, plan, game);
}
