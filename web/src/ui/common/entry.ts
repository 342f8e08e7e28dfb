import * as t from "#messages/entry";
import type { Read } from "../../chain/cache";
import type { Start } from "../../commands";
import { closable, type Facts, type Plan, planAccept, planOffer, planRematch } from "../../entry-policy";
import type { Game, Setup, Terms } from "../../game/model";
import { hasTerms, twinOf, type Way, wayToMatch } from "../../game/pairing";
import { announce } from "../../notices";
import { Forestalled, Problem } from "../../problems";
import { ask } from "../../questions";
import { gameLink, go } from "../../router";
import type { Services } from "../../services";
import { currentVisit } from "../../visit";
import { ShortOfRam } from "../../wallet/refused";
import { loggedIn } from "./logged-in";
import { agreesTo } from "./obstacles";

const MOST_CLOSES = 10;

/** The visit in which a way into a game is being taken. There is one at a time. */
let busyIn: AbortSignal | undefined;

/** A logged-in player on their way into a game. It stops if they leave the page. */
class Entry {
  constructor(
    private readonly services: Services,
    readonly name: string,
    private readonly visit: AbortSignal,
  ) {}

  /** By what was read ahead, so that the wallet opens from the click, or else `afresh`. */
  read<Value>(read: Read<Value>, afresh: boolean): Promise<Value> {
    return afresh ? this.services.cache.fresh(read) : this.services.cache.get(read);
  }

  async facts(afresh: boolean): Promise<Facts> {
    const { cache, reads, settings, status } = this.services;
    if (afresh) await this.read(status.settingsRead, true);
    const [profile, ledger, oracle, { games }] = await Promise.all([
      this.read(reads.profile(this.name), afresh),
      this.read(reads.ledger(), afresh),
      // A game can start without it, so one that cannot be read is not waited for.
      cache.reading(reads.oracle()).peek().error
        ? undefined
        : this.read(reads.oracle(), afresh).catch(() => undefined),
      // What was read for the slowest watcher will do.
      this.read({ ...reads.myGames(this.name), everyMs: 30_000 }, afresh),
    ]);
    const guards = status.guards.peek();
    return {
      now: status.now.peek(),
      settings: settings(),
      guards,
      profile,
      ledger: ledger ?? undefined,
      oracle,
      games,
    };
  }

  /** Makes a plan, puts its obstacles to the player, and carries it out. No old reading refuses or asks anything. */
  async follow<Made extends Plan>(
    planner: (facts: Facts) => Made,
    send: (plan: Made, start: Start) => Promise<string>,
    kept?: Game,
  ): Promise<void> {
    let plan = planner(await this.facts(false));
    if (plan.obstacles.length > 0) plan = planner(await this.facts(true));
    if (!(await agreesTo(plan.obstacles, this.visit))) return;
    const start = { closing: plan.closing, cancelled: this.visit };
    const id = await send(plan, start).catch(async (error) => {
      const more = error instanceof ShortOfRam && (await this.ramFrom(error, plan.closing, kept));
      if (!more) throw error;
      return send(plan, { ...start, closing: [...plan.closing, ...more] });
    });
    this.arrive(id);
  }

  arrive(id: string): void {
    this.services.games.followOffer(id);
    if (!this.visit.aborted) go(gameLink(id));
  }

  /** The finished games that the player agrees to close for their RAM. */
  private async ramFrom({ bytes, title }: ShortOfRam, closing: Game[], kept?: Game): Promise<Game[] | false> {
    const games = closable(await this.facts(true), kept)
      .filter(({ id }) => !closing.some((game) => game.id === id))
      .slice(0, MOST_CLOSES);
    const text = t.freeRamText({ bytes, count: games.length });
    return games.length > 0 && (await ask(title, text, t.freeRamYes, this.visit)) && games;
  }
}

/** Logs in if need be, and stops if the player backs out. */
export async function enter(services: Services, way: (entry: Entry) => Promise<void>): Promise<void> {
  const visit = currentVisit();
  if (busyIn === visit) throw new Problem(t.busy, t.busyAdvice);
  busyIn = visit;
  try {
    const name = await loggedIn(services);
    if (name) await way(new Entry(services, name, visit));
  } finally {
    if (busyIn === visit) busyIn = undefined;
  }
}

