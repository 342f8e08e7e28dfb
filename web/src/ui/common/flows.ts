import { late } from "../../late";

/** The ways into a game, whose code the lobby's first paint does without. */
export const {
  acceptGame,
  offerAgain,
  playNow,
  rematchGame,
  startGame,
  preload: preloadFlows,
} = late(() => import("./entry"), {});

export const { inviteFriend } = late(() => import("../visitors/invite"), {});
