import { Dumbbell } from "lucide-preact";
import type { VNode } from "preact";
import * as t from "#messages/play";
import { type Game, seatOf } from "../../game/model";
import { whyNotAcceptable } from "../../game/offers";
import { twinOf } from "../../game/pairing";
import { termsOf } from "../../game/wording";
import { muted } from "../../muted";
import { hostOfVisitor } from "../../names";
import { PRACTICE } from "../../router";
import { useServices } from "../../services";
import { ConfirmButton } from "../common/ConfirmButton";
import { DeclineButton } from "../common/DeclineButton";
import { acceptGame } from "../common/flows";
import { onDemand } from "../common/onDemand";
import { TaskButton } from "../common/TaskButton";
import { TermList } from "../common/TermList";
import { useEntryFacts } from "../common/useEntryFacts";
import { useLive } from "../common/useLive";
import { CopyLink } from "./CopyLink";

const SendInvitation = onDemand(async () => (await import("../visitors/HostsLink")).SendInvitation, null);

const CHALLENGES_INTERVAL_MS = 10_000;

/** Somebody else's offer of the same match, whose host is waiting too. */
function useTwin(game: Game): Game | undefined {
  const { reads, status } = useServices();
  const isSeat = game.isMatch && !game.challenger;
  const seats = useLive(isSeat ? reads.recentSeats() : undefined).value ?? [];
  const blocked = useLive(isSeat ? reads.blocked() : undefined).value ?? [];
  const own = useLive(isSeat ? undefined : { ...reads.myGames(game.host), everyMs: CHALLENGES_INTERVAL_MS });
  const seeker = { name: game.host, games: own.value?.games ?? [], avoids: [...blocked, ...muted.value] };
  return twinOf(game, seats, seeker, status.now.peek());
}

function HostButtons({ game }: { game: Game }): VNode {
  const services = useServices();
  const { commands } = services;
  const twin = useTwin(game);
  return (
    <div class="buttons">
      {twin ? (
        <TaskButton class="button gold" task={() => acceptGame(services, twin, game)}>
          {t.playTwin({ name: twin.host })}
        </TaskButton>
      ) : hostOfVisitor(game.challenger) ? (
        <SendInvitation host={game.host} />
      ) : (
        <CopyLink class="button" />
      )}
      <ConfirmButton
        question={t.withdrawQuestion}
        consequence={t.withdrawConsequence}
        yes={t.withdraw}
        task={(gone) => commands.act("abort", game, gone)}
      >
        {t.withdraw}
      </ConfirmButton>
    </div>
  );
}

/** A game that nobody has accepted yet. Its terms come before the button that agrees to them. */
export function Offer({ game }: { game: Game }): VNode {
  const services = useServices();
  const mine = seatOf(game, services.account.name.value);
  useEntryFacts();
  const obstacle = whyNotAcceptable(game, services.profile.value, services.status.guards.value);
  return (
    <>
      <p class="prompt">
        <TermList terms={termsOf(game)} />
      </p>
      {mine === "host" ? (
        <>
          <HostButtons game={game} />
          <a class="link" href={PRACTICE}>
            <Dumbbell /> {t.practiseMeanwhile}
          </a>
        </>
      ) : (
        (mine || !game.challenger) && (
          <div class="buttons">
            {mine && <DeclineButton game={game} />}
            {obstacle ? (
              <span class="badge">{obstacle}</span>
            ) : (
              <TaskButton class="button primary" task={() => acceptGame(services, game)}>
                {mine ? t.accept : t.join}
              </TaskButton>
            )}
          </div>
        )
      )}
    </>
  );
}
