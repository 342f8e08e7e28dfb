type Wording = [pattern: RegExp, title: string, advice: string];

const MOVED_ON = "The game moved on first, so nothing changed.";
const WITHOUT_TOSS = "Play without a toss, or try again later.";
const MEMBERSHIP = "Stake WAX to your own account, as CPU or NET, to become a member.";

/** The oracle's refusals, which reach the player through the game. */
const ORACLE: Wording[] = [
  [
    /out of usage credits/,
    "The oracle is out of credit",
    "The game has used up its random numbers for now. Play without a toss, or try again later.",
  ],
  [
    /Contract is paused|under maintenance/,
    "The oracle is paused",
    `It is under maintenance. ${WITHOUT_TOSS}`,
  ],
  [
    /Account is banned from using this service/,
    "The oracle has banned this game",
    "Your own account is fine. Play without a toss, and tell the game's operator.",
  ],
  [/key version not set/, "The oracle is not ready", `It has no signing key. ${WITHOUT_TOSS}`],
];

/** The game's refusals of what the player asked for. `$1` is the pattern's first group. */
export const GAME: Wording[] = [
  [/^new rounds are paused/, "New games are paused", "Games in progress go on. Try again later."],
  [
    /^the operator has blocked/,
    "The operator has blocked your account",
    "You can still finish your games and claim.",
  ],
  [/^rated matches are for members/, "Rated matches are for members", MEMBERSHIP],
  [/^the guests' oracle requests/, "Guests have used today's tosses", `Play without a toss. ${MEMBERSHIP}`],
  [/^this would pass your limit of (\d+)/, "You have used today's $1 tosses", WITHOUT_TOSS],
  [/^this would pass the game's limit/, "The game has used today's tosses", WITHOUT_TOSS],
  [/^you host the limit of (\d+)/, "You host too many games", "The limit is $1. Finish or close one first."],
  [/^you have the limit of (\d+) rounds/, "You are in too many games", "The limit is $1. Finish one first."],
  [
    /^the limit of \d+ stored games/,
    "The game has no room",
    "Old games must be cleared away. Try again later.",
  ],
  [/^the challenger's account does not/, "There is no such account", "Check your opponent's name."],
  [/^you cannot play against yourself/, "You cannot play yourself", "Pick another opponent."],
  [/^no such game/, "This game was closed", "Nothing changed."],

  [
    /^the offer has been accepted|^this game has no open seat/,
    "The seat is taken",
    "Somebody accepted first.",
  ],
  [/^the offer was withdrawn or declined/, "The offer is gone", "It was withdrawn or declined first."],
  [/^the offer is for another account/, "The offer is for somebody else", "Only they can accept it."],
  [
    /^the offer has not been accepted|^nobody has joined/,
    "The game has not started",
    "Nobody has accepted it.",
  ],
  [/^you left this seat/, "You left this seat", "It is open to others now. Pick another game."],
  [/^you are not a player/, "You are not in this game", "Check which account you are logged in with."],

  [/^it is not your turn|^this move is for another|^the cell is taken/, "That move was not played", MOVED_ON],
  [/^a Swap2 choice is due/, "A side must be chosen first", "No stone is taken until it is."],
  [/^no Swap2 choice is due/, "That choice was not made", MOVED_ON],
  [/^the toss has not landed|^the bot is waiting/, "The oracle has not answered", "Wait for it, then play."],
  [/^the round is under way/, "It is too late to abort", "Both sides have played. The game goes on."],
  [/^the round is over/, "The game is over", "It ended before that arrived, and its result stands."],
  [/^the deadline has passed/, "The clock ran out", "That arrived after the deadline."],
  [/^the deadline has not passed/, "There is still time on the clock", "Nothing changed."],
  [/^you have already offered a draw/, "Your draw offer stands", "It lasts until your opponent moves."],
  [/^the bot accepts a draw once/, "The bot plays on", "It accepts a draw once half the cells are taken."],
  [/^the bot takes no draw/, "The bot plays on", "It takes no draws on this board."],
  [/^this game is not waiting for the oracle/, "The oracle has answered", "There is no need to ask again."],
  [/^give the oracle (\d+)/, "It is too soon to ask again", "The oracle has $1 seconds to answer."],

  [/^a rematch needs a win or a draw/, "This game has no result", "Start a new game instead."],
  [/^a match in play cannot be closed/, "The match is still in play", "Finish or resign it first."],
  [
    /^a match stays for (\d+)/,
    "It is too soon to close",
    "A result stays for $1 seconds, so that both see it.",
  ],
  [/^the message is over the limit of (\d+)/, "The message is too long", "The limit is $1 bytes."],
];

/** Refusals of a claim or a play key, which the page may have added to what the player asked for. */
const EXTRAS: Wording[] = [
  [/^nothing is owed/, "Nothing is owed to you", "It has been claimed already."],
  [/^the treasury is empty/, "The treasury is empty", "Your reward stays owed. Claim it later."],
  [/^this account has no play key/, "The play key is gone", "It had been removed already."],
];

function lookUp(wordings: Wording[], reason: string): [title: string, advice: string] | undefined {
  for (const [pattern, title, advice] of wordings) {
    const match = pattern.exec(reason);
    if (match) return [title.replace("$1", match[1] ?? ""), advice.replace("$1", match[1] ?? "")];
  }
  return undefined;
}

/** A contract's refusal in a player's words. Those that the page's own checks rule out have none. */
export function wordRefusal(reason: string): [title: string, advice: string] | undefined {
  return lookUp([...ORACLE, ...GAME, ...EXTRAS], reason);
}

/** Whether the refusal is surely of the player's own action. */
export function refusesAction(reason: string): boolean {
  return lookUp([...ORACLE, ...GAME], reason) !== undefined;
}
