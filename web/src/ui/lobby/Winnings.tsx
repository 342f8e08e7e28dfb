import type { VNode } from "preact";
import * as common from "#messages/common";
import * as t from "#messages/lobby";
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
    [common.ladder, record?.ladder_games ? record.ladder_rating : "–"],
    [common.rating, record?.rated_games ? record.rating : "–"],
    [common.won, record?.wins ?? 0],
    [common.lost, record?.losses ?? 0],
    [common.drawn, record?.draws ?? 0],
  ];
  return (
    <section class="card winnings" aria-label={t.balance}>
      <h2 class="eyebrow">{t.balance}</h2>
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
        {t.profile}
      </a>
      {explorer && (
        <a class="link" href={explorer} target="_blank" rel="noreferrer">
          {t.explorer}
        </a>
      )}
    </section>
  );
}
