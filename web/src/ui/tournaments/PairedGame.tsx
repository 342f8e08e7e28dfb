import { signal } from "@preact/signals";
import { Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import * as t from "#messages/tournament";
import { type Game, type Pairing, seatOf } from "../../game/model";
import { go, tournamentLink } from "../../router";
import { useServices } from "../../services";
import { isOneSitting, type SetNumber, type Tournament } from "../../tournaments/model";
import { setOfGame } from "../../tournaments/results";
import { setName } from "../../tournaments/wording";
import { useLive } from "../common/useLive";
import { useTournaments } from "./useTournaments";

// What a game's page shows of the tournament that the game is in.

const RESULT_SECONDS = 8;
/** A game's round never changes. */
const SHEET_MS = 120_000;

/** The chain second at which the page will leave the result that is on screen. */
const leavingAt = signal<number>();

interface Props {
  game: Game;
  pairing: Pairing;
}

function useSet({ game, pairing }: Props): { tournament: Tournament; set: SetNumber } | undefined {
  const { reads } = useTournaments();
  const read = { ...reads.sheet(pairing.tournament), everyMs: SHEET_MS };
  const sheet = useLive(reads.account === pairing.pairer ? read : undefined).value;
  const set = sheet && setOfGame(sheet, game.id);
  return sheet && set ? { tournament: sheet.tournament, set } : undefined;
}

/** Takes a player back a moment after their game ends. One who presses anything is reading or chatting, and stays. */
function useWayBack({ game, pairing }: Props): void {
  const { account, status } = useServices();
  const isOver = game.phase === "over";
  const wasOver = useRef(isOver).current;
  const leaves = isOver && !wasOver && isOneSitting(game) && seatOf(game, account.name.value) !== undefined;
  useEffect(() => {
    if (!leaves) return undefined;
    const timer = setTimeout(go, RESULT_SECONDS * 1000, tournamentLink(pairing.tournament));
    const listening = new AbortController();
    function stay(): void {
      clearTimeout(timer);
      listening.abort();
      leavingAt.value = undefined;
    }
    leavingAt.value = status.now.peek() + RESULT_SECONDS;
    for (const press of ["click", "keydown"]) addEventListener(press, stay, { signal: listening.signal });
    return stay;
  }, [leaves, pairing.tournament, status]);
}

export function RoundLink(props: Props): VNode | null {
  const { set } = useSet(props) ?? {};
  useWayBack(props);
  if (!set) return null;
  return (
    <a class="link round-link" href={tournamentLink(props.pairing.tournament)}>
      <Trophy /> {t.round(set)}
    </a>
  );
}

export function PairedTerms(props: Props): VNode {
  const { tournament, set } = useSet(props) ?? {};
  return (
    <p class="paired-terms">
      {tournament && set && (
        <>
          <a href={tournamentLink(tournament.id)} dir="auto">
            {tournament.title}
          </a>{" "}
          · {setName(tournament, set)}.{" "}
        </>
      )}
      {props.game.phase !== "over" && t.leavingForfeits}
    </p>
  );
}

export function WayBack({ pairing }: Props): VNode {
  const { now } = useServices().status;
  return (
    <a class="button primary" href={tournamentLink(pairing.tournament)}>
      {t.backToTournament}{" "}
      {leavingAt.value && <span role="timer">({Math.max(0, leavingAt.value - now.value)})</span>}
    </a>
  );
}
