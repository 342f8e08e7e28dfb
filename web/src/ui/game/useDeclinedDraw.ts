import { useRef } from "preact/hooks";
import { type Game, otherSeat, type Seat } from "../../game/model";

/** Who has just declined a draw by moving. The row keeps no trace of that, so the page must see it happen. */
export function useDeclinedDraw({ drawOffer, moves }: Game): Seat | undefined {
  const offer = useRef<{ to: Seat; declinedAt?: number }>(undefined);
  if (drawOffer) offer.current = { to: otherSeat(drawOffer) };
  else if (offer.current) offer.current.declinedAt ??= moves.length;
  return offer.current?.declinedAt === moves.length ? offer.current.to : undefined;
}
