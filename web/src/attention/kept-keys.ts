import { type Signal, signal } from "@preact/signals";
import { type Slot, slot } from "../storage";

const MOST_KEYS = 300;

/** The latest members of a set, remembered by the browser and shared by its tabs. */
export class KeptKeys {
  private readonly saved: Slot;
  private readonly keys: Signal<string[]>;

  constructor(name: string) {
    this.saved = slot("localStorage", name);
    const read = () => this.saved.read()?.split("\n") ?? [];
    this.keys = signal(read());
    this.saved.watch(() => (this.keys.value = read()));
  }

  has(key: string): boolean {
    return this.keys.value.includes(key);
  }

  add(key: string): void {
    if (this.has(key)) return;
    this.keys.value = [...this.keys.peek(), key].slice(-MOST_KEYS);
    this.saved.write(this.keys.peek().join("\n"));
  }
}
