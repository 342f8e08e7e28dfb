import { ArrowLeft, CalendarPlus, Download, Repeat } from "lucide-preact";
import type { VNode } from "preact";
import * as common from "#messages/common";
import * as t from "#messages/tournament";
import * as refusals from "#messages/tournamentRefusals";
import type { Game } from "../../game/model";
import { amount, isZero } from "../../game/rewards";
import { clockFace } from "../../game/wording";
import { late } from "../../late";
import { announceAgainLink, LOBBY } from "../../router";
import { useServices } from "../../services";
import { owedTo, type Purse } from "../../tournaments/entering";
import { hasEnded, isTournamentId, presentSet, type Sheet } from "../../tournaments/model";
import { presentBoards } from "../../tournaments/results";
import { STALLED_SECONDS, workDueAt } from "../../tournaments/turns";
import { formatName, outcome, setName, startName, termsInWords } from "../../tournaments/wording";
import { PlayerLink } from "../common/PlayerLink";
import { TaskButton } from "../common/TaskButton";
import { TermList } from "../common/TermList";
import { useLive } from "../common/useLive";
import { useTitle } from "../common/useTitle";
import { CopyLink } from "../game/CopyLink";
import { Absent } from "./Absent";
import { Boards } from "./Boards";
import { Claim, Entrant } from "./Entrant";
import { Organiser } from "./Organiser";
import { Crosstable, Standings } from "./Tables";
import { useTournaments } from "./useTournaments";
import "../../styles/tournaments.css";

const files = late(() => import("./downloads"), {});

interface Props {
  sheet: Sheet;
  stale: boolean;
  purse?: Purse;
}

function Countdown({ sheet }: { sheet: Sheet }): VNode {
  const { now, isClockSure } = useServices().status;
  const { tournament } = sheet;
  const set = setName(tournament, presentSet(tournament));
  const left = tournament.nextSet - now.value;
  if (hasEnded(tournament)) return <p class="state">{outcome(sheet)}</p>;
  if (!tournament.nextSet) return <p class="state">{t.inPlay({ set })}</p>;
  if (left <= 0) return <p class="state">{t.starting({ set })}</p>;
  const timer = () => <strong role="timer">{isClockSure.value ? clockFace(left) : "…"}</strong>;
  return (
    <p class="state">
      {tournament.status === "open" ? t.startsIn({ timer }) : t.setStartsIn({ set, timer })}
    </p>
  );
}

/** For when no entrant's page has taken the next step, as happens where nobody has a play key. */
function Stalled({ sheet, live }: { sheet: Sheet; live?: Game[] }): VNode | null {
  const { send } = useTournaments();
  if (useServices().status.now.value < workDueAt(sheet, live) + STALLED_SECONDS) return null;
  return (
    <div class="callout">
      <p>{t.stalled}</p>
      <TaskButton
        class="button primary"
        task={() => send((commands) => commands.advance(sheet.tournament, false))}
      >
        {t.moveOn}
      </TaskButton>
    </div>
  );
}

function TournamentView({ sheet, stale, purse }: Props): VNode {
  const { config } = useServices();
  const { reads, me } = useTournaments();
  const { tournament } = sheet;
  const { id, title, organiser, pot, status } = tournament;
  const boards = useLive(presentBoards(sheet).length > 0 ? reads.boards(sheet) : undefined);
  const facts = [formatName(tournament), startName(tournament.starts)];
  if (!isZero(pot) && status !== "cancelled") facts.push(t.pot({ pot: amount(pot) }));
  useTitle(title);
  return (
    <div class="tournament">
      <section class="card sheet summary" aria-label={t.tournament}>
        <header>
          <h1 dir="auto">{title}</h1>
          <p class="quiet">
            <TermList terms={facts} />
          </p>
        </header>
        <Countdown sheet={sheet} />
        {stale ? (
          <p class="quiet">{common.outOfDate}</p>
        ) : (
          !boards.stale && <Stalled sheet={sheet} live={boards.value} />
        )}
        <Entrant sheet={sheet} purse={purse} live={boards.value} />
        {me && tournament.settled === hasEnded(tournament) && (
          <Claim id={id} owed={owedTo(sheet, me, purse)} />
        )}
      </section>
      <div class="stack play">
        <Boards sheet={sheet} live={boards.value} stale={stale || boards.stale} />
        <Standings sheet={sheet} />
        <Crosstable sheet={sheet} live={boards.value}>
          <p class="footnote">
            <TaskButton class="link" task={() => files.saveCrosstable(sheet)}>
              <Download /> {t.csv}
            </TaskButton>
          </p>
        </Crosstable>
      </div>
      <div class="stack aside">
        <section class="card sheet" aria-label={t.terms}>
          <h2>{t.terms}</h2>
          {termsInWords(tournament).map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
          <p>{t.organisedBy({ name: () => <PlayerLink name={organiser} /> })}</p>
          <div class="links">
            <a class="link" href={LOBBY}>
              <ArrowLeft /> {common.lobby}
            </a>
            <CopyLink class="link" />
            {status === "open" && (
              <TaskButton
                class="link"
                task={() => files.saveCalendarEntry(tournament, `${reads.account}.${config.chainId}`)}
              >
                <CalendarPlus /> {t.calendar}
              </TaskButton>
            )}
            {hasEnded(tournament) && (
              <a class="link" href={announceAgainLink(id)}>
                <Repeat /> {t.announceAgain}
              </a>
            )}
          </div>
        </section>
        {me === organiser && <Organiser tournament={tournament} purse={purse} />}
      </div>
    </div>
  );
}

export function TournamentPage({ id }: { id: string }): VNode {
  const { reads, me } = useTournaments();
  const isId = isTournamentId(id);
  const { value: sheet, stale, problem } = useLive(isId ? reads.sheet(id) : undefined);
  const purse = useLive(isId && me ? reads.purse(id, me) : undefined).value;
  useLive(me ? reads.config() : undefined);
  if (sheet) return <TournamentView sheet={sheet} stale={stale} purse={purse} />;
  if (sheet === null || !isId) {
    return (
      <Absent title={t.noSuch} advice={refusals.gone}>
        {purse?.debt && <Claim id={id} owed={purse.debt} />}
      </Absent>
    );
  }
  return problem ? (
    <Absent title={problem.title} advice={problem.advice} />
  ) : (
    <p class="loading">{common.loading}</p>
  );
}
