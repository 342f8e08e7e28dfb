import { Canceled, type PromptArgs } from "@wharfkit/session";
import { WebRenderer } from "@wharfkit/web-renderer";

/** WharfKit's dialogs, which on their own leave a log-in pending for ever when the player closes one. */
export class WalletDialogs extends WebRenderer {
  private onClose?: (error: Canceled) => void;
  private setHeading?: () => Promise<void>;

  constructor() {
    // Minimal: the page shows progress and errors itself, so no dialog covers the board on each move.
    super({ minimal: true });
    const register = this.addCancelablePromise;
    this.addCancelablePromise = (cancel: (reason: string, silent: boolean) => void) =>
      register((reason: string, silent: boolean) => {
        cancel(reason, silent);
        this.onClose?.(new Canceled(reason, silent));
      });
  }

  override onLogin(): Promise<void> {
    this.setHeading = () => super.onLogin();
    return this.setHeading();
  }

  override onTransact(): Promise<void> {
    this.setHeading = () => super.onTransact();
    return this.setHeading();
  }

  /** A dialog that has closed in mid-task forgets its heading, and would reopen under a placeholder. */
  override prompt(args: PromptArgs): ReturnType<WebRenderer["prompt"]> {
    if (!args.optional) void this.setHeading?.();
    return super.prompt(args);
  }

  unlessClosed<Value>(work: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.onClose = reject;
      work.then(resolve, reject);
    });
  }
}
