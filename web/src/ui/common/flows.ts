import { effect } from "@preact/signals";
import { oracleTrouble } from "../../chain/oracle";
import { type Game, isClassicBot, isClosable, type Setup } from "../../game/model";
import { type Guests, howToJoin, rewardLimitNote } from "../../game/rewards";
import { withoutToss } from "../../game/setup";
import { oracleRequests, tossBudgetNote } from "../../game/tosses";
import { playerName } from "../../game/wording";
import { Problem } from "../../problems";
import { ask } from "../../questions";
import { gameLink, go } from "../../router";
import type { Services } from "../../services";
import { currentVisit } from "../../visit";
import { currentOutlook, type Outlook } from "./outlook";

// Ways into a game. Each settles what it can before the wallet is asked to sign, and stops if the player leaves.

/** A player who is about to enter a game, and what is known of their chances. */
class Entry {
  private constructor(
    private readonly services: Services,
    readonly name: string,
    private readonly outlook: Outlook,
    readonly visit: AbortSignal,
  ) {}

  /** Logs in if need be. Undefined if the player backs out. */
  static async begin(services: Services): Promise<Entry | undefined> {
    const visit = currentVisit();
    if (services.settings().paused) {
      throw new Problem("New games are paused", "Games in progress go on. Try again later.");
    }
    const name = await loggedIn(services);
    if (!name) return undefined;
    const outlook = await currentOutlook(services, name);
    await profileIsRead(services, name);
    if (services.profile.peek()?.blocked) {
      throw new Problem(
        "Your account is blocked",
        "It can finish its games and claim, but starts no new ones.",
      );
    }
    return visit.aborted ? undefined : new Entry(services, name, outlook, visit);
  }

  private get guests(): Guests | undefined {
    const { profile, status } = this.services;
    return profile.peek()?.member === false ? status.guards.peek() : undefined;
  }

  /** Refuses terms that are not open to this player, and warns of an unrewarded game. */
  async agreesTo({ rated }: Pick<Setup, "rated">): Promise<boolean> {
    const { profile, settings, status } = this.services;
    if (rated && this.guests) throw new Problem("Rated games are for members", howToJoin(this.guests));
    const record = profile.peek()?.record;
    const note = rewardLimitNote(settings(), this.outlook.ledger, record, status.now.peek(), this.guests);
    return !note || ask("This game will not be rewarded", note, "Play anyway", this.visit);
  }

  /** Why the oracle would refuse the numbers that this game needs. */
  oracleTrouble(setup: Setup): string | undefined {
    const { oracle } = this.outlook;
    return oracle && oracleRequests(setup) > 0
      ? oracleTrouble(oracle, this.services.status.now.peek())
      : undefined;
  }

  /** Why the daily limits would. */
  budgetTrouble(setup: Setup): string | undefined {
    const { profile, settings, status } = this.services;
    const record = profile.peek()?.record;
    return tossBudgetNote(settings(), this.outlook.ledger, record, status.now.peek(), this.guests, setup);
  }

  /** The setup, or the nearest that needs no oracle if it must do without. Undefined if the player will not. */
  async playable(setup: Setup): Promise<Setup | undefined> {
    // Between people it is whoever accepts that is charged.
    const trouble = this.oracleTrouble(setup) ?? (setup.botLevel ? this.budgetTrouble(setup) : undefined);
    if (!trouble) return setup;
    const plain = withoutToss(setup);
    const opens = plain.first === "host" ? "you open" : "your opponent opens";
    const text = isClassicBot(setup)
      ? `This bot needs a random number for every move. You can play the easy bot instead, and ${opens}.`
      : `You can play the same match without a toss, and ${opens}.`;
    return (await ask("Play without a toss?", `${trouble} ${text}`, "Play without a toss", this.visit))
      ? plain
      : undefined;
  }

  /** Finds room to host one more game, closing a finished one other than `kept`. Undefined if the player will not. */
  async room(kept?: Game): Promise<{ replacing?: Game } | undefined> {
    const { hosted } = this.outlook;
    const limit = this.services.settings().games_per_host;
    if (limit === 0 || hosted.length < limit) return {};
    const now = this.services.status.now.peek();
    const replacing = hosted.findLast((game) => isClosable(game, now) && game.id !== kept?.id);
    if (!replacing) {
      const advice = `The limit is ${limit}. Finish or withdraw one; a result stays on show for a minute.`;
      throw new Problem("You host too many games", advice);
    }
    const against = replacing.challenger && `, against ${playerName(replacing, "challenger")},`;
    const text = `You host as many games as one player may. Your oldest finished game${against} will be closed. Its result stays on your record.`;
    return (await ask("Make room for this game?", text, "Close it and play", this.visit))
      ? { replacing }
      : undefined;
  }

  arrive(id: string): void {
    if (!this.visit.aborted) go(gameLink(id));
  }
}

/** Straight after a log-in it is still on its way. A log-out ends the wait. */
function profileIsRead({ account, profile }: Services, name: string): Promise<void> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (!profile.value && account.name.value === name) return;
      resolve();
      queueMicrotask(() => stop());
    });
  });
}

export async function loggedIn({ account }: Services): Promise<string | undefined> {
  return account.name.value ?? (await account.logIn())?.name;
}

export async function startGame(services: Services, wanted: Setup): Promise<void> {
  const entry = await Entry.begin(services);
  if (!entry || !(await entry.agreesTo(wanted))) return;
  const setup = await entry.playable(wanted);
  const room = setup && (await entry.room());
  if (setup && room) entry.arrive(await services.commands.start(setup, room.replacing, entry.visit));
}

export async function acceptGame(services: Services, game: Game): Promise<void> {
  const entry = await Entry.begin(services);
  if (!entry) return;
  if (entry.name === game.host) return entry.arrive(game.id);
  if (!(await entry.agreesTo({ rated: game.isMatch && game.rated }))) return;

  const refusal = entry.oracleTrouble(game);
  if (refusal) {
    // An offer's terms are its host's, so the way round is an offer in return.
    const text = `${refusal} You can offer ${game.host} the same match without one, and they open.`;
    const room =
      (await ask("This game needs a toss", text, "Offer it without a toss", entry.visit)) &&
      (await entry.room());
    const setup = withoutToss({ ...game, challenger: game.host, rated: game.isMatch && game.rated });
    if (room) entry.arrive(await services.commands.start(setup, room.replacing, entry.visit));
    return;
  }
  const spent = game.isMatch && entry.budgetTrouble(game);
  const text = `${spent} The match can start without a toss, and ${game.host} opens.`;
  if (spent && !(await ask("Play without a toss?", text, "Play without a toss", entry.visit))) return;
  await services.commands.accept(game, entry.visit);
  entry.arrive(game.id);
}

export async function rematchGame(services: Services, game: Game): Promise<void> {
  const entry = await Entry.begin(services);
  if (!entry || !(await entry.agreesTo(game))) return;
  // Accepting a rematch hosts nothing.
  const room = game.rematchId ? {} : await entry.room(game);
  if (room) entry.arrive(await services.commands.rematch(game, room.replacing, entry.visit));
}
