import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import type { Game } from "../../src/game/model";
import { typedAsset } from "../../src/game/money";
import { resultHeadline, whyItEnded } from "../../src/game/wording";
import { gameOf } from "../../src/practice/game";
import { lengthSeconds, roughly, shortfall } from "../../src/tournaments/costs";
import {
  type Draft,
  draftAgain,
  localTime,
  presetDraft,
  readDraft,
  typedNames,
} from "../../src/tournaments/draft";
import { keyAdvice, obstacleTo, owedTo } from "../../src/tournaments/entering";
import { calendarEntry, crosstableCsv } from "../../src/tournaments/files";
import type { Entry, RoundRow, Sheet, Tournament } from "../../src/tournaments/model";
import { newsOf } from "../../src/tournaments/news";
import { meetingsOf, presentBoards, setOfGame } from "../../src/tournaments/results";
import { waitSeconds, workDueAt } from "../../src/tournaments/turns";
import { outcome } from "../../src/tournaments/wording";

const NOW = 1_800_000_000;
const DAY = 86_400;
const NEVER = Number.POSITIVE_INFINITY;
const NOTHING = "0.0000 TIC";
const MAX_FEE = "1000.0000 TIC";
const SITE = "https://example.org/";

const EVENING = presetDraft("evening", NOW, MAX_FEE);
const OPEN: Tournament = {
  ...readDraft(EVENING, NOW, MAX_FEE).terms,
  ...{ id: "7", organiser: "org", status: "open", reason: "", rounds: 3, entrants: 5, totalRounds: 0 },
  ...{ roundsPaired: 0, setsBegun: 0, setsCounted: 0, starts: NOW + 600, nextSet: NOW + 600, due: NOW + 600 },
  ...{ ended: 0, settled: false, pot: NOTHING, sponsored: NOTHING, organiserOwed: NOTHING },
};

function entry(player: string, index: number): Entry {
  const scores = {
    points: 150,
    game_points: 250,
    tiebreak1: 125,
    tiebreak2: 300,
    prize: NOTHING,
    owed: NOTHING,
  };
  const place = { seed: index + 1, rank: index + 1, presence: "present", played: true };
  return { tournament: 7, player, rating: 1500, entered: "", ...place, ...scores };
}

function sheet(
  tournament: Partial<Tournament> = {},
  rounds: RoundRow[] = [],
  ann: Partial<Entry> = {},
): Sheet {
  const entries = ["ann", "ben", "cat", "dan", "eve"].map(entry);
  return {
    tournament: { ...OPEN, ...tournament },
    entries: entries.with(0, { ...entry("ann", 0), ...ann }),
    rounds,
  };
}

/** Two games a pairing. Ann won the first from Cat, Dan forfeited his to Ben, and the second games are on. */
const ROUND: RoundRow = {
  ...{ number: 1, boards: 2, bye: 5, firsts: [1, 2, 0], seconds: [3, 4, 0] },
  results: [1 + 24, 0, 4 + 8, 0, 0, 0],
  game_ids: ["101", "103", "102", "104", 0, 0],
};
const SECOND_SET = {
  status: "running",
  games: 2,
  roundsPaired: 1,
  setsBegun: 2,
  setsCounted: 1,
  nextSet: 0,
} as const;
const IN_PLAY = sheet({ ...SECOND_SET, due: NOW - 5 }, [ROUND]);

function game(id: string, host: string, challenger: string, more: Partial<Game>): Game {
  const blank = gameOf({
    size: 3,
    winLength: 3,
    rule: "freestyle",
    opening: "free",
    level: "easy",
    opener: "host",
    steps: [],
  });
  return {
    ...blank,
    id,
    host,
    challenger,
    botLevel: "",
    pairing: { tournament: "7", pairer: "pairer" },
    ...more,
  };
}
const ANN_PLAYS = game("103", "cat", "ann", { deadline: NOW + 30 });
const ANN_LOST = game("103", "cat", "ann", { phase: "over", winner: "host", since: NOW - 9 });
const BEN_PLAYS = game("104", "dan", "ben", { deadline: NOW + 90 });
const DAN_LATE = game("104", "dan", "ben", {
  ...{ phase: "over", reason: "expired", since: NOW - 3 },
  pairing: { tournament: "7", pairer: "pairer", forfeit: "host" },
});

