import type { VNode } from "preact";
import { useServices } from "../../services";
import { Dialog } from "../common/Dialog";
import { LocalAccounts } from "../common/LocalAccounts";

export function AccountPicker(): VNode | null {
  const pick = useServices().account.picking.value;
  if (!pick) return null;
  return (
    <Dialog title="Pick an account" onCancel={() => pick()}>
      <p>These accounts are ready on the local chain. Another tab can play as another one.</p>
      <LocalAccounts onPick={pick} />
      <div class="buttons end">
        <button type="button" class="button" onClick={() => pick()}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
