import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Game, isChallengeTo, isTurnOf } from "../../game/model";
import { byUrgency } from "../../game/ordering";
import { count } from "../../game/wording";
import { useServices } from "../../services";
import { acceptChallenge } from "../common/flows";
import { TaskButton } from "../common/TaskButton";
import { LOBBY_INTERVAL_MS, useLive } from "../common/useLive";
import { useTitle } from "../common/useTitle";
import { ask } from "../../questions";
import { GameRow } from "./GameRow";
import { Panel, useSlices } from "./Panel";

const PAGE_SIZE = 6;
/** Read from both ends, this covers the 100 games that a limited host can have. */
const FIRST_DEPTH = 60;
/** Nodes send at most 1,000 rows a request. */
const GREATEST_DEPTH = 960;
const CLOSES_PER_TRANSACTION = 10;

function Challenges({ games }: { games: Game[] }): VNode {
  const services = useServices();
  const row = (game: Game) => (
    <GameRow key={game.id} game={game}>
      <TaskButton label={`Decline ${game.host}`} task={() => services.commands.act("resign", game)}>
        Decline
      </TaskButton>
      <TaskButton
        class="button primary"
        label={`Play ${game.host}`}
        task={() => acceptChallenge(services, game)}
      >
        Play
      </TaskButton>
    </GameRow>
  );
  return <Panel title="Challenges" listing={useSlices(games, PAGE_SIZE)} empty="" row={row} />;
}

function CloseFinished({ games }: { games: Game[] }): VNode {
  const { commands } = useServices();
  const label = `Close ${count(games.length, "finished game")}`;
  async function close(): Promise<void> {
    const text =
      "Their boards and chat are removed and you get their RAM back. The results stay on your record.";
    if (await ask(`${label}?`, text, "Close")) await commands.close(games);
  }
  return (
    <p class="footnote">
      <TaskButton class="link" task={close}>
        {label}
      </TaskButton>
    </p>
  );
}

export function MyGames({ me }: { me: string }): VNode {
  const { queries, status } = useServices();
  const [depth, setDepth] = useState(FIRST_DEPTH);
  const read = () =>
    Promise.all([queries.gamesOf(me, "host", depth), queries.gamesOf(me, "challenger", depth)]);
  const live = useLive(`${me} ${depth}`, read, LOBBY_INTERVAL_MS);
  // The shallower list stays up while a deeper one loads.
  const roles = useRef(live.value);
  roles.current = live.value ?? roles.current;

  const games = roles.current?.flatMap((role) => role.games);
  const challenges = games?.filter((game) => isChallengeTo(game, me)) ?? [];
  const mine =
    games &&
    byUrgency(
      games.filter((game) => !isChallengeTo(game, me)),
      me,
      status.now.value,
    );
  const finished = mine?.filter((game) => game.host === me && game.phase === "over") ?? [];
  const listing = { ...useSlices(mine, PAGE_SIZE), problem: live.problem };
  useTitle(
    mine?.some((game) => isTurnOf(game, me)) ? "Your turn" : challenges.length ? "A challenge" : undefined,
  );

  return (
    <>
      {challenges.length > 0 && <Challenges games={challenges} />}
      <Panel
        title="Your games"
        listing={listing}
        empty="You have no games yet. The bot is always ready."
        row={(game) => <GameRow key={game.id} game={game} />}
      >
        {roles.current?.some((role) => !role.complete) && (
          <p class="footnote">
            You have so many games and challenges that only the newest and oldest are listed.{" "}
            {depth < GREATEST_DEPTH && (
              <button type="button" class="link" onClick={() => setDepth(depth * 2)}>
                Look further
              </button>
            )}
          </p>
        )}
        {finished.length > 0 && <CloseFinished games={finished.slice(-CLOSES_PER_TRANSACTION)} />}
      </Panel>
    </>
  );
}
