import { isAccountName } from "../names";
import { type KeyPair, keyPairOf } from "../wallet/key-signer";

// The format is in docs/web.md. The key comes last, so its checksum shows up a link that was cut.

const KEY_PREFIX = "PVT_K1_";

export interface Invitation {
  host: string;
  pair: KeyPair;
}

export function codeOf({ host, pair }: Invitation): string {
  return `${host}/${pair.privateKey.slice(KEY_PREFIX.length)}`;
}

/** Undefined if the code was cut or altered. What mail and chat add after it is dropped. */
export function invitationOf(code: string): Invitation | undefined {
  const [, host = "", key] = /^([^/]*)\/([0-9A-Za-z]*)/.exec(code.replace(/%(0[AD]|20)|\s/gi, "")) ?? [];
  if (!isAccountName(host)) return undefined;
  try {
    return { host, pair: keyPairOf(`${KEY_PREFIX}${key}`) };
  } catch {
    return undefined;
  }
}
