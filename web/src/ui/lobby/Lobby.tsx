import type { VNode } from "preact";
import { useServices } from "../../services";
import type { Profile } from "../../profile";
import { Hero } from "./Hero";
import { Leaderboard } from "./Leaderboard";
import { MyGames } from "./MyGames";
import { GamesToWatch, OpenSeats } from "./PublicGames";
import { Winnings } from "./Winnings";

export function Lobby({ profile }: { profile?: Profile }): VNode {
  const me = useServices().account.name.value;
  return (
    <div class="lobby">
      <Hero />
      <div class="stack">
        {me && <MyGames key={me} me={me} />}
        <OpenSeats />
        <GamesToWatch />
      </div>
      <div class="stack">
        {profile && <Winnings profile={profile} />}
        <Leaderboard />
      </div>
    </div>
  );
}
