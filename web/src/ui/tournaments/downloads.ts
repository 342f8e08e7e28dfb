import { calendarEntry, crosstableCsv } from "../../tournaments/files";
import type { Sheet, Tournament } from "../../tournaments/model";

const site = () => location.origin + location.pathname;

function save(download: string, type: string, text: string): void {
  const href = `data:${type};charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download }).click();
}

export async function saveCrosstable(sheet: Sheet): Promise<void> {
  save(`tournament-${sheet.tournament.id}.csv`, "text/csv", crosstableCsv(sheet, site()));
}

/** `deployment` keeps two sites' tournaments apart in one calendar. */
export async function saveCalendarEntry(tournament: Tournament, deployment: string): Promise<void> {
  save(`tournament-${tournament.id}.ics`, "text/calendar", calendarEntry(tournament, site(), deployment));
}
