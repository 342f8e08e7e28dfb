import type { TargetedSubmitEvent, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/newGame";
import { isLadderGame } from "../../game/model";
import { howToJoin } from "../../game/rewards";
import { BOT_LEVELS, type Choices, setupOf } from "../../game/setup";
import { levelName } from "../../game/wording";
import { LOBBY } from "../../router";
import { useServices } from "../../services";
import { inviteFriend, startGame } from "../common/flows";
import { loggedIn } from "../common/logged-in";
import { Options } from "../common/Options";
import { TIC_TAC_TOE } from "../common/presets";
import { useTask } from "../common/TaskButton";
import { useEntryFacts } from "../common/useEntryFacts";

import { useTitle } from "../common/useTitle";
import { BoardFields } from "./BoardFields";
import { ClockFields } from "./ClockFields";
import { useOpponentCheck } from "./useOpponentCheck";

const OPPONENTS: [Choices["opponent"], string][] = [
  ["open", t.openSeat],
  ["named", t.friend],
  ["link", t.byLink],
  ["bot", t.bot],
];
const OPENERS: [Choices["first"], string][] = [
  ["toss", t.coinToss],
  ["host", common.you],
  ["challenger", t.opponent],
];
const RATINGS: ["casual" | "rated", string][] = [
  ["casual", t.unrated],
  ["rated", t.rated],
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
        {t.accountName}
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
  // A tile brings a clock and other terms with its board, but what the player has chosen stands.
  const [usual, setUsual] = useState(FIRST_CHOICES);
  const [own, setOwn] = useState<Partial<Choices>>({});
  const picked = { ...usual, ...own };
  const [fault, setFault] = useState<string>();
  const [busy, run] = useTask();

  const guests = profile.value?.member === false ? status.guards.value : undefined;
  const byLink = picked.opponent === "link";
  // A visitor's match has no toss.
  const first = byLink && picked.first === "toss" ? "challenger" : picked.first;
  const choices: Choices = { ...picked, first, rated: picked.rated && !guests };
  const checkOpponent = useOpponentCheck(choices.typedName);
  useEntryFacts();
  useTitle(common.newGame);

  function change(part: Partial<Choices>): void {
    setOwn((before) => ({ ...before, ...part }));
    setFault(undefined);
  }

  async function start(gone: AbortSignal): Promise<void> {
    setFault(undefined);
    const host = await loggedIn(services);
    if (!host) return;
    const found = choices.opponent === "named" ? await checkOpponent(host) : undefined;
    setFault(found);
    if (!found && !gone.aborted)
      await (byLink ? inviteFriend : startGame)(services, setupOf(choices, config.gameAccount));
  }

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    void run(start);
  }

  return (
    <form class="card new-game" onSubmit={submit}>
      <h1>{common.newGame}</h1>
      <BoardFields rules={choices} onChange={(board) => setUsual({ ...usual, ...board })} />
      <Options
        legend={t.opponent}
        look="segments"
        options={OPPONENTS.filter(([kind]) => kind !== "link" || status.guards.value?.relay)}
        chosen={choices.opponent}
        hint={byLink ? t.byLinkHint : choices.opponent === "open" && t.openSeatHint}
        onChoose={(opponent) => change({ opponent })}
      />
      {choices.opponent === "named" && (
        <NameField typed={choices.typedName} fault={fault} onType={(typedName) => change({ typedName })} />
      )}
      {choices.opponent === "bot" && (
        <Options
          legend={t.botLevel}
          look="segments"
          options={BOT_LEVELS.map((level) => [level, levelName(level)])}
          chosen={choices.botLevel}
          onChoose={(botLevel) => change({ botLevel })}
        />
      )}
      <ClockFields clocks={choices} onChange={change} />
      <Options
        legend={common.whoOpens}
        look="segments"
        options={byLink ? OPENERS.slice(1) : OPENERS}
        chosen={choices.first}
        onChoose={(first) => change({ first })}
      />
      {choices.opponent !== "bot" && !byLink && (
        <Options
          legend={common.rating}
          look="segments"
          options={guests ? RATINGS.slice(0, 1) : RATINGS}
          chosen={choices.rated ? "rated" : "casual"}
          hint={
            guests ? `${t.ratedForMembers} ${howToJoin(guests)}` : isLadderGame(choices) && t.countsForLadder
          }
          onChoose={(rating) => change({ rated: rating === "rated" })}
        />
      )}
      <div class="buttons end">
        <a class="button" href={LOBBY}>
          {common.cancel}
        </a>
        <button type="submit" class="button primary" aria-busy={busy}>
          {t.start}
        </button>
      </div>
    </form>
  );
}
