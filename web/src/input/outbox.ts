import { type Signal, signal } from "@preact/signals";
import type { Slot } from "../storage";

export interface Unsent {
  lines: string[];
  /** False after a failure or a reload, until the player sends again. */
  isSending: boolean;
}

/** A player's chat lines, sent one at a time and in order. A line is kept until the chain has it. */
export class Outbox {
  readonly unsent: Signal<Unsent>;

  constructor(
    private readonly deliver: (line: string) => Promise<void>,
    private readonly saved: Pick<Slot, "read" | "write">,
  ) {
    this.unsent = signal({ lines: saved.read()?.split("\n") ?? [], isSending: false });
  }

  /** Adds the lines, and sends all that wait. Rejects at the first that fails. */
  async send(...added: string[]): Promise<void> {
    const lines = () => this.unsent.peek().lines;
    const { isSending } = this.unsent.peek();
    this.keep([...lines(), ...added], true);
    if (isSending) return;
    try {
      for (let [line] = lines(); line !== undefined; [line] = lines()) {
        await this.deliver(line);
        this.keep(lines().slice(1), true);
      }
    } finally {
      this.keep(lines(), false);
    }
  }

  discard(): void {
    this.keep([], false);
  }

  private keep(lines: string[], isSending: boolean): void {
    this.saved.write(lines.join("\n"));
    this.unsent.value = { lines, isSending };
  }
}
