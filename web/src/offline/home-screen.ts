/** Lets the page be put on a home screen, and keeps a copy of the site for those who put it there. */
export function offerHomeScreen(language: string): void {
  const manifest = { rel: "manifest", href: `${language}.webmanifest` };
  document.head.append(Object.assign(document.createElement("link"), manifest));

  // Without a copy the page still works online, and the next start tries again.
  const keepCopy = () => navigator.serviceWorker?.register("offline.js").catch(console.warn);
  if (matchMedia("(display-mode: standalone)").matches) void keepCopy();
  else addEventListener("appinstalled", keepCopy);
}
