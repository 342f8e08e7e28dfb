import type { VNode } from "preact";
import * as t from "#messages/common";
import type { LocalAccount } from "../../config";
import { useServices } from "../../services";
import { Avatar } from "./Avatar";

export function LocalAccounts({ onPick }: { onPick: (account: LocalAccount) => void }): VNode {
  const { config } = useServices();
  return (
    <div class="local-accounts">
      {config.localAccounts.map((account) => (
        <button
          key={account.name}
          type="button"
          class="button"
          aria-label={t.playAs({ name: account.name })}
          onClick={() => onPick(account)}
        >
          <Avatar name={account.name} />
          {account.name}
        </button>
      ))}
    </div>
  );
}
