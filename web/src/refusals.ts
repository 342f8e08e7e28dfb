import * as t from "#messages/refusals";
import * as tournament from "#messages/tournamentRefusals";

/** `limit` is the pattern's first group. */
type Text = string | ((values: { limit: number }) => string);
type Wording = [pattern: RegExp, title: Text, advice: Text];

/** The oracle's refusals, which reach the player through the game. */
const ORACLE: Wording[] = [
  [/out of usage credits/, t.oracleBroke, t.oracleBrokeAdvice],
  [/Contract is paused|under maintenance/, t.oraclePaused, t.oraclePausedAdvice],
  [/Account is banned from using this service/, t.oracleBanned, t.oracleBannedAdvice],
  [/key version not set/, t.oracleUnready, t.oracleUnreadyAdvice],
];

/** The game's refusals of what the player asked for. */
export const GAME: Wording[] = [
  [/^new rounds are paused/, t.paused, t.pausedAdvice],
  [/^the operator has blocked/, t.blocked, t.blockedAdvice],
  [/^rated matches are for members/, t.membersOnly, t.membersOnlyAdvice],
  [/^the guests' oracle requests/, t.guestTosses, t.guestTossesAdvice],
  [/^the oracle is busy/, t.oracleBusy, t.guestTossesAdvice],
  [/^guests have too many games open/, t.classicBotBusy, t.classicBotBusyAdvice],
  [/^a seat that somebody has left/, t.leftSeatMembers, t.membersOnlyAdvice],
  [/^a guest cannot leave while/, t.hostChoosing, t.hostChoosingAdvice],
  [/^this would pass your limit of (\d+)/, t.playerTosses, t.playerTossesAdvice],
  [/^this would pass the game's limit/, t.dailyTosses, t.playerTossesAdvice],
  [/^you host the limit of (\d+)/, t.hostLimit, t.hostLimitAdvice],
  [/^you have the limit of (\d+) rounds/, t.roundLimit, t.roundLimitAdvice],
  [/^the limit of \d+ stored games/, t.noRoom, t.noRoomAdvice],
  [/^the challenger's account does not/, t.noAccount, t.noAccountAdvice],
  [/^none, draw and the game's own account/, t.reserved, t.reservedAdvice],
  [/^you cannot play against yourself/, t.yourself, t.yourselfAdvice],
  [/^no such game/, t.closed, t.closedAdvice],

  [/^the offer has been accepted|^this game has no open seat/, t.seatTaken, t.seatTakenAdvice],
  [/^the offer was withdrawn or declined/, t.offerGone, t.offerGoneAdvice],
  [/^the offer is for another account/, t.notYourOffer, t.notYourOfferAdvice],
  [/^the offer has not been accepted|^nobody has joined/, t.notStarted, t.notStartedAdvice],
  [/^you left this seat/, t.leftSeat, t.leftSeatAdvice],
  [/^you are not a player/, t.notPlayer, t.notPlayerAdvice],

  [/^it is not your turn|^this move is for another|^the cell is taken/, t.moveRefused, t.moveRefusedAdvice],
  [/^a Swap2 choice is due/, t.choiceDue, t.choiceDueAdvice],
  [/^no Swap2 choice is due/, t.choiceRefused, t.moveRefusedAdvice],
  [/^the toss has not landed|^the bot is waiting/, t.oracleAwaited, t.oracleAwaitedAdvice],
  [/^the round is under way/, t.underWay, t.underWayAdvice],
  [/^the round is over/, t.over, t.overAdvice],
  [/^the deadline has passed/, t.late, t.lateAdvice],
  [/^the deadline has not passed/, t.early, t.closedAdvice],
  [/^you have already offered a draw/, t.drawOffered, t.drawOfferedAdvice],
  [/^the bot accepts a draw once/, t.botDrawLater, t.botDrawLaterAdvice],
  [/^the bot takes no draw/, t.botDrawLater, t.botNoDrawAdvice],
  [/^this game is not waiting for the oracle/, t.oracleAnswered, t.oracleAnsweredAdvice],
  [/^give the oracle (\d+)/, t.retryEarly, t.retryEarlyAdvice],

  [/^a rematch needs a win or a draw/, t.noResult, t.noResultAdvice],
  [/^a match in play cannot be closed/, t.inPlay, t.inPlayAdvice],
  [/^a match stays for (\d+)/, t.closeEarly, t.closeEarlyAdvice],
  [/^the message is over the limit of (\d+)/, t.messageLong, t.messageLongAdvice],
];

const TOURNAMENT_CAUSES: [RegExp, string][] = [
  [/^tournaments are not set up|^the game does not name this contract/, tournament.notSetUp],
  [/^the game is paused/, tournament.paused],
  [/^a blocked account cannot announce/, tournament.blocked],
  [/^only members can announce/, tournament.organiserNotMember],
  [/^an organiser can have at most/, tournament.tooMany],
  [/^starts must be within/, tournament.startPassed],
  [/^no such tournament/, tournament.gone],
  [/^this tournament is over|^entry to this tournament has closed/, tournament.closed],
  [/^this tournament is full/, tournament.full],
  [/^this tournament is by invitation/, tournament.uninvited],
  [/^only members can enter/, tournament.membersOnly],
  [/^the organiser has removed you/, tournament.removed],
  [/^nobody can be removed|^a tournament cannot be cancelled/, tournament.started],
  [/^nothing is due|^this tournament owes you nothing|^you have not entered/, tournament.overtaken],
];

/** The tournaments contract's refusals. */
export const TOURNAMENTS = TOURNAMENT_CAUSES.map(
  ([pattern, cause]): Wording => [pattern, tournament.refused, cause],
);

/** Refusals of a claim or a play key, which the page may have added to what the player asked for. */
const EXTRAS: Wording[] = [
  [/^nothing is owed/, t.nothingOwed, t.nothingOwedAdvice],
  [/^the treasury is empty/, t.treasuryEmpty, t.treasuryEmptyAdvice],
  [/^open a balance/, t.noBalance, t.noBalanceAdvice],
  [/^this account has no player record/, t.nothingOwed, t.nothingOwedAdvice],
  [/^this account has no play key/, t.keyGone, t.keyGoneAdvice],
];

function lookUp(wordings: Wording[], reason: string): [title: string, advice: string] | undefined {
  for (const [pattern, title, advice] of wordings) {
    const match = pattern.exec(reason);
    const word = (text: Text) => (typeof text === "string" ? text : text({ limit: Number(match?.[1]) }));
    if (match) return [word(title), word(advice)];
  }
  return undefined;
}

/** A contract's refusal in a player's words. Those that the page's own checks rule out have none. */
export function wordRefusal(reason: string): [title: string, advice: string] | undefined {
  return lookUp([...ORACLE, ...GAME, ...TOURNAMENTS, ...EXTRAS], reason);
}
