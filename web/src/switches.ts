import { type Signal, signal } from "@preact/signals";
import { slot } from "./storage";

/** A player's on-or-off setting, remembered by the browser and shared by its tabs. */
export function switchedBy(name: string, initially: boolean): Signal<boolean> {
  const remembered = slot("localStorage", name);
  const read = () => (remembered.read() ?? String(initially)) === "true";
  const on = signal(read());
  on.subscribe((value) => remembered.write(value === initially ? undefined : String(value)));
  addEventListener("storage", () => {
    on.value = read();
  });
  return on;
}
