import type { ComponentChildren, VNode } from "preact";
import * as common from "#messages/common";
import { LOBBY } from "../../router";
import { DeadEnd } from "../common/DeadEnd";

export function Absent(props: { title: string; advice: string; children?: ComponentChildren }): VNode {
  return (
    <DeadEnd title={props.title} advice={props.advice}>
      <div class="buttons">
        {props.children}
        <a class="button primary" href={LOBBY}>
          {common.backToLobby}
        </a>
      </div>
    </DeadEnd>
  );
}
