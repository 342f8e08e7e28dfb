import { signal } from "@preact/signals";
import { seatOf } from "../game/model";
import { explain, type Problem } from "../problems";
import { merged, type PastGame } from "./past-game";
import { ALL_TIME, type HistoryService, type Progress, type Span } from "./service";

/** How far one `load` goes. The player asks for more, so that a bot's endless history costs nobody their data plan. */
const REQUESTS_AT_A_TIME = 25;

interface State {
  games: PastGame[];
  unreadable: number;
  /** What is still to be read. */
  rest?: Span;
  loading: boolean;
  progress?: Progress;
  problem?: Problem;
}

/** One player's games, newest first. Each reply is shown as it comes. */
export class PlayerHistory {
  readonly state = signal<State>({ games: [], unreadable: 0, rest: ALL_TIME, loading: true });

  constructor(
    private readonly service: HistoryService,
    private readonly name: string,
  ) {}

  /** Reads on from where the last call stopped. */
  async load(signal: AbortSignal): Promise<void> {
    this.update({ loading: true, problem: undefined });
    try {
      for (let request = 0; request < REQUESTS_AT_A_TIME; request++) {
        const { games, unreadable, rest, progress } = this.state.peek();
        if (!rest) break;
        const page = await this.service.logs(this.name, rest, signal);
        if (signal.aborted) return;
        this.update({
          games: merged(
            games,
            page.games.filter((game) => seatOf(game, this.name)),
          ),
          unreadable: unreadable + page.unreadable,
          rest: page.rest,
          progress: progress ?? page.progress,
        });
      }
      this.update({ loading: false });
    } catch (error) {
      if (!signal.aborted) this.update({ loading: false, problem: explain(error) });
    }
  }

  /** Adds the games that have ended since the first reply, and learns how far the service has got. */
  async catchUp(): Promise<void> {
    if (this.state.peek().rest === ALL_TIME) return;
    const { games, progress } = await this.service.logs(this.name, ALL_TIME);
    const own = games.filter((game) => seatOf(game, this.name));
    this.update({ games: merged(this.state.peek().games, own), progress });
  }

  private update(changes: Partial<State>): void {
    this.state.value = { ...this.state.peek(), ...changes };
  }
}