describe("the form", () => {
  test.each([
    ["evening", 2 * 3600],
    ["league", 50 * DAY],
    ["staked", 45 * 60],
  ] as const)("the preset %s is sound, and says how long it lasts", (id, length) => {
    const { terms, faults } = readDraft(presetDraft(id, NOW, MAX_FEE), NOW, MAX_FEE);
    expect(faults).toEqual({});
    expect(roughly(lengthSeconds(terms))).toBe(length);
    expect(readDraft(presetDraft(id, NOW, NOTHING), NOW, NOTHING).faults).toEqual({});
  });

  test.each<[Partial<Draft>, string]>([
    [{ title: "  " }, "Give it a title"],
    [{ title: "č".repeat(51) }, "up to 2 characters"],
    [{ starts: "" }, "a minute to 90 days"],
    [{ starts: localTime(NOW) }, "a minute to 90 days"],
    [{ starts: localTime(NOW + 91 * DAY) }, "a minute to 90 days"],
    [{ maxPlayers: "25", format: "roundrobin", rounds: "" }, "from 2 to 24"],
    [{ rounds: "2.5" }, "from 1 to 15"],
    [{ fee: "" }, "an amount of TIC"],
    [{ fee: "1000.0001" }, "at most 1,000 TIC"],
    [{ prizes: "half" }, "whole percentages"],
    [{ prizes: "40 60" }, "more than the one above"],
    [{ prizes: "50 30" }, "add up to 80"],
  ])("%o has one fault, at its field", (typed, words) => {
    const { faults } = readDraft({ ...EVENING, ...typed }, NOW, MAX_FEE);
    expect(faults).toEqual({ [Object.keys(typed)[0] ?? ""]: expect.stringContaining(words) });
  });

  test("values are read as people type them", () => {
    expect(readDraft({ ...EVENING, prizes: " 50 % / 30%;20," }, NOW, MAX_FEE).terms.prizes).toEqual([
      50, 30, 20,
    ]);
    expect(
      ["10", ".5", "0.000100", "007", "0.00001", "-1", "1e3", "."].map((typed) => typedAsset(typed, MAX_FEE)),
    ).toEqual([
      "10.0000 TIC",
      "0.5000 TIC",
      "0.0001 TIC",
      "7.0000 TIC",
      undefined,
      undefined,
      undefined,
      undefined,
    ]);
    expect(typedNames(" @Ann,ben;\nann ")).toEqual({ names: ["ann", "ben"] });
    expect(typedNames("ann Žofie").unreadable).toBe("Žofie");
  });

  test("a past tournament comes again on its weekday and hour, with its terms", () => {
    const past = { ...OPEN, starts: NOW - 200 * DAY, fee: "2.5000 TIC", title: "Thursday" };
    const { terms, faults } = readDraft(draftAgain(past, NOW), NOW, MAX_FEE);
    const clock = (seconds: number) => [new Date(seconds * 1000).getDay(), localTime(seconds).slice(11)];
    expect([faults, clock(terms.starts)]).toEqual([{}, clock(past.starts)]);
    expect(terms.starts).toBeLessThan(NOW + 7 * DAY);
    expect(terms).toEqual({ ...past, starts: terms.starts });
  });

  test("RAM is bought only where it is short, with a margin", () => {
    expect([shortfall(1000, 1000), shortfall(1000, 0)]).toEqual([0, 1026]);
  });
});

