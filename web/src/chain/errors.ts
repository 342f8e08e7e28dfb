/** What a node's refusal says of a request. Any other error of a node's is its own trouble: see `Breakdown`. */
export type RefusalKind =
  | "contract"
  | "ram"
  | "cpu"
  | "net"
  /** The signatures do not give the authority that the transaction claims. */
  | "authority"
  /** It ran for longer than any transaction may, or than it allowed itself. */
  | "overrun"
  /** This node has its own count against the signer. Another node may have none. */
  | "shunned"
  | "expired"
  /** It is in a block already, or in the node's own queue. */
  | "duplicate"
  /** There is no such account or table. */
  | "missing";

/** The `error` in a node's reply. */
export interface NodeException {
  name?: string;
  what?: string;
  details?: { message?: string }[];
}

/**
 * By the names in Leap 5's `exceptions.hpp`. The first match wins. One name covers every limit on CPU, which
 * only the text from `transaction_context.cpp` and `producer_plugin.cpp` tells apart.
 */
const KINDS: [name: RegExp, text: RegExp, kind: RefusalKind | undefined][] = [
  [/^(eosio_assert_\w+|abort_called|wasm_execution_error|unauthorized_ram_usage_increase)$/, /^/, "contract"],
  [/^ram_usage_exceeded$/, /^/, "ram"],
  [/^tx_net_usage_exceeded$/, /^/, "net"],
  [/^tx_cpu_usage_exceeded$/, /max_cpu_usage_ms|max_transaction_cpu_usage/, "overrun"],
  [/^tx_cpu_usage_exceeded$/, /node configured|speculative executed/, undefined],
  [/^tx_cpu_usage_exceeded$/, /exceeded failure limit|subjective cpu/, "shunned"],
  [/^greylist_/, /^/, "shunned"],
  [/^(tx_cpu_usage_exceeded|leeway_deadline_exception)$/, /^/, "cpu"],
  [/^(unsatisfied_authorization|(missing|irrelevant)_auth_exception|tx_irrelevant_sig)$/, /^/, "authority"],
  [/^(transaction|permission_query)_exception$/, /permission/, "authority"],
  [/^expired_tx_exception$/, /^/, "expired"],
  [/^tx_duplicate$/, /^/, "duplicate"],
  [/^(account|contract_table)_query_exception$/, /^/, "missing"],
  // Leap 4's `get_account`.
  [/^/, /^unknown key/, "missing"],
];

/** The node understood a request and refused it. The message is the node's or the contract's own. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    message: string,
  ) {
    super(message);
  }

  /** For a refusal over RAM: who lacks it, and how much. */
  get shortage(): { account: string; bytes: number } | undefined {
    const [, account, needs, has] = /account (\S+) .*needs (\d+) bytes has (\d+)/.exec(this.message) ?? [];
    return this.kind === "ram" && account ? { account, bytes: Number(needs) - Number(has) } : undefined;
  }
}

/** The node is silent or has broken down, so the request may or may not have been carried out. */
export class NoAnswer extends Error {}

/** The node itself has said that it could not cope. The message is its own. */
export class Breakdown extends NoAnswer {}

/** HTTP 429: the request was turned away before it reached the node. */
export class Limited extends NoAnswer {
  constructor(readonly retryAfterMs: number) {
    super();
  }
}

export function errorOf({ name = "", what = "", details }: NodeException): Refusal | Breakdown {
  const text = details?.[0]?.message || what;
  const kind = KINDS.find(([names, texts]) => names.test(name) && texts.test(text))?.[2];
  return kind ? new Refusal(kind, text.replace("assertion failure with message: ", "")) : new Breakdown(text);
}

export function isRefusal(error: unknown, ...kinds: RefusalKind[]): error is Refusal {
  return error instanceof Refusal && kinds.includes(error.kind);
}
