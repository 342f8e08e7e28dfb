import { tidyName } from "../names";
import { isClassicBot, type Rules, type Setup, type Shape, type Terms } from "./model";

export const SIZES = { least: 3, most: 20 };

export const BOT_LEVELS = ["random", "easy", "medium", "hard", "master"];

/** The new-game form, as typed. */
export interface Choices extends Terms {
  opponent: "bot" | "named" | "link" | "open";
  botLevel: string;
  typedName: string;
}

export function fitsSwap2({ size, winLength }: Shape): boolean {
  return size >= 9 && winLength >= 5;
}

/** The nearest rules that the contract takes. */
export function fitted({ size, winLength: wanted, rule, opening }: Rules): Rules {
  const winLength = Math.min(wanted, size);
  return {
    size,
    winLength,
    // No line can be longer than the board.
    rule: winLength < size ? rule : "freestyle",
    opening: fitsSwap2({ size, winLength }) ? opening : "free",
  };
}

export function setupOf(choices: Choices, gameAccount: string): Setup {
  const { opponent, typedName, botLevel, rated, ...terms } = choices;
  const challenger = { bot: gameAccount, named: tidyName(typedName), link: "", open: "" }[opponent];
  const bot = opponent === "bot";
  return { ...terms, challenger, botLevel: bot ? botLevel : "", rated: rated && !bot };
}

/** The same match with no need of the oracle. As in the contract, whoever goes without the toss goes second. */
export function withoutToss(setup: Setup): Setup {
  const botLevel = isClassicBot(setup) ? "easy" : setup.botLevel;
  return { ...setup, botLevel, first: setup.first === "toss" ? "challenger" : setup.first };
}
