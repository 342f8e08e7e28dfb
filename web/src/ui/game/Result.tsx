import { Coins } from "lucide-preact";
import type { VNode } from "preact";
import * as t from "#messages/play";
import type { Ledger } from "../../chain/queries";
import { type Game, hasResult, seatOf } from "../../game/model";
import { amount, DAY_SECONDS, howToJoin, isZero } from "../../game/rewards";
import { whatItPaid, whyItEnded } from "../../game/wording";
import { useServices } from "../../services";
import { ClaimButton } from "../common/ClaimButton";
import { useEntryFacts } from "../common/useEntryFacts";
import { WayBack } from "../tournaments/late";
import { Rematch } from "./Rematch";

/** A guest's win can miss the reward while members' wins still earn it. */
function MembersEarned({ game, ledger }: { game: Game; ledger?: Ledger }): VNode | null {
  const { settings, status } = useServices();
  const guards = status.guards.value;
  const sameDay = ledger?.day === Math.floor(game.since / DAY_SECONDS);
  if (!guards || !sameDay || ledger.wins_today >= settings().wins_per_day) return null;
  return (
    <p class="callout">
      {t.membersEarned({ reward: amount(settings().reward) })} {howToJoin(guards)}
    </p>
  );
}

export function Result({ game, closed }: { game: Game; closed: boolean }): VNode {
  const { account, profile } = useServices();
  const me = account.name.value;
  const mine = seatOf(game, me);
  const ledger = useEntryFacts();
  const won = mine !== undefined && game.winner === mine;
  const isOwed = won && game.payout === "owed";
  const owed = isOwed ? profile.value?.record?.owed : undefined;
  return (
    <>
      <div class="prompt">
        <p>{whyItEnded(game, me)}</p>
        {hasResult(game) && (
          <p class="payout" data-rewarded={["paid", "owed"].includes(game.payout)}>
            <Coins /> {whatItPaid(game, me)}
          </p>
        )}
      </div>
      <div class="buttons" data-claim={isOwed}>
        {game.pairing ? (
          <WayBack game={game} pairing={game.pairing} />
        ) : (
          <Rematch game={game} mine={mine} closed={closed} />
        )}
        {owed && !isZero(owed) && <ClaimButton owed={owed} />}
      </div>
      {won && game.payout === "dailylimit" && profile.value?.member === false && (
        <MembersEarned game={game} ledger={ledger} />
      )}
      {closed && !game.pairing && <p class="callout">{t.closedResult}</p>}
    </>
  );
}
