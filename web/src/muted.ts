import { type ReadonlySignal, signal } from "@preact/signals";
import { slot } from "./storage";

const saved = slot("localStorage", "muted");
const read = (): string[] => saved.read()?.split(" ") ?? [];
const names = signal(read());

addEventListener("storage", () => {
  if (read().join() !== names.value.join()) names.value = read();
});

/** The accounts whose chat and challenges this browser hides. The chain knows nothing of it. */
export const muted: ReadonlySignal<string[]> = names;

export function setMuted(name: string, mute: boolean): void {
  const others = names.value.filter((entry) => entry !== name);
  names.value = mute ? [...others, name] : others;
  saved.write(names.value.join(" "));
}
