import { Link, Share2 } from "lucide-preact";
import type { VNode } from "preact";
import * as t from "#messages/visitor";
import { secondsOf } from "../../chain/node";
import { type Game, hasResult, isDeadOffer } from "../../game/model";
import { dateTime } from "../../i18n/format";
import { invitationLink } from "../../router";
import { useServices } from "../../services";
import { linkKey } from "../../visitors/host-keys";
import { codeOf } from "../../visitors/link";
import { endsLink, type Seat, seatRead, type Trouble, troubleOf } from "../../visitors/seat";
import { ConfirmButton } from "../common/ConfirmButton";
import { TaskButton } from "../common/TaskButton";
import { useLive } from "../common/useLive";
import { copyLink } from "../game/CopyLink";
import { renewLink } from "./invite";

async function share(url: string, text: string): Promise<void> {
  await navigator
    .share({ url, text })
    .catch((error) => (error.name === "AbortError" ? undefined : copyLink(url)));
}

function HostsLink({ host, seat, trouble }: { host: string; seat: Seat; trouble?: Trouble }): VNode {
  const services = useServices();
  const row = seat.standing?.row;
  const pair = linkKey(services.config, host, row);
  const renew = () => renewLink(services, host);
  if (!row || endsLink(trouble)) return <TaskButton task={renew}>{t.newLink}</TaskButton>;
  if (!pair) {
    return (
      <>
        <p>{t.linkElsewhere}</p>
        <ConfirmButton
          question={t.replaceQuestion}
          consequence={t.replaceText({ playing: false })}
          yes={t.replaceYes}
          task={renew}
        >
          {t.newLink}
        </ConfirmButton>
      </>
    );
  }
  const url = new URL(invitationLink(codeOf({ host, pair })), location.href).href;
  return (
    <>
      <p>{t.whoeverHasIt({ end: dateTime(secondsOf(row.expires)) })}</p>
      <div class="buttons">
        {"share" in navigator && (
          <TaskButton class="button primary" task={() => share(url, t.shareText({ host }))}>
            <Share2 /> {t.share}
          </TaskButton>
        )}
        <TaskButton class={"share" in navigator ? "button" : "button primary"} task={() => copyLink(url)}>
          <Link /> {t.copy}
        </TaskButton>
      </div>
    </>
  );
}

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
  const showsLink = isHost && seat.standing && !seat.isHostBlocked;
  const showsAccounts = !isHost && hasResult(game);
  if (!trouble && !showsLink && !showsAccounts) return null;
  return (
    <section class="card visitor" aria-label={t.invitation}>
      {trouble && (
        <p class="callout" role="status">
          <strong>{t.cannotPlay({ mine: !isHost })}</strong> {t.trouble({ trouble, host })}
        </p>
      )}
      {showsLink && <HostsLink host={host} seat={seat} trouble={trouble} />}
      {showsAccounts && <AboutAccounts />}
    </section>
  );
}
