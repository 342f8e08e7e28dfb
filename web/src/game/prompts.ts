import { positionAfter } from "./geometry";
import { type Game, hasSides, markAt, markOf, otherSeat, type Rules, type Seat } from "./model";
import { playerName } from "./wording";

// Each prompt fits three lines of the narrowest phone.

export function howToWin({ winLength, rule }: Rules): string {
  return rule === "exact"
    ? `Exactly ${winLength} in a row wins; a longer line does not.`
    : `The first to get ${winLength} in a row wins.`;
}

function swap2Prompt(game: Game, turn: Seat, mine: Seat | undefined): string {
  const [mover, waiter] = [playerName(game, turn), playerName(game, otherSeat(turn))];
  const added = game.choices.length > 0;
  if (game.phase === "choosing") {
    if (turn !== mine) return `${mover} takes X or O${added ? "" : ", or adds two stones"}. O moves next.`;
    const take = "Take the side that looks better; O moves next.";
    return added ? take : `${take} Or add two stones and let ${waiter} pick.`;
  }
  const [placed, wanted] = added ? [game.moves.length - 3, 2] : [game.moves.length, 3];
  if (turn !== mine) {
    const stones = added ? "adds two stones" : "sets out three stones";
    return `${mover} ${stones}, then ${mine ? "you pick" : `${waiter} picks`} a side.`;
  }
  const mark = markAt(game, game.moves.length).toUpperCase();
  return `Place stone ${placed + 1} of ${wanted}, an ${mark}. Keep the sides even: ${waiter} picks one.`;
}

/** What the viewer needs to know to get through the present turn. */
export function prompt(game: Game, mine: Seat | undefined): string {
  if (!hasSides(game) && game.turn) return swap2Prompt(game, game.turn, mine);
  const tooLong = positionAfter(game).overline.size;
  if (tooLong)
    return `That line of ${tooLong} does not win: it takes exactly ${game.winLength}. Play goes on.`;
  const role = mine ? `You play ${markOf(game, mine)?.toUpperCase()}.` : "You are watching.";
  return `${role} ${howToWin(game)}`;
}
