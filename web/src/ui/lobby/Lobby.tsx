import type { VNode } from "preact";
import * as t from "#messages/lobby";
import { muted } from "../../muted";
import { useServices } from "../../services";
import { MuteButton } from "../common/MuteButton";
import { useOutlook } from "../common/outlook";
import { useLive } from "../common/useLive";
import { GuestCard } from "./GuestCard";
import { Hero } from "./Hero";
import { Leaderboard } from "./Leaderboard";
import { MyGames } from "./MyGames";
import { Panel, useSlices } from "./Panel";
import { GamesToWatch, OpenSeats } from "./PublicGames";
import { Winnings } from "./Winnings";

const BLOCKED_INTERVAL_MS = 120_000;
const MUTED_PAGE_SIZE = 6;

function MutedAccounts(): VNode {
  const row = (name: string) => (
    <li key={name} class="entry">
      <MuteButton name={name} />
    </li>
  );
  return (
    <Panel title={t.muted} listing={useSlices("muted", muted.value, MUTED_PAGE_SIZE)} empty="" row={row} />
  );
}

export function Lobby(): VNode {
  const { account, profile, queries } = useServices();
  const me = account.name.value;
  const outlook = useOutlook();
  const blocked = useLive("blocked", () => queries.lists.blocked(), BLOCKED_INTERVAL_MS).value ?? [];
  const hidden = [...blocked, ...muted.value];
  return (
    <div class="lobby">
      <Hero hidden={hidden} />
      <div class="stack">
        {me && <MyGames key={me} me={me} hidden={hidden} />}
        <OpenSeats hidden={hidden} />
        <GamesToWatch hidden={blocked} />
      </div>
      <div class="stack">
        {profile.value && <Winnings profile={profile.value} />}
        {profile.value?.member === false && outlook && (
          <GuestCard profile={profile.value} ledger={outlook.ledger} />
        )}
        <Leaderboard />
        {muted.value.length > 0 && <MutedAccounts />}
      </div>
    </div>
  );
}
