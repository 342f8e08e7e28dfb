import type { VNode } from "preact";
import * as lobby from "#messages/lobby";
import * as t from "#messages/tournament";
import { boardAfter, type Game } from "../../game/model";
import { points } from "../../game/wording";
import { gameLink } from "../../router";
import type { Sheet } from "../../tournaments/model";
import { type Board, presentBoards } from "../../tournaments/results";
import { Thumbnail } from "../common/Thumbnail";
import { StateBadge } from "../lobby/GameRow";
import { Panel, useSlices } from "../lobby/Panel";

const PAGE_SIZE = 8;

interface Props {
  sheet: Sheet;
  live?: Game[];
  stale: boolean;
}

/** The games of the set that is being played. */
export function Boards({ sheet, live, stale }: Props): VNode | null {
  const { id, size } = sheet.tournament;
  const boards = presentBoards(sheet, live);
  const listing = { ...useSlices(`boards of ${id}`, boards, PAGE_SIZE), stale };
  function row(board: Board): VNode {
    const game = live?.find(({ id }) => id === board.id);
    const [first, second] = board.players;
    const score = board.points?.map(points).join("–");
    return (
      <li key={first.seed} class="game-row live-board">
        <Thumbnail size={size} board={game ? boardAfter(game) : []} />
        <a href={board.id && gameLink(board.id)}>
          <strong>{lobby.pairing({ host: first.player, challenger: second.player })}</strong>
          {board.isForfeit && <small>{t.forfeit}</small>}
        </a>
        <div class="buttons">
          {score ? <span class="badge">{score}</span> : game && <StateBadge game={game} stale={stale} />}
        </div>
      </li>
    );
  }
  return boards.length > 0 ? <Panel title={t.boards} listing={listing} empty="" row={row} /> : null;
}
