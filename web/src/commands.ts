import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Cache } from "./chain/cache";
import type { Connection } from "./chain/connection";
import type { GameFeeds } from "./chain/game-feed";
import type { Queries, Settings } from "./chain/queries";
import * as effects from "./effects";
import { positionOf, winsWith } from "./game/geometry";
import { type Choice, type Game, isUnderWay, type Setup, seatOf, type Terms } from "./game/model";
import { symbolOf } from "./game/money";
import { hasTerms } from "./game/pairing";
import { isZero } from "./game/rewards";
import type { Actions } from "./generated/tictactoe";
import { Abandoned, Forestalled, isCancellation, NotLoggedIn } from "./problems";
import { lessened, needsRecord, type Profile } from "./profile";
import type { Reads } from "./reads";
import { currentVisit } from "./visit";
import type { Account } from "./wallet/account";
import { type Call, findTrace } from "./wallet/calls";
import type { Look } from "./wallet/delivery";
import type { PlayKey } from "./wallet/play-key";
import { type Intent, Sender, type Sent } from "./wallet/sender";

/** A game that has just been made or taken is among this many of a player's newest. */
const NEWEST = 20;
/** What the start or the removal of a game changes. */
const GAMES = ["games", "ledger", "oracle"];

export interface Sources {
  gameAccount: string;
  account: Account;
  cache: Cache;
  connection: Connection;
  /** The transactions in which this tab ended a round, by `ID/ROUND`. */
  endings: Signal<Record<string, string>>;
  games: GameFeeds;
  playKey: PlayKey;
  profile: ReadonlySignal<Profile | undefined>;
  queries: Queries;
  reads: Reads;
  settings(): Settings;
}

export interface Command<Result> extends Omit<Intent<Result>, "cancelled" | "reward"> {
  /** The keys of the cache that it puts out of date. */
  changes: string[];
  /** It may win a reward, which needs a balance row. */
  wins?: boolean;
  /** It goes on when the player changes page. */
  isTurn?: boolean;
}

/** What goes with the start of a game. */
export interface Start {
  /** The host's games to close in the same transaction, for their room or their RAM. */
  closing?: Game[];
  /** Further calls in the same transaction. */
  along?: Call[];
  cancelled?: AbortSignal;
}

function termsOf(terms: Terms): Omit<Actions["offer"], "host" | "challenger" | "bot_level"> {
  return {
    size: terms.size,
    win_length: terms.winLength,
    rule: terms.rule,
    opening: terms.opening,
    starter: terms.first,
    clock_seconds: terms.clockSeconds,
    increment_seconds: terms.incrementSeconds,
    move_seconds: terms.moveSeconds,
    rated: terms.rated,
  };
}

/**
 * Every transaction that the page sends, as the logged-in player. Each resolves once a table shows its effect,
 * and rejects with a `Problem` once none will. Until it is sent, `cancelled` or leaving the page calls it off.
 */
export class Commands {
  private readonly sender: Sender;
  private isClaiming = false;

  constructor(private readonly sources: Sources) {
    this.sender = new Sender(sources.connection, sources.account, sources.playKey);
  }

  /** Sends any command. The methods below are the game's own. */
  async run<Result>(command: Command<Result>, cancelled?: AbortSignal): Promise<Sent<Result>> {
    const { cache, reads } = this.sources;
    const owner = this.player();
    const profile = reads.profile(owner);
    const claims = command.calls.some(({ contract, name }) => contract === "game" && name === "claim");
    // A second claim would be refused, so one is added only on a reading that nothing has overtaken.
    const mayClaim = !claims && !this.isClaiming && cache.current(profile)?.canClaim;
    const reward = {
      open: mayClaim || command.wins ? this.openBalance() : undefined,
      claim: mayClaim ? this.call("claim", { owner }) : undefined,
    };
    const reasons = [cancelled, command.isTurn ? undefined : currentVisit()].flatMap(
      (reason) => reason ?? [],
    );
    if (claims || mayClaim) this.isClaiming = true;
    try {
      const sent = await this.sender.send({ ...command, reward, cancelled: AbortSignal.any(reasons) });
      const changesPlayer = command.key === "start" || (!sent.byKey && (reward.open || reward.claim));
      cache.invalidate(...command.changes, ...(changesPlayer ? [`players/${owner}`] : []));
      return sent;
    } catch (error) {
      // A refusal suggests that the views are out of date. A change of mind does not.
      if (!isCancellation(error)) cache.invalidate(...command.changes, `players/${owner}`, "settings");
      throw error;
    } finally {
      if (claims || mayClaim) this.isClaiming = false;
    }
  }

  /** Offers a match and returns its id. */
  start(setup: Setup, start: Start = {}): Promise<string> {
    const { challenger, botLevel } = setup;
    const host = this.player();
    const isIt = (game: Game) =>
      hasTerms(game, setup) &&
      !game.rematchOf &&
      game.botLevel === botLevel &&
      (challenger ? game.challenger === challenger : game.wasOpenSeat);
    const effect = async () => {
      const newlyHosted = await this.newlyHosted(host);
      return async () => (await newlyHosted()).find(isIt)?.id;
    };
    const offer = this.call("offer", { ...termsOf(setup), host, challenger, bot_level: botLevel });
    return this.enter(offer, effect, start);
  }

