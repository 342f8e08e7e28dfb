import type { VNode } from "preact";
import * as t from "#messages/lobby";
import { muted } from "../../muted";
import { useServices } from "../../services";
import { MuteButton } from "../common/MuteButton";
import { useEntryFacts } from "../common/useEntryFacts";
import { useLive } from "../common/useLive";
import { LobbyTournaments } from "../tournaments/late";
import { GuestCard } from "./GuestCard";
import { Hero } from "./Hero";
import { Leaderboard } from "./Leaderboard";
import { MyGames } from "./MyGames";
import { Panel, useSlices } from "./Panel";
import { GamesToWatch, OpenSeats } from "./PublicGames";
import { Winnings } from "./Winnings";

/** The lobby shows the balance and membership, which can change outside the page. */
const PROFILE_INTERVAL_MS = 15_000;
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
  const { account, profile, reads } = useServices();
  const me = account.name.value;
  const ledger = useEntryFacts();
  useLive(me ? { ...reads.profile(me), everyMs: PROFILE_INTERVAL_MS } : undefined);
  const own = account.isVisitor ? undefined : profile.value;
  const blocked = useLive(reads.blocked()).value ?? [];
  const hidden = [...blocked, ...muted.value];
  return (
    <div class="lobby">
      <Hero hidden={hidden} />
      <div class="stack">
        {me && <MyGames key={me} me={me} hidden={hidden} />}
        <OpenSeats hidden={hidden} />
        <LobbyTournaments hidden={hidden} />
        <GamesToWatch hidden={blocked} />
      </div>
      <div class="stack">
        {own && <Winnings profile={own} />}
        {own?.member === false && ledger && <GuestCard profile={own} ledger={ledger} />}
        <Leaderboard />
        {muted.value.length > 0 && <MutedAccounts />}
      </div>
    </div>
  );
}
