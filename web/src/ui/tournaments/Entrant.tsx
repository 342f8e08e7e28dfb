import { Coins } from "lucide-preact";
import type { VNode } from "preact";
import * as common from "#messages/common";
import * as t from "#messages/tournament";
import * as refusals from "#messages/tournamentRefusals";
import type { Game } from "../../game/model";
import { amount, howToJoin, isZero } from "../../game/rewards";
import { announce } from "../../notices";
import { Problem } from "../../problems";
import { gameLink } from "../../router";
import { type Services, useServices } from "../../services";
import { keyAdvice, type Obstacle, obstacleTo, type Purse } from "../../tournaments/entering";
import { type Entry, entryOf, hasEnded, type Sheet, type Tournament } from "../../tournaments/model";
import { boardOf, restOf } from "../../tournaments/results";
import { placeName, startName } from "../../tournaments/wording";
import { ConfirmButton } from "../common/ConfirmButton";
import { TaskButton } from "../common/TaskButton";
import { useTournaments } from "./useTournaments";

function whyNot(obstacle: Obstacle, { fee }: Tournament, { status }: Services): string {
  const guards = status.guards.value;
  if (obstacle === "poor") return refusals.poor({ fee: amount(fee) });
  if (obstacle === "membersOnly") return `${refusals.membersOnly} ${guards ? howToJoin(guards) : ""}`;
  return {
    closed: refusals.closed,
    full: refusals.full,
    blocked: refusals.blocked,
    removed: refusals.removed,
    uninvited: refusals.uninvited,
  }[obstacle];
}

export function Claim({ id, owed }: { id: string; owed: string }): VNode | null {
  const { send } = useTournaments();
  if (isZero(owed)) return null;
  const claim = () =>
    send(async (commands) => {
      await commands.claim(id);
      announce(common.claimed({ amount: amount(owed), isAll: true }));
    });
  return (
    <TaskButton class="button gold" task={claim}>
      <Coins /> {common.claim({ amount: amount(owed) })}
    </TaskButton>
  );
}

/** Whether the play key will serve. One who has yet to enter gets it with their entry. */
function KeyNote({ tournament, hasEntered }: { tournament: Tournament; hasEntered: boolean }): VNode | null {
  const { playKey, status } = useServices();
  const { send } = useTournaments();
  const advice = keyAdvice(tournament, playKey.state, playKey.lifetime, status.now.value);
  if (advice?.kind === "later") return <p class="quiet">{t.keyLater({ from: startName(advice.from) })}</p>;
  const getsKey = status.guards.value?.relay && !["off", "resting"].includes(playKey.state.kind);
  if (!hasEntered) return getsKey ? <p class="quiet">{t.oneApproval}</p> : null;
  if (!advice) return null;
  return (
    <div class="callout">
      <p>{t.keyNeeded}</p>
      <TaskButton class="button primary" task={() => send((commands) => commands.renewKey(advice.until))}>
        {t.renewKey}
      </TaskButton>
    </div>
  );
}

function Newcomer({ tournament, purse }: { tournament: Tournament; purse?: Purse }): VNode {
  const services = useServices();
  const { cache, profile, status } = services;
  const { reads, me, send } = useTournaments();
  const { id, fee } = tournament;
  const obstacle = obstacleTo(tournament, status.now.value, me ? profile.value : undefined, purse);
  if (obstacle) return <p class="quiet">{whyNot(obstacle, tournament, services)}</p>;

  const enter = () =>
    send(async (commands, player) => {
      const judge = async (how: "get" | "fresh") => {
        const facts = [
          cache[how](services.reads.profile(player)),
          cache[how](reads.purse(id, player)),
        ] as const;
        return obstacleTo(tournament, status.now.peek(), ...(await Promise.all(facts)));
      };
      // Whoever has only just logged in may have entered already, or meet an obstacle now.
      const sheet = await cache.get(reads.sheet(id));
      if (sheet && entryOf(sheet, player)) return;
      const found = (await judge("get")) && (await judge("fresh"));
      if (found) throw new Problem(refusals.refused, whyNot(found, tournament, services));
      await commands.enter(tournament, false);
    });
  return (
    <>
      <div class="buttons">
        <TaskButton class="button primary" guarded task={enter}>
          {isZero(fee) ? t.enter : t.enterFor({ fee: amount(fee) })}
        </TaskButton>
      </div>
      {tournament.status === "running" && <p class="quiet">{t.lateEntry}</p>}
      <KeyNote tournament={tournament} hasEntered={false} />
    </>
  );
}

function situation(sheet: Sheet, entry: Entry, live?: Game[]): string {
  if (sheet.tournament.status === "open") return t.youEntered;
  const rest = restOf(sheet, entry);
  if (rest) return rest === "bye" ? t.youHaveBye : t.youJoinNext;
  return boardOf(sheet, entry.player, live)?.points ? t.youAreDone : t.youWait;
}

function Entered({ sheet, entry, live }: { sheet: Sheet; entry: Entry; live?: Game[] }): VNode {
  const { send } = useTournaments();
  const { tournament } = sheet;
  const { id, starts, fee } = tournament;
  const hasStarted = useServices().status.now.value >= starts;
  const board = boardOf(sheet, entry.player, live);
  const playing = !board?.points && board?.id;
  const isAbsent = entry.presence === "absent";
  if (entry.presence === "removed" && !playing) return <p>{refusals.removed}</p>;
  const refund = isZero(fee) ? t.withdrawFrees : t.withdrawRefunds({ fee: amount(fee) });
  return (
    <>
      <p role="status">
        {playing ? t.youPlayNow : isAbsent ? t.youAreAbsent : situation(sheet, entry, live)}
      </p>
      <div class="buttons">
        {playing && (
          <a class="button primary" href={gameLink(playing)}>
            {t.toBoard}
          </a>
        )}
        {isAbsent && (
          <TaskButton
            class="button primary"
            task={() => send((commands) => commands.enter(tournament, true))}
          >
            {t.comeBack}
          </TaskButton>
        )}
        {entry.presence === "present" && (
          <ConfirmButton
            question={hasStarted ? t.sitOutQuestion : t.withdrawQuestion}
            consequence={hasStarted ? t.sitOutConsequence : refund}
            yes={t.withdraw}
            task={() => send((commands) => commands.withdraw(id))}
          >
            {t.withdraw}
          </ConfirmButton>
        )}
      </div>
      {!isAbsent && <KeyNote tournament={tournament} hasEntered />}
    </>
  );
}

/** Where the viewer stands in a tournament, and what they can do about it. */
export function Entrant({
  sheet,
  purse,
  live,
}: {
  sheet: Sheet;
  purse?: Purse;
  live?: Game[];
}): VNode | null {
  const { tournament } = sheet;
  const entry = entryOf(sheet, useTournaments().me);
  if (!hasEnded(tournament))
    return entry ? (
      <Entered sheet={sheet} entry={entry} live={live} />
    ) : (
      <Newcomer tournament={tournament} purse={purse} />
    );
  if (!entry || tournament.status === "cancelled") return null;
  const prize = { prize: amount(entry.prize), isPaid: isZero(entry.owed) };
  return (
    <p role="status">
      {t.yourPlace({ place: placeName(tournament, entry) })} {!isZero(entry.prize) && t.yourPrize(prize)}
    </p>
  );
}
