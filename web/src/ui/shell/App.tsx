import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clearProblem } from "../../notices";
import { route } from "../../router";
import { useServices } from "../../services";
import { DeadEnd } from "../common/DeadEnd";
import { onDemand } from "../common/onDemand";
import { GamePage } from "../game/GamePage";
import { Lobby } from "../lobby/Lobby";
import { NewGame } from "../new-game/NewGame";
import { AccountPicker } from "./AccountPicker";
import { Header } from "./Header";
import { Notices } from "./Notices";
import { Question } from "./Question";

const RulesPage = onDemand(async () => (await import("../rules/RulesPage")).RulesPage);

function Page(): VNode {
  const { status } = useServices();
  const trouble = status.trouble.value;
  if (route.value.page === "rules") return <RulesPage />;
  if (trouble?.blocking) return <DeadEnd title={trouble.problem.title} advice={trouble.problem.advice} />;
  if (!status.settings.value) return <p class="loading">Connecting…</p>;
  const current = route.value;
  if (current.page === "game") return <GamePage key={current.id} id={current.id} />;
  return current.page === "new" ? <NewGame /> : <Lobby />;
}

export function App(): VNode {
  const trouble = useServices().status.trouble.value;
  const main = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    // A change of page should leave keyboards and screen readers at the top of the new one.
    const arrive = () => {
      clearProblem();
      main.current?.focus({ preventScroll: true });
    };
    addEventListener("hashchange", arrive);
    return () => removeEventListener("hashchange", arrive);
  }, []);

  return (
    <>
      <Header>
        <Notices nodeProblem={trouble?.blocking ? undefined : trouble?.problem} />
      </Header>
      <main ref={main} tabIndex={-1}>
        <Page />
      </main>
      <AccountPicker />
      <Question />
    </>
  );
}
