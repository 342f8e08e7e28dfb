import { effect, type ReadonlySignal } from "@preact/signals";
import { KeptKeys } from "../attention/kept-keys";
import { type Game, seatOf } from "../game/model";
import { gameLink, go, route, tournamentLink } from "../router";
import type { Services } from "../services";
import { isOneSitting } from "./model";

/** Each game is gone to once, in one tab. */
const seated = new KeptKeys("seated");

function isInAnotherGame({ games }: Services, me: string): boolean {
  const here = route.value;
  const feed = here.page === "game" ? games.of(here.id) : undefined;
  // A game can end and be removed between two reads.
  const game = feed?.presence.value === "stored" ? feed.game.value : undefined;
  return game !== undefined && seatOf(game, me) !== undefined && game.phase !== "over";
}

/**
 * Takes `me` to their board when a set starts, until the returned function is called. A slow game can wait, so
 * it takes them only from the tournament's own page.
 */
export function usher(services: Services, me: string, myGame: ReadonlySignal<Game | undefined>): () => void {
  return effect(() => {
    const game = myGame.value;
    if (!game?.pairing || game.phase === "over" || seated.has(game.id)) return;
    // Reading the clock has this tried again each second, and so when a hidden tab shows.
    if (!services.status.now.value || document.hidden) return;
    const isWanted = isOneSitting(game) || location.hash === tournamentLink(game.pairing.tournament);
    if (location.hash !== gameLink(game.id) && (!isWanted || isInAnotherGame(services, me))) return;
    seated.add(game.id);
    services.games.of(game.id).expected = true;
    go(gameLink(game.id));
  });
}
