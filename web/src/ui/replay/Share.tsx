import { Share2 } from "lucide-preact";
import type { VNode } from "preact";
import * as t from "#messages/replay";
import type { Round } from "../../game/model";
import { codeOf } from "../../replay/link";
import { replayLink } from "../../router";
import { CopyButton } from "./CopyButton";

const WORDS = { copied: t.linkCopied, refused: t.copyThisLink, about: t.linkHoldsGame, field: t.linkField };

export function Share({ round }: { round: Round }): VNode {
  return (
    <CopyButton text={new URL(replayLink(codeOf(round)), location.href).href} words={WORDS}>
      <Share2 /> {t.share}
    </CopyButton>
  );
}
