import type { ComponentChildren, VNode } from "preact";
import * as common from "#messages/common";
import * as t from "#messages/rules";
import { howToJoin } from "../../game/rewards";
import { LOBBY, PRACTICE } from "../../router";
import { useServices } from "../../services";
import { Illustration } from "../common/Thumbnail";
import { useTitle } from "../common/useTitle";

const PICTURES = {
  five: [".......", ".x..o..", "..xo...", "..ox.o.", "....x..", ".....x.", "......."],
  six: ["........", "........", "...o.o..", ".xxxxxx.", "..o.o...", "...o....", "........", "........"],
  swap2: [".......", ".......", "...o...", "...x...", ".....x.", ".......", "......."],
};

function Topic({
  title,
  picture,
  children,
}: {
  title: string;
  picture?: string[];
  children: ComponentChildren;
}): VNode {
  return (
    <section>
      {picture && <Illustration rows={picture} />}
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function RulesPage(): VNode {
  const guests = useServices().status.guards.value;
  useTitle(common.rules);
  return (
    <article class="card rules">
      <h1>{common.rules}</h1>
      <Topic title={t.line} picture={PICTURES.five}>
        <p>{t.lineText}</p>
      </Topic>
      <Topic title={t.exact} picture={PICTURES.six}>
        <p>{t.exactText}</p>
      </Topic>
      <Topic title={t.swap2} picture={PICTURES.swap2}>
        <p>{t.swap2Text}</p>
        <ol>
          <li>{t.swap2Open}</li>
          <li>{t.swap2Choose}</li>
          <li>{t.swap2Play}</li>
        </ol>
        <p>{t.swap2Advice}</p>
      </Topic>
      <Topic title={t.clocks}>
        <p>{t.clocksText}</p>
        <p>{t.clocksStart}</p>
      </Topic>
      <Topic title={t.draws}>
        <p>{t.drawsText}</p>
      </Topic>
      <Topic title={t.rewards}>
        <p>{t.rewardsText}</p>
        {guests && <p>{howToJoin(guests)}</p>}
        <p>{t.ladderText}</p>
      </Topic>
      <div class="buttons end">
        <a class="button" href={PRACTICE}>
          {t.practise}
        </a>
        <a class="button primary" href={LOBBY}>
          {t.toLobby}
        </a>
      </div>
    </article>
  );
}
