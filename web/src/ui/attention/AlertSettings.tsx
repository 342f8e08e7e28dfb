import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as t from "#messages/alerts";
import * as attention from "#messages/attention";
import * as common from "#messages/common";
import { turnOnNotifications } from "../../attention/notifications";
import { canNotify, isNotifying, notifyOn } from "../../attention/permission";
import { sound, soundOn } from "../../attention/sounds";
import { Dialog } from "../common/Dialog";
import { Switch } from "../common/Switch";

export function AlertSettings({ onClose }: { onClose: () => void }): VNode {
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
    <Dialog title={attention.settings} onCancel={onClose}>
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
