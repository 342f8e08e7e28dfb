import * as t from "#messages/game";
import type { Refusal } from "../input/turn";
import { positionAfter } from "./geometry";
import { type Game, hasSides, markAt, markOf, otherSeat, type Rules, type Seat } from "./model";
import { playerName } from "./wording";

// Each prompt fits three lines of the narrowest phone.

export function howToWin({ winLength, rule }: Rules): string {
  return t.howToWin({ exact: rule === "exact", length: winLength });
}

function swap2Prompt(game: Game, turn: Seat, mine: Seat | undefined): string {
  const [mover, waiter] = [playerName(game, turn), playerName(game, otherSeat(turn))];
  const added = game.choices.length > 0;
  if (game.phase === "choosing") {
    if (turn !== mine) return t.theyChoose({ mover, added });
    return added ? t.takeSide : `${t.takeSide} ${t.orAddStones({ waiter })}`;
  }
  const [placed, wanted] = added ? [game.moves.length - 3, 2] : [game.moves.length, 3];
  if (turn !== mine) return (added ? t.theyAddStones : t.theyOpen)({ mover, waiter, mine: Boolean(mine) });
  const mark = markAt(game, game.moves.length).toUpperCase();
  return t.placeStone({ stone: placed + 1, stones: wanted, mark, waiter });
}

/** Why a press on the board did nothing, where the rest of the screen does not say so already. */
export function whyRefused(refusal: Refusal | undefined): string | undefined {
  const reasons = {
    shut: undefined,
    notYourTurn: t.notYourTurn,
    chooseFirst: t.chooseFirst,
    taken: t.cellTaken,
  };
  return refusal && reasons[refusal];
}

/** What the viewer needs to know to get through the present turn. */
export function prompt(game: Game, mine: Seat | undefined): string {
  if (!hasSides(game) && game.turn) return swap2Prompt(game, game.turn, mine);
  const tooLong = positionAfter(game).overline.size;
  if (tooLong) return t.overline({ length: tooLong, winLength: game.winLength });
  const mark = mine && markOf(game, mine);
  const role = mark ? t.youPlay({ mark: mark.toUpperCase() }) : t.youWatch;
  return `${role} ${howToWin(game)}`;
}
