import { RotateCcw, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useSounds } from "../../attention/useSounds";
import type { Step } from "../../engine/rules";
import { positionAfter } from "../../game/geometry";
import { type Choice, markAt } from "../../game/model";
import { prompt } from "../../game/prompts";
import { headline, rulesName, whyItEnded } from "../../game/wording";
import { type Practice, takenBack } from "../../practice/game";
import { overlayOf } from "../../replay/overlay";
import { PRACTICE_PLAYER } from "../../replay/schema";
import { NEW_GAME } from "../../router";
import { TaskButton } from "../common/TaskButton";
import { useTitle } from "../common/useTitle";
import { AimBar } from "../game/AimBar";
import { Board } from "../game/Board";
import { Replay } from "../game/Replay";
import { Footer } from "../replay/Footer";
import { Notation } from "../replay/Notation";
import { RoundSeats } from "../replay/RoundSeats";
import { PracticeSetupDialog } from "./PracticeSetupDialog";
import { usePractice } from "./usePractice";
import "../../styles/practice.css";

const CHOICES: [Choice, string][] = [
  ["x", "Play X"],
  ["o", "Play O"],
  ["add", "Add two"],
];

export function PracticePage(): VNode {
  const { practice, game, problem, change } = usePractice();
  const [view, setView] = useState<{ of: Practice; shown?: number; aimed?: number }>();
  const [settingUp, setSettingUp] = useState(false);
  const title = headline(game, PRACTICE_PLAYER, 0);
  useTitle(`Practice: ${title}`);
  useSounds(game, "host");

  const total = game.moves.length;
  const { shown = total, aimed } = view?.of === practice ? view : {};
  const show = (count: number) => setView({ of: practice, shown: count });
  const aim = (cell: number | undefined) => setView({ of: practice, aimed: cell });
  const take = (step: Step) => change({ ...practice, steps: [...practice.steps, step] });
  const position = positionAfter(game, shown);
  const myTurn = game.turn === "host" && shown === total;
  const playing = myTurn && game.phase === "playing" ? markAt(game, total) : undefined;
  const earlier = takenBack(practice);

  function advice(): string {
    if (problem) return `${problem.title}. ${problem.advice}`;
    if (game.reason) return `${whyItEnded(game, PRACTICE_PLAYER)} Practice pays nothing.`;
    if (shown < total) return "This is an earlier position. Go to the latest move to play on.";
    return aimed === undefined ? prompt(game, "host") : "Tap a neighbour to adjust.";
  }

  function controls(): VNode {
    if (playing && aimed !== undefined) {
      return (
        <AimBar
          size={game.size}
          board={position.board}
          mark={playing}
          aimed={aimed}
          onAim={aim}
          onPlace={take}
        />
      );
    }
    const choices = myTurn && game.phase === "choosing" ? CHOICES.slice(0, 3 - game.choices.length) : [];
    const button = (label: string, act: () => void, icon?: VNode) => (
      <TaskButton key={label} label={label} task={async () => act()}>
        {icon} {!(icon && choices.length > 0) && label}
      </TaskButton>
    );
    return (
      <div class="buttons">
        {choices.map(([choice, label]) => button(label, () => take(choice)))}
        {problem && button("Try again", () => change({ ...practice }))}
        {earlier && !problem && button("Take back", () => change(earlier), <Undo2 />)}
        {choices.length < 3 || !earlier
          ? button("New game", () => setSettingUp(true), <RotateCcw />)
          : undefined}
      </div>
    );
  }

  return (
    <div class="game practice">
      <RoundSeats
        round={game}
        turn={game.turn}
        noteOn={(seat) => (seat === "host" ? "Practice: no reward" : "")}
      />
      <div class="play-area">
        <Board
          size={game.size}
          {...position}
          {...overlayOf(game, shown)}
          playing={playing}
          aimed={aimed}
          onPlace={take}
          onAim={aim}
        />
        <div class="under-board">
          <Replay game={game} shown={shown} onShow={show} />
        </div>
      </div>
      <section class="card status" aria-label="Status" data-won={game.winner === "host"}>
        <h1 aria-live="polite">{title}</h1>
        <p class="prompt" role="status">
          {advice()}
        </p>
        {controls()}
      </section>
      <aside class="game-side">
        <Notation round={game} shown={shown} onShow={show} />
        <Footer>
          {rulesName(game)}. Practice runs in your browser: it pays nothing and changes no record.{" "}
          <a href={NEW_GAME}>Start a game that counts</a>.
        </Footer>
      </aside>
      {settingUp && (
        <PracticeSetupDialog
          last={practice}
          onCancel={() => setSettingUp(false)}
          onStart={(setup) => {
            setSettingUp(false);
            change({ ...setup, steps: [] });
          }}
        />
      )}
    </div>
  );
}