describe("entering", () => {
  const [guest, member] = [false, true].map((member) => ({ member, blocked: false }));
  const running = { status: "running", starts: NOW - 60, nextSet: 0 } as const;

  test.each<
    [Partial<Tournament>, Parameters<typeof obstacleTo>[2], Parameters<typeof obstacleTo>[3], unknown]
  >([
    [{}, guest, {}, undefined],
    [{ admission: "invited", rated: true, fee: MAX_FEE }, undefined, undefined, undefined],
    [{ ...running, roundsPaired: 1 }, guest, {}, undefined],
    [{ ...running, roundsPaired: 2 }, guest, {}, "closed"],
    [{ nextSet: NOW - 901 }, guest, {}, "closed"],
    [{ format: "roundrobin", starts: NOW }, guest, {}, "closed"],
    [{ maxPlayers: 5 }, undefined, undefined, "full"],
    [{}, { member: true, blocked: true }, {}, "blocked"],
    [{}, member, { isAdmitted: false }, "removed"],
    [{ admission: "invited" }, member, {}, "uninvited"],
    [{ admission: "invited", rated: true }, guest, { isAdmitted: true }, "membersOnly"],
    [{ fee: "5.0000 TIC" }, guest, { balance: "4.9999 TIC" }, "poor"],
    [{ fee: "5.0000 TIC" }, guest, { balance: "5.0000 TIC" }, undefined],
  ])("obstacle %#", (terms, profile, purse, obstacle) => {
    expect(obstacleTo({ ...OPEN, ...terms }, NOW, profile, purse)).toBe(obstacle);
  });

  test("a key that would expire is renewed as soon as a new one would last", () => {
    const advice = (days: number, keyDays: number) =>
      keyAdvice(
        { ...OPEN, nextSet: NOW + days * DAY },
        { kind: "active", expires: NOW + keyDays * DAY },
        7 * DAY,
        NOW,
      );
    const play = 2 * lengthSeconds(OPEN);
    expect(advice(2, 3)).toBeUndefined();
    expect(advice(3, 3)).toEqual({ kind: "renew", until: NOW + 3 * DAY + play });
    expect(advice(10, 7)).toEqual({ kind: "later", from: NOW + 3 * DAY + play });
    expect(keyAdvice(OPEN, { kind: "wanted" }, 7 * DAY, NOW)?.kind).toBe("renew");
    expect(keyAdvice(OPEN, { kind: "off" }, 7 * DAY, NOW)).toBeUndefined();
  });

  test("a claim is of the entry's, the organiser's and a debt together", () => {
    const owing = sheet({ organiser: "ann", organiserOwed: "0.2500 TIC" }, [], { owed: "1.0000 TIC" });
    expect([owedTo(owing, "ann", { debt: "10.0000 TIC" }), owedTo(owing, "ben")]).toEqual([
      "11.2500 TIC",
      NOTHING,
    ]);
  });
});

describe("results", () => {
  test("a game that is over counts before it is recorded, for whoever is first on its board", () => {
    expect(presentBoards(IN_PLAY, [ANN_LOST, DAN_LATE])).toMatchObject([
      { id: "103", points: [0, 1], isForfeit: false },
      { id: "104", points: [1, 0], isForfeit: true },
    ]);
    expect(setOfGame(IN_PLAY, "104")).toEqual({ round: 1, game: 2 });
  });

  test("each player sees their own side, and a set that was not counted is left out", () => {
    const [meetings] = meetingsOf(IN_PLAY);
    expect(meetings?.get(3)).toMatchObject({
      opponent: { player: "ann" },
      games: [
        { id: "101", points: [0, 1] },
        { id: "103", points: undefined },
      ],
    });
    expect(meetings?.get(5)).toBe("bye");
    const cutShort = sheet({ ...SECOND_SET, status: "finished", reason: "missed" }, [ROUND], {
      played: false,
    });
    expect(meetingsOf(cutShort)[0]?.get(3)).toMatchObject({ games: [{ id: "101" }] });
    expect(outcome(cutShort)).toMatch(/^ben won\. It ended early/);
  });

  test("a forfeit is a win and a loss, not an abort", () => {
    expect(["dan", "ben", "eve"].map((viewer) => resultHeadline(DAN_LATE, viewer))).toEqual([
      "You lost",
      "You won",
      "ben won",
    ]);
    expect(whyItEnded(DAN_LATE, "ben")).toBe("dan forfeited by not moving in time.");
  });
});

