import { BookOpen, Bot, Dumbbell, Microscope, Plus, UserPlus, Zap } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/lobby";
import { amount, DAY_SECONDS, isZero } from "../../game/rewards";
import { clocksName, ratingName, rulesName } from "../../game/wording";
import type { Tag } from "../../i18n/message";
import { report } from "../../notices";
import { BOARD, NEW_GAME, PRACTICE, RULES } from "../../router";
import { useServices } from "../../services";
import { slot } from "../../storage";
import { inviteFriend, playNow, startGame } from "../common/flows";
import { LocalAccounts } from "../common/LocalAccounts";
import { Options } from "../common/Options";
import { PRESETS, presetOption, TIC_TAC_TOE } from "../common/presets";
import { TaskButton } from "../common/TaskButton";
import { TermList } from "../common/TermList";
import { useLive } from "../common/useLive";

/** The bot does not mind waiting. */
const UNHURRIED = { clockSeconds: 0, incrementSeconds: 0, moveSeconds: DAY_SECONDS };

const favourite = slot("localStorage", "preset");

interface Props {
  /** Accounts whose seats are not taken. */
  hidden: string[];
}

function QuickPlay({ hidden }: Props): VNode {
  const services = useServices();
  const { config, profile, reads, status } = services;
  const [chosen, setChosen] = useState(favourite.read);
  const preset = PRESETS.find(({ id }) => id === chosen?.toLowerCase()) ?? TIC_TAC_TOE;
  const terms = { ...preset.terms, rated: preset.terms.rated && profile.value?.member === true };
  useLive(reads.recentSeats());

  function choose(id: string): void {
    favourite.write(id);
    setChosen(id);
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
        legend={t.game}
        look="tiles"
        options={PRESETS.map(presetOption)}
        chosen={preset.id}
        onChoose={choose}
      />
      <small>
        <TermList terms={[rulesName(terms), clocksName(terms), ratingName(terms)]} />
      </small>
      <div class="buttons">
        <TaskButton class="button primary" task={() => playNow(services, preset.terms, hidden)}>
          <Zap /> {t.playNow}
        </TaskButton>
        {status.guards.value?.relay && (
          <TaskButton task={() => inviteFriend(services, preset.terms)}>
            <UserPlus /> {t.invite}
          </TaskButton>
        )}
        <TaskButton task={playBot}>
          <Bot /> {t.playBot}
        </TaskButton>
        <a class="button" href={NEW_GAME}>
          <Plus /> {common.newGame}
        </a>
      </div>
    </div>
  );
}

export function Hero({ hidden }: Props): VNode {
  const { account, profile, settings } = useServices();
  const { reward, paused } = settings();
  const em: Tag = (text) => <em>{text}</em>;
  return (
    <section class="hero">
      <div class="pitch">
        <h1>{isZero(reward) ? t.pitch({ em }) : t.pitchWithReward({ em, reward: amount(reward) })}</h1>
        <p>{t.about}</p>
        <div class="links">
          <a class="link" href={PRACTICE}>
            <Dumbbell /> {t.practise}
          </a>
          <a class="link" href={BOARD}>
            <Microscope /> {t.studyBoard}
          </a>
          <a class="link" href={RULES}>
            <BookOpen /> {common.rules}
          </a>
        </div>
        {paused && <p class="callout">{t.paused}</p>}
        {profile.value?.blocked && <p class="callout">{t.blocked}</p>}
        {account.isLocal && !account.name.value && (
          <>
            <h2 class="eyebrow">{t.pickAccount}</h2>
            <LocalAccounts onPick={(choice) => account.playAs(choice).catch(report)} />
          </>
        )}
      </div>
      <QuickPlay hidden={hidden} />
    </section>
  );
}
