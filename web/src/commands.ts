import { type Signal, signal } from "@preact/signals";
import type { Evidence } from "./chain/delivery";
import { choicesMade, compareProgress, type GameFeeds, type GameRow } from "./chain/game-feed";
import type { Queries, Settings } from "./chain/queries";
import type { ChainStatus } from "./chain/status";
import { positionOf, winsWith } from "./game/geometry";
import { type Game, isUnderWay, type Setup, seatOf } from "./game/model";
import { isZero } from "./game/rewards";
import type { Actions } from "./generated/tictactoe";
import { sleep } from "./poll";
import { isCancellation, Problem } from "./problems";
import type { Profile } from "./profile";
import { currentVisit } from "./visit";
import type { Account } from "./wallet/account";
import { type Call, findTrace, type Receipt } from "./wallet/calls";
import type { PlayKey } from "./wallet/play-key";
import type { Intent, Sender } from "./wallet/sender";

const SEARCHES_FOR_ID = 20;
const SEARCH_GAP_MS = 1000;
/** How far a block's time can be from the page's idea of it. */
const CLOCK_SLACK_SECONDS = 2;

interface Sources {
  gameAccount: string;
  account: Account;
  games: GameFeeds;
  playKey: PlayKey;
  profile: Signal<Profile | undefined>;
  queries: Queries;
  sender: Sender;
  status: ChainStatus;
  settings(): Settings;
}

type Check = (row: GameRow) => boolean;

/**
 * Every transaction that the page sends, as the logged-in player. Each resolves once the chain has it, and
 * rejects only if the chain does not. Until it is signed, `cancelled` or leaving the page calls it off.
 */
export class Commands {
  /** The transactions in which this tab ended a round, for the result's explorer link. */
  private readonly endings: Signal<Record<string, string>> = signal({});

  constructor(private readonly sources: Sources) {}

  endingOf(game: Pick<Game, "id" | "round">): string | undefined {
    return this.endings.value[`${game.id}/${game.round}`];
  }

  /** Offers a match and returns its id. `replacing` is a finished game to close in the same transaction. */
  start(setup: Setup, replacing?: Game, cancelled?: AbortSignal): Promise<string> {
    const { queries, status } = this.sources;
    const host = this.player();
    const asked = status.now.peek() - CLOCK_SLACK_SECONDS;
    const offer = this.call("offer", {
      host,
      challenger: setup.challenger,
      size: setup.size,
      win_length: setup.winLength,
      rule: setup.rule,
      opening: setup.opening,
      starter: setup.first,
      clock_seconds: setup.clockSeconds,
      increment_seconds: setup.incrementSeconds,
      move_seconds: setup.moveSeconds,
      bot_level: setup.botLevel,
      rated: setup.rated,
    });
    const isIt = (game: Game) =>
      game.since >= asked &&
      game.phase !== "over" &&
      !isUnderWay(game) &&
      game.size === setup.size &&
      (game.challenger === setup.challenger || game.wasOpenSeat);
    const find = async () => (await queries.gamesOf(host, "host", 2)).games.find(isIt)?.id;
    return this.open(offer, find, replacing, cancelled);
  }

  /** Offers the rematch, or accepts the opponent's offer of it, and returns its id. */
  rematch(game: Game, replacing?: Game, cancelled?: AbortSignal): Promise<string> {
    const by = this.player();
    const find = async () => {
      const id = Number((await this.reread(game.id))?.rematch_id ?? 0);
      const row = id ? await this.reread(String(id)) : undefined;
      return row && (row.host === by || row.stage !== "offered") ? String(id) : undefined;
    };
    return this.open(this.call("rematch", { game_id: game.id, by }), find, replacing, cancelled);
  }

  /** Accepts a match, or joins an open seat that `newgame` made. */
  async accept(game: Game, cancelled?: AbortSignal): Promise<void> {
    const by = this.player();
    const calls = [this.call(game.isMatch ? "accept" : "join", { game_id: game.id, by })];
    const isSeated: Check = (row) => row.challenger === by && row.stage !== "offered";
    await this.send({ calls, key: "start", evidence: this.inRow(game, isSeated) }, cancelled);
  }

