import type { TargetedSubmitEvent, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isLadderGame } from "../../game/model";
import { howToJoin } from "../../game/rewards";
import { BOT_LEVELS, type Choices, setupOf } from "../../game/setup";
import { capitalised } from "../../game/wording";
import { LOBBY } from "../../router";
import { useServices } from "../../services";
import { loggedIn, startGame } from "../common/flows";
import { Options } from "../common/Options";
import { useOutlook } from "../common/outlook";
import { TIC_TAC_TOE } from "../common/presets";
import { useTask } from "../common/TaskButton";
import { useSteady } from "../common/useSteady";
import { useTitle } from "../common/useTitle";
import { BoardFields } from "./BoardFields";
import { ClockFields } from "./ClockFields";
import { useOpponentCheck } from "./useOpponentCheck";

const OPPONENTS: [Choices["opponent"], string][] = [
  ["open", "Open seat"],
  ["named", "A friend"],
  ["bot", "The bot"],
];
const OPENERS: [Choices["first"], string][] = [
  ["toss", "Coin toss"],
  ["host", "You"],
  ["challenger", "Opponent"],
];
const RATINGS: ["casual" | "rated", string][] = [
  ["casual", "Unrated"],
  ["rated", "Rated"],
];

const FIRST_CHOICES: Choices = { ...TIC_TAC_TOE.terms, opponent: "open", botLevel: "medium", typedName: "" };

function NameField(props: { typed: string; fault?: string; onType: (typed: string) => void }): VNode {
  const { typed, fault, onType } = props;
  const field = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!fault) return;
    field.current?.querySelector("input")?.focus({ preventScroll: true });
    field.current?.scrollIntoView({ block: "center" });
  }, [fault]);
  return (
    <div ref={field}>
      <label class="eyebrow" for="opponent">
        Account name
      </label>
      <input
        id="opponent"
        type="text"
        value={typed}
        autocapitalize="none"
        autocomplete="off"
        spellcheck={false}
        aria-invalid={Boolean(fault)}
        aria-describedby="opponent-fault"
        onInput={(event) => onType(event.currentTarget.value)}
      />
      <p id="opponent-fault" class="fault" aria-live="assertive">
        {fault}
      </p>
    </div>
  );
}

export function NewGame(): VNode {
  const services = useServices();
  const { config, profile, status } = services;
  const [picked, setPicked] = useState(FIRST_CHOICES);
  const [fault, setFault] = useState<string>();
  const [busy, run] = useTask();
  const startButton = useSteady<HTMLButtonElement>();
  const guests = profile.value?.member === false ? status.guards.value : undefined;
  const choices = { ...picked, rated: picked.rated && !guests };
  const checkOpponent = useOpponentCheck(choices.typedName);
  useOutlook();
  useTitle("New game");

  function change(part: Partial<Choices>): void {
    setPicked((before) => ({ ...before, ...part }));
    setFault(undefined);
  }

  async function start(gone: AbortSignal): Promise<void> {
    setFault(undefined);
    const host = await loggedIn(services);
    if (!host) return;
    const found = choices.opponent === "named" ? await checkOpponent(host) : undefined;
    setFault(found);
    if (!found && !gone.aborted) await startGame(services, setupOf(choices, config.gameAccount));
  }

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    void run(start);
  }

  return (
    <form class="card new-game" onSubmit={submit}>
      <h1>New game</h1>
      <BoardFields rules={choices} onChange={change} />
      <Options
        legend="Opponent"
        look="segments"
        options={OPPONENTS}
        chosen={choices.opponent}
        hint={choices.opponent === "open" && "Anyone can join you, from the lobby or by the game's link."}
        onChoose={(opponent) => change({ opponent })}
      />
      {choices.opponent === "named" && (
        <NameField typed={choices.typedName} fault={fault} onType={(typedName) => change({ typedName })} />
      )}
      {choices.opponent === "bot" && (
        <Options
          legend="Bot level"
          look="segments"
          options={BOT_LEVELS.map((level) => [level, capitalised(level)])}
          chosen={choices.botLevel}
          onChoose={(botLevel) => change({ botLevel })}
        />
      )}
      <ClockFields clocks={choices} onChange={change} />
      <Options
        legend="Who opens"
        look="segments"
        options={OPENERS}
        chosen={choices.first}
        onChoose={(first) => change({ first })}
      />
      {choices.opponent !== "bot" && (
        <Options
          legend="Rating"
          look="segments"
          options={guests ? RATINGS.slice(0, 1) : RATINGS}
          chosen={choices.rated ? "rated" : "casual"}
          hint={
            guests
              ? `Rated games are for members. ${howToJoin(guests)}`
              : isLadderGame(choices) && "This game counts for the ladder."
          }
          onChoose={(rating) => change({ rated: rating === "rated" })}
        />
      )}
      <div class="buttons end">
        <a class="button" href={LOBBY}>
          Cancel
        </a>
        <button
          ref={startButton.ref}
          type="submit"
          class="button primary"
          aria-busy={busy}
          aria-disabled={!startButton.steady}
          // Enter in a field is a click too, with no count of presses.
          onClick={(event) => event.detail > 0 && !startButton.isSteadyNow() && event.preventDefault()}
        >
          Start game
        </button>
      </div>
    </form>
  );
}
