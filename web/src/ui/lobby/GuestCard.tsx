import type { VNode } from "preact";
import * as t from "#messages/lobby";
import type { Ledger } from "../../chain/queries";
import { howToJoin, isZero, leftToday } from "../../game/rewards";
import { number } from "../../i18n/format";
import type { Profile } from "../../profile";
import { useServices } from "../../services";

export function GuestCard({ profile, ledger }: { profile: Profile; ledger?: Ledger }): VNode | null {
  const { settings, status } = useServices();
  const [limits, guests, now] = [settings(), status.guards.value, status.now.value];
  if (!guests) return null;
  const left = (count: "wins_today" | "requests_today", own: number, shared: number) =>
    Math.min(
      leftToday(own, profile.record, count, now),
      leftToday(shared, ledger, count, now),
      leftToday(shared, guests, count, now, guests.guest_percent),
    );
  const wins = isZero(limits.reward) ? 0 : left("wins_today", limits.wins_per_player, limits.wins_per_day);
  const figures: [string, number][] = [
    [t.winsLeft, wins],
    [t.tossesLeft, left("requests_today", limits.requests_per_player, limits.requests_per_day)],
  ];
  return (
    <section class="card guest" aria-label={t.guest}>
      <h2>{t.guest}</h2>
      <dl class="figures">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{Number.isFinite(figure) ? number(figure) : t.noLimit}</dd>
          </div>
        ))}
      </dl>
      <p>{t.guestShare({ share: guests.guest_percent / 100 })}</p>
      <p class="callout">
        {howToJoin(guests)} {t.stakeStays}
      </p>
    </section>
  );
}
