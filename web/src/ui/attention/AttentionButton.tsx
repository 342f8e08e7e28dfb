import { signal } from "@preact/signals";
import { Bell, BellOff } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { watchFor } from "../../attention/away";
import { canNotify, isNotifying, notifyOn, turnOnNotifications } from "../../attention/notifications";
import { sound, soundOn } from "../../attention/sounds";
import { useServices } from "../../services";
import { Dialog } from "../common/Dialog";
import { Switch } from "../common/Switch";
import "../../styles/attention.css";

const BLOCKED = "The browser does not allow notifications from this site. Allow them in its site settings.";
const FAILED = "Notifications could not be set up. Check your connection and try again.";

const TITLE = "Sounds and notifications";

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
      (allowed) => setFault(allowed ? undefined : BLOCKED),
      () => setFault(FAILED),
    );
  }

  return (
    <Dialog title={TITLE} onCancel={onClose}>
      <Switch on={soundOn.value} onSwitch={switchSound}>
        <strong>Sounds</strong> <small>A move, a low clock and the result.</small>
      </Switch>
      {canNotify() ? (
        <Switch on={isNotifying()} onSwitch={switchNotifications}>
          <strong>Notifications</strong>{" "}
          <small>
            Your turn, a challenge or an opponent, while you are logged in and this tab is open but hidden.
          </small>
        </Switch>
      ) : (
        <p>This browser cannot show notifications from this page.</p>
      )}
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      <div class="buttons end">
        <button type="button" class="button primary" onClick={onClose}>
          Done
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
      <StateIcon /> {TITLE}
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
      <button type="button" class="icon-button attention-button" aria-label={TITLE} onClick={open}>
        <StateIcon />
      </button>
      {isOpen.value && <Settings />}
    </>
  );
}
