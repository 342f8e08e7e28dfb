import type { VNode } from "preact";
import * as t from "#messages/visitor";
import { type Game, hasResult, isDeadOffer } from "../../game/model";
import { useServices } from "../../services";
import { seatRead, troubleOf } from "../../visitors/seat";
import { TaskButton } from "../common/TaskButton";
import { useLive } from "../common/useLive";
import { HostsLink } from "./HostsLink";

function AboutAccounts(): VNode {
  const { account } = useServices();
  return (
    <>
      <h2>{t.accountTitle}</h2>
      <p>{t.accountAdds}</p>
      <p>{t.accountHow}</p>
      <TaskButton task={() => account.logIn()}>{t.getAccount}</TaskButton>
    </>
  );
}

/** For the two players of a visitor's match: the link, whatever stops the visitor, and what an account adds. */
export function VisitorCard({ game, isHost }: { game: Game; isHost: boolean }): VNode | null {
  const services = useServices();
  const { playKey, status } = services;
  const { host } = game;
  const seat = useLive(seatRead(services, host)).value;
  if (!seat || isDeadOffer(game)) return null;
  const guestPercent = status.guards.value?.guest_percent ?? 100;
  const trouble = troubleOf(seat, guestPercent, status.now.value, isHost ? undefined : playKey.held);
  const showsAccounts = !isHost && hasResult(game);
  if (!trouble && !isHost && !showsAccounts) return null;
  return (
    <section class="card visitor" aria-label={t.invitation}>
      {trouble && (
        <p class="callout" role="status">
          <strong>{t.cannotPlay({ mine: !isHost })}</strong> {t.trouble({ trouble, host })}
        </p>
      )}
      {isHost && <HostsLink host={host} />}
      {showsAccounts && <AboutAccounts />}
    </section>
  );
}
