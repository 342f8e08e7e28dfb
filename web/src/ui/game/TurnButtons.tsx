import { Flag, Handshake } from "lucide-preact";
import type { VNode } from "preact";
import * as t from "#messages/play";
import { type Choice, type Game, hasSides, isUnderWay, otherSeat, type Seat } from "../../game/model";
import { playerName } from "../../game/wording";
import { useServices } from "../../services";
import { ConfirmButton } from "../common/ConfirmButton";
import { Stone } from "../common/Stone";
import { TaskButton } from "../common/TaskButton";

interface Props {
  game: Game;
  mine: Seat;
}

/** Aborts while that is free, which in a tournament it never is, and resigns after. Neither stands in for the other. */
export function LeaveButton({ game, mine }: Props): VNode {
  const { commands } = useServices();
  const [action, label, question, consequence] = isUnderWay(game)
    ? ([
        "resign",
        t.resign,
        t.resignQuestion,
        t.resignConsequence({ name: playerName(game, otherSeat(mine)) }),
      ] as const)
    : game.pairing
      ? (["resign", t.forfeit, t.forfeitQuestion, t.forfeitConsequence] as const)
      : (["abort", t.abort, t.abortQuestion, t.abortConsequence] as const);
  return (
    <ConfirmButton
      class="button leave"
      label={label}
      question={question}
      consequence={consequence}
      yes={label}
      task={(gone) => commands.act(action, game, gone)}
    >
      <Flag /> <span>{label}</span>
    </ConfirmButton>
  );
}

function DrawButton({ game, mine }: Props): VNode | null {
  const { commands } = useServices();
  const botWouldAgree = game.isMatch && game.size > 3 && game.moves.length * 2 >= game.size ** 2;
  if (!isUnderWay(game) || game.drawOffer === mine || (game.botLevel && !botWouldAgree)) return null;
  const label = game.drawOffer ? t.acceptDraw : t.offerDraw;
  const ends = game.drawOffer || game.botLevel;
  return (
    <ConfirmButton
      class={game.drawOffer ? "button draw gold" : "button draw"}
      label={label}
      question={game.drawOffer ? t.acceptDrawQuestion : t.offerDrawQuestion}
      consequence={ends ? t.drawEnds : t.drawStands}
      yes={label}
      task={(gone) => commands.act("offerdraw", game, gone)}
    >
      <Handshake /> {hasSides(game) ? label : t.draw}
    </ConfirmButton>
  );
}

interface TurnProps extends Props {
  /** The game once the player's pending steps have landed. */
  ahead: Game;
  onChoose: (choice: Choice) => void;
}

function SideButtons({ ahead, onChoose }: TurnProps): VNode[] {
  const choices: Choice[] = ahead.choices.length === 0 ? ["x", "o", "add"] : ["x", "o"];
  return choices.map((choice) => (
    <TaskButton
      key={choice}
      guarded
      label={choice === "add" ? t.addTwoStones : t.playMark({ mark: choice.toUpperCase() })}
      task={async () => onChoose(choice)}
    >
      {choice === "add" ? t.addTwo : t.playStone({ stone: () => <Stone mark={choice} /> })}
    </TaskButton>
  ));
}

/** Until Swap2 has settled the sides, the other buttons keep clear of where the choices come. */
export function TurnButtons(props: TurnProps): VNode {
  const { game, ahead, mine } = props;
  // An offer sent now could overtake the move that declines the opponent's, and so accept that.
  const isDeclining = game.drawOffer !== ahead.drawOffer;
  return (
    <div class={hasSides(game) ? "buttons" : "buttons sides"}>
      {ahead.phase === "choosing" && ahead.turn === mine && <SideButtons {...props} />}
      {!isDeclining && <DrawButton {...props} />}
      <LeaveButton {...props} />
    </div>
  );
}
