import type { TargetedSubmitEvent, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as t from "#messages/announce";
import * as common from "#messages/common";
import * as general from "#messages/tournament";
import * as refusals from "#messages/tournamentRefusals";
import { howToJoin, isZero } from "../../game/rewards";
import { number } from "../../i18n/format";
import { Problem } from "../../problems";
import { go, LOBBY, tournamentLink } from "../../router";
import { useServices } from "../../services";
import { contractRam, organiserRam, shortfall } from "../../tournaments/costs";
import { type Draft, draftAgain, type PresetId, presetDraft, readDraft } from "../../tournaments/draft";
import { type Announcement, isTournamentId } from "../../tournaments/model";
import { termsInWords } from "../../tournaments/wording";
import { currentVisit } from "../../visit";
import { Options } from "../common/Options";
import { useTask } from "../common/TaskButton";
import { useLive } from "../common/useLive";
import { useTitle } from "../common/useTitle";
import { Absent } from "./Absent";
import { Field } from "./Field";
import { MoneyFields, TermFields, typed } from "./TermFields";
import { useTournaments } from "./useTournaments";
import "../../styles/tournaments.css";

const PRESETS: [PresetId, string][] = [
  ["evening", t.evening],
  ["league", t.league],
  ["staked", t.staked],
];

function Cost({ terms }: { terms: Announcement }): VNode {
  const { reads, me } = useTournaments();
  const { free, price } = useLive(reads.ramMarket(me)).value ?? {};
  function ram(bytes: number): string {
    const size = number(bytes / 1000, { style: "unit", unit: "kilobyte", maximumFractionDigits: 1 });
    const cost = price && `${number(bytes * price.each, { maximumSignificantDigits: 2 })} ${price.code}`;
    return cost ? t.ramAtPrice({ size, cost }) : size;
  }
  const own = shortfall(organiserRam(terms), free?.organiser ?? Number.POSITIVE_INFINITY);
  const gift = shortfall(contractRam(terms), free?.contract ?? Number.POSITIVE_INFINITY);
  return (
    <p>
      <strong>{t.cost({ ram: ram(organiserRam(terms)) })}</strong> {t.costReturned}{" "}
      {own > 0 && t.buysOwn({ ram: ram(own) })} {gift > 0 && t.buysForContract({ ram: ram(gift) })}
    </p>
  );
}

function Form({ maxFee, past }: { maxFee: string; past?: Announcement }): VNode {
  const { cache, profile, reads, status } = useServices();
  const { send } = useTournaments();
  const now = status.now.peek();
  const [preset, setPreset] = useState<PresetId | "">(past ? "" : "evening");
  const [draft, setDraft] = useState(() =>
    past ? draftAgain(past, now) : presetDraft("evening", now, maxFee),
  );
  const [refusedTimes, setRefusedTimes] = useState(0);
  const [busy, run] = useTask();
  const form = useRef<HTMLFormElement>(null);
  const { terms, faults } = readDraft(draft, now, maxFee);
  const editing = {
    draft,
    faults,
    onChange: (part: Partial<Draft>) => setDraft((old) => ({ ...old, ...part })),
  };
  const guests = profile.value?.member === false ? status.guards.value : undefined;

  useEffect(() => {
    const field = refusedTimes ? form.current?.querySelector<HTMLElement>("[aria-invalid=true]") : undefined;
    field?.closest("details")?.setAttribute("open", "");
    field?.focus();
  }, [refusedTimes]);

  function choose(id: PresetId): void {
    const next = presetDraft(id, now, maxFee);
    const isOwnTitle = !PRESETS.some(([, name]) => name === draft.title);
    setPreset(id);
    setDraft(isOwnTitle ? { ...next, title: draft.title } : next);
  }

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const sound = readDraft(draft, status.now.peek(), maxFee);
    const visit = currentVisit();
    if (Object.keys(sound.faults).length > 0) setRefusedTimes(refusedTimes + 1);
    else {
      void run(() =>
        send(async (commands, me) => {
          const isMember = async (how: "get" | "fresh") => (await cache[how](reads.profile(me))).member;
          if (!(await isMember("get")) && !(await isMember("fresh")))
            throw new Problem(refusals.refused, refusals.organiserNotMember);
          const id = await commands.announce(sound.terms);
          if (!visit.aborted) go(tournamentLink(id));
        }),
      );
    }
  }

  return (
    <form ref={form} class="card new-game announce" noValidate onSubmit={submit}>
      <h1>{general.announce}</h1>
      {guests && (
        <p class="callout">
          {refusals.organiserNotMember} {howToJoin(guests)}
        </p>
      )}
      <Options
        legend={t.preset}
        look="segments"
        options={PRESETS.filter(([id]) => id !== "staked" || !isZero(maxFee))}
        chosen={preset as PresetId}
        onChoose={choose}
      />
      <Field label={t.title} type="text" {...typed(editing, "title")} />
      <Field label={t.starts} type="datetime-local" {...typed(editing, "starts")} />
      <MoneyFields {...editing} maxFee={maxFee} />
      <details>
        <summary class="eyebrow">{t.changeTerms}</summary>
        <div class="stack">
          <TermFields {...editing} />
        </div>
      </details>
      {!faults.maxPlayers && !faults.rounds && !faults.fee && !faults.prizes && (
        <section class="callout" aria-label={general.terms}>
          {termsInWords(terms).map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
          <Cost terms={terms} />
        </section>
      )}
      <div class="buttons end">
        <a class="button" href={LOBBY}>
          {common.cancel}
        </a>
        <button type="submit" class="button primary" aria-busy={busy}>
          {t.submit}
        </button>
      </div>
    </form>
  );
}

/** `like` is the id of a tournament to announce again, or empty. */
export function AnnouncePage({ like }: { like: string }): VNode {
  const { reads } = useTournaments();
  const config = useLive(reads.config());
  const past = useLive(isTournamentId(like) ? { ...reads.sheet(like), everyMs: 300_000 } : undefined);
  useTitle(general.announce);
  if (config.value === null) return <Absent title={refusals.refused} advice={refusals.notSetUp} />;
  if (config.value && (!isTournamentId(like) || past.value !== undefined))
    return <Form maxFee={config.value.max_fee} past={past.value?.tournament} />;
  const problem = config.problem ?? past.problem;
  return problem ? (
    <Absent title={problem.title} advice={problem.advice} />
  ) : (
    <p class="loading">{common.loading}</p>
  );
}
