import type { FunctionComponent, VNode } from "preact";
import * as t from "#messages/shell";
import { useServices } from "../../services";
import { DeadEnd } from "../common/DeadEnd";
import { onDemand } from "../common/onDemand";

// The only file of this folder that the first view holds.

/** Nothing is fetched on a site that has no tournaments contract. */
function withPairer<Props extends object>(
  View: FunctionComponent<Props>,
  without: VNode | null = null,
): FunctionComponent<Props> {
  return (props) => (useServices().status.pairer.value ? <View {...props} /> : without);
}

const none = <DeadEnd title={t.noTournaments} advice={t.noTournamentsAdvice} />;
const lists = () => import("./Lists");
const paired = () => import("./PairedGame");

export const TournamentPage = withPairer(
  onDemand(async () => (await import("./TournamentPage")).TournamentPage),
  none,
);
export const AnnouncePage = withPairer(
  onDemand(async () => (await import("./AnnouncePage")).AnnouncePage),
  none,
);
export const LobbyTournaments = withPairer(
  onDemand(async () => (await lists()).LobbyTournaments, <div class="card tournaments-room" />),
);
export const PlayerTournaments = withPairer(onDemand(async () => (await lists()).PlayerTournaments, null));
export const RoundLink = withPairer(onDemand(async () => (await paired()).RoundLink, null));
export const PairedTerms = withPairer(onDemand(async () => (await paired()).PairedTerms, null));
export const WayBack = withPairer(onDemand(async () => (await paired()).WayBack, null));
