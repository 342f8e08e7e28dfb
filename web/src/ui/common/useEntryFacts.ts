import { useEffect } from "preact/hooks";
import type { Ledger } from "../../chain/queries";
import { useServices } from "../../services";
import { preloadFlows } from "./flows";
import { useLive } from "./useLive";

const GAMES_INTERVAL_MS = 30_000;

/** Reads ahead wherever a game can be started, so that the wallet opens straight from the click. */
export function useEntryFacts(): Ledger | undefined {
  const { account, reads } = useServices();
  const name = account.name.value;
  useEffect(preloadFlows, []);
  useLive(name ? reads.oracle() : undefined);
  useLive(name ? { ...reads.myGames(name), everyMs: GAMES_INTERVAL_MS } : undefined);
  return useLive(name ? reads.ledger() : undefined).value ?? undefined;
}
