import type { News } from "./news";
import { notifyOn } from "./permission";
import workerUrl from "./service-worker?worker&url";

// Phones show a notification only through a service worker, so every browser goes that way.

async function activeWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(workerUrl);
  const starting = registration.installing ?? registration.waiting;
  // `serviceWorker.ready` would wait for ever: the worker's scope is its own folder, which has no page.
  while (!registration.active && starting && starting.state !== "redundant") {
    await new Promise((resolve) => starting.addEventListener("statechange", resolve, { once: true }));
  }
  return registration;
}

/** Call it from a click. Resolves to whether the browser allows notifications. */
export async function turnOnNotifications(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await activeWorker();
  notifyOn.value = true;
  return true;
}

/** One notification for each link: a later one takes the earlier one's place. */
export async function notify({ key, title, body, link }: News): Promise<void> {
  const url = new URL(link, location.href).href;
  const options = { body, tag: url, data: key, renotify: true, icon: "icon.svg" };
  await (await activeWorker()).showNotification(title, options);
}

export async function closeNotifications(isOld: (key: string) => boolean): Promise<void> {
  for (const notification of await (await activeWorker()).getNotifications()) {
    if (isOld(notification.data)) notification.close();
  }
}
