import {
  ABI,
  Action,
  PackedTransaction,
  type PermissionLevelType,
  type Signature,
  SignedTransaction,
  type Transaction,
} from "@wharfkit/antelope";
import * as relay from "../generated/relay";
import * as tictactoe from "../generated/tictactoe";
import * as token from "../generated/token";
import * as tournaments from "../generated/tournaments";
import type { Call, Signed } from "./calls";

const BUY_RAM = Object.entries({ payer: "name", receiver: "name", bytes: "uint32" });

export const ABIS: Record<Call["contract"], ABI> = {
  game: ABI.from(tictactoe.abi),
  token: ABI.from(token.abi),
  relay: ABI.from(relay.abi),
  tournaments: ABI.from(tournaments.abi),
  system: ABI.from({
    structs: [{ name: "buyrambytes", base: "", fields: BUY_RAM.map(([name, type]) => ({ name, type })) }],
    actions: [{ name: "buyrambytes", type: "buyrambytes", ricardian_contract: "" }],
  }),
};

export function actionOf({ contract, account, name, data }: Call, signer: PermissionLevelType): Action {
  return Action.from({ account, name, authorization: [signer], data }, ABIS[contract]);
}

export function packed(transaction: Transaction, signatures: Signature[], fees: string[] = []): Signed {
  const signed = SignedTransaction.from({ ...transaction, signatures });
  return {
    id: String(transaction.id),
    expiration: transaction.expiration.toMilliseconds() / 1000,
    packed: PackedTransaction.fromSigned(signed, 0),
    fees,
  };
}
