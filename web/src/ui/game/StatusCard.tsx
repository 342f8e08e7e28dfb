import type { ComponentChildren, VNode } from "preact";
import * as common from "#messages/common";
import * as t from "#messages/play";
import { type Choice, type Game, otherSeat, type Seat, seatOf } from "../../game/model";
import { prompt, whyRefused } from "../../game/prompts";
import { headline, playerName } from "../../game/wording";
import type { TurnView } from "../../input/turn";
import { useServices } from "../../services";
import { useTitle } from "../common/useTitle";
import { RoundLink } from "../tournaments/late";
import { Offer } from "./Offer";
import { OracleWait } from "./OracleWait";
import { Overdue } from "./Overdue";
import { Result } from "./Result";
import { TurnButtons } from "./TurnButtons";
import { useDeclinedDraw } from "./useDeclinedDraw";

interface Props {
  game: Game;
  closed: boolean;
  stale: boolean;
  overdue: boolean;
  input: TurnView;
  onChoose: (choice: Choice) => void;
  /** Given while an earlier position is on the board. */
  onReturn?: () => void;
  /** Takes the place of the buttons. */
  children?: ComponentChildren;
}

function drawNews(game: Game, mine: Seat | undefined, declinedBy: Seat | undefined): string | undefined {
  if (game.drawOffer) {
    const [offerer, asked] = [playerName(game, game.drawOffer), playerName(game, otherSeat(game.drawOffer))];
    if (game.drawOffer === mine) return t.youOfferedDraw({ name: asked });
    return `${t.offersDraw({ name: offerer })} ${mine ? t.movingDeclines : ""}`;
  }
  return declinedBy && declinedBy !== mine
    ? t.declinedDraw({ name: playerName(game, declinedBy) })
    : undefined;
}

/** Whose turn it is, what to do about it, and the buttons that do it. */
export function StatusCard(props: Props): VNode {
  const { game, closed, stale, overdue, input, onChoose, onReturn, children } = props;
  const { ahead } = input;
  const me = useServices().account.name.value;
  const mine = seatOf(game, me);
  // The turn is the player's until the chain has their last step.
  const sending = input.isAhead && ahead.turn !== mine;
  const state = headline(sending ? game : ahead, me, overdue ? Number.POSITIVE_INFINITY : 0);
  const title = stale ? common.outOfDate : state;
  const draw = drawNews(ahead, mine, useDeclinedDraw(game));
  useTitle(title);

  function body(): VNode {
    if (game.phase === "over") return <Result game={game} closed={closed} />;
    if (game.phase === "offered") return <Offer game={game} />;
    if (overdue) return <Overdue game={game} mine={mine} />;
    if (onReturn) {
      return (
        <>
          <p class="prompt">{t.earlierPosition}</p>
          <div class="buttons">
            <button type="button" class="button primary" onClick={onReturn}>
              {t.backToGame}
            </button>
          </div>
        </>
      );
    }
    if (!stale && (game.phase === "toss" || game.phase === "oracle"))
      return <OracleWait game={game} mine={mine} />;
    const news = stale ? t.lastSeen({ state }) : draw;
    const passing = sending ? t.sending : children && t.adjust;
    return (
      <>
        <p class="prompt" role="status" data-news={Boolean(news)}>
          {news || whyRefused(input.refusal) || passing || prompt(ahead, mine)}
        </p>
        {children || (mine && <TurnButtons game={game} ahead={ahead} mine={mine} onChoose={onChoose} />)}
      </>
    );
  }

  return (
    <section
      class="card status"
      aria-label={common.status}
      data-paired={Boolean(game.pairing)}
      data-won={Boolean(game.winner && game.winner === mine)}
    >
      <h1 aria-live="polite">{title}</h1>
      {game.pairing && <RoundLink game={game} pairing={game.pairing} />}
      {body()}
    </section>
  );
}
