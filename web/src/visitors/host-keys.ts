import type { Config } from "../config";
import { type KeyPair, keyPairOf, newKeyPair } from "../wallet/key-signer";
import { keySlot } from "../wallet/play-key";
import { isKeyOf, type KeyRow } from "../wallet/standing";

/** For a browser that forbids storage. */
let unstored: KeyPair[] = [];

function kept(config: Config, host: string): KeyPair[] {
  const stored = keySlot(config, "invited", host).read()?.split(" ") ?? [];
  return [...unstored, ...stored.map(keyPairOf)];
}

/** The key that the relay has for a host's visitor, if this browser made it. */
export function linkKey(config: Config, host: string, row: KeyRow | undefined): KeyPair | undefined {
  return row && kept(config, host).find((pair) => isKeyOf(row, pair));
}

/** A key for a new link. The present one is kept too, since the wallet may yet decline. */
export function newLinkKey(config: Config, host: string, row: KeyRow | undefined): KeyPair {
  const [pair, present] = [newKeyPair(), linkKey(config, host, row)];
  unstored = present ? [pair, present] : [pair];
  keySlot(config, "invited", host).write(unstored.map(({ privateKey }) => privateKey).join(" "));
  return pair;
}
