import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { HostGroup } from "../../game/ordering";
import { keepPlaces, type Place } from "../../input/places";
import { HostOffers } from "./HostOffers";
import { type Listing, Panel } from "./Panel";

interface Props {
  title: string;
  listing: Listing<HostGroup>;
  empty: string;
}

/** Offers, which keep their places while others come and go, so that none slides under a finger. */
export function OfferList({ title, listing, empty }: Props): VNode {
  const { rows, before, stale } = listing;
  const shown = useRef<{ before: number; places: Place<HostGroup>[] }>(undefined);
  const kept = shown.current?.before === before ? shown.current.places : [];
  const places = keepPlaces(kept, rows ?? [], ([{ host }]) => host);
  shown.current = { before, places };
  return (
    <Panel
      title={title}
      listing={{ ...listing, rows: rows && places }}
      empty={empty}
      row={({ row, isGone }) => <HostOffers key={row[0].host} offers={row} stale={stale} isGone={isGone} />}
    />
  );
}
