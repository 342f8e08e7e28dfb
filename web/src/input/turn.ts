import { type Signal, signal } from "@preact/signals";
import { type Choice, type Game, isOnTheClock, type Mark, markAt, type Seat } from "../game/model";
import { nextToAct, starterAfter } from "../replay/order";

/** A cell to place a stone on, or a Swap2 choice. */
type Step = number | Choice;

/** Where a player's steps go. Each promise settles once the game shows the step, or never will. */
export interface Outlet {
  move(game: Game, cells: number[]): Promise<void>;
  choose(game: Game, choice: Choice): Promise<void>;
  /** Whether a move needs no approval. Otherwise the stones of a turn wait for its last, and share one. */
  signsSilently(game: Game): boolean;
  failed(error: unknown): void;
}

/** What the player has in front of them. */
export interface Scene {
  game: Game;
  seat?: Seat;
  /** The board shows an earlier position, or the clock has run out. */
  isShut?: boolean;
}

export type Refusal = "shut" | "notYourTurn" | "chooseFirst" | "taken";

export interface TurnView {
  /** The game as it will be once every step has landed. */
  ahead: Game;
  /** Whether it has steps that the game does not show yet. */
  isAhead: boolean;
  pending: ReadonlyMap<number, Mark>;
  /** The mark that a press would place. */
  playing?: Mark;
  aimed?: number;
  /** Why the last press in this position did nothing. */
  refusal?: Refusal;
}

interface Queued {
  from: Game;
  step: Step;
}

/** The last press, if it placed nothing. It lapses with its position. */
interface Hint {
  position: string;
  aimed?: number;
  refusal?: Refusal;
}

function positionOf({ round, phase, moves, choices }: Game): string {
  return `${round} ${phase} ${moves} ${choices}`;
}

function after({ from, step }: Queued): Game {
  const moves = typeof step === "number" ? [...from.moves, step] : from.moves;
  const choices = typeof step === "number" ? from.choices : [...from.choices, step];
  const next = { ...from, moves, choices, starter: starterAfter(from.opener ?? "host", choices) };
  const { seat, chooses } = nextToAct(next);
  // Any step declines the opponent's offer of a draw.
  const drawOffer = from.drawOffer === from.turn ? from.drawOffer : undefined;
  return { ...next, turn: seat, phase: chooses ? "choosing" : "playing", drawOffer };
}

/** The steps that lead on from `game`, each from where the last left off. */
function leadingOn(game: Game, queue: Queued[]): Queued[] {
  const first = queue.find(({ from }) => positionOf(from) === positionOf(game));
  return first ? [first, ...leadingOn(after(first), queue)] : [];
}

function obstacleIn({ game, seat, isShut }: Scene): Refusal | undefined {
  if (isShut || !seat || !isOnTheClock(game)) return "shut";
  return game.turn === seat ? undefined : "notYourTurn";
}

/** One player's input to one game. Every press is queued, aimed or refused, and the queue is sent in order. */
export class Turn {
  private readonly queue: Signal<Queued[]> = signal([]);
  private readonly hint: Signal<Hint | undefined> = signal();
  private sending: Queued[] = [];

  constructor(private readonly outlet: Outlet) {}

  view(scene: Scene): TurnView {
    const steps = leadingOn(scene.game, this.queue.value);
    const ahead = steps.reduce((from, { step }) => after({ from, step }), scene.game);
    const stones = ahead.moves.map((cell, index) => [cell, markAt(ahead, index)] as const);
    const canPlay = !obstacleIn({ ...scene, game: ahead }) && ahead.phase === "playing";
    const hint = this.hint.value?.position === positionOf(ahead) ? this.hint.value : undefined;
    return {
      ahead,
      isAhead: steps.length > 0,
      pending: new Map(stones.slice(scene.game.moves.length)),
      playing: canPlay ? markAt(ahead, ahead.moves.length) : undefined,
      aimed: canPlay ? hint?.aimed : undefined,
      refusal: hint?.refusal,
    };
  }

  /** A press on a cell, which only aims if it is `imprecise`. Returns false if it is refused. */
  press(scene: Scene, cell: number, imprecise = false): boolean {
    const { ahead, pending, aimed } = this.view(scene);
    // The second half of a double click asks for what has been done.
    if (pending.has(cell)) return true;
    const refusal =
      obstacleIn({ ...scene, game: ahead }) ??
      (ahead.phase === "choosing" ? "chooseFirst" : ahead.moves.includes(cell) ? "taken" : undefined);
    if (!refusal && !imprecise) this.add(scene.game, { from: ahead, step: cell });
    else this.hint.value = { position: positionOf(ahead), aimed: refusal ? aimed : cell, refusal };
    return !refusal;
  }

  /** Returns false if it is refused. */
  choose(scene: Scene, choice: Choice): boolean {
    const { ahead } = this.view(scene);
    const isDue = !obstacleIn({ ...scene, game: ahead }) && ahead.phase === "choosing";
    if (isDue) this.add(scene.game, { from: ahead, step: choice });
    return isDue;
  }

  cancelAim(): void {
    this.hint.value = undefined;
  }

  private add(game: Game, next: Queued): void {
    // Stones that were waiting for a position that has gone go with it.
    const kept = [...this.sending, ...leadingOn(game, this.queue.peek())];
    this.queue.value = [...new Set(kept), next];
    this.hint.value = undefined;
    void this.flush();
  }

  private async flush(): Promise<void> {
    const [first] = this.queue.peek();
    if (!first || this.sending.length > 0) return;
    const { from, step } = first;
    const steps = leadingOn(from, this.queue.peek());
    const { phase, turn } = after(steps.at(-1) ?? first);
    const hasMoreStones = phase === "playing" && turn === from.turn;
    if (typeof step === "number" && hasMoreStones && !this.outlet.signsSilently(from)) return;

    // A choice starts a turn, so a turn that starts with a stone is all stones.
    this.sending = typeof step === "number" ? steps : [first];
    const cells = steps.map((queued) => queued.step as number);
    let spent = this.sending;
    try {
      await (typeof step === "number" ? this.outlet.move(from, cells) : this.outlet.choose(from, step));
    } catch (error) {
      spent = leadingOn(from, this.queue.peek());
      this.outlet.failed(error);
    }
    this.queue.value = this.queue.peek().filter((queued) => !spent.includes(queued));
    this.sending = [];
    await this.flush();
  }
}
