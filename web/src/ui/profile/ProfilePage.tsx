import { ArrowLeft } from "lucide-preact";
import type { VNode } from "preact";
import { isAccountName, NAME_RULE, tidyName } from "../../names";
import { LOBBY } from "../../router";
import { useServices } from "../../services";
import { Avatar } from "../common/Avatar";
import { DeadEnd } from "../common/DeadEnd";
import { useLive } from "../common/useLive";
import { useTitle } from "../common/useTitle";
import { PastGameList } from "./PastGameList";
import { Ratings, Results } from "./Standing";
import { usePastGames } from "./usePastGames";
import "../../styles/profile.css";

const RECORD_INTERVAL_MS = 30_000;

function Profile({ name }: { name: string }): VNode {
  const { queries } = useServices();
  const read = async () => ({ player: await queries.player(name) });
  const { value, problem } = useLive(name, read, RECORD_INTERVAL_MS);
  const past = usePastGames(name);
  useTitle(name);
  return (
    <div class="profile">
      <div class="stack">
        <section class="card identity" aria-label="Player">
          <header>
            <Avatar name={name} />
            <h1>{name}</h1>
          </header>
          {value ? (
            <Ratings player={value.player} />
          ) : (
            <p class="quiet">
              {problem ? "The ratings could not be read. The page keeps trying." : "Loading…"}
            </p>
          )}
          <a class="link" href={LOBBY}>
            <ArrowLeft /> Lobby
          </a>
        </section>
        <Results name={name} player={value?.player} past={past} />
      </div>
      <PastGameList name={name} past={past} />
    </div>
  );
}

export function ProfilePage({ name: linked }: { name: string }): VNode {
  const name = tidyName(linked.replace(/%20/g, ""));
  if (isAccountName(name)) return <Profile key={name} name={name} />;
  return (
    <DeadEnd title="This link names no account" advice={`An account's name has ${NAME_RULE}.`}>
      <a class="button primary" href={LOBBY}>
        Go to the lobby
      </a>
    </DeadEnd>
  );
}
