import * as t from "#messages/entry";
import type { NoToss, Obstacle } from "../../entry-policy";
import { isClassicBot } from "../../game/model";
import { howToJoin } from "../../game/rewards";
import { playerName } from "../../game/wording";
import { Problem } from "../../problems";
import { ask } from "../../questions";

type Question = [title: string, text: string, yes: string];

const ORACLE = { paused: t.oraclePaused, banned: t.oracleBanned, spent: t.oracleSpent };

function causeOf(cause: NoToss): string {
  return "oracle" in cause ? ORACLE[cause.oracle] : cause.limit;
}

function wordsFor(obstacle: Obstacle): Problem | Question {
  switch (obstacle.kind) {
    case "paused":
      return new Problem(t.paused, t.pausedAdvice);
    case "blocked":
      return new Problem(t.blocked, t.blockedAdvice);
    case "membersOnly":
      return new Problem(t.membersOnly, howToJoin(obstacle.guests));
    case "hostLimit":
      return new Problem(t.hostLimit, t.hostLimitAdvice(obstacle));
    case "unrewarded":
      return [t.unrewarded, obstacle.note, t.playAnyway];
    case "noToss": {
      const text = isClassicBot(obstacle.wanted) ? t.noClassicBotText : t.noTossText;
      const youOpen = obstacle.instead.first === "host";
      return [t.noToss, text({ cause: causeOf(obstacle.cause), youOpen }), t.noTossYes];
    }
    case "counterOffer":
      return [
        t.counterOffer,
        t.counterOfferText({ ...obstacle, cause: causeOf(obstacle.cause) }),
        t.counterOfferYes,
      ];
    case "hostOpens":
      return [t.noToss, t.hostOpensText({ ...obstacle, cause: causeOf(obstacle.cause) }), t.noTossYes];
    case "makeRoom": {
      const { game } = obstacle;
      const text = game.challenger
        ? t.makeRoomAgainstText({ name: playerName(game, "challenger") })
        : t.makeRoomText;
      return [t.makeRoom, text, t.makeRoomYes];
    }
  }
}

/** Throws the first obstacle that cannot be passed. Otherwise it asks about each, until the player says no. */
export async function agreesTo(obstacles: Obstacle[], lapses: AbortSignal): Promise<boolean> {
  const questions: Question[] = [];
  for (const words of obstacles.map(wordsFor)) {
    if (words instanceof Problem) throw words;
    questions.push(words);
  }
  for (const question of questions) if (!(await ask(...question, lapses))) return false;
  return !lapses.aborted;
}
