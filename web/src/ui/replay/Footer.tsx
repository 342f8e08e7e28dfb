import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import * as common from "#messages/common";
import * as t from "#messages/replay";
import { LOBBY } from "../../router";
import { AttentionLink } from "../attention/AttentionButton";

/** A round's terms, and the way out. */
export function Footer({ children }: { children: ComponentChildren }): VNode {
  return (
    <section class="card round-footer" aria-label={t.terms}>
      <p class="quiet">{children}</p>
      <div class="links">
        <a class="link" href={LOBBY}>
          <ArrowLeft /> {common.lobby}
        </a>
        <AttentionLink />
      </div>
    </section>
  );
}
