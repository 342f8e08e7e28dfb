import { LogOut } from "lucide-preact";
import type { VNode } from "preact";
import { amount } from "../../game/rewards";
import { LOBBY } from "../../router";
import { useServices } from "../../services";
import { Avatar } from "../common/Avatar";
import { TaskButton } from "../common/TaskButton";
import { ThemeButton } from "./ThemeButton";
import type { Profile } from "../../profile";

export function Header({ profile }: { profile?: Profile }): VNode {
  const { account, config, status } = useServices();
  const name = account.name.value;
  return (
    <header class="header">
      <a class="brand" href={LOBBY}>
        <img src="icon.svg" alt="" width={32} height={32} />
        <span class="who">
          <strong>Tic-tac-toe</strong>
          <small class="network" data-online={Boolean(status.settings.value && !status.trouble.value)}>
            {config.name}
          </small>
        </span>
      </a>
      <ThemeButton />
      {name ? (
        <div class="me">
          <Avatar name={name} />
          <span class="who">
            <strong>{name}</strong>
            <small>{profile ? amount(profile.balance) : "…"}</small>
          </span>
          <TaskButton class="icon-button" label="Log out" task={() => account.logOut()}>
            <LogOut />
          </TaskButton>
        </div>
      ) : (
        <TaskButton class="button primary" task={() => account.logIn()}>
          Log in
        </TaskButton>
      )}
    </header>
  );
}
