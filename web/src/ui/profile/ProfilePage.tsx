import { ArrowLeft } from "lucide-preact";
import type { VNode } from "preact";
import * as common from "#messages/common";
import * as t from "#messages/profile";
import { isAccountName, tidyName } from "../../names";
import { LOBBY } from "../../router";
import { useServices } from "../../services";
import { Avatar } from "../common/Avatar";
import { DeadEnd } from "../common/DeadEnd";
import { useLive } from "../common/useLive";
import { useTitle } from "../common/useTitle";
import { PlayerTournaments } from "../tournaments/late";
import { PastGameList } from "./PastGameList";
import { Ratings, Results } from "./Standing";
import { usePastGames } from "./usePastGames";
import "../../styles/profile.css";

const RECORD_INTERVAL_MS = 30_000;

function Nobody(words: { title: string; advice: string }): VNode {
  return (
    <DeadEnd {...words}>
      <a class="button primary" href={LOBBY}>
        {common.goToLobby}
      </a>
    </DeadEnd>
  );
}

function Profile({ name }: { name: string }): VNode {
  const { config, queries } = useServices();
  const read = async () => {
    const player = await queries.player(name);
    return { player, exists: player !== undefined || (await queries.accountExists(name)) };
  };
  const { value, problem } = useLive({
    key: `players/${name}/page`,
    fetch: read,
    everyMs: RECORD_INTERVAL_MS,
  });
  const past = usePastGames(name);
  useTitle(name);
  if (value?.exists === false)
    return <Nobody title={t.noAccount({ name })} advice={t.noAccountAdvice({ network: config.name })} />;
  return (
    <div class="profile">
      <div class="stack">
        <section class="card identity" aria-label={t.player}>
          <header>
            <Avatar name={name} />
            <h1>{name}</h1>
          </header>
          {value ? (
            <Ratings player={value.player} />
          ) : (
            <p class="quiet">{problem ? t.ratingsFailed : common.loading}</p>
          )}
          <a class="link" href={LOBBY}>
            <ArrowLeft /> {common.lobby}
          </a>
        </section>
        <Results name={name} player={value?.player} past={past} />
        <PlayerTournaments name={name} />
      </div>
      <PastGameList name={name} past={past} />
    </div>
  );
}

export function ProfilePage({ name: linked }: { name: string }): VNode {
  const name = tidyName(linked.replace(/%20/g, ""));
  if (isAccountName(name)) return <Profile key={name} name={name} />;
  return <Nobody title={t.notAName} advice={common.nameRule} />;
}
