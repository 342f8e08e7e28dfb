import { type Signal, signal } from "@preact/signals";
import * as t from "#messages/problems";
import * as shell from "#messages/shell";
import type { Connection } from "../chain/connection";
import type { Config, LocalAccount } from "../config";
import { hostOfVisitor } from "../names";
import { isCancellation, loaded, NotLoggedIn } from "../problems";
import { ask } from "../questions";
import { PRACTICE } from "../router";
import { type Slot, slot } from "../storage";
import type { Signer } from "./calls";

type Load = () => Promise<Signer | undefined>;

const publicWallets = () => loaded(import("./public-wallets"), t.walletNotLoaded);

/** Who is playing in this tab. Wallet code loads only for somebody who logs in. */
export class Account {
  readonly name: Signal<string | undefined> = signal();
  /** Set while the player is asked to pick a local account; call it with their choice. */
  readonly picking: Signal<((choice?: LocalAccount) => void) | undefined> = signal();
  readonly isLocal: boolean;
  private readonly remembered: Slot;
  /** A visitor's seat belongs to the tab that opened the link, so that it logs nobody out elsewhere. */
  private readonly visiting: Slot;
  private load?: Load;
  private loading?: ReturnType<Load>;

  constructor(
    private readonly config: Config,
    private readonly connection: Connection,
  ) {
    this.isLocal = config.localAccounts.length > 0;
    // A local account belongs to one tab, so that a second tab can be the opponent.
    this.remembered = slot(this.isLocal ? "sessionStorage" : "localStorage", `account:${config.chainId}`);
    this.visiting = slot("sessionStorage", `visitor:${config.chainId}`);
    this.remembered.watch(() => this.resume().catch(() => {}));
  }

  /** Picks up a log-in or log-out from earlier, or from another tab. The name shows at once, while the wallet code loads. */
  async resume(): Promise<void> {
    const name = this.visiting.read() ?? this.remembered.read();
    if (name && hostOfVisitor(name)) return this.sit(name);
    const local = this.config.localAccounts.find((account) => account.name === name);
    if (local) await this.playAs(local);
    else if (name && !this.isLocal) {
      await this.adopt(name, async () => (await publicWallets()).restore(this.config, this.connection));
    } else this.become(undefined);
  }

  /** Whether the player came by an invitation, and so has a play key and no wallet. */
  get isVisitor(): boolean {
    return hostOfVisitor(this.name.value) !== undefined;
  }

  visit(name: string): void {
    if (!this.hasAccount()) this.remembered.write(name);
    this.sit(name);
  }

  playAs(account: LocalAccount): Promise<Signer | undefined> {
    return this.adopt(account.name, async () =>
      (await loaded(import("./local-wallet"), t.walletNotLoaded)).localSigner(this.config, account),
    );
  }

  /** Resolves to undefined when the player changes their mind. */
  async logIn(): Promise<Signer | undefined> {
    if (this.isLocal) {
      const choice = await new Promise<LocalAccount | undefined>((resolve) => {
        this.picking.value = resolve;
      });
      this.picking.value = undefined;
      return choice && this.playAs(choice);
    }
    const practice = { label: shell.practiseInstead, link: PRACTICE };
    if (!(await ask(shell.walletTitle, shell.walletText, shell.chooseWallet, undefined, practice)))
      return undefined;
    try {
      const signer = await (await publicWallets()).logIn(this.config, this.connection);
      return await this.adopt(signer.name, () => Promise.resolve(signer));
    } catch (error) {
      if (isCancellation(error)) return undefined;
      throw error;
    }
  }

  /** A visitor who has an account too goes back to it. */
  async logOut(): Promise<void> {
    if (this.isVisitor && this.hasAccount()) {
      this.visiting.write(undefined);
      return this.resume();
    }
    const loading = this.loading;
    this.become(undefined);
    await (await loading?.catch(() => undefined))?.logOut();
  }

  async signer(): Promise<Signer> {
    const signer = await this.loaded();
    if (!signer) throw new NotLoggedIn();
    return signer;
  }

  private hasAccount(): boolean {
    const remembered = this.remembered.read();
    return remembered !== undefined && !hostOfVisitor(remembered);
  }

  private sit(visitor: string): void {
    this.load = this.loading = undefined;
    this.visiting.write(visitor);
    this.name.value = visitor;
  }

  private adopt(name: string, load: Load): ReturnType<Load> {
    this.become(name, load);
    return this.loaded();
  }

  /** Code that fails to load says nothing about the log-in, which is kept for the next try. */
  private async loaded(): ReturnType<Load> {
    const { load } = this;
    this.loading ??= load?.();
    try {
      const signer = await this.loading;
      if (this.load === load && signer?.name !== this.name.peek()) this.become(undefined);
      return this.load === load ? signer : undefined;
    } catch (error) {
      if (this.load === load) this.loading = undefined;
      throw error;
    }
  }

  private become(name: string | undefined, load?: Load): void {
    this.load = load;
    this.loading = undefined;
    this.visiting.write(undefined);
    this.remembered.write(name);
    this.name.value = name;
  }
}
