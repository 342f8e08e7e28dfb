import { signal } from "@preact/signals";
import { Bell, BellOff } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as t from "#messages/attention";
import * as common from "#messages/common";
import { watchFor } from "../../attention/away";
import { canNotify, isNotifying, notifyOn, turnOnNotifications } from "../../attention/notifications";
import { sound, soundOn } from "../../attention/sounds";
import { useServices } from "../../services";
import { Dialog } from "../common/Dialog";
import { Switch } from "../common/Switch";
import "../../styles/attention.css";

const isOpen = signal(false);
const open = () => (isOpen.value = true);
const onClose = () => (isOpen.value = false);

function Settings(): VNode {
  const [fault, setFault] = useState<string>();

  function switchSound(on: boolean): void {
    soundOn.value = on;
    // After the click has reached the window, which is what lets the page make a sound.
    setTimeout(() => sound("move"));
  }

  function switchNotifications(on: boolean): void {
    notifyOn.value = false;
    if (!on) return;
    turnOnNotifications().then(
      (allowed) => setFault(allowed ? undefined : t.blocked),
      () => setFault(t.failed),
    );
  }

  return (
    <Dialog title={t.settings} onCancel={onClose}>
      <Switch on={soundOn.value} onSwitch={switchSound}>
        <strong>{t.sounds}</strong> <small>{t.soundsNote}</small>
      </Switch>
      {canNotify() ? (
        <Switch on={isNotifying()} onSwitch={switchNotifications}>
          <strong>{t.notifications}</strong> <small>{t.notificationsNote}</small>
        </Switch>
      ) : (
        <p>{t.unsupported}</p>
      )}
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      <div class="buttons end">
        <button type="button" class="button primary" onClick={onClose}>
          {common.done}
        </button>
      </div>
    </Dialog>
  );
}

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

/** Opens the settings for sounds and notifications, and keeps watch for the latter. */
export function AttentionButton(): VNode {
  const services = useServices();
  const connected = Boolean(services.status.settings.value);
  const watched = isNotifying() && connected ? services.account.name.value : undefined;
  useEffect(() => (watched ? watchFor(watched, services) : undefined), [watched, services]);
  return (
    <>
      <button type="button" class="icon-button attention-button" aria-label={t.settings} onClick={open}>
        <StateIcon />
      </button>
      {isOpen.value && <Settings />}
    </>
  );
}
