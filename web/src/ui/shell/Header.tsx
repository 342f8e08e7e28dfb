import { LogOut } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import * as t from "#messages/shell";
import { amount } from "../../game/rewards";
import { LOBBY } from "../../router";
import { useServices } from "../../services";
import { AttentionButton } from "../attention/AttentionButton";
import { NewsBar } from "../attention/NewsBar";
import { Avatar } from "../common/Avatar";
import { PlayerLink } from "../common/PlayerLink";
import { TaskButton } from "../common/TaskButton";
import { PlayKeyButton } from "./PlayKeyButton";
import { ThemeButton } from "./ThemeButton";

/** `children` are the notices. */
export function Header({ children }: { children: ComponentChildren }): VNode {
  const { account, config, profile, profileFailed, status } = useServices();
  const name = account.name.value;
  const balance = profile.value
    ? amount(profile.value.balance)
    : profileFailed.value
      ? t.balanceUnknown
      : "…";
  return (
    <header class="header">
      <a class="brand" href={LOBBY}>
        <img src="icon.svg" alt="" width={32} height={32} />
        <span class="who">
          <strong>{config.siteName}</strong>
          <small class="network" data-online={Boolean(status.settings.value && !status.trouble.value)}>
            {config.name}
          </small>
        </span>
      </a>
      {children}
      <NewsBar />
      <PlayKeyButton />
      <AttentionButton />
      <ThemeButton />
      {name ? (
        <div class="me">
          <Avatar name={name} />
          <span class="who">
            <strong>
              <PlayerLink name={name} />
            </strong>
            {!account.isVisitor && <small>{balance}</small>}
          </span>
          <TaskButton class="icon-button" label={t.logOut} guarded task={() => account.logOut()}>
            <LogOut />
          </TaskButton>
        </div>
      ) : (
        <TaskButton class="button primary" task={() => account.logIn()}>
          {t.logIn}
        </TaskButton>
      )}
    </header>
  );
}
