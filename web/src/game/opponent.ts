import * as common from "#messages/common";
import * as t from "#messages/newGame";
import { isAccountName, tidyName } from "../names";

/** Why this name cannot be challenged, as far as can be told without asking the chain. */
export function nameFault(typed: string, host: string | undefined, gameAccount: string): string | undefined {
  const name = tidyName(typed);
  if (name === "") return t.typeName;
  if (!isAccountName(name)) return `${t.notAName({ typed: typed.trim() })} ${common.nameRule}`;
  if (name === host) return t.ownAccount;
  if (name === gameAccount) return t.botAccount;
  if (name === "none" || name === "draw") return t.reservedName({ name });
  return undefined;
}
