import { Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/replay";
import type { Round } from "../../game/model";
import { codeOf } from "../../replay/link";
import { replayLink } from "../../router";
import { Dialog } from "../common/Dialog";

export function Share({ round }: { round: Round }): VNode {
  const [outcome, setOutcome] = useState<"copied" | "refused">();
  const link = new URL(replayLink(codeOf(round)), location.href).href;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("copied");
    } catch {
      setOutcome("refused");
    }
  }

  const close = () => setOutcome(undefined);
  return (
    <>
      <button type="button" class="button" onClick={copy}>
        <Share2 /> {t.share}
      </button>
      {outcome && (
        <Dialog title={outcome === "copied" ? t.linkCopied : t.copyThisLink} onCancel={close}>
          <p>{t.linkHoldsGame}</p>
          <input
            type="text"
            readOnly
            aria-label={t.linkField}
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <div class="buttons end">
            <button type="button" class="button primary" onClick={close}>
              {common.done}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
