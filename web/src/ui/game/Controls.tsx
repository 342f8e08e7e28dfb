import { Flag, Handshake } from "lucide-preact";
import type { VNode } from "preact";
import { type Game, isUnderWay, type Mark, markOf, other } from "../../game/model";
import { clockFace, playerName } from "../../game/wording";
import { useServices } from "../../services";
import { joinGame } from "../common/flows";
import { TaskButton } from "../common/TaskButton";
import { ask } from "../../questions";
import { CloseButton } from "./CloseButton";
import { useOverdue } from "./useOverdue";

/** Longer than the oracle usually takes on WAX. */
const SLOW_ORACLE_SECONDS = 30;

export function OpenSeat({ game }: { game: Game }): VNode {
  const services = useServices();
  const hosting = services.account.name.value === game.host;
  return (
    <>
      <p>
        {hosting
          ? "Your seat is listed in the lobby. Send the link to a friend, or wait for someone to join."
          : `${game.host} will play anyone. A coin toss decides who starts.`}
      </p>
      <div class="buttons">
        {hosting ? (
          <CloseButton game={game} />
        ) : (
          <TaskButton class="button primary" task={() => joinGame(services, game)}>
            Join this game
          </TaskButton>
        )}
      </div>
    </>
  );
}

function OracleWait({ game, mine }: { game: Game; mine?: Mark }): VNode {
  const { account, commands, settings, status } = useServices();
  const oracle = account.isLocal ? "stand-in oracle" : "oracle";
  const waited = status.now.value - game.since;
  const untilRetry = settings().oracle_wait_seconds - waited;
  return (
    <>
      <p class="waiting">Waiting for the {oracle}'s random number. No clock runs until it comes.</p>
      {mine && untilRetry > 0 && waited >= SLOW_ORACLE_SECONDS && (
        <p class="callout">It is slower than usual. You can ask again in {clockFace(untilRetry)}.</p>
      )}
      {mine && untilRetry <= 0 && (
        <div class="callout">
          <p>The {oracle} has not answered.</p>
          <TaskButton class="button primary" task={() => commands.act("retryrand", game)}>
            Ask again
          </TaskButton>
        </div>
      )}
    </>
  );
}

function Overdue({ game, mine }: { game: Game; mine?: Mark }): VNode {
  const { account, commands } = useServices();
  // The oracle can refuse a move against the classic bot, so the contract does not punish lateness there.
  const counts = isUnderWay(game) && !(game.botLevel === "random" && game.size === 3);
  const winning = counts && mine !== undefined && mine !== game.turn;
  return (
    <>
      <p>
        {counts
          ? "The clock has run out, and the late player loses."
          : "The clock has run out. This game will not count."}
      </p>
      {account.name.value && (
        <div class="buttons">
          <TaskButton class="button primary" task={() => commands.timeout(game)}>
            {winning ? "Claim the win" : "End the game"}
          </TaskButton>
        </div>
      )}
    </>
  );
}

function PlayerButtons({ game, mine }: { game: Game; mine: Mark }): VNode {
  const { commands } = useServices();
  const opponent = playerName(game, other(mine));
  const offerDraw = () => commands.act("offerdraw", game);
  async function resign(): Promise<void> {
    if (await ask("Resign this game?", `${opponent} wins, and the loss goes on your record.`, "Resign")) {
      await commands.act("resign", game);
    }
  }
  if (!isUnderWay(game)) {
    return (
      <div class="buttons">
        <TaskButton task={() => commands.act("resign", game)}>
          <Flag /> Abort
        </TaskButton>
      </div>
    );
  }
  return (
    <>
      {game.drawOffer === mine && (
        <p class="callout">You offered a draw. It stands until {opponent} moves.</p>
      )}
      {game.drawOffer === other(mine) && (
        <div class="callout" role="status">
          <p>{opponent} offers a draw. Moving declines it.</p>
          <TaskButton class="button primary" task={offerDraw}>
            Accept the draw
          </TaskButton>
        </div>
      )}
      <div class="buttons">
        {!game.botLevel && !game.drawOffer && (
          <TaskButton task={offerDraw}>
            <Handshake /> Offer a draw
          </TaskButton>
        )}
        <TaskButton task={resign}>
          <Flag /> Resign
        </TaskButton>
      </div>
    </>
  );
}

export function InPlay({ game }: { game: Game }): VNode {
  const mine = markOf(game, useServices().account.name.value);
  if (useOverdue(game)) return <Overdue game={game} mine={mine} />;
  const role = mine ? `You play ${mine.toUpperCase()}.` : "You are watching.";
  return (
    <>
      {game.phase === "playing" ? (
        <p>
          {role} The first to get {game.winLength} in a row wins.
        </p>
      ) : (
        <OracleWait game={game} mine={mine} />
      )}
      {mine && <PlayerButtons game={game} mine={mine} />}
    </>
  );
}
