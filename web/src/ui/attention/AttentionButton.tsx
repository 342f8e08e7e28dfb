import { signal } from "@preact/signals";
import { Bell, BellOff } from "lucide-preact";
import type { VNode } from "preact";
import * as t from "#messages/attention";
import { isNotifying } from "../../attention/permission";
import { soundOn } from "../../attention/sounds";
import { onDemand } from "../common/onDemand";
import "../../styles/attention.css";

const AlertSettings = onDemand(async () => (await import("./AlertSettings")).AlertSettings, null);

const isOpen = signal(false);
const open = () => (isOpen.value = true);

function StateIcon(): VNode {
  return soundOn.value || isNotifying() ? <Bell /> : <BellOff />;
}

/** Stands in for the header's button where a phone has no room for that. */
export function AttentionLink(): VNode {
  return (
    <button type="button" class="link attention-link" onClick={open}>
      <StateIcon /> {t.settings}
    </button>
  );
}

/** Opens the settings for sounds and notifications. */
export function AttentionButton(): VNode {
  return (
    <>
      <button type="button" class="icon-button attention-button" aria-label={t.settings} onClick={open}>
        <StateIcon />
      </button>
      {isOpen.value && <AlertSettings onClose={() => (isOpen.value = false)} />}
    </>
  );
}
