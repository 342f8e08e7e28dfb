import { KeyRound } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/shell";
import { dateTime } from "../../i18n/format";
import { announce } from "../../notices";
import { isCancellation } from "../../problems";
import { useServices } from "../../services";
import type { KeyState } from "../../wallet/play-key";
import { Dialog } from "../common/Dialog";
import { TaskButton } from "../common/TaskButton";

function describe(state: KeyState): string {
  if (state.kind === "active") return t.keyActive({ end: dateTime(state.expires) });
  if (state.kind === "resting") return `${state.why} ${t.keyResting({ time: dateTime(state.until) })}`;
  if (state.kind !== "wanted") return t.keyOff;
  return `${state.why ?? ""} ${t.keyWanted}`;
}

function PlayKeyDialog({ state, onClose }: { state: KeyState; onClose: () => void }): VNode {
  const { commands, playKey } = useServices();
  async function turnOff(): Promise<void> {
    // An open dialog would keep the wallet's own from being used.
    onClose();
    await commands.turnKeyOff().catch((error) => {
      if (!isCancellation(error)) throw error;
    });
    announce(t.keyErased);
  }
  return (
    <Dialog title={t.playKey({ state: state.kind })} onCancel={onClose}>
      <p>{describe(state)}</p>
      <p>{t.keyPowers}</p>
      <div class="buttons end">
        {state.kind === "off" ? (
          <TaskButton task={() => playKey.turnOn()}>{t.turnOn}</TaskButton>
        ) : (
          <TaskButton task={turnOff}>{t.turnOff}</TaskButton>
        )}
        <button type="button" class="button primary" onClick={onClose}>
          {common.close}
        </button>
      </div>
    </Dialog>
  );
}

/** Shows whether a play key is in use, and opens its switch. */
export function PlayKeyButton(): VNode | null {
  const { account, playKey } = useServices();
  const { state } = playKey;
  const [isOpen, setOpen] = useState(false);
  if (state.kind === "unavailable" || account.isVisitor) return null;
  return (
    <>
      <button
        type="button"
        class="icon-button play-key"
        data-state={state.kind}
        aria-label={t.playKey({ state: state.kind })}
        title={t.playKey({ state: state.kind })}
        onClick={() => setOpen(true)}
      >
        <KeyRound />
      </button>
      {isOpen && <PlayKeyDialog state={state} onClose={() => setOpen(false)} />}
    </>
  );
}
