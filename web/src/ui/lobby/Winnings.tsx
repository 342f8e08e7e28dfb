import type { VNode } from "preact";
import { amount, isZero } from "../../game/rewards";
import { useServices } from "../../services";
import { ClaimButton } from "../common/ClaimButton";
import { accountUrl } from "../common/explorer";
import type { Profile } from "../../profile";

export function Winnings({ profile }: { profile: Profile }): VNode {
  const { name, record, balance } = profile;
  const explorer = accountUrl(useServices().config, name);
  const figures = [
    ["Rating", record?.rated_games ? record.rating : "–"],
    ["Won", record?.wins ?? 0],
    ["Lost", record?.losses ?? 0],
    ["Drawn", record?.draws ?? 0],
  ];
  return (
    <section class="card winnings" aria-label="Your balance">
      <h2 class="eyebrow">Your balance</h2>
      <p class="balance">{amount(balance)}</p>
      {record && !isZero(record.owed) && <ClaimButton owed={record.owed} />}
      <dl>
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {explorer && (
        <a href={explorer} target="_blank" rel="noreferrer">
          See your account in the explorer
        </a>
      )}
    </section>
  );
}
