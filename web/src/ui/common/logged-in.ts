import type { Services } from "../../services";

/** The player's account, after a log-in if they have none. Undefined if they back out. */
export async function loggedIn({ account }: Services): Promise<string | undefined> {
  return (account.isVisitor ? undefined : account.name.peek()) ?? (await account.logIn())?.name;
}
