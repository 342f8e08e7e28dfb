import { MessageCircle, SendHorizontal } from "lucide-preact";
import type { TargetedSubmitEvent, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import * as t from "#messages/play";
import { type Game, markOf, seatOf } from "../../game/model";
import { Outbox } from "../../input/outbox";
import { hostOfVisitor } from "../../names";
import { clearProblem, report } from "../../notices";
import { useServices } from "../../services";
import { slot } from "../../storage";
import { PlayerLink } from "../common/PlayerLink";
import { showRefusal } from "../common/presses";
import type { Conversation } from "./useChat";

const CHAT_ID = "chat";

/** Kept outside the views, so that a line which is on its way outlives a change of page. */
const outboxes = new Map<string, Outbox>();

function useOutbox(game: Game): Outbox {
  const { account, commands } = useServices();
  const key = `unsent:${account.name.value}:${game.id}`;
  const outbox =
    outboxes.get(key) ?? new Outbox((line) => commands.say(game, line), slot("sessionStorage", key));
  outboxes.set(key, outbox);
  return outbox;
}

function send(outbox: Outbox, ...lines: string[]): void {
  clearProblem();
  outbox.send(...lines).catch(report);
}

function UnsentLines({ outbox }: { outbox: Outbox }): VNode | null {
  const { lines, isSending } = outbox.unsent.value;
  if (lines.length === 0) return null;
  return (
    <div class="unsent" aria-live="polite">
      {lines.map((line, index) => (
        <p key={index} class="message" data-mine="true">
          <bdi>{line}</bdi>
        </p>
      ))}
      {!isSending && (
        <p class="links fault">
          {t.notSent}
          <button type="button" class="link" onClick={() => send(outbox)}>
            {t.sendAgain}
          </button>
          <button type="button" class="link" onClick={() => outbox.discard()}>
            {t.discard}
          </button>
        </p>
      )}
    </div>
  );
}

function Composer({ game, me, outbox }: { game: Game; me: string; outbox: Outbox }): VNode {
  const { settings } = useServices();
  const saved = slot("sessionStorage", `draft:${me}:${game.id}`);
  const [draft, setDraft] = useState(saved.read() ?? "");

  const limit = settings().chat_bytes;
  const bytes = new TextEncoder().encode(draft.trim()).length;
  useLayoutEffect(() => saved.write(draft));

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (bytes === 0 || bytes > limit) showRefusal(event.submitter ?? event.currentTarget);
    else {
      send(outbox, draft.trim());
      setDraft("");
    }
  }

  return (
    <form onSubmit={submit}>
      <input
        type="text"
        value={draft}
        aria-label={t.message}
        aria-invalid={bytes > limit}
        aria-describedby="chat-fault"
        placeholder={t.messagePlaceholder}
        autocomplete="off"
        enterkeyhint="send"
        onInput={(event) => setDraft(event.currentTarget.value)}
      />
      <button
        type="submit"
        class="button primary"
        aria-label={t.send}
        aria-busy={outbox.unsent.value.isSending}
      >
        <SendHorizontal />
      </button>
      <p id="chat-fault" class="fault" aria-live="polite">
        {bytes > limit && t.tooLong({ bytes, limit })}
      </p>
    </form>
  );
}

/** Leads to the chat where that is below the first screen. */
export function ChatButton({ unread }: { unread: number }): VNode {
  return (
    <button
      type="button"
      class="icon-button chat-button"
      aria-label={unread > 0 ? t.chatUnread({ unread }) : t.chat}
      data-unread={unread || undefined}
      onClick={() => document.getElementById(CHAT_ID)?.scrollIntoView({ block: "nearest" })}
    >
      <MessageCircle />
    </button>
  );
}

export function Chat({ game, chat }: { game: Game; chat: Conversation }): VNode {
  const me = useServices().account.name.value;
  const { messages, unread, markRead } = chat;
  const outbox = useOutbox(game);
  const newest = messages?.at(-1)?.id;
  const unsent = outbox.unsent.value;
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (newest !== undefined || unsent.lines.length > 0)
      log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [newest, unsent]);
  useEffect(() => {
    const onScreen = ([entry]: IntersectionObserverEntry[]) => entry?.isIntersecting && markRead();
    const observer = new IntersectionObserver(onScreen, { threshold: 0.9 });
    if (unread > 0 && log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, [unread, markRead]);

  function colourOf(name: string): string {
    const seat = seatOf(game, name);
    return (seat && markOf(game, seat)) ?? "";
  }

  return (
    <section id={CHAT_ID} class="card chat" aria-label={t.chat}>
      <div class="lines">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus */}
        <div ref={log} role="log" aria-label={t.messages} tabIndex={0}>
          {messages?.length === 0 && unsent.lines.length === 0 && <p class="empty">{t.noMessages}</p>}
          {messages?.map((message) => (
            <p key={message.id} class={`message ${colourOf(message.by)}`} data-mine={message.by === me}>
              <strong>
                <PlayerLink name={message.by} />
              </strong>{" "}
              <bdi>{message.text}</bdi>
            </p>
          ))}
        </div>
        <UnsentLines outbox={outbox} />
      </div>
      {me &&
        seatOf(game, me) &&
        (hostOfVisitor(me) ? (
          <p class="empty">{t.visitorsRead}</p>
        ) : (
          <Composer key={me} game={game} me={me} outbox={outbox} />
        ))}
    </section>
  );
}
