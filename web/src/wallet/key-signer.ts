import { PrivateKey, Transaction } from "@wharfkit/antelope";
import type { Call, Header, Signed } from "./calls";
import { actionOf, packed } from "./packing";

/** The relay pays only for a transaction that limits itself to these. */
const LIMITS = { max_net_usage_words: 64, max_cpu_usage_ms: 20 };

export interface KeyPair {
  privateKey: string;
  publicKey: string;
  /** Nodes write a key in either form. */
  legacyPublicKey: string;
}

/** A key's place on the relay. */
export interface Grant {
  relay: string;
  owner: string;
  permission: string;
}

export function newKeyPair(): KeyPair {
  return keyPairOf(String(PrivateKey.generate("K1")));
}

/** Throws unless the text is a whole private key. */
export function keyPairOf(text: string): KeyPair {
  const key = PrivateKey.from(text);
  const publicKey = key.toPublic();
  return {
    privateKey: String(key),
    publicKey: String(publicKey),
    legacyPublicKey: publicKey.toLegacyString(),
  };
}

/** Wraps one of the game's actions in the relay's `forward`, and signs it. */
export function signForward(
  pair: KeyPair,
  grant: Grant,
  call: Call,
  header: Header,
  chainId: string,
): Signed {
  const signer = { actor: grant.relay, permission: grant.permission };
  const data = { owner: grant.owner, action: call.name, data: actionOf(call, signer).data.hexString };
  const forward = actionOf({ contract: "relay", account: grant.relay, name: "forward", data }, signer);
  const transaction = Transaction.from({ ...header, ...LIMITS, actions: [forward] });
  const signature = PrivateKey.from(pair.privateKey).signDigest(transaction.signingDigest(chainId));
  return packed(transaction, [signature]);
}
