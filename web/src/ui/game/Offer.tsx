import type { VNode } from "preact";
import * as t from "#messages/play";
import { type Game, seatOf } from "../../game/model";
import { whyNotAcceptable } from "../../game/offers";
import { termsOf } from "../../game/wording";
import { useServices } from "../../services";
import { ConfirmButton } from "../common/ConfirmButton";
import { DeclineButton } from "../common/DeclineButton";
import { acceptGame } from "../common/flows";
import { useOutlook } from "../common/outlook";
import { TaskButton } from "../common/TaskButton";
import { TermList } from "../common/TermList";
import { CopyLink } from "./CopyLink";

function HostButtons({ game }: { game: Game }): VNode {
  const { commands } = useServices();
  return (
    <div class="buttons">
      <CopyLink class="button" />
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
  useOutlook();
  const obstacle = whyNotAcceptable(game, services.profile.value, services.status.guards.value);
  return (
    <>
      <p class="prompt">
        <TermList terms={termsOf(game)} />
      </p>
      {mine === "host" ? (
        <HostButtons game={game} />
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
