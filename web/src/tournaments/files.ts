import ical, { ICalAlarmType } from "ical-generator";
import Papa from "papaparse";
import * as common from "#messages/common";
import * as t from "#messages/tournament";
import { gameLink, tournamentLink } from "../router";
import { lengthSeconds } from "./costs";
import { byRank, isOneSitting, type Sheet, type Tournament } from "./model";
import { type Meeting, meetingsOf } from "./results";
import { scoreColumns, termsInWords } from "./wording";

const REMINDER_SECONDS = 900;
/** Papa Parse's own pattern misses a formula that runs over several lines. */
const FORMULA = /^\s*[=+\-@\t\r]/;

function cellsOf(meeting: Meeting, site: string): (string | number)[] {
  if (typeof meeting !== "object") return [meeting ? `(${t.bye})` : "", "", ""];
  const over = meeting.games.filter(({ points }) => points);
  const replays = over.flatMap(({ id, isForfeit }) => (id && !isForfeit ? site + gameLink(id) : []));
  const scored = over.reduce((sum, { points }) => sum + (points?.[0] ?? 0), 0);
  return [meeting.opponent.player, over.length > 0 ? scored : "", replays.join(" ")];
}

/** One line for each entrant. `site` is the page's address. */
export function crosstableCsv(sheet: Sheet, site: string): string {
  const { tournament } = sheet;
  const [scores, rounds] = [scoreColumns(tournament), meetingsOf(sheet)];
  const perRound = [t.csvOpponent, t.csvPoints, t.csvReplays];
  const fields = [
    ...[t.tournament, t.rank, t.player, common.rating, ...scores.map(({ name }) => name), t.prize],
    ...rounds.flatMap((_, index) => perRound.map((name) => name({ round: index + 1 }))),
  ];
  const data = byRank(sheet.entries).map((entry) => [
    ...[tournament.title, entry.rank, entry.player, entry.rating, ...scores.map(({ score }) => score(entry))],
    entry.prize,
    ...rounds.flatMap((meetings) => cellsOf(meetings.get(entry.seed), site)),
  ]);
  // Without the byte order mark, Excel misreads UTF-8.
  return `\uFEFF${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA })}\r\n`;
}

/** A league's entry marks its start, and does not fill the calendar for weeks. */
export function calendarEntry(tournament: Tournament, site: string, uniqueTo: string): string {
  const { id, starts, title } = tournament;
  const url = site + tournamentLink(id);
  const calendar = ical();
  calendar.createEvent({
    id: `tournament-${id}@${uniqueTo}`,
    start: new Date(starts * 1000),
    end: new Date((starts + (isOneSitting(tournament) ? lengthSeconds(tournament) : 3600)) * 1000),
    summary: title.replace(/\p{Cc}+/gu, " "),
    description: [url, ...termsInWords(tournament)].join("\n\n"),
    url,
    alarms: [{ type: ICalAlarmType.display, trigger: REMINDER_SECONDS }],
  });
  return calendar.toString();
}
