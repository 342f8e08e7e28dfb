import type { Read } from "../chain/cache";
import { secondsOf } from "../chain/node";
import { visitorOf } from "../names";
import type { Services } from "../services";
import type { KeyPair } from "../wallet/key-signer";
import { isKeyOf, type KeyRow, readKeyRow, readStanding, type Standing, whySpent } from "../wallet/standing";

/** A node bills a keyed move a few hundred microseconds. */
const LEAST_CPU_US = 500;

/** What decides whether the relay serves a host's visitor. */
export interface Seat {
  /** Undefined unless the game has a relay that serves it. */
  standing?: Standing;
  hostsKey?: KeyRow;
  isHostBlocked: boolean;
  isRelayOutOfCpu: boolean;
}

export type Trouble = "off" | "blocked" | "gone" | "expired" | "replaced" | "spent" | "cpu";

export function seatRead({ config, connection, queries, status }: Services, host: string): Read<Seat> {
  async function fetch(): Promise<Seat> {
    const relay = status.guards.peek()?.relay;
    if (!relay) return { isHostBlocked: false, isRelayOutOfCpu: false };
    const [standing, hostsKey, isHostBlocked, { cpu_limit: cpu }] = await Promise.all([
      readStanding(connection, relay, visitorOf(host)),
      readKeyRow(connection, relay, host),
      queries.isBlocked(host),
      connection.read<{ cpu_limit: { available: number | string } }>("get_account", { account_name: relay }),
    ]);
    // An account with no limit has -1.
    const isRelayOutOfCpu = Number(cpu.available) >= 0 && Number(cpu.available) < LEAST_CPU_US;
    const serves = standing.settings?.game === config.gameAccount;
    return { standing: serves ? standing : undefined, hostsKey, isHostBlocked, isRelayOutOfCpu };
  }
  return { key: `visitor/${host}`, everyMs: 45_000, fetch };
}

/** Why the visitor cannot play. With `pair`, why the holder of that key cannot. */
export function troubleOf(
  seat: Seat,
  guestPercent: number,
  now: number,
  pair?: KeyPair,
): Trouble | undefined {
  const { standing } = seat;
  if (!standing) return "off";
  if (seat.isHostBlocked) return "blocked";
  if (!standing.row) return "gone";
  if (pair && !isKeyOf(standing.row, pair)) return "replaced";
  if (now >= secondsOf(standing.row.expires)) return "expired";
  if (whySpent(standing, guestPercent, now, [seat.hostsKey])) return "spent";
  return seat.isRelayOutOfCpu ? "cpu" : undefined;
}

/** Whether only a new link can help. */
export function endsLink(trouble: Trouble | undefined): boolean {
  return trouble === "gone" || trouble === "expired" || trouble === "replaced";
}
