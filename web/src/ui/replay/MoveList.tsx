import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import * as t from "#messages/replay";
import { cellName } from "../../game/geometry";
import { markAt, type Round } from "../../game/model";
import { playerName } from "../../game/wording";
import { chooserOf, STONES_AT_CHOICE } from "../../replay/order";
import { showNumbers } from "../../replay/overlay";
import type { Finding } from "../../replay/review";
import { Stone } from "../common/Stone";
import { Switch } from "../common/Switch";

export interface Stepping {
  round: Round;
  /** How many stones are on the board. */
  shown: number;
  onShow: (count: number) => void;
}

function choiceAfter(round: Round, stones: number): string | undefined {
  const index = STONES_AT_CHOICE.indexOf(stones);
  const choice = round.choices[index];
  if (!choice) return undefined;
  const name = playerName(round, chooserOf(round, index));
  return choice === "add" ? t.addedStones({ name }) : t.tookSide({ name, mark: choice.toUpperCase() });
}

export function MoveList({ round, shown, onShow, findings }: Stepping & { findings: Finding[] }): VNode {
  const list = useRef<HTMLOListElement>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: `shown` decides which move is the current one
  useLayoutEffect(() => {
    // `scrollIntoView` would also move the page, and the board with it.
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    list.current?.scrollTo(0, current ? current.offsetTop - list.current.clientHeight / 2 : 0);
  }, [shown]);

  function entry(cell: number, index: number): VNode {
    const mark = markAt(round, index);
    const name = cellName(round.size, cell);
    const faults = findings.filter(({ move, kind }) => move === index && kind !== "unplayed");
    const fault = faults.length > 1 ? "both" : (faults[0]?.kind ?? "");
    const choice = choiceAfter(round, index + 1);
    return (
      <li key={cell} data-choice={Boolean(choice)}>
        <button
          type="button"
          aria-current={index + 1 === shown}
          // One tab stop for the list: the stepper's buttons reach every move.
          tabIndex={index + 1 === Math.max(shown, 1) ? 0 : -1}
          data-fault={faults.length > 0}
          onClick={() => onShow(index + 1)}
        >
          <span class="visually-hidden">
            {t.move({ number: index + 1, mark: mark.toUpperCase(), cell: name, fault })}
          </span>
          <small aria-hidden="true">{index + 1}</small>
          <Stone mark={mark} />
          <span aria-hidden="true">{name}</span>
        </button>
        {choice && <small class="choice">{choice}</small>}
      </li>
    );
  }

  return (
    <>
      <header>
        <h2>{t.moves}</h2>
        <Switch on={showNumbers.value} onSwitch={(on) => (showNumbers.value = on)}>
          {t.numbersOnStones}
        </Switch>
      </header>
      {round.moves.length > 0 ? (
        <ol ref={list} class="move-list">
          {round.moves.map(entry)}
        </ol>
      ) : (
        <p class="quiet">{t.noMoves}</p>
      )}
    </>
  );
}
