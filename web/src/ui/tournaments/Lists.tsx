import { Trophy } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import * as common from "#messages/common";
import * as t from "#messages/tournament";
import { readPage } from "../../chain/paging";
import { amount, isZero } from "../../game/rewards";
import { rulesName } from "../../game/wording";
import { dateTime, fromNow } from "../../i18n/format";
import { ANNOUNCE, tournamentLink } from "../../router";
import { useServices } from "../../services";
import { hasEnded, type Tournament } from "../../tournaments/model";
import type { Place } from "../../tournaments/reads";
import type { Shelf } from "../../tournaments/tables";
import { formatName, placeName, startName, stateName } from "../../tournaments/wording";
import { TermList } from "../common/TermList";
import { useLive } from "../common/useLive";
import { type Listing, Panel, usePages, useSlices } from "../lobby/Panel";
import { useTournaments } from "./useTournaments";
import "../../styles/tournaments.css";

const PAGE_SIZE = 4;
const INTERVALS_MS = { coming: 15_000, running: 15_000, ended: 60_000 };

function Row(props: {
  id: string;
  title: string;
  terms: (string | false)[];
  children: ComponentChildren;
}): VNode {
  return (
    <li class="game-row tournament-row">
      <Trophy />
      <a href={tournamentLink(props.id)}>
        <strong dir="auto">{props.title}</strong>
        <small>
          <TermList terms={props.terms.filter((term) => term !== false)} />
        </small>
      </a>
      <div class="buttons">
        <span class="badge">{props.children}</span>
      </div>
    </li>
  );
}

function Listed({ tournament }: { tournament: Tournament }): VNode {
  const { status, starts, ended, entrants, maxPlayers, fee, pot } = tournament;
  const now = useServices().status.now.value;
  const terms =
    status === "open"
      ? [
          startName(starts),
          t.placesTaken({ entrants, maxPlayers }),
          !isZero(fee) && t.fee({ fee: amount(fee) }),
        ]
      : [formatName(tournament), t.entrants({ entrants })];
  return (
    <Row
      {...tournament}
      terms={[...terms, rulesName(tournament), !isZero(pot) && t.pot({ pot: amount(pot) })]}
    >
      {status === "running"
        ? stateName(tournament)
        : fromNow(ended ? Math.min(0, ended - now) : Math.max(0, starts - now))}
    </Row>
  );
}

function useShelf(shelf: Shelf, hidden: string[]): Listing<Tournament> {
  const { tables } = useTournaments().reads;
  const keep = ({ status, organiser }: Tournament) => status !== "cancelled" && !hidden.includes(organiser);
  const listing = usePages(
    `tournaments/${shelf}`,
    (from) => readPage(tables.shelf(shelf), { size: PAGE_SIZE, from, keep }),
    INTERVALS_MS[shelf],
  );
  // The hidden accounts may be known only after the page was read.
  return { ...listing, rows: listing.rows?.filter(keep) };
}

const row = (tournament: Tournament) => <Listed key={tournament.id} tournament={tournament} />;
const isBare = ({ rows, previous }: Listing<unknown>) => !rows?.length && !previous;

/** The lobby's lists. `hidden` are the organisers whose tournaments are left out. */
export function LobbyTournaments({ hidden }: { hidden: string[] }): VNode {
  const [coming, running, ended] = [
    useShelf("coming", hidden),
    useShelf("running", hidden),
    useShelf("ended", hidden),
  ];
  return (
    <>
      <Panel title={t.coming} listing={coming} empty={t.noneComing} row={row}>
        <p class="footnote">
          <a class="link" href={ANNOUNCE}>
            {t.announce}
          </a>
        </p>
      </Panel>
      {!isBare(running) && <Panel title={t.running} listing={running} empty="" row={row} />}
      {!isBare(ended) && <Panel title={t.past} listing={ended} empty="" row={row} />}
    </>
  );
}

function placeRow({ tournament, entry }: Place): VNode {
  const date = dateTime(tournament.starts, { dateStyle: "medium" });
  const prize = !isZero(entry.prize) && t.prizeOf({ prize: amount(entry.prize) });
  return (
    <Row key={tournament.id} {...tournament} terms={[date, formatName(tournament), prize]}>
      {tournament.status === "finished" ? placeName(tournament, entry) : stateName(tournament)}
    </Row>
  );
}

/** A profile's list. The player also sees what is still owed to them, though its tournament may be gone. */
export function PlayerTournaments({ name }: { name: string }): VNode | null {
  const { reads, me } = useTournaments();
  const { value, stale } = useLive(reads.places(name));
  const debts = useLive(me === name ? reads.debts(name) : undefined).value ?? [];
  const places = value?.toSorted((a, b) => Number(hasEnded(a.tournament)) - Number(hasEnded(b.tournament)));
  const listing = { ...useSlices(`tournaments of ${name}`, places, PAGE_SIZE), stale };
  if (isBare(listing) && debts.length === 0) return null;
  return (
    <Panel title={t.tournaments} listing={listing} empty="" row={placeRow}>
      {debts.map(({ tournament, owed }) => (
        <p key={tournament} class="footnote">
          <a class="link" href={tournamentLink(String(tournament))}>
            {common.claim({ amount: amount(owed) })}
          </a>
        </p>
      ))}
    </Panel>
  );
}
