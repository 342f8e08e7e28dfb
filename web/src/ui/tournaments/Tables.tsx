import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/tournament";
import type { Game } from "../../game/model";
import { amount, isZero } from "../../game/rewards";
import { points } from "../../game/wording";
import { gameLink } from "../../router";
import { useServices } from "../../services";
import { byRank, type Entry, type Sheet } from "../../tournaments/model";
import { type GameResult, type Meeting, meetingsOf } from "../../tournaments/results";
import { scoreColumns } from "../../tournaments/wording";
import { PlayerLink } from "../common/PlayerLink";

interface Column {
  name: ComponentChildren;
  cell(entry: Entry): ComponentChildren;
}

interface TableProps {
  title: string;
  entries: Entry[];
  columns: Column[];
  children?: ComponentChildren;
}

/** One line for each entrant. On a narrow screen the columns scroll, and the names stay. */
function EntrantTable({ title, entries, columns, children }: TableProps): VNode {
  const titleId = useId();
  const me = useServices().account.name.value;
  return (
    <section class="card panel" aria-labelledby={titleId}>
      <header>
        <h2 id={titleId}>{title}</h2>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="table-room" tabIndex={0} hidden={entries.length === 0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t.player}</th>
              {columns.map(({ name }, place) => (
                <th key={place} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entries.map((entry) => (
              <tr key={entry.player} aria-current={entry.player === me}>
                <th scope="row">
                  <span class="rank" data-podium={entry.played && entry.rank <= 3}>
                    {entry.rank || entry.seed}
                  </span>{" "}
                  <PlayerLink name={entry.player} />{" "}
                  {entry.presence !== "present" && <small>{t.absent}</small>}
                </th>
                {columns.map(({ cell }, place) => (
                  <td key={place}>{cell(entry)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {children}
    </section>
  );
}

export function Standings({ sheet: { tournament, entries } }: { sheet: Sheet }): VNode {
  const rating: Column = { name: common.rating, cell: (entry) => entry.rating };
  if (tournament.setsBegun === 0 || tournament.status === "cancelled") {
    return (
      <EntrantTable title={t.entered(tournament)} entries={entries} columns={[rating]}>
        {entries.length === 0 && <p>{t.nobodyEntered}</p>}
      </EntrantTable>
    );
  }
  const columns = scoreColumns(tournament).map(
    ({ name, score, show }): Column => ({ name, cell: (entry) => show(score(entry)) }),
  );
  if (entries.some(({ prize }) => !isZero(prize)))
    columns.splice(1, 0, { name: t.prize, cell: ({ prize }) => !isZero(prize) && amount(prize) });
  return (
    <EntrantTable title={t.standings} entries={byRank(entries)} columns={[...columns, rating]}>
      <p class="footnote">{tournament.format === "swiss" ? t.swissTiebreaks : t.roundRobinTiebreaks}</p>
    </EntrantTable>
  );
}

function Score({
  result,
  player,
  opponent,
}: {
  result: GameResult;
  player: string;
  opponent: string;
}): VNode {
  const { id, isForfeit, points: both } = result;
  const score = both ? points(both[0]) : "…";
  if (isForfeit || !id) return <span class="game-score">{isForfeit ? t.byForfeit({ score }) : score}</span>;
  return (
    <a class="game-score" href={gameLink(id)} aria-label={t.scoreAgainst({ player, score, opponent })}>
      {score}
    </a>
  );
}

function scoresOf(meeting: Meeting, { player }: Entry): VNode[] | undefined {
  if (typeof meeting !== "object") return undefined;
  return meeting.games.map((result, game) => (
    <Score key={game} result={result} player={player} opponent={meeting.opponent.player} />
  ));
}

/** A Swiss has a column for each round, and a round robin one for each opponent. */
export function Crosstable(props: {
  sheet: Sheet;
  live?: Game[];
  children: ComponentChildren;
}): VNode | null {
  const { sheet, live, children } = props;
  const entries = byRank(sheet.entries);
  const rounds = meetingsOf(sheet, live);
  const ofRound = (meetings: Map<number, Meeting>, index: number): Column => ({
    name: t.round({ round: index + 1 }),
    cell(entry) {
      const meeting = meetings.get(entry.seed);
      return (
        <>
          {scoresOf(meeting, entry)}
          <small>{meeting === "bye" ? t.bye : (meeting?.opponent.player ?? "–")}</small>
        </>
      );
    },
  });
  const ofOpponent = ({ seed, player }: Entry): Column => ({
    name: <span class="upright">{player}</span>,
    cell(entry) {
      const meetings = rounds.map((round) => round.get(entry.seed));
      const meeting = meetings.find((met) => typeof met === "object" && met.opponent.seed === seed);
      return entry.seed === seed ? "×" : scoresOf(meeting, entry);
    },
  });
  const columns = sheet.tournament.format === "swiss" ? rounds.map(ofRound) : entries.map(ofOpponent);
  if (rounds.length === 0) return null;
  return (
    <EntrantTable title={t.crosstable} entries={entries} columns={columns}>
      <p class="footnote">{t.crosstableNote}</p>
      {children}
    </EntrantTable>
  );
}
