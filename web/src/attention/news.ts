import * as t from "#messages/attention";
import { type Game, isChallengeTo, isOnTheClock, isTurnOf, otherSeat, seatOf } from "../game/model";
import { playerName, rulesName } from "../game/wording";

export interface News {
  /** The same for as long as the news is. */
  key: string;
  title: string;
  body: string;
}

/** What a player who is away would want to hear about a game's present state. */
export function newsOf(game: Game, me: string, muted: readonly string[]): News | undefined {
  const mine = seatOf(game, me);
  if (!mine || game.phase === "over") return undefined;
  const rival = playerName(game, otherSeat(mine));
  const news = (event: string, title: string, body: string): News => ({
    key: `${game.id} ${game.round} ${event}`,
    title,
    body,
  });
  if (isChallengeTo(game, me)) {
    if (muted.includes(game.host)) return undefined;
    return news(
      "challenge",
      game.rematchOf ? t.wantsRematch({ rival }) : t.challenges({ rival }),
      rulesName(game),
    );
  }
  const myTurn = isTurnOf(game, me);
  const turn = `turn ${game.moves.length} ${game.choices.length}`;
  const hadWaited = mine === "host" && !game.botLevel && (game.isMatch || game.wasOpenSeat);
  if (hadWaited && game.moves.length === 0 && (isOnTheClock(game) || game.phase === "toss")) {
    return news(myTurn ? turn : "opponent", t.joined({ rival }), myTurn ? t.itIsYourTurn : rulesName(game));
  }
  return myTurn ? news(turn, t.yourTurn, t.against({ rival, rules: rulesName(game) })) : undefined;
}
