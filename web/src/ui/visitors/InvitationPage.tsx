import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/visitor";
import { isDeadOffer } from "../../game/model";
import { visitorOf } from "../../names";
import { explain, Problem } from "../../problems";
import { ask } from "../../questions";
import { gameLink, LOBBY, openedInvitation, PRACTICE } from "../../router";
import type { Services } from "../../services";
import { useServices } from "../../services";
import { invitationOf } from "../../visitors/link";
import { endsLink, seatRead, troubleOf } from "../../visitors/seat";
import { DeadEnd } from "../common/DeadEnd";

/** Seats the holder of a link, and returns where they go next. */
async function takeSeat(services: Services, code: string): Promise<string> {
  const { account, cache, playKey, queries, status } = services;
  const invitation = invitationOf(code);
  if (!invitation) throw new Problem(t.cut, t.cutAdvice);
  const { host, pair } = invitation;
  const [seat, games] = await Promise.all([
    cache.fresh(seatRead(services, host)),
    queries.newestOf(visitorOf(host), "challenger", 10),
  ]);
  const trouble = troubleOf(seat, 100, status.now.peek(), pair);
  if (trouble && endsLink(trouble)) throw new Problem(t.linkEnded({ trouble }), t.askForAnother({ host }));
  // The key is unproven, and must not take the place of one that this browser has.
  if (trouble === "off" || trouble === "blocked")
    throw new Problem(t.cannotPlay({ mine: true }), t.trouble({ trouble, host }));
  const game = games.find(({ phase }) => phase !== "over") ?? games.find((game) => !isDeadOffer(game));
  if (!game) throw new Problem(t.noMatch, t.askForAnother({ host }));
  const name = account.name.peek();
  // A host who tries their own link stays the host.
  if (name === host) return gameLink(game.id);
  if (name && !account.isVisitor && !(await ask(t.sitQuestion({ host }), t.sitText({ name }), t.sitYes)))
    return LOBBY;
  account.visit(visitorOf(host));
  playKey.adopt(pair);
  return gameLink(game.id);
}

export function InvitationPage({ code }: { code: string }): VNode {
  const services = useServices();
  const [problem, setProblem] = useState<Problem>();
  useEffect(() => {
    let isShown = true;
    takeSeat(services, code).then(
      (link) => {
        openedInvitation.write(undefined);
        if (isShown) location.replace(link);
      },
      (error) => setProblem(explain(error)),
    );
    return () => {
      isShown = false;
    };
  }, [services, code]);
  if (!problem) return <p class="loading">{common.loading}</p>;
  return (
    <DeadEnd title={problem.title} advice={problem.advice}>
      <a class="button primary" href={PRACTICE}>
        {t.practise}
      </a>
    </DeadEnd>
  );
}
