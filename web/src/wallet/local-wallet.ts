import { PrivateKey, Transaction } from "@wharfkit/antelope";
import type { Config, LocalAccount } from "../config";
import type { Signer } from "./calls";
import { actionOf, packed } from "./packing";

/** Signs with a development key from a local chain's config.json. */
export function localSigner(config: Config, { name, privateKey }: LocalAccount): Signer {
  const key = PrivateKey.from(privateKey);
  return {
    name,
    prompts: false,
    async sign(calls, header) {
      const actions = calls.map((call) => actionOf(call, { actor: name, permission: "active" }));
      const transaction = Transaction.from({ ...header, actions });
      return packed(transaction, [key.signDigest(transaction.signingDigest(config.chainId))]);
    },
    // Nothing is stored, so there is nothing to undo.
    logOut: () => Promise.resolve(),
  };
}
