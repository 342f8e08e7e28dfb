import { Flag, Handshake } from "lucide-preact";
import type { VNode } from "preact";
import * as t from "#messages/play";
import { type Choice, type Game, isUnderWay, otherSeat, type Seat } from "../../game/model";
import { playerName } from "../../game/wording";
import { useServices } from "../../services";
import { ConfirmButton } from "../common/ConfirmButton";
import { Stone } from "../common/Stone";
import { TaskButton } from "../common/TaskButton";

interface Props {
  game: Game;
  mine: Seat;
}

/** Aborts while that is free and resigns after. The two never stand in for each other. */
export function LeaveButton({ game, mine }: Props): VNode {
  const { commands } = useServices();
  const [action, label, question, consequence] = isUnderWay(game)
    ? ([
        "resign",
        t.resign,
        t.resignQuestion,
        t.resignConsequence({ name: playerName(game, otherSeat(mine)) }),
      ] as const)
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
      class={game.drawOffer ? "button gold" : "button"}
      question={game.drawOffer ? t.acceptDrawQuestion : t.offerDrawQuestion}
      consequence={ends ? t.drawEnds : t.drawStands}
      yes={label}
      task={(gone) => commands.act("offerdraw", game, gone)}
    >
      <Handshake /> {label}
    </ConfirmButton>
  );
}

function SideButtons({ game, mine }: Props): VNode {
  const { commands } = useServices();
  const choices: Choice[] = game.choices.length === 0 ? ["x", "o", "add"] : ["x", "o"];
  return (
    <div class="buttons sides">
      {choices.map((choice) => (
        <TaskButton
          key={choice}
          label={choice === "add" ? t.addTwoStones : t.playMark({ mark: choice.toUpperCase() })}
          task={() => commands.choose(game, choice)}
        >
          {choice === "add" ? t.addTwo : t.playStone({ stone: () => <Stone mark={choice} /> })}
        </TaskButton>
      ))}
      <LeaveButton game={game} mine={mine} />
    </div>
  );
}

export function TurnButtons(props: Props): VNode {
  if (props.game.phase === "choosing" && props.game.turn === props.mine) return <SideButtons {...props} />;
  return (
    <div class="buttons">
      <DrawButton {...props} />
      <LeaveButton {...props} />
    </div>
  );
}
