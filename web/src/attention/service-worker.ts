// Brings the game forward when its notification is pressed. It handles no request and caches nothing.

// The DOM's types, which the page is checked with, have nothing on a service worker's scope.
interface Tab {
  url: string;
  focus(): Promise<unknown>;
  postMessage(url: string): void;
}
interface Press extends Event {
  notification: Notification;
  waitUntil(work: Promise<unknown>): void;
}
declare const clients: {
  matchAll(options: { type: "window"; includeUncontrolled: true }): Promise<Tab[]>;
  openWindow(url: string): Promise<unknown>;
};

async function bringForward(url: string): Promise<unknown> {
  const site = url.split("#")[0];
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find((open) => open.url === url) ?? tabs.find((open) => open.url.split("#")[0] === site);
  if (!tab) return clients.openWindow(url);
  tab.postMessage(url);
  return tab.focus();
}

addEventListener("notificationclick", (event) => {
  const press = event as Press;
  press.notification.close();
  press.waitUntil(bringForward(press.notification.tag));
});

export {};
