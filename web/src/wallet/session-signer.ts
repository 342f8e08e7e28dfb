import { type Action, Transaction } from "@wharfkit/antelope";
import type { Session, TransactPlugin } from "@wharfkit/session";
import type { Signer } from "./calls";
import { ABIS, actionOf, packed } from "./packing";
import { fromWallet } from "./wallet-errors";

/** The page sends no WAX of its own accord, so any transfer of it is somebody's fee. */
function feesIn(actions: Action[], player: string): string[] {
  return actions
    .filter(({ account, name }) => account.equals("eosio.token") && name.equals("transfer"))
    .map((action) => action.decodeData(ABIS.token) as { from: unknown; quantity: unknown })
    .filter(({ from }) => String(from) === player)
    .map(({ quantity }) => String(quantity));
}

/** Signs through WharfKit. Given the header and the ABIs, it has nothing to ask a node for. */
export function signWith(session: Session, transactPlugins: TransactPlugin[] = []): Signer["sign"] {
  return async (calls, header) => {
    const actions = calls.map((call) => actionOf(call, session.permissionLevel));
    const abis = calls.map(({ account, contract }) => ({ account, abi: ABIS[contract] }));
    const { resolved, signatures } = await session
      .transact(
        { transaction: Transaction.from({ ...header, actions }) },
        { abis, broadcast: false, transactPlugins },
      )
      .catch(fromWallet);
    if (!resolved) throw new Error("the wallet returned no transaction");
    return packed(
      resolved.transaction,
      signatures,
      feesIn(resolved.transaction.actions, String(session.actor)),
    );
  };
}
