import type { TargetedSubmitEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import * as t from "#messages/announce";
import * as common from "#messages/common";
import { codeOf, typedAsset, unitsOf } from "../../game/money";
import { amount, isZero } from "../../game/rewards";
import { list } from "../../i18n/format";
import { announce } from "../../notices";
import { ask } from "../../questions";
import { go, LOBBY } from "../../router";
import { useServices } from "../../services";
import { typedNames } from "../../tournaments/draft";
import type { Purse } from "../../tournaments/entering";
import { hasEnded, isRemovable, type Tournament } from "../../tournaments/model";
import { ConfirmButton } from "../common/ConfirmButton";
import { type Task, TaskButton, useTask } from "../common/TaskButton";
import { useLive } from "../common/useLive";
import { Field } from "./Field";
import { useTournaments } from "./useTournaments";

/** A field that is sent by itself, and whose fault goes when it is typed in. */
function useEntry(): [
  field: { value: string; fault?: string; onType: (typed: string) => void },
  refuse: (fault: string) => void,
] {
  const [state, setState] = useState<{ value: string; fault?: string }>({ value: "" });
  return [
    { ...state, onType: (value) => setState({ value }) },
    (fault) => setState(({ value }) => ({ value, fault })),
  ];
}

function useSubmit(
  task: Task,
): [busy: boolean, submit: (event: TargetedSubmitEvent<HTMLFormElement>) => void] {
  const [busy, run] = useTask();
  return [
    busy,
    (event) => {
      event.preventDefault();
      void run(task);
    },
  ];
}

function Admissions({ tournament, hasStarted }: { tournament: Tournament; hasStarted: boolean }): VNode {
  const { queries } = useServices();
  const { reads, send } = useTournaments();
  const { id, pot } = tournament;
  const listed = useLive(reads.admissions(id)).value ?? [];
  const [field, refuse] = useEntry();
  const [invited, removed] = [true, false].map((admitted) =>
    list(listed.filter((row) => row.admitted === admitted).map(({ player }) => player)),
  );

  async function admit(admitted: boolean, gone: AbortSignal): Promise<void> {
    const { names, unreadable } = typedNames(field.value);
    if (unreadable || names.length === 0)
      return refuse(`${unreadable ? t.notAName({ name: unreadable }) : ""} ${common.nameRule}`);
    for (const name of names) if (!(await queries.accountExists(name))) return refuse(t.noAccount({ name }));
    const consequence = hasStarted ? t.removeForGood : t.removeRefunds;
    if (
      !admitted &&
      !(await ask(t.removeQuestion({ names: list(names) }), consequence, t.removePlayers, gone))
    )
      return;
    await send((commands) => commands.admit(id, names, admitted));
    field.onType("");
  }
  const [busy, submit] = useSubmit((gone) => admit(true, gone));
  return (
    <form class="stack" onSubmit={submit}>
      <Field label={t.players} type="text" autocapitalize="none" hint={t.playersHint} {...field} />
      <div class="buttons">
        <button type="submit" class="button" aria-busy={busy}>
          {t.invite}
        </button>
        {(!hasStarted || isZero(pot)) && (
          <TaskButton task={(gone) => admit(false, gone)}>{t.removePlayers}</TaskButton>
        )}
      </div>
      {invited && <p class="quiet">{t.invitedList({ names: invited })}</p>}
      {removed && <p class="quiet">{t.removedList({ names: removed })}</p>}
    </form>
  );
}

function Sponsoring({ tournament: { id, pot }, purse }: { tournament: Tournament; purse?: Purse }): VNode {
  const { send } = useTournaments();
  const [field, refuse] = useEntry();
  const [busy, submit] = useSubmit(async (gone) => {
    const gift = typedAsset(field.value, pot);
    if (!gift || isZero(gift)) return refuse(t.notAnAmount({ token: codeOf(pot) }));
    if (purse && unitsOf(gift) > unitsOf(purse.balance ?? "0")) return refuse(t.overBalance);
    if (!(await ask(t.sponsorQuestion({ amount: amount(gift) }), t.sponsorConsequence, t.sponsor, gone)))
      return;
    await send((commands) => commands.sponsor(id, gift));
    field.onType("");
  });
  return (
    <form class="stack" noValidate onSubmit={submit}>
      <Field label={t.gift({ token: codeOf(pot) })} type="number" min={0} step="any" {...field} />
      <div class="buttons">
        <button type="submit" class="button" aria-busy={busy}>
          {t.sponsor}
        </button>
      </div>
    </form>
  );
}

export function Organiser({ tournament, purse }: { tournament: Tournament; purse?: Purse }): VNode {
  const { send } = useTournaments();
  const now = useServices().status.now.value;
  const { id, starts } = tournament;
  const remove = () =>
    send(async (commands) => {
      await commands.remove(id);
      go(LOBBY);
      announce(t.removedNews);
    });
  return (
    <section class="card sheet" aria-label={t.organising}>
      <h2>{t.organising}</h2>
      {hasEnded(tournament) ? (
        <p class="quiet">{t.costReturned}</p>
      ) : (
        <>
          <Admissions tournament={tournament} hasStarted={now >= starts} />
          <Sponsoring tournament={tournament} purse={purse} />
        </>
      )}
      {!hasEnded(tournament) && now < starts && (
        <ConfirmButton
          question={t.cancelQuestion}
          consequence={t.cancelConsequence}
          yes={t.cancel}
          task={() => send((commands) => commands.cancel(id))}
        >
          {t.cancel}
        </ConfirmButton>
      )}
      {isRemovable(tournament, now) && (
        <ConfirmButton
          question={t.deleteQuestion}
          consequence={t.deleteConsequence}
          yes={t.remove}
          task={remove}
        >
          {t.remove}
        </ConfirmButton>
      )}
    </section>
  );
}
