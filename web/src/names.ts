const ACCOUNT_NAME = /^[a-z1-5.]{0,11}[a-z1-5]$/;

/** The host of a practice game. No account can have this name. */
export const PRACTICE_PLAYER = "Player";
/** Its challenger, when two people share the device. */
export const SECOND_PLAYER = "Player2";

/** Names hold no capitals or spaces, so dropping them cannot turn one valid name into another. */
export function tidyName(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/[\s\p{Cf}]/gu, "")
    .replace(/^@/, "")
    .toLowerCase();
}

export function isAccountName(name: string): boolean {
  return ACCOUNT_NAME.test(name);
}

/** Whoever plays `host` from a link. A thirteenth character makes a name that no account can have. */
export function visitorOf(host: string): string {
  return `${host.padEnd(12, ".")}1`;
}

/** Undefined unless `name` is a visitor's. */
export function hostOfVisitor(name: string | undefined): string | undefined {
  return /^([a-z1-5.]{12})1$/.exec(name ?? "")?.[1]?.replace(/\.+$/, "");
}