  /** Takes a new seat on these terms or else offers one, and returns the id of whichever it was. */
  seek(terms: Terms, start: Start = {}): Promise<string> {
    const { queries } = this.sources;
    const by = this.player();
    const fits = (game: Game) => game.wasOpenSeat && hasTerms(game, terms);
    const seatsTaken = async () => (await queries.newestOf(by, "challenger", NEWEST)).filter(fits);
    const effect = async (): Promise<Look<string>> => {
      const [newlyHosted, before] = await Promise.all([this.newlyHosted(by), seatsTaken()]);
      return async (isInBlock) => {
        const [hosted, taken] = await Promise.all([newlyHosted(), seatsTaken()]);
        const found = hosted.find(fits) ?? taken.find(({ id }) => !before.some((game) => game.id === id));
        // It changes nothing for a player whose seat is waiting already, as from another tab.
        return (found ?? (isInBlock ? (await queries.newestOf(by, "host", NEWEST)).find(fits) : undefined))
          ?.id;
      };
    };
    return this.enter(this.call("seek", { ...termsOf(terms), by }), effect, start);
  }

  /** Offers the rematch, or accepts the opponent's offer of it, and returns its id. */
  rematch(game: Game, start: Start = {}): Promise<string> {
    const { games, queries } = this.sources;
    const by = this.player();
    const look = async () => {
      const id = (await games.of(game.id).fresh())?.rematchId;
      const next = id ? await queries.game(id) : undefined;
      return next && (next.host === by || next.phase !== "offered") ? id : undefined;
    };
    return this.enter(this.call("rematch", { game_id: game.id, by }), () => look, start);
  }

  /** Accepts a match, or joins an open seat that `newgame` made. */
  accept(game: Game, start: Start = {}): Promise<string> {
    const by = this.player();
    const look = this.inRow(game, effects.accepted(game, by));
    const call = this.call(game.isMatch ? "accept" : "join", { game_id: game.id, by });
    return this.enter(call, () => async (isInBlock) => (await look(isInBlock)) && game.id, start);
  }

  /** Places the stones of one turn in order: in one transaction by the wallet, or one after another by key. */
  async move(game: Game, cells: number[], cancelled?: AbortSignal): Promise<void> {
    const isKeyed = this.keyFor(game) === "sign" && (await this.sources.playKey.settled()).kind === "active";
    const [now, rest] = isKeyed ? [cells.slice(0, 1), cells.slice(1)] : [cells, []];
    const { id: game_id, round, moves, size } = game;
    const calls = now.map((cell, index) =>
      this.call("play", {
        game_id,
        by: this.player(),
        round,
        ply: moves.length + index,
        ...positionOf(size, cell),
      }),
    );
    const wins = now.some((cell) => winsWith(game, cell));
    const effect = effects.played(game, moves.length, now);
    await this.inGame(game, effect, { calls, wins, isTurn: true, isRepeatable: true }, cancelled);
    if (rest.length > 0) await this.move({ ...game, moves: [...moves, ...now] }, rest, cancelled);
  }

  /** A player has one choice in a round, so a second copy of it cannot apply. */
  choose(game: Game, choice: Choice): Promise<void> {
    const calls = [this.call("choose", { game_id: game.id, by: this.player(), choice })];
    return this.inGame(game, effects.chosen(game, choice), { calls, isTurn: true, isRepeatable: true });
  }

  timeout(game: Game, cancelled?: AbortSignal): Promise<void> {
    const by = this.player();
    const seat = seatOf(game, by);
    const wins = seat !== undefined && seat !== game.turn && isUnderWay(game);
    const calls = [this.call("timeout", { game_id: game.id, by })];
    return this.inGame(game, effects.timedOut(game), { calls, wins }, cancelled);
  }

  act(
    name: "abort" | "resign" | "offerdraw" | "retryrand",
    game: Game,
    cancelled?: AbortSignal,
  ): Promise<void> {
    const by = this.player();
    const { aborted: abort, resigned: resign, drawOffered: offerdraw, oracleAsked: retryrand } = effects;
    const effect = { abort, resign, offerdraw, retryrand }[name](game, by);
    return this.inGame(game, effect, { calls: [this.call(name, { game_id: game.id, by })] }, cancelled);
  }

  async say(game: Game, text: string): Promise<void> {
    const { cache, reads } = this.sources;
    const by = this.player();
    const lines = () => cache.fresh(reads.chat(game.id));
    const effect = async () => {
      const last = Number((await lines()).at(-1)?.id ?? -1);
      return async () =>
        (await lines()).find((line) => Number(line.id) > last && line.by === by && line.text === text);
    };
    await this.run({ calls: [this.call("say", { game_id: game.id, by, text })], effect, changes: [] });
  }

