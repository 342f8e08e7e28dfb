import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { amount, DAY_SECONDS, isZero } from "../../game/rewards";
import { NEW_GAME } from "../../router";
import { useServices } from "../../services";
import { startGame } from "../common/flows";
import { FIVE_IN_A_ROW, type Preset, TIC_TAC_TOE } from "../common/presets";
import { TaskButton } from "../common/TaskButton";
import { Illustration } from "../common/Thumbnail";
import { LocalAccounts } from "../shell/AccountPicker";
import { report } from "../../notices";

function QuickPlay({ preset }: { preset: Preset }): VNode {
  const services = useServices();
  const { size, winLength, name, picture } = preset;
  const setup = {
    size,
    winLength,
    challenger: services.config.gameAccount,
    botLevel: "easy",
    moveSeconds: DAY_SECONDS,
  };
  return (
    <TaskButton class="tile" task={() => startGame(services, setup)}>
      <Illustration rows={picture} />
      <strong>{name}</strong>
      <small>Play the bot</small>
    </TaskButton>
  );
}

export function Hero(): VNode {
  const { account, settings } = useServices();
  const { reward, paused } = settings();
  return (
    <section class="hero">
      <div class="pitch">
        <h1>
          Line them up. <em>{isZero(reward) ? "Top the table." : `Win ${amount(reward)}.`}</em>
        </h1>
        <p>Play a friend, a stranger or the bot, on any board from 3×3 to 20×20. The chain is the referee.</p>
        {paused && <p class="callout">New games are paused for now. Games in progress go on.</p>}
        {account.isLocal && !account.name.value && (
          <>
            <h2 class="eyebrow">Pick an account to start</h2>
            <LocalAccounts onPick={(choice) => account.playAs(choice).catch(report)} />
          </>
        )}
      </div>
      <div class="tiles">
        <QuickPlay preset={TIC_TAC_TOE} />
        <QuickPlay preset={FIVE_IN_A_ROW} />
        <a class="tile accent" href={NEW_GAME}>
          <span class="plus">
            <Plus />
          </span>
          <strong>New game</strong>
          <small>Any opponent</small>
        </a>
      </div>
    </section>
  );
}
