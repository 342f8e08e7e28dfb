import { late } from "../../late";
import type { Services } from "../../services";

/** The ways into a game, whose code the lobby's first paint does without. */
export const {
  acceptGame,
  offerAgain,
  playNow,
  rematchGame,
  startGame,
  preload: preloadFlows,
} = late(() => import("./entry"), {});

export async function loggedIn({ account }: Services): Promise<string | undefined> {
  return account.name.value ?? (await account.logIn())?.name;
}
