import type * as relay from "../generated/relay";
import type * as tictactoe from "../generated/tictactoe";
import type * as token from "../generated/token";
import type * as tournaments from "../generated/tournaments";

type CallsOf<Contract, Actions> = {
  [Name in keyof Actions]: { contract: Contract; account: string; name: Name; data: Actions[Name] };
}[keyof Actions];

interface SystemActions {
  buyrambytes: { payer: string; receiver: string; bytes: number };
}

/** An action as plain data, so that building one needs no wallet code. */
export type Call =
  | CallsOf<"game", tictactoe.Actions>
  | CallsOf<"token", token.Actions>
  | CallsOf<"relay", relay.Actions>
  | CallsOf<"tournaments", tournaments.Actions>
  | CallsOf<"system", SystemActions>;

/** What ties a transaction to one chain and one stretch of time. */
export interface Header {
  /** In chain seconds. */
  expiration: number;
  ref_block_num: number;
  ref_block_prefix: number;
}

/** A transaction that can be sent any number of times, and applies at most once. */
export interface Signed {
  id: string;
  expiration: number;
  /** The body of `send_transaction`. */
  packed: object;
  /** What a wallet or a resource provider added for the player to pay. */
  fees: string[];
}

export interface Trace {
  receiver: string;
  act: { account: string; name: string };
  return_value_data?: unknown;
  inline_traces?: Trace[];
}

export interface Signer {
  name: string;
  /** The player approves each transaction, in a window that only a click can open. */
  prompts: boolean;
  /** Asks no node before the wallet opens. */
  sign(calls: Call[], header: Header): Promise<Signed>;
  logOut(): Promise<void>;
}

/** A wallet may put its own actions ahead of ours, so position says nothing. */
export function findTrace(traces: Trace[], account: string, action: string): Trace | undefined {
  for (const trace of traces) {
    const ours = trace.receiver === account && trace.act.account === account && trace.act.name === action;
    const found = ours ? trace : findTrace(trace.inline_traces ?? [], account, action);
    if (found) return found;
  }
  return undefined;
}
