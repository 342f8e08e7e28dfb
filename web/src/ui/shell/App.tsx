import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import * as t from "#messages/shell";
import { clearProblem } from "../../notices";
import { gameLink, PRACTICE, route } from "../../router";
import { useServices } from "../../services";
import { DeadEnd } from "../common/DeadEnd";
import { onDemand } from "../common/onDemand";
import { Lobby } from "../lobby/Lobby";

import { AnnouncePage, TournamentPage } from "../tournaments/late";
import { AccountPicker } from "./AccountPicker";
import { Header } from "./Header";
import { Languages } from "./Languages";
import { Notices } from "./Notices";
import { Question } from "./Question";

const loadGamePage = async () => (await import("../game/GamePage")).GamePage;
const GamePage = onDemand(loadGamePage);
const NewGame = onDemand(async () => (await import("../new-game/NewGame")).NewGame);
const InvitationPage = onDemand(async () => (await import("../visitors/InvitationPage")).InvitationPage);
const RulesPage = onDemand(async () => (await import("../rules/RulesPage")).RulesPage);
const PracticePage = onDemand(async () => (await import("../practice/PracticePage")).PracticePage);
const StudyPage = onDemand(async () => (await import("../study/StudyPage")).StudyPage);
const ProfilePage = onDemand(async () => (await import("../profile/ProfilePage")).ProfilePage);
const SharedReplay = onDemand(async () => (await import("../replay/SharedReplay")).SharedReplay);

const PAGES_WITHOUT_CHAIN = ["rules", "practice", "replay", "board"];

function Page(): VNode {
  const { status } = useServices();
  const trouble = status.trouble.value;
  const current = route.value;
  if (current.page === "rules") return <RulesPage />;
  if (current.page === "practice") return <PracticePage />;
  if (current.page === "replay") return <SharedReplay key={current.code} code={current.code} />;
  if (current.page === "board") return <StudyPage link={current} />;
  if (current.page === "player") return <ProfilePage name={current.name} />;
  if (trouble?.blocking) {
    return (
      <DeadEnd title={trouble.problem.title} advice={trouble.problem.advice}>
        <a class="button" href={PRACTICE}>
          {t.practiseMeanwhile}
        </a>
      </DeadEnd>
    );
  }
  if (!status.settings.value) return <p class="loading">{t.connecting}</p>;
  if (current.page === "invite") return <InvitationPage key={current.code} code={current.code} />;
  if (current.page === "game") {
    return <GamePage key={gameLink(current.id, current.round)} id={current.id} round={current.round} />;
  }
  if (current.page === "tournament") return <TournamentPage key={current.id} id={current.id} />;
  if (current.page === "announce") return <AnnouncePage key={current.id} like={current.id} />;
  return current.page === "new" ? <NewGame /> : <Lobby />;
}

export function App(): VNode {
  const { account, status } = useServices();
  const trouble = status.trouble.value;
  const mayPlay = Boolean(account.name.value);
  const mentionsNode = !trouble?.blocking && !PAGES_WITHOUT_CHAIN.includes(route.value.page);
  const main = useRef<HTMLElement>(null);

  // A clock may be running by the time that a game is shown. A failure to load shows then.
  useEffect(() => void (mayPlay && loadGamePage().catch(() => {})), [mayPlay]);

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
        <Notices nodeProblem={mentionsNode ? trouble?.problem : undefined} />
      </Header>
      <main ref={main} tabIndex={-1}>
        <Page />
      </main>
      <Languages />
      <AccountPicker />
      <Question />
    </>
  );
}
