import type { WalletPlugin } from "@wharfkit/session";
import type { ChainClock } from "../chain/clock";

/**
 * Both wallet plugins take the time left to sign as `expiration.toDate()` less the device's date, and give
 * up at once on a device that runs fast. This has that one call answer in the device's terms. The
 * expiration that is signed stays as it is.
 */
export function withChainTime(plugin: WalletPlugin, clock: ChainClock): WalletPlugin {
  const sign = plugin.sign.bind(plugin);
  plugin.sign = (resolved, context) => {
    const { expiration } = resolved.transaction;
    const text = String(expiration);
    const aheadMs = Math.max(0, Date.now() - clock.nowMs());
    Object.defineProperties(expiration, {
      toDate: { value: () => new Date(expiration.toMilliseconds() + aheadMs) },
      toString: { value: () => text },
    });
    return sign(resolved, context);
  };
  return plugin;
}
