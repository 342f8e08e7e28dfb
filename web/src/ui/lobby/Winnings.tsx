import type { VNode } from "preact";
import { amount, isZero } from "../../game/rewards";
import type { Profile } from "../../profile";
import { playerLink } from "../../router";
import { useServices } from "../../services";
import { ClaimButton } from "../common/ClaimButton";
import { accountUrl } from "../common/explorer";

export function Winnings({ profile }: { profile: Profile }): VNode {
  const { name, record, balance } = profile;
  const explorer = accountUrl(useServices().config, name);
  const figures = [
    ["Ladder", record?.ladder_games ? record.ladder_rating : "–"],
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
      <dl class="figures">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <a class="link" href={playerLink(name)}>
        Your profile and past games
      </a>
      {explorer && (
        <a class="link" href={explorer} target="_blank" rel="noreferrer">
          See your account in the explorer
        </a>
      )}
    </section>
  );
}
