import { ArrowLeft, BookOpen, ExternalLink } from "lucide-preact";
import type { VNode } from "preact";
import * as common from "#messages/common";
import * as t from "#messages/play";
import { type Game, otherSeat, seatOf } from "../../game/model";
import { termsOf } from "../../game/wording";
import { hostOfVisitor } from "../../names";
import { LOBBY, RULES } from "../../router";
import { useServices } from "../../services";
import { AttentionLink } from "../attention/AttentionButton";
import { accountUrl, transactionUrl } from "../common/explorer";
import { MuteButton } from "../common/MuteButton";
import { TermList } from "../common/TermList";
import { PairedTerms } from "../tournaments/late";
import { CloseButton } from "./CloseButton";
import { CopyLink } from "./CopyLink";

/** The terms, and everything that a player can do without while the clock runs. */
export function Details({ game, closed }: { game: Game; closed: boolean }): VNode {
  const { account, commands, config } = useServices();
  const mine = seatOf(game, account.name.value);
  const opponent = mine && !game.botLevel && !hostOfVisitor(game.challenger) && game[otherSeat(mine)];
  const offered = game.phase === "offered";
  // Only the sender of the last transaction knows its id; the game's account lists every result.
  const explorer = transactionUrl(config, commands.endingOf(game)) ?? accountUrl(config, config.gameAccount);
  return (
    <section class="card details" aria-label={t.about}>
      {!offered && <TermList terms={termsOf(game)} />}
      {game.pairing && <PairedTerms game={game} pairing={game.pairing} />}
      <div class="links">
        <a class="link" href={LOBBY}>
          <ArrowLeft /> {common.lobby}
        </a>
        <a class="link" href={RULES}>
          <BookOpen /> {common.rules}
        </a>
        {!closed && !(offered && mine === "host") && <CopyLink class="link" />}
        <AttentionLink />
        {opponent && <MuteButton name={opponent} />}
        {game.phase === "over" && explorer && (
          <a class="link" href={explorer} target="_blank" rel="noreferrer">
            <ExternalLink /> {t.explorer}
          </a>
        )}
        {!closed && <CloseButton game={game} />}
      </div>
    </section>
  );
}
