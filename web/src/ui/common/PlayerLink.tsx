import type { VNode } from "preact";
import { playerLink } from "../../router";

/** An account's name, as a link to its profile. */
export function PlayerLink({ name }: { name: string }): VNode {
  return (
    <a class="player-link" href={playerLink(name)}>
      {name}
    </a>
  );
}
