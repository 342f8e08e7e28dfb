import { RotateCcw, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/practice";
import { useSounds } from "../../attention/useSounds";

import { positionAfter } from "../../game/geometry";
import type { Choice } from "../../game/model";
import { prompt, whyRefused } from "../../game/prompts";
import { headline, rulesName, whyItEnded } from "../../game/wording";
import { PRACTICE_PLAYER } from "../../names";
import { type Practice, takenBack } from "../../practice/game";
import { overlayOf } from "../../replay/overlay";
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
  ["x", t.playX],
  ["o", t.playO],
  ["add", t.addTwo],
];

export function PracticePage(): VNode {
  const { practice, game, turn, problem, change } = usePractice();
  const [view, setView] = useState<{ of: Practice; shown: number }>();
  const [settingUp, setSettingUp] = useState(false);
  // Of two people at one device, the board is for whoever is on turn, and neither is "you" in a result.
  const seat = (practice.twoPlayers && game.turn) || "host";
  const viewer = practice.twoPlayers ? undefined : PRACTICE_PLAYER;
  const title = headline(game, viewer, 0);
  useTitle(t.title({ state: title }));
  useSounds(game, viewer && seat);

  const total = game.moves.length;
  const shown = view?.of === practice ? view.shown : total;
  const show = (count: number) => setView({ of: practice, shown: count });
  const scene = { game, seat, isShut: shown < total };
  const { playing, aimed, refusal } = turn.view(scene);
  const position = positionAfter(game, shown);
  const myTurn = game.turn === seat && shown === total;

  const earlier = takenBack(practice);

  function advice(): string {
    if (problem) return common.titleAndAdvice(problem);
    if (game.reason) return `${whyItEnded(game, viewer)} ${t.paysNothing}`;
    if (shown < total) return t.earlierPosition;
    return whyRefused(refusal) ?? (aimed === undefined ? prompt(game, seat) : t.adjust);
  }

  function controls(): VNode {
    if (playing && aimed !== undefined) {
      return (
        <AimBar
          size={game.size}
          board={position.board}
          mark={playing}
          aimed={aimed}
          onAim={(cell) => (cell === undefined ? turn.cancelAim() : turn.press(scene, cell, true))}
          onPlace={(cell) => turn.press(scene, cell)}
        />
      );
    }
    const choices = myTurn && game.phase === "choosing" ? CHOICES.slice(0, 3 - game.choices.length) : [];
    const button = (label: string, act: () => void, icon?: VNode) => (
      <TaskButton key={label} label={label} guarded task={async () => act()}>
        {icon} {!(icon && choices.length > 0) && label}
      </TaskButton>
    );
    return (
      <div class="buttons">
        {choices.map(([choice, label]) => button(label, () => turn.choose(scene, choice)))}
        {problem && button(common.tryAgain, () => change({ ...practice }))}
        {earlier && !problem && button(t.takeBack, () => change(earlier), <Undo2 />)}
        {choices.length < 3 || !earlier
          ? button(common.newGame, () => setSettingUp(true), <RotateCcw />)
          : undefined}
      </div>
    );
  }

  return (
    <div class="game practice">
      <RoundSeats
        round={game}
        turn={game.turn}
        noteOn={(noted) => (viewer && noted === seat ? t.noReward : "")}
      />
      <div class="play-area">
        <Board
          size={game.size}
          {...position}
          {...overlayOf(game, shown)}
          playing={playing}
          aimed={aimed}
          onPress={(cell, imprecise) => turn.press(scene, cell, imprecise)}
        />
        <div class="under-board">
          <Replay game={game} shown={shown} onShow={show} />
        </div>
      </div>
      <section
        class="card status"
        aria-label={common.status}
        data-won={viewer ? game.winner === seat : Boolean(game.winner)}
      >
        <h1 aria-live="polite">{title}</h1>
        <p class="prompt" role="status">
          {advice()}
        </p>
        {controls()}
      </section>
      <aside class="game-side">
        <Notation round={game} shown={shown} onShow={show} />
        <Footer>{t.about({ rules: rulesName(game), link: (text) => <a href={NEW_GAME}>{text}</a> })}</Footer>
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
