import type { Game, Setup } from "../../game/model";
import { rewardLimitNote } from "../../game/rewards";
import { playerName } from "../../game/wording";
import { Problem } from "../../problems";
import { gameLink, go } from "../../router";
import type { Services } from "../../services";
import { ask } from "../../questions";

// Ways into a game. Each settles what it can before the wallet is asked to sign.

export async function loggedIn({ account }: Services): Promise<string | undefined> {
  return account.name.value ?? (await account.logIn())?.name;
}

/** Logs in if need be, and warns of an unrewarded game. Undefined if the player backs out. */
async function willingPlayer(services: Services): Promise<string | undefined> {
  const { queries, settings, status } = services;
  if (settings().paused) {
    throw new Problem("New games are paused", "Games in progress go on. Try again later.");
  }
  const name = await loggedIn(services);
  if (!name) return undefined;
  const [ledger, player] = await Promise.all([queries.ledger(), queries.player(name)]);
  const note = rewardLimitNote(settings(), ledger, player, status.now.peek());
  const willing = !note || (await ask("This game will not be rewarded", note, "Play anyway"));
  return willing ? name : undefined;
}

/** The finished game that has to go before this host may store another, if any. */
async function gameInTheWay({ queries, settings }: Services, host: string): Promise<Game | undefined> {
  const limit = settings().games_per_host;
  if (limit === 0) return undefined;
  const { games } = await queries.gamesOf(host, "host", limit);
  if (games.length < limit) return undefined;
  const oldest = games.findLast((game) => game.phase === "over");
  if (oldest) return oldest;
  throw new Problem("You host too many games", `The limit is ${limit}. Finish or close one, then try again.`);
}

export async function startGame(services: Services, setup: Setup): Promise<void> {
  const host = await willingPlayer(services);
  if (!host) return;
  const old = await gameInTheWay(services, host);
  if (old) {
    const text = `You host as many games as one player may. Your oldest finished game, against ${playerName(old, "o")}, will be closed. Its result stays on your record.`;
    if (!(await ask("Make room for this game?", text, "Close it and play"))) return;
  }
  go(gameLink(await services.commands.start(setup, old)));
}

export async function joinGame(services: Services, game: Game): Promise<void> {
  const name = await willingPlayer(services);
  if (!name) return;
  if (name !== game.host) await services.commands.act("join", game);
  go(gameLink(game.id));
}

export async function acceptChallenge(services: Services, game: Game): Promise<void> {
  // There is nothing to sign: the first move accepts.
  if (await willingPlayer(services)) go(gameLink(game.id));
}
