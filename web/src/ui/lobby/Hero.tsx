import { BookOpen, Bot, Dumbbell, Plus, Zap } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fittingSeat } from "../../game/offers";
import { amount, DAY_SECONDS, isZero } from "../../game/rewards";
import { clocksName, ratingName, rulesName } from "../../game/wording";
import { report } from "../../notices";
import { NEW_GAME, PRACTICE, RULES } from "../../router";
import { useServices } from "../../services";
import { slot } from "../../storage";
import { acceptGame, startGame } from "../common/flows";
import { LocalAccounts } from "../common/LocalAccounts";
import { Options } from "../common/Options";
import { PRESETS, presetOption, TIC_TAC_TOE } from "../common/presets";
import { TaskButton } from "../common/TaskButton";
import { TermList } from "../common/TermList";
import { useLive } from "../common/useLive";

const SEATS_SEARCHED = 30;
const SEATS_INTERVAL_MS = 5000;
/** The bot does not mind waiting. */
const UNHURRIED = { clockSeconds: 0, incrementSeconds: 0, moveSeconds: DAY_SECONDS };

const favourite = slot("localStorage", "preset");

interface Props {
  /** Accounts whose seats are not taken. */
  hidden: string[];
}

function QuickPlay({ hidden }: Props): VNode {
  const services = useServices();
  const { account, config, profile, queries } = services;
  const [chosen, setChosen] = useState(favourite.read);
  const preset = PRESETS.find(({ name }) => name === chosen) ?? TIC_TAC_TOE;
  const terms = { ...preset.terms, rated: preset.terms.rated && profile.value?.member === true };
  const readSeats = () => queries.lists.newestSeats(SEATS_SEARCHED);
  const seats = useLive("newest seats", readSeats, SEATS_INTERVAL_MS);

  function choose(name: string): void {
    favourite.write(name);
    setChosen(name);
  }
  async function playNow(gone: AbortSignal): Promise<void> {
    const known = (!seats.stale && seats.value) || (await readSeats());
    if (gone.aborted) return;
    const open = known.filter((seat) => !hidden.includes(seat.host));
    const seat = fittingSeat(open, terms, { name: account.name.value });
    await (seat
      ? acceptGame(services, seat)
      : startGame(services, { ...terms, challenger: "", botLevel: "" }));
  }
  const playBot = () =>
    startGame(services, {
      ...terms,
      ...UNHURRIED,
      rated: false,
      challenger: config.gameAccount,
      botLevel: "easy",
    });

  return (
    <div class="quick-play">
      <Options
        legend="Game"
        look="tiles"
        options={PRESETS.map(presetOption)}
        chosen={preset.name}
        onChoose={choose}
      />
      <small>
        <TermList terms={[rulesName(terms), clocksName(terms), ratingName(terms)]} />
      </small>
      <div class="buttons">
        <TaskButton class="button primary" task={playNow}>
          <Zap /> Play now
        </TaskButton>
        <TaskButton task={playBot}>
          <Bot /> Play the bot
        </TaskButton>
        <a class="button" href={NEW_GAME}>
          <Plus /> New game
        </a>
      </div>
    </div>
  );
}

export function Hero({ hidden }: Props): VNode {
  const { account, profile, settings } = useServices();
  const { reward, paused } = settings();
  return (
    <section class="hero">
      <div class="pitch">
        <h1>
          Line them up. <em>{isZero(reward) ? "Top the table." : `Win ${amount(reward)}.`}</em>
        </h1>
        <p>Play a friend, a stranger or the bot, on any board from 3×3 to 20×20. The chain is the referee.</p>
        <div class="links">
          <a class="link" href={PRACTICE}>
            <Dumbbell /> Practise against the bot
          </a>
          <a class="link" href={RULES}>
            <BookOpen /> Rules
          </a>
        </div>
        {paused && <p class="callout">New games are paused for now. Games in progress go on.</p>}
        {profile.value?.blocked && (
          <p class="callout">
            The operator has blocked your account. You can still finish your games and claim.
          </p>
        )}
        {account.isLocal && !account.name.value && (
          <>
            <h2 class="eyebrow">Pick an account to start</h2>
            <LocalAccounts onPick={(choice) => account.playAs(choice).catch(report)} />
          </>
        )}
      </div>
      <QuickPlay hidden={hidden} />
    </section>
  );
}
