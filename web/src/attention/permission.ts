import { switchedBy } from "../switches";

export const notifyOn = switchedBy("notifications", false);

export function canNotify(): boolean {
  return "Notification" in window && "serviceWorker" in navigator;
}

export function isNotifying(): boolean {
  return notifyOn.value && canNotify() && Notification.permission === "granted";
}
