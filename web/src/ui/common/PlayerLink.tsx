import type { VNode } from "preact";
import { shownName } from "../../game/wording";
import { hostOfVisitor } from "../../names";
import { playerLink } from "../../router";

/** An account's name, as a link to its profile. A visitor has none. */
export function PlayerLink({ name }: { name: string }): VNode {
  if (hostOfVisitor(name)) return <span>{shownName(name)}</span>;
  return (
    <a class="player-link" href={playerLink(name)}>
      {name}
    </a>
  );
}
