import * as t from "#messages/attention";
import { type Game, isChallengeTo, isDeadOffer, isTurnOf, otherSeat, seatOf } from "../game/model";
import { playerName, resultHeadline, rulesName } from "../game/wording";
import { gameLink } from "../router";
import type { News } from "./news";

/** What a game's present state has to tell a player. Challenges from `avoided` accounts are none. */
export function newsOf(game: Game, me: string, avoided: readonly string[]): News | undefined {
  const mine = seatOf(game, me);
  if (!mine) return undefined;
  const rival = playerName(game, otherSeat(mine));
  const rules = rulesName(game);
  const news = (event: string, title: string, body: string, more?: Partial<News>): News => ({
    key: `${me} ${game.id} ${game.since} ${event}`,
    link: gameLink(game.id),
    title,
    body,
    ...more,
  });
  if (game.phase === "over") {
    if (isDeadOffer(game) && (game.reason === "withdrawn" || mine !== "host")) return undefined;
    return news("result", resultHeadline(game, me), t.against({ rival, rules }), { isPassing: true });
  }
  if (isChallengeTo(game, me)) {
    if (avoided.includes(game.host)) return undefined;
    return news("challenge", (game.rematchOf ? t.wantsRematch : t.challenges)({ rival }), rules);
  }
  if (game.phase === "offered") return undefined;

  const hasJustBegun = game.moves.length === 0 && !game.botLevel && (game.isMatch || game.wasOpenSeat);
  const begun = (mine === "host" && !game.pairing ? t.joined : t.begun)({ rival });
  if (!isTurnOf(game, me)) return hasJustBegun ? news("begun", begun, rules, { isPassing: true }) : undefined;
  const [title, body] = hasJustBegun ? [begun, t.itIsYourTurn] : [t.yourTurn, t.against({ rival, rules })];
  return news(`turn ${game.moves.length} ${game.choices.length}`, title, body, { deadline: game.deadline });
}

/** The later of two readings of one game. */
export function later(game: Game, other: Game | undefined): Game {
  const steps = ({ phase, moves, choices }: Game) => Number(phase === "over") + moves.length + choices.length;
  return other && (other.since - game.since || steps(other) - steps(game)) > 0 ? other : game;
}