describe("advancing", () => {
  test.each<[string, Sheet, Game[] | undefined, number]>([
    ["at the start", sheet(), undefined, NOW + 600],
    ["never once it is settled", sheet({ status: "finished", settled: true }), undefined, NEVER],
    ["not before the games are read", IN_PLAY, undefined, NEVER],
    ["when the player's own game is late", IN_PLAY, [ANN_PLAYS], NOW + 31],
    ["not for an ending while others play", IN_PLAY, [ANN_LOST, BEN_PLAYS], NOW + 91],
    ["at the last ending", IN_PLAY, [ANN_LOST, DAN_LATE], NOW - 3],
    ["at once if a row has gone", IN_PLAY, [BEN_PLAYS], 0],
  ])("work is due %s", (_, state, games, due) => {
    expect(workDueAt(state, games, "ann")).toBe(due);
  });

  test("turns go by seed, move on with each set, and put the absent last", () => {
    const waits = (state: Sheet) => state.entries.map(({ player }) => waitSeconds(state, player));
    expect(waits(sheet())).toEqual([0, 3, 6, 9, 12]);
    expect(waits(sheet({ setsCounted: 2 }))).toEqual([9, 12, 0, 3, 6]);
    expect(waits(sheet({}, [], { presence: "absent" }))).toEqual([12, 0, 3, 6, 9]);
    const crowd = { ...sheet(), entries: Array.from({ length: 128 }, (_, seed) => entry(`p${seed}`, seed)) };
    expect(Math.max(...waits(crowd))).toBe(39);
  });
});

const BETWEEN_GAMES = { ...SECOND_SET, setsBegun: 1, nextSet: NOW + 600 };

test.each<[Sheet, number, string[]]>([
  [sheet(), NOW, []],
  [sheet(), NOW + 300, ["Round 1 of 3 starts soon"]],
  [sheet(), NOW + 650, ["Your tournament is waiting"]],
  [sheet({}, [], { presence: "absent" }), NOW + 300, ["You are marked absent"]],
  [sheet(BETWEEN_GAMES, [ROUND]), NOW + 300, ["Round 1, game 2 starts soon"]],
  [sheet(BETWEEN_GAMES, [{ ...ROUND, bye: 1, firsts: [5, 2, 0] }]), NOW + 300, []],
  [sheet({ status: "finished" }), NOW, ["Place 1 of 5"]],
  [
    sheet({ status: "finished", settled: true }, [], { owed: "3.0000 TIC" }),
    NOW,
    ["3 TIC waits for you to claim it"],
  ],
])("an entrant's news %#", (state, now, titles) => {
  expect(newsOf(state, "ann", { now, dueAt: NOW + 600, key: undefined }).map(({ title }) => title)).toEqual(
    titles,
  );
});

describe("files", () => {
  const rowsOf = (title: string) =>
    Papa.parse<Record<string, string>>(crosstableCsv(sheet({ ...SECOND_SET, title }, [ROUND]), SITE), {
      header: true,
      skipEmptyLines: true,
    }).data;

  test("the CSV has each entrant's scores, opponents and replays", () => {
    const [ann, ben, , , eve] = rowsOf('Piškvorky, "open"');
    expect(ann).toEqual({
      ...{ Tournament: 'Piškvorky, "open"', Rank: "1", Player: "ann", Rating: "1500", Points: "1.5" },
      ...{ "Game points": "2.5", "Median Buchholz": "1.25", Buchholz: "3", Prize: NOTHING },
      ...{ "Round 1 opponent": "cat", "Round 1 game points": "1", "Round 1 replays": `${SITE}#/game/101` },
    });
    expect([ben?.["Round 1 replays"], eve?.["Round 1 opponent"]]).toEqual(["", "(bye)"]);
  });

  test.each(["=1+1", "+1\n2", "@SUM(A1)", " -2"])("the title %j is no formula", (title) => {
    expect(rowsOf(title)[0]?.Tournament).toBe(`'${title}`);
  });

  test("a title adds nothing to a calendar entry", () => {
    const title = "A; b, c\\\rEND:VEVENT\r\nBEGIN:VEVENT";
    const lines = calendarEntry({ ...OPEN, title }, SITE, "chain")
      .replaceAll("\r\n ", "")
      .split(/[\r\n]+/);
    expect(lines.filter((line) => /^(SUMMARY|DTSTART|UID|\w+:VEVENT)/.test(line))).toEqual([
      "BEGIN:VEVENT",
      "UID:tournament-7@chain",
      "DTSTART:20270115T081000Z",
      "SUMMARY:A\\; b\\, c\\\\ END:VEVENT BEGIN:VEVENT",
      "END:VEVENT",
    ]);
  });
});
