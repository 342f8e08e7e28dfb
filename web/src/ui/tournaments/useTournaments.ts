import { useMemo } from "preact/hooks";
import { useServices } from "../../services";
import { TournamentCommands } from "../../tournaments/commands";
import { TournamentReads } from "../../tournaments/reads";
import { loggedIn } from "../common/logged-in";

export interface Tournaments {
  reads: TournamentReads;
  /** The logged-in account. A visitor has none. */
  me?: string;
  /** Does `act` as the player, after a log-in if need be. */
  send(act: (commands: TournamentCommands, me: string) => Promise<unknown>): Promise<void>;
}

/** For views that are shown only where the game has a pairer. */
export function useTournaments(): Tournaments {
  const services = useServices();
  const { account, status } = services;
  const pairer = status.pairer.value ?? "";
  const reads = useMemo(() => new TournamentReads(services, pairer), [services, pairer]);
  return {
    reads,
    me: account.isVisitor ? undefined : account.name.value,
    async send(act) {
      const me = await loggedIn(services);
      if (me) await act(new TournamentCommands(services, reads, me), me);
    },
  };
}
