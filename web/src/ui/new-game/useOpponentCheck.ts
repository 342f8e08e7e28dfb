import { useEffect, useRef } from "preact/hooks";
import * as t from "#messages/newGame";
import { nameFault } from "../../game/opponent";
import { tidyName } from "../../names";
import { useServices } from "../../services";

const TYPING_PAUSE_MS = 400;

/** Why the typed name cannot be challenged. The chain is asked while it is typed, so a click seldom waits. */
export function useOpponentCheck(typed: string): (host: string | undefined) => Promise<string | undefined> {
  const { config, queries } = useServices();
  const found = useRef(new Set<string>());

  async function check(host: string | undefined): Promise<string | undefined> {
    const name = tidyName(typed);
    const obvious = nameFault(typed, host, config.gameAccount);
    if (obvious || found.current.has(name)) return obvious;
    if (!(await queries.accountExists(name))) {
      return t.noSuchAccount({ name, network: config.name });
    }
    found.current.add(name);
    return undefined;
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: `check` changes only with `typed`
  useEffect(() => {
    // A failure here shows when the click asks again.
    const timer = setTimeout(() => check(undefined).catch(() => {}), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return check;
}
