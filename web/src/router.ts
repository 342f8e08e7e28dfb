import { signal } from "@preact/signals";
import { slot } from "./storage";

// Routes live in the fragment, so a static host needs no rewrite rules and never sees a shared game.
// What a route carries is as the link had it: its view validates it.
export type Route =
  | { page: "lobby" }
  | { page: "new" }
  | { page: "game"; id: string; round?: number }
  | { page: "invite"; code: string }
  | { page: "board"; code: string }
  | { page: "tournament" | "announce"; id: string }
  | { page: "rules" }
  | { page: "practice" }
  | { page: "player"; name: string }
  | { page: "replay"; code: string };

export const LOBBY = "#/";
export const NEW_GAME = "#/new";
const INVITATION = "#/invite";
export const BOARD = "#/board";
export const ANNOUNCE = "#/announce";
export const RULES = "#/rules";
export const PRACTICE = "#/practice";

export function gameLink(id: string, round?: number): string {
  return round ? `#/game/${id}/${round}` : `#/game/${id}`;
}

export function boardLink(code: string): string {
  return code ? `${BOARD}/${code}` : BOARD;
}

export function tournamentLink(id: string): string {
  return `#/tournament/${id}`;
}

export function announceAgainLink(id: string): string {
  return `${ANNOUNCE}/${id}`;
}

export function invitationLink(code: string): string {
  return `${INVITATION}/${code}`;
}

/** Holds an invitation from when it leaves the address bar until its visitor is seated. */
export const openedInvitation = slot("sessionStorage", "invitation");

function takeInvitation(): string {
  const code = location.hash.slice(INVITATION.length + 1);
  if (!code) return openedInvitation.read() ?? "";
  openedInvitation.write(code);
  history.replaceState(null, "", INVITATION);
  return code;
}

export function playerLink(name: string): string {
  return `#/player/${name}`;
}

export function replayLink(code: string): string {
  return `#/replay/${code}`;
}

function currentRoute(): Route {
  const [, page, rest = "", more] = globalThis.location?.hash.split("/") ?? [];
  switch (page) {
    case "game":
      return { page, id: rest, round: Number(more) || undefined };
    case "tournament":
    case "announce":
      return { page, id: rest };
    case "invite":
      return { page, code: takeInvitation() };
    case "player":
      return { page, name: rest };
    case "board":
    case "replay":
      return { page, code: rest };
    case "new":
    case "rules":
    case "practice":
      return { page };
    default:
      return { page: "lobby" };
  }
}

export const route = signal(currentRoute());

// The pure modules' tests import this without a window.
globalThis.addEventListener?.("hashchange", () => {
  route.value = currentRoute();
});

export function go(link: string): void {
  location.hash = link;
}
