const ACCOUNT_NAME = /^[a-z1-5.]{0,11}[a-z1-5]$/;

/** The host of a practice game. No account can have this name. */
export const PRACTICE_PLAYER = "Player";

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
