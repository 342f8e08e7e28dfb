import * as t from "#messages/tournament";
import type { News } from "../attention/news";
import { amount, isZero } from "../game/rewards";
import { tournamentLink } from "../router";
import type { KeyAdvice } from "./entering";
import { entryOf, hasEnded, isOneSitting, presentSet, type Sheet } from "./model";
import { restOf } from "./results";
import { STALLED_SECONDS } from "./turns";
import { placeName, setName } from "./wording";

const WARNING_SECONDS = { sitting: 300, slow: 3600 };

export interface Circumstances {
  now: number;
  /** When `advance` is due. */
  dueAt: number;
  key: KeyAdvice;
}

/** What a tournament has to tell an entrant, beyond the news of their games. */
export function newsOf(sheet: Sheet, me: string, { now, dueAt, key }: Circumstances): News[] {
  const { tournament } = sheet;
  const { id, title: body, nextSet, setsCounted } = tournament;
  const entry = entryOf(sheet, me);
  const news = (event: string, title: string, more?: Partial<News>): News[] => [
    { key: `${me} tournament ${id} ${event}`, link: tournamentLink(id), title, body, ...more },
  ];
  if (!entry || entry.presence === "removed") return [];
  if (now >= dueAt + STALLED_SECONDS) return news(`stalled ${setsCounted}`, t.stalledNews);
  if (hasEnded(tournament)) {
    if (tournament.settled && !isZero(entry.owed))
      return news("owed", t.owedNews({ amount: amount(entry.owed) }));
    const title = tournament.status === "finished" ? placeName(tournament, entry) : t.cancelled;
    return news("end", title, { isPassing: true });
  }
  if (entry.presence === "absent") return news(`absent ${setsCounted}`, t.absentNews, { isPassing: true });
  const warning = WARNING_SECONDS[isOneSitting(tournament) ? "sitting" : "slow"];
  const set = setName(tournament, presentSet(tournament));
  const isNear = now <= nextSet && now >= nextSet - warning && !restOf(sheet, entry);
  return [
    ...(isNear ? news(`set ${setsCounted}`, t.soonNews({ set }), { deadline: nextSet }) : []),
    ...(key?.kind === "renew" ? news(`key ${setsCounted}`, t.keyNews) : []),
  ];
}