function offer({ commands }: Services, entry: Entry, wanted: Setup): Promise<void> {
  return entry.follow(
    (facts) => planOffer(facts, wanted),
    ({ setup = wanted }, start) => commands.start(setup, start),
  );
}

function accept({ commands }: Services, entry: Entry, game: Game, closing: Game[] = []): Promise<void> {
  return entry.follow(
    (facts) => planAccept(facts, game, closing),
    ({ setup }, start) => (setup ? commands.start(setup, start) : commands.accept(game, start)),
  );
}

export function startGame(services: Services, wanted: Setup): Promise<void> {
  return enter(services, (entry) => offer(services, entry, wanted));
}

/** `own` is the player's offer of the same match, which this one takes the place of. */
export function acceptGame(services: Services, game: Game, own?: Game): Promise<void> {
  const { account, commands } = services;
  // A visitor has no limit, record or reward to weigh.
  if (account.isVisitor && game.challenger === account.name.peek())
    return commands.accept(game).then((id) => go(gameLink(id)));
  return enter(services, async (entry) => {
    if (entry.name === game.host) return entry.arrive(game.id);
    await accept(services, entry, game, own && [own]).catch(async (error) => {
      // Their own offer was taken first, which is as good.
      if (!own || (await services.games.of(own.id).fresh())?.phase === "offered") throw error;
    });
  });
}

export function rematchGame(services: Services, game: Game): Promise<void> {
  return enter(services, (entry) =>
    entry.follow(
      (facts) => planRematch(facts, game),
      (_, start) => services.commands.rematch(game, start),
      game,
    ),
  );
}

/** A new offer to the same opponent, unless either of the two has made it already. */
export function offerAgain(services: Services, wanted: Setup): Promise<void> {
  if (!wanted.challenger) return playNow(services, wanted, []);
  return enter(services, async (entry) => {
    const { name } = entry;
    const { games } = await entry.read(services.reads.myGames(name), true);
    const theirs = twinOf(wanted, [], { name, games, avoids: [] }, 0);
    if (theirs) return accept(services, entry, theirs);
    const own = games.find(
      (game) => game.phase === "offered" && game.challenger === wanted.challenger && hasTerms(game, wanted),
    );
    return own ? entry.arrive(own.id) : offer(services, entry, wanted);
  });
}

/** Gets the player a match with whoever wants the same. A guest plays a rated game's terms unrated. */
export function playNow(services: Services, wanted: Terms, avoids: readonly string[]): Promise<void> {
  const { commands, reads } = services;
  return enter(services, async (entry) => {
    const isMember = async (afresh: boolean) => (await entry.read(reads.profile(entry.name), afresh)).member;
    const rated = wanted.rated && ((await isMember(false)) || (await isMember(true)));
    const setup: Setup = { ...wanted, rated, challenger: "", botLevel: "" };

    async function findWay(afresh: boolean): Promise<Way> {
      const [seats, { games, now }] = await Promise.all([
        entry.read(reads.recentSeats(), afresh),
        entry.facts(afresh),
      ]);
      const way = wayToMatch(seats, setup, { name: entry.name, games, avoids }, now);
      // Only `seek` is safe on an old reading.
      return afresh || (way.kind === "seek" && way.closing.length === 0) ? way : findWay(true);
    }
    async function take(way: Way): Promise<void> {
      if (way.kind === "wait") return entry.arrive(way.seat.id);
      if (way.kind === "seek") {
        return entry.follow(
          (facts) => planOffer(facts, setup, way.closing, way.hosts),
          (plan, start) => commands.seek(plan.setup ?? setup, start),
        );
      }
      try {
        await accept(services, entry, way.seat, way.closing);
      } catch (error) {
        if (!(error instanceof Forestalled)) throw error;
        announce(t.seatLost);
        await take(await findWay(true));
      }
    }
    await take(await findWay(false));
  });
}
