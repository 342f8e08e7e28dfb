import { positionOf } from "../../../src/game/geometry";
import type { Setup } from "../../../src/game/model";
import { DAY_SECONDS } from "../../../src/game/rewards";
import { type Chain, idFrom, type Step } from "./chain";

export const FIVE = { size: 15, winLength: 5 };
export const SWAP2 = { ...FIVE, rule: "exact", opening: "swap2" } as const;

export interface Pair {
  id: string;
  host: string;
  challenger: string;
}

export function offerStep(chain: Chain, host: string, setup: Partial<Setup> = {}): Step {
  return chain.game("offer", host, {
    host,
    challenger: setup.challenger ?? "",
    size: setup.size ?? 3,
    win_length: setup.winLength ?? 3,
    rule: setup.rule ?? "freestyle",
    opening: setup.opening ?? "free",
    starter: setup.first ?? "host",
    clock_seconds: setup.clockSeconds ?? 0,
    increment_seconds: setup.incrementSeconds ?? 0,
    move_seconds: setup.moveSeconds ?? 3600,
    bot_level: setup.botLevel ?? "",
    rated: setup.rated ?? false,
  });
}

export async function offer(chain: Chain, host: string, setup?: Partial<Setup>): Promise<string> {
  const [value = ""] = await chain.send(offerStep(chain, host, setup));
  return idFrom(value);
}

export function actStep(chain: Chain, action: string, id: string, by: string, more: object = {}): Step {
  return chain.game(action, by, { game_id: id, by, ...more });
}

export async function act(...step: Parameters<typeof actStep>): Promise<void> {
  await step[0].send(actStep(...step));
}

/** Places stones for whoever is on turn. In Swap2 they must all be one player's, or come after the opening. */
export async function place(chain: Chain, id: string, ...cells: number[]): Promise<void> {
  const game = await chain.row(id);
  const order = game.turn === "host" ? [game.host, game.challenger] : [game.challenger, game.host];
  const isOpening = game.opening === "swap2" && game.choices.every((choice) => choice === "add");
  const steps = cells.map((cell, index) =>
    actStep(chain, "move", id, order[isOpening ? 0 : index % 2] ?? "", positionOf(game.size, cell)),
  );
  if (steps.length > 0) await chain.send(...steps);
}

/** An accepted match, opened by its host. Accounts that are not named are made, with twelve-letter names. */
export async function startMatch(
  chain: Chain,
  cells: number[] = [],
  setup: Partial<Setup> & { host?: string } = {},
): Promise<Pair> {
  const host = setup.host ?? (await longNamed(chain, "ann"));
  const challenger = setup.challenger ?? (await longNamed(chain, "ben"));
  const id = await offer(chain, host, { ...setup, challenger });
  await act(chain, "accept", id, challenger);
  await place(chain, id, ...cells);
  return { id, host, challenger };
}

/** A fresh account with the longest name, in the widest letters. */
export function longNamed(chain: Chain, stem: string): Promise<string> {
  return chain.newAccount(stem.padEnd(12, "m"));
}

/** Makes an account a member. */
export function stake(receiver: string): Step {
  const amounts = { stake_net_quantity: "50.00000000 WAX", stake_cpu_quantity: "50.00000000 WAX" };
  return ["eosio", "delegatebw", "eosio", { from: "eosio", receiver, ...amounts, transfer: true }];
}

export async function newMember(chain: Chain, stem: string): Promise<string> {
  const name = await chain.newAccount(stem);
  await chain.send(stake(name));
  return name;
}

/** The daily limits start again at midnight, which must not fall inside a test of them. */
export async function keepClearOfMidnight(chain: Chain): Promise<void> {
  const untilMidnight = DAY_SECONDS - ((await chain.now()) % DAY_SECONDS);
  if (untilMidnight < 300) await chain.skip(Math.ceil(untilMidnight));
}

/** Does the same for two at once. */
export function both<Item, Result>(
  [first, second]: readonly [Item, Item],
  work: (item: Item) => Promise<Result>,
): Promise<[Result, Result]> {
  return Promise.all([work(first), work(second)]);
}
