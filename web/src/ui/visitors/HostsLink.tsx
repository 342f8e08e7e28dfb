import { Link, Share2 } from "lucide-preact";
import type { VNode } from "preact";
import * as t from "#messages/visitor";
import { secondsOf } from "../../chain/node";
import { dateTime } from "../../i18n/format";
import { invitationLink } from "../../router";
import { useServices } from "../../services";
import { linkKey } from "../../visitors/host-keys";
import { codeOf } from "../../visitors/link";
import { seatRead } from "../../visitors/seat";
import { ConfirmButton } from "../common/ConfirmButton";
import { TaskButton } from "../common/TaskButton";
import { useLive } from "../common/useLive";
import { copyLink } from "../game/CopyLink";
import { renewLink } from "./invite";

/** A link that works. It has no `url` if another browser made it. */
interface LiveLink {
  url?: string;
  warning: string;
}

/** Null if the host's visitor has no link that works, and undefined while that is not known. */
function useLiveLink(host: string): LiveLink | null | undefined {
  const services = useServices();
  const { value: seat, problem } = useLive(seatRead(services, host));
  if (!seat?.standing || seat.isHostBlocked || problem) return undefined;
  const { row } = seat.standing;
  if (!row || services.status.now.value >= secondsOf(row.expires)) return null;
  const pair = linkKey(services.config, host, row);
  return {
    url: pair && new URL(invitationLink(codeOf({ host, pair })), location.href).href,
    warning: t.whoeverHasIt({ end: dateTime(secondsOf(row.expires)) }),
  };
}

/** Hands the link to the device's share sheet, or else to the clipboard. */
export function SendInvitation({ host }: { host: string }): VNode | null {
  const services = useServices();
  const link = useLiveLink(host);
  const url = link?.url;
  if (link === null)
    return (
      <TaskButton class="button primary" task={() => renewLink(services, host)}>
        {t.newLink}
      </TaskButton>
    );
  if (!url) return null;
  const copy = () => copyLink(url, t.copied);
  const share = () =>
    navigator
      .share({ url, text: t.shareText({ host }) })
      .catch((error) => (error.name === "AbortError" ? undefined : copy()));
  return (
    <TaskButton class="button primary" task={"share" in navigator ? share : copy}>
      <Share2 /> {t.share}
    </TaskButton>
  );
}

export function HostsLink({ host }: { host: string }): VNode | null {
  const services = useServices();
  const link = useLiveLink(host);
  const renew = () => renewLink(services, host);
  if (link === undefined) return null;
  if (link === null) return <TaskButton task={renew}>{t.newLink}</TaskButton>;
  const { url, warning } = link;
  return (
    <>
      <p>{url ? warning : t.linkElsewhere}</p>
      {url ? (
        <TaskButton task={() => copyLink(url, t.copied)}>
          <Link /> {t.copy}
        </TaskButton>
      ) : (
        <ConfirmButton
          question={t.replaceQuestion}
          consequence={t.replaceText({ playing: false })}
          yes={t.replaceYes}
          task={renew}
        >
          {t.newLink}
        </ConfirmButton>
      )}
    </>
  );
}