  move(game: Game, cell: number): Promise<void> {
    const { id, round, moves } = game;
    const position = { round, ply: moves.length, ...positionOf(game.size, cell) };
    const call = this.call("play", { game_id: id, by: this.player(), ...position });
    const isPlayed: Check = (row) =>
      row.round === round && row.move_count > moves.length && row.moves[moves.length] === cell;
    return this.takeTurn(game, call, isPlayed, winsWith(game, cell));
  }

  choose(game: Game, choice: "x" | "o" | "add"): Promise<void> {
    const call = this.call("choose", { game_id: game.id, by: this.player(), choice });
    const before = this.sources.games.of(game.id).row.peek();
    return this.takeTurn(game, call, (row) => choicesMade(row) > (before ? choicesMade(before) : 0));
  }

  timeout(game: Game, cancelled?: AbortSignal): Promise<void> {
    const by = this.player();
    const seat = seatOf(game, by);
    const wins = seat !== undefined && seat !== game.turn && isUnderWay(game);
    const call = this.call("timeout", { game_id: game.id, by });
    return this.inGame(game, call, (row) => hasEnded(row, game), { wins, cancelled });
  }

  act(
    name: "abort" | "resign" | "offerdraw" | "retryrand",
    game: Game,
    cancelled?: AbortSignal,
  ): Promise<void> {
    const by = this.player();
    const before = this.sources.games.of(game.id).row.peek();
    const checks: Record<typeof name, Check> = {
      abort: (row) => hasEnded(row, game),
      resign: (row) => hasEnded(row, game),
      // An offer that a later move has declined leaves no trace.
      offerdraw: (row) =>
        hasEnded(row, game) ||
        row.move_count > game.moves.length ||
        row.draw_offer === (row.host === by ? 1 : 2),
      retryrand: (row) => row.since !== before?.since,
    };
    return this.inGame(game, this.call(name, { game_id: game.id, by }), checks[name], { cancelled });
  }

  async say(game: Game, text: string): Promise<void> {
    const { queries, status } = this.sources;
    const by = this.player();
    const asked = new Date((status.now.peek() - CLOCK_SLACK_SECONDS) * 1000).toISOString().slice(0, 19);
    const isApplied = async () =>
      (await queries.chat(game.id)).some(
        (line) => line.by === by && line.text === text && line.sent >= asked,
      );
    await this.send({ calls: [this.call("say", { game_id: game.id, by, text })], evidence: { isApplied } });
  }

  async close(games: Game[], cancelled?: AbortSignal): Promise<void> {
    const calls = games.map((game) => this.call("close", { game_id: game.id }));
    const isApplied = async () => !(await this.sources.queries.game(games[0]?.id ?? "0"));
    await this.send({ calls, evidence: { isApplied } }, cancelled);
  }

  async claim(): Promise<void> {
    const owner = this.player();
    const owed = this.sources.profile.peek()?.record?.owed;
    const isApplied = async () => (await this.sources.queries.player(owner))?.owed !== owed;
    const calls = [...this.openBalance(), this.call("claim", { owner })];
    await this.send({ calls, evidence: { isApplied }, extras: undefined });
  }

  /** Forgets the play key, then has the wallet take it off the relay. */
  async turnKeyOff(): Promise<void> {
    const { playKey } = this.sources;
    const drop = playKey.turnOff();
    if (drop) await this.send({ calls: [drop], evidence: { isApplied: () => playKey.isDropped() } });
  }

  /** Sends a call that returns a game's id. `find` looks for the game, in case the reply is lost. */
  private async open(
    call: Call,
    find: () => Promise<string | undefined>,
    replacing?: Game,
    cancelled?: AbortSignal,
  ): Promise<string> {
    const calls = [...(replacing ? [this.call("close", { game_id: replacing.id })] : []), call];
    const evidence = { isApplied: async () => (await find()) !== undefined };
    const { traces } = await this.send({ calls, key: "start", evidence }, cancelled);
    let id = findTrace(traces, call.account, call.name)?.return_value_data;
    for (let searches = 0; !id && searches < SEARCHES_FOR_ID; searches++) {
      if (searches > 0) await sleep(SEARCH_GAP_MS);
      id = await find().catch(() => undefined);
    }
    if (!id) throw new Problem("The game was sent", "The node did not say its number. Find it in the lobby.");
    this.sources.games.of(String(id)).expected = true;
    return String(id);
  }

