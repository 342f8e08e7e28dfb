import type { VNode } from "preact";
import * as common from "#messages/common";
import * as t from "#messages/shell";
import { useServices } from "../../services";
import { Dialog } from "../common/Dialog";
import { LocalAccounts } from "../common/LocalAccounts";

export function AccountPicker(): VNode | null {
  const pick = useServices().account.picking.value;
  if (!pick) return null;
  return (
    <Dialog title={t.pickAccount} onCancel={() => pick()}>
      <p>{t.localAccounts}</p>
      <LocalAccounts onPick={pick} />
      <div class="buttons end">
        <button type="button" class="button" onClick={() => pick()}>
          {common.cancel}
        </button>
      </div>
    </Dialog>
  );
}
