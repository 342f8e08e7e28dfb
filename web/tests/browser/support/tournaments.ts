import { Connection } from "../../../src/chain/connection";
import type { Sheet } from "../../../src/tournaments/model";
import { TournamentTables } from "../../../src/tournaments/tables";
import type { Chain, Step } from "./chain";
import { newMember } from "./matches";
import type { Visitor } from "./visitor";

export const PAIRER = "tic.tourney";
const BOUGHT_BYTES = 16_384;
/** What is set aside for one game on the largest board. */
const BOARD_BYTES = 1942;

export const linkTo = (chain: Chain, path: string) => `${chain.play.pageUrl}#/${path}`;

export async function sheetOf({ play, config }: Chain, id: string): Promise<Sheet> {
  const tables = new TournamentTables(
    new Connection([play.producerUrl], config.chainId),
    config.gameAccount,
    PAIRER,
  );
  const tournament = await tables.tournament(id);
  if (!tournament) throw new Error(`tournament ${id} is not stored`);
  return { tournament, entries: await tables.entries(tournament), rounds: await tables.rounds(tournament) };
}

/** By default, a three-round Swiss of tic-tac-toe for eight, with a fee of 10 TIC. Returns its id. */
export async function announce(chain: Chain, organiser: string, more: object = {}): Promise<string> {
  const data = {
    ...{ organiser, title: "Thursday Swiss", format: "swiss", rounds: 3, games: 1, max_players: 8 },
    ...{ admission: "open", break_seconds: 900, fee: "10.0000 TIC", prizes: [50, 30, 20], rated: false },
    ...{ size: 3, win_length: 3, rule: "freestyle", opening: "free" },
    ...{ clock_seconds: 0, increment_seconds: 0, move_seconds: 900 },
    starts: new Date(((await chain.now()) + 3600) * 1000).toISOString().slice(0, 19),
    ...more,
  };
  const ram: Step = [
    "eosio",
    "buyrambytes",
    "eosio",
    { payer: "eosio", receiver: PAIRER, bytes: BOUGHT_BYTES },
  ];
  const [, id = ""] = await chain.send(ram, [PAIRER, "announce", organiser, data]);
  return String(Buffer.from(id, "hex").readBigUInt64LE());
}

/** Announces large tournaments until the contract has under 4 kB of RAM free. */
export async function crowdPairer(chain: Chain): Promise<void> {
  for (;;) {
    const { ram_quota, ram_usage } = await chain.client.v1.chain.get_account(PAIRER);
    const free = Number(ram_quota) - Number(ram_usage);
    if (free < 4000) return;
    const boards = Math.min(64, Math.floor((free + BOUGHT_BYTES - 2000) / BOARD_BYTES));
    await announce(chain, await newMember(chain, "big"), { size: 20, max_players: 2 * boards });
  }
}

/** Gives an account some of the treasury's TIC. */
export async function giveTic(chain: Chain, to: string, quantity: string): Promise<void> {
  const from = chain.config.gameAccount;
  const step: Step = [
    (await chain.settings()).token_account,
    "transfer",
    from,
    { from, to, quantity, memo: "" },
  ];
  await chain.send(step);
}

export async function skipTo(chain: Chain, second: number): Promise<void> {
  await chain.skip(Math.max(0, Math.ceil(second - (await chain.now()))));
}

/** A page learns of skipped time when it next asks the node, which it does on getting the focus. */
export async function wake(visitors: Visitor[]): Promise<void> {
  await Promise.all(visitors.map(({ page }) => page.evaluate(() => dispatchEvent(new Event("focus")))));
}
