import { KeyRound } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { announce } from "../../notices";
import { isCancellation } from "../../problems";
import { useServices } from "../../services";
import type { KeyState } from "../../wallet/play-key";
import { Dialog } from "../common/Dialog";
import { TaskButton } from "../common/TaskButton";

const SUMMARIES = { active: "in use", resting: "paused", wanted: "not set up", off: "off", unavailable: "" };

function describe(state: KeyState): string {
  if (state.kind === "active") {
    const end = new Date(state.expires * 1000).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return `This browser signs your moves, and they cost you nothing. The key ends on ${end}, or when you log out.`;
  }
  if (state.kind === "resting") return `${state.why} Until then, your wallet signs each move.`;
  if (state.kind !== "wanted") return "Your wallet signs each move, and you pay for its CPU and NET.";
  return `${state.why ?? ""} The next game or move that your wallet signs also sets one up.`;
}

function PlayKeyDialog({ state, onClose }: { state: KeyState; onClose: () => void }): VNode {
  const { commands, playKey } = useServices();
  async function turnOff(): Promise<void> {
    // An open dialog would keep the wallet's own from being used.
    onClose();
    await commands.turnKeyOff().catch((error) => {
      if (!isCancellation(error)) throw error;
    });
    announce("The play key is off, and erased from this browser.");
  }
  return (
    <Dialog title={`Play key: ${SUMMARIES[state.kind]}`} onCancel={onClose}>
      <p>{describe(state)}</p>
      <p>
        A play key can move, choose a side, offer or accept a draw, resign, abort, claim a timeout and ask the
        oracle again. It cannot spend your tokens or RAM, chat or start a game.
      </p>
      <div class="buttons end">
        {state.kind === "off" ? (
          <TaskButton task={() => playKey.turnOn()}>Turn on</TaskButton>
        ) : (
          <TaskButton task={turnOff}>Turn off</TaskButton>
        )}
        <button type="button" class="button primary" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}

/** Shows whether a play key is in use, and opens its switch. */
export function PlayKeyButton(): VNode | null {
  const { state } = useServices().playKey;
  const [isOpen, setOpen] = useState(false);
  if (state.kind === "unavailable") return null;
  return (
    <>
      <button
        type="button"
        class="icon-button play-key"
        data-state={state.kind}
        aria-label={`Play key: ${SUMMARIES[state.kind]}`}
        title={`Play key: ${SUMMARIES[state.kind]}`}
        onClick={() => setOpen(true)}
      >
        <KeyRound />
      </button>
      {isOpen && <PlayKeyDialog state={state} onClose={() => setOpen(false)} />}
    </>
  );
}