  async close(games: Game[], cancelled?: AbortSignal): Promise<void> {
    const look = async () => {
      // One transaction closes all or none, but somebody else may sweep any of them.
      for (const { id } of games) if (await this.sources.queries.game(id)) return undefined;
      return true;
    };
    const changes = [...GAMES, ...games.map(({ id }) => `game/${id}`)];
    await this.run({ calls: this.closes(games), effect: () => look, changes }, cancelled);
  }

  /** Returns what was paid. */
  async claim(): Promise<string> {
    const { cache, queries, reads } = this.sources;
    const owner = this.player();
    const effect = async () => {
      const before = (await queries.player(owner))?.owed;
      return async () => before && lessened(before, (await cache.fresh(reads.profile(owner))).record?.owed);
    };
    const calls = [this.openBalance() ?? [], this.call("claim", { owner })].flat();
    return (await this.run({ calls, effect, changes: [`players/${owner}`, "ledger"] })).result;
  }

  /** Forgets the play key, then has the wallet take it off the relay. */
  async turnKeyOff(): Promise<void> {
    const drop = this.sources.playKey.turnOff();
    const look = async () => ((await this.sources.playKey.reread()) ? undefined : true);
    if (drop) await this.run({ calls: [drop], effect: () => look, changes: [] });
  }

  /** Notes which games a player hosts now, and returns a read of those that have come since. */
  private async newlyHosted(host: string): Promise<() => Promise<Game[]>> {
    const { queries } = this.sources;
    const [newest] = await queries.newestOf(host, "host", 1);
    return async () =>
      (await queries.newestOf(host, "host", NEWEST)).filter(({ id }) => Number(id) > Number(newest?.id ?? 0));
  }

  private async enter(call: Call, effect: Command<string>["effect"], start: Start): Promise<string> {
    const calls = [...this.closes(start.closing ?? []), call, ...(start.along ?? [])];
    const key = this.sources.account.isVisitor ? "sign" : "start";
    const { result: id } = await this.run({ calls, effect, key, changes: GAMES }, start.cancelled);
    this.sources.games.of(id).expected = true;
    return id;
  }

  private async inGame(
    game: Game,
    effect: effects.Effect,
    command: Omit<Command<true>, "effect" | "changes">,
    cancelled?: AbortSignal,
  ): Promise<void> {
    const { endings, gameAccount, games, settings } = this.sources;
    // What the row has overtaken is not worth an approval.
    const lapse = new AbortController();
    const unsubscribe = games.of(game.id).game.subscribe((now) => {
      const shown = now && effect(now, false);
      if (shown) lapse.abort(shown);
    });
    const look = this.inRow(game, effect);
    const sent = await this.run(
      {
        ...command,
        wins: command.wins && !isZero(settings().reward),
        key: this.keyFor(game),
        effect: () => look,
        // The game's feed sees to whatever else a new state changes.
        changes: command.isTurn ? [] : ["games"],
      },
      AbortSignal.any([lapse.signal, ...(cancelled ? [cancelled] : [])]),
    )
      .catch((error) => {
        const shown = error instanceof Abandoned && lapse.signal.reason;
        if (shown !== true) throw shown || error;
      })
      .finally(unsubscribe);
    if (sent?.transactionId && findTrace(sent.forecast, gameAccount, "logresult"))
      endings.value = { ...endings.peek(), [`${game.id}/${game.round}`]: sent.transactionId };
  }

  private keyFor(game: Game): Command<unknown>["key"] {
    if (!seatOf(game, this.player())) return undefined;
    return needsRecord(game, this.sources.profile.peek()) ? "start" : "sign";
  }

  private inRow({ id }: Game, effect: effects.Effect): Look<true> {
    const feed = this.sources.games.of(id);
    return async (isInBlock) => {
      const now = await feed.fresh();
      const shown = now && effect(now, isInBlock);
      if (shown instanceof Forestalled) throw shown;
      if (!shown && feed.presence.peek() === "closed") throw effects.closed();
      return shown || undefined;
    };
  }

  private closes(games: Game[]): Call[] {
    return games.map((game) => this.call("close", { game_id: game.id }));
  }

  /** The call that opens the player's balance row, if they have none and the token can give one. */
  private openBalance(): Call | undefined {
    if (!this.sources.profile.peek()?.needsBalanceRow) return undefined;
    const owner = this.player();
    const { reward, token_account } = this.sources.settings();
    return {
      contract: "token",
      account: token_account,
      name: "open",
      data: { owner, symbol: symbolOf(reward), ram_payer: owner },
    };
  }

  private call<Name extends keyof Actions>(name: Name, data: Actions[Name]): Call {
    return { contract: "game", account: this.sources.gameAccount, name, data } as Call;
  }

  private player(): string {
    const name = this.sources.account.name.peek();
    if (!name) throw new NotLoggedIn();
    return name;
  }
}
