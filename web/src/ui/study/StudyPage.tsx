import { Bot, Copy, FolderOpen, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as common from "#messages/common";
import * as practice from "#messages/practice";
import * as replay from "#messages/replay";
import * as t from "#messages/study";
import { type Analysis, LOST, WON } from "../../engine/rules";
import { positionAfter } from "../../game/geometry";
import { markAt } from "../../game/model";
import { rulesName } from "../../game/wording";
import { explain, Problem } from "../../problems";
import { overlayOf } from "../../replay/overlay";
import { BOARD, boardLink } from "../../router";
import { codeOf, stringOf } from "../../study/link";
import { saveStudy, studyFromCode } from "../../study/saved";
import { recordOf, roundFrom, type Study, studyOf, takenBack, underRule, withStone } from "../../study/study";
import { switchedBy } from "../../switches";
import { DeadEnd } from "../common/DeadEnd";
import { Switch } from "../common/Switch";
import { useTitle } from "../common/useTitle";
import { Board } from "../game/Board";
import { Replay } from "../game/Replay";
import { CopyButton } from "../replay/CopyButton";
import { Footer } from "../replay/Footer";
import { MoveList } from "../replay/MoveList";
import { Review, ReviewButton, useReview } from "../replay/Review";
import { BestLine, Judgement, useThinking } from "./Engine";
import { Lines } from "./Lines";
import { OpenDialog } from "./OpenDialog";
import { PlayOnDialog } from "./PlayOnDialog";
import "../../styles/notation.css";
import "../../styles/study.css";

const COPY_WORDS = { copied: t.copied, refused: t.copyThese, about: t.copyAbout, field: t.copyField };
/** More of a line that is still changing would only flicker. */
const SUGGESTED_STONES = 3;

const engineIsOn = switchedBy("study-engine", true);

function suggestion({ score, line }: Analysis): number[] {
  return score === WON || score === LOST ? line : line.slice(0, SUGGESTED_STONES);
}

function StudyBoard({ study, change }: { study: Study; change: (study: Study) => void }): VNode {
  const [dialog, setDialog] = useState<"open" | "play">();
  const record = recordOf(study);
  const round = roundFrom(record);
  const { shown } = study;
  const stepping = { round, shown, onShow: (count: number) => change({ ...study, shown: count }) };
  const position = positionAfter(round, shown);
  const isOver = round.reason !== "" && shown === round.moves.length;
  const mover = markAt(round, shown);
  const reviewing = useReview(stepping);
  const thinking = useThinking(
    round,
    shown,
    engineIsOn.value && shown > 0 && !isOver && !reviewing.progress && !dialog,
  );
  const otherRule = underRule(study, study.rule === "exact" ? "freestyle" : "exact");
  useTitle(t.title);

  function headline(): string {
    if (!isOver) return t.toMove({ mark: mover.toUpperCase() });
    return round.reason === "full" ? t.boardFull : t.hasWon({ mark: markAt(round, shown - 1).toUpperCase() });
  }

  function press(cell: number): boolean {
    const isLegal = !isOver && !position.board[cell];
    if (isLegal) change(withStone(study, cell));
    return isLegal;
  }

  return (
    <div class="game study">
      <section class="card seats engine" aria-label={t.engine}>
        <Judgement round={round} shown={shown} thinking={thinking} />
        <Switch on={engineIsOn.value} onSwitch={(on) => (engineIsOn.value = on)}>
          {t.engine}
        </Switch>
      </section>
      <div class="play-area">
        <Board
          size={round.size}
          {...position}
          {...overlayOf(round, shown, thinking.analysis && suggestion(thinking.analysis))}
          playing={isOver ? undefined : mover}
          onPress={press}
        />
        <div class="under-board">
          <Replay game={round} shown={shown} onShow={stepping.onShow} />
        </div>
      </div>
      <section class="card status" aria-label={common.status}>
        <h1 aria-live="polite">{headline()}</h1>
        {shown === 0 ? (
          <p class="prompt">{t.tryALine}</p>
        ) : (
          <BestLine size={round.size} thinking={thinking} />
        )}
        <div class="buttons">
          <button
            type="button"
            class="button"
            disabled={shown === 0}
            onClick={() => change(takenBack(study))}
          >
            <Undo2 /> {practice.takeBack}
          </button>
          <button type="button" class="button" disabled={isOver} onClick={() => setDialog("play")}>
            <Bot /> {t.playOn}
          </button>
          <button type="button" class="button" onClick={() => setDialog("open")}>
            <FolderOpen /> {t.open}
          </button>
        </div>
      </section>
      <aside class="game-side">
        <section class="card notation" aria-label={replay.moveList}>
          <MoveList {...stepping} findings={reviewing.findings ?? []} />
          <Lines study={study} onChange={change} />
          {round.moves.length > 0 && (
            <div class="buttons">
              <ReviewButton reviewing={reviewing} />
              <CopyButton text={stringOf(round.size, round.moves)} words={COPY_WORDS}>
                <Copy /> {t.copyMoves}
              </CopyButton>
            </div>
          )}
          <Review {...stepping} reviewing={reviewing} />
        </section>
        <Footer>
          {t.about({ rules: rulesName(round) })}
          {otherRule && round.winLength < round.size && (
            <Switch on={study.rule === "exact"} onSwitch={() => change(otherRule)}>
              {t.exactly({ length: round.winLength })}
            </Switch>
          )}
        </Footer>
      </aside>
      {dialog === "open" && (
        <OpenDialog
          onCancel={() => setDialog(undefined)}
          onOpen={(opened) => {
            setDialog(undefined);
            // So that Back leads to the study that this one replaces.
            history.pushState(null, "", boardLink(codeOf(opened)));
            change(studyOf(opened));
          }}
        />
      )}
      {dialog === "play" && (
        <PlayOnDialog round={round} shown={shown} onCancel={() => setDialog(undefined)} />
      )}
    </div>
  );
}

/** `link` is a new object whenever a link has led here, even one with the same code. */
export function StudyPage({ link }: { link: { code: string } }): VNode {
  const opened = useMemo(() => {
    try {
      return studyFromCode(link.code);
    } catch (error) {
      return explain(error);
    }
  }, [link]);
  const [changed, setChanged] = useState<{ from: unknown; study: Study }>();
  const study = changed?.from === opened ? changed.study : opened;

  useEffect(() => {
    if (study instanceof Problem) return;
    saveStudy(study);
    const address = boardLink(codeOf(recordOf(study)));
    if (address !== location.hash) history.replaceState(history.state, "", address);
  }, [study]);

  if (study instanceof Problem) {
    return (
      <DeadEnd title={study.title} advice={study.advice}>
        <a class="button primary" href={BOARD}>
          {t.emptyBoard}
        </a>
      </DeadEnd>
    );
  }
  return <StudyBoard study={study} change={(next) => setChanged({ from: opened, study: next })} />;
}
