import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import * as common from "#messages/common";
import { Dialog } from "../common/Dialog";

interface Props {
  text: string;
  /** The dialog's title when the browser has copied the text and when it has not, and what it says of the text. */
  words: { copied: string; refused: string; about: string; field: string };
  children: ComponentChildren;
}

/** Copies a text and shows it, so that it can be copied by hand where the browser refuses. */
export function CopyButton({ text, words, children }: Props): VNode {
  const [outcome, setOutcome] = useState<"copied" | "refused">();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      setOutcome("refused");
    }
  }

  const close = () => setOutcome(undefined);
  return (
    <>
      <button type="button" class="button" onClick={copy}>
        {children}
      </button>
      {outcome && (
        <Dialog title={words[outcome]} onCancel={close}>
          <p>{words.about}</p>
          <input
            type="text"
            readOnly
            aria-label={words.field}
            value={text}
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