  /** A turn outlives a change of page, since dropping it could lose on time. It lapses with its position. */
  private async takeTurn(game: Game, call: Call, isDone: Check, wins = false): Promise<void> {
    const lapse = new AbortController();
    const unsubscribe = this.sources.games.of(game.id).row.subscribe((row) => {
      if (row && (hasEnded(row, game) || row.move_count > game.moves.length)) lapse.abort();
    });
    await this.inGame(game, call, isDone, { wins, cancelled: lapse.signal, isTurn: true }).finally(
      unsubscribe,
    );
  }

  private async inGame(
    game: Game,
    call: Call,
    isDone: Check,
    { wins, cancelled, isTurn }: { wins?: boolean; cancelled?: AbortSignal; isTurn?: boolean },
  ): Promise<void> {
    const { gameAccount, profile, sender, settings, status } = this.sources;
    // A play key cannot pay for a record. Whoever enters a match gets one.
    const lacksRecord = !game.isMatch && profile.peek() !== undefined && !profile.peek()?.record;
    const request: Omit<Intent, "cancelled"> = {
      calls: [call],
      key: seatOf(game, this.player()) && (lacksRecord ? "start" : "sign"),
      extras: this.rewards(wins && !isZero(settings().reward)),
      evidence: this.inRow(game, isDone),
    };
    // A turn changes nothing but its game, so the other views need not read again.
    const receipt = await (isTurn && cancelled
      ? sender.send({ ...request, cancelled })
      : this.send(request, cancelled));
    if (isTurn && (request.key === "start" || findTrace(receipt.traces, gameAccount, "claim")))
      status.changes.value++;
    if (!findTrace(receipt.traces, gameAccount, "logresult")) return;
    this.endings.value = { ...this.endings.value, [`${game.id}/${game.round}`]: receipt.transactionId };
  }

  /** Evidence from a game's row. Once a node has taken the transaction, any step forward ends the wait. */
  private inRow(game: Game, isDone: Check): Evidence {
    const feed = this.sources.games.of(game.id);
    const before = feed.row.peek();
    return {
      mustShow: true,
      isApplied: async (wasTaken) => {
        const row = await this.reread(game.id);
        if (feed.presence.peek() === "closed") return true;
        return (
          row !== undefined && (isDone(row) || (wasTaken && (!before || compareProgress(row, before) > 0)))
        );
      },
    };
  }

  private async reread(id: string): Promise<GameRow | undefined> {
    const feed = this.sources.games.of(id);
    await feed.refresh();
    if (feed.problem.peek()) throw feed.problem.peek();
    return feed.row.peek();
  }

  /** What the wallet may as well sign too: a claim of what is owed, and a balance row to be paid into. */
  private rewards(isWinning = false): Intent["extras"] {
    const canClaim = this.sources.profile.peek()?.canClaim;
    return {
      before: canClaim || isWinning ? this.openBalance() : [],
      after: canClaim ? [this.call("claim", { owner: this.player() })] : [],
    };
  }

  /** The call that opens the player's balance row, if they have none and the token can give one. */
  private openBalance(): Call[] {
    if (!this.sources.profile.peek()?.needsBalanceRow) return [];
    const owner = this.player();
    const { reward, token_account } = this.sources.settings();
    const symbol = `${/\.(\d+)/.exec(reward)?.[1]?.length ?? 0},${reward.replace(/^\S+ /, "")}`;
    return [
      { contract: "token", account: token_account, name: "open", data: { owner, symbol, ram_payer: owner } },
    ];
  }

  private call<Name extends keyof Actions>(name: Name, data: Actions[Name]): Call {
    return { contract: "game", account: this.sources.gameAccount, name, data } as Call;
  }

  private player(): string {
    const name = this.sources.account.name.peek();
    if (!name) throw new Problem("You are not logged in", "Log in, then try again.");
    return name;
  }

  private async send(request: Omit<Intent, "cancelled">, cancelled?: AbortSignal): Promise<Receipt> {
    const { sender, status } = this.sources;
    const either = AbortSignal.any([currentVisit(), ...(cancelled ? [cancelled] : [])]);
    try {
      const receipt = await sender.send({ extras: this.rewards(), ...request, cancelled: either });
      status.changes.value++;
      return receipt;
    } catch (error) {
      // A refusal suggests that the views are out of date. A change of mind does not.
      if (!isCancellation(error)) status.changes.value++;
      throw error;
    }
  }
}

function hasEnded(row: GameRow, game: Game): boolean {
  return row.winner !== "none" || row.round !== game.round;
}
