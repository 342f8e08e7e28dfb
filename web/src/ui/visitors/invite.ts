import * as t from "#messages/visitor";
import { planOffer } from "../../entry-policy";
import { isDeadOffer, type Terms } from "../../game/model";
import { withoutToss } from "../../game/setup";
import { visitorOf } from "../../names";
import { Problem } from "../../problems";
import { ask } from "../../questions";
import type { Services } from "../../services";
import { newLinkKey } from "../../visitors/host-keys";
import { endsLink, type Seat, seatRead, troubleOf } from "../../visitors/seat";
import type { Call } from "../../wallet/calls";
import { isKeyOf } from "../../wallet/standing";
import { enter } from "../common/entry";

/** The `setkey` of a new link, and whether a seat shows it. */
function newLink({ config }: Services, host: string, { standing }: Seat): [Call, (seat: Seat) => boolean] {
  if (!standing) throw new Problem(t.cannotInvite, t.trouble({ trouble: "off", host }));
  const pair = newLinkKey(config, host, standing.row);
  const data = { owner: visitorOf(host), key: pair.publicKey };
  const shows = (seat: Seat) => seat.standing?.row !== undefined && isKeyOf(seat.standing.row, pair);
  return [{ contract: "relay", account: standing.relay, name: "setkey", data }, shows];
}

/** Offers the host's visitor a match and gives them a key, in one transaction. */
export function inviteFriend(services: Services, terms: Terms): Promise<void> {
  const { cache, commands, reads, status } = services;
  return enter(services, async (entry) => {
    const [host, visitor] = [entry.name, visitorOf(entry.name)];
    const read = seatRead(services, host);
    const [seat, { games }] = await Promise.all([cache.fresh(read), cache.fresh(reads.myGames(host))]);
    const theirs = games.filter((game) => game.challenger === visitor && !isDeadOffer(game));
    const isLive = !endsLink(troubleOf(seat, 100, status.now.peek()));
    const [setKey] = newLink(services, host, seat);
    if (isLive && theirs.length > 0) {
      const playing = theirs.some(({ phase }) => phase !== "over" && phase !== "offered");
      if (!(await ask(t.replaceQuestion, t.replaceText({ playing }), t.replaceYes))) return;
    }
    const setup = withoutToss({ ...terms, challenger: visitor, botLevel: "", rated: false });
    const unanswered = theirs.filter(({ phase }) => phase === "offered");
    await entry.follow(
      (facts) => {
        const plan = planOffer(facts, setup, unanswered);
        return { ...plan, obstacles: plan.obstacles.filter(({ kind }) => kind !== "unrewarded") };
      },
      async (_, start) => {
        const id = await commands.start(setup, { ...start, along: [setKey] });
        // The match's page must not show the link that this has just ended. If the read fails, it shows none.
        await cache.fresh(read).catch(() => {});
        return id;
      },
    );
  });
}

/** Gives the visitor's seat a new link, which ends the last. */
export async function renewLink(services: Services, host: string): Promise<void> {
  const { cache, commands } = services;
  const read = seatRead(services, host);
  const [setKey, shows] = newLink(services, host, await cache.get(read));
  const look = async (isInBlock: boolean) =>
    shows(await cache.fresh(read)) ? "granted" : isInBlock ? "denied" : undefined;
  const { result } = await commands.run({ calls: [setKey], effect: () => look, changes: [] });
  if (result === "denied") throw new Problem(t.cannotInvite, t.noRoom);
}
