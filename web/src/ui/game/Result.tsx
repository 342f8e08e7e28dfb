import { Coins, ExternalLink, Repeat } from "lucide-preact";
import type { VNode } from "preact";
import type { Queries } from "../../chain/queries";
import { accountOf, type Game, isRematchOf, type Mark, markOf, other } from "../../game/model";
import { isZero } from "../../game/rewards";
import { whatItPaid, whyItEnded } from "../../game/wording";
import { useServices } from "../../services";
import { ClaimButton } from "../common/ClaimButton";
import { accountUrl, transactionUrl } from "../common/explorer";
import { acceptChallenge, startGame } from "../common/flows";
import { TaskButton } from "../common/TaskButton";
import { useLive } from "../common/useLive";
import type { Profile } from "../../profile";
import { CloseButton } from "./CloseButton";

const REMATCH_INTERVAL_MS = 1500;
const RECENT_GAMES = 5;

/** A rematch is a new game, so an offer of one is found among the opponent's newest. */
async function offeredRematch(queries: Queries, game: Game, opponent: string): Promise<Game | undefined> {
  if (game.botLevel) return undefined;
  const { games } = await queries.gamesOf(opponent, "host", RECENT_GAMES);
  return games.find((candidate) => isRematchOf(candidate, game));
}

function Rematch({ game, mine }: { game: Game; mine: Mark }): VNode {
  const services = useServices();
  const opponent = accountOf(game, other(mine));
  const findOffer = () => offeredRematch(services.queries, game, opponent);
  const offer = useLive(opponent, findOffer, REMATCH_INTERVAL_MS).value;
  async function rematch(): Promise<void> {
    // Looking again keeps two players who both press the button in one game.
    const waiting = await findOffer();
    await (waiting
      ? acceptChallenge(services, waiting)
      : startGame(services, { ...game, challenger: opponent }));
  }
  return (
    <TaskButton class="button primary" task={rematch}>
      <Repeat /> {offer ? `Accept ${opponent}'s rematch` : "Rematch"}
    </TaskButton>
  );
}

interface Props {
  game: Game;
  closed: boolean;
  profile?: Profile;
}

export function Result({ game, closed, profile }: Props): VNode {
  const { account, commands, config } = useServices();
  const me = account.name.value;
  const mine = markOf(game, me);
  const owed = game.payout === "owed" && game.winner === mine ? profile?.record?.owed : undefined;
  // Only the sender of the last transaction knows its id; the game's account lists every result.
  const explorer = transactionUrl(config, commands.endingOf(game)) ?? accountUrl(config, config.gameAccount);
  return (
    <>
      <p>{whyItEnded(game, me)}</p>
      <p class="payout" data-rewarded={["paid", "owed"].includes(game.payout)}>
        <Coins /> {whatItPaid(game, me)}
      </p>
      {explorer && (
        <a class="link" href={explorer} target="_blank" rel="noreferrer">
          <ExternalLink /> See it in the explorer
        </a>
      )}
      {closed && <p class="callout">This game was closed, so its link no longer works. The result stands.</p>}
      {mine && (
        <div class="buttons">
          {owed && !isZero(owed) && <ClaimButton owed={owed} />}
          {game.challenger && <Rematch game={game} mine={mine} />}
          {!closed && <CloseButton game={game} />}
        </div>
      )}
    </>
  );
}
