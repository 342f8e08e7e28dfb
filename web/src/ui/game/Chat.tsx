import { MessageCircle, SendHorizontal } from "lucide-preact";
import type { TargetedSubmitEvent, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import * as t from "#messages/play";
import { type Game, markOf, seatOf } from "../../game/model";
import { useServices } from "../../services";
import { slot } from "../../storage";
import { PlayerLink } from "../common/PlayerLink";
import { useTask } from "../common/TaskButton";
import type { Conversation } from "./useChat";

const CHAT_ID = "chat";

function Composer({ game, me }: { game: Game; me: string }): VNode {
  const { commands, settings } = useServices();
  const saved = slot("sessionStorage", `draft:${me}:${game.id}`);
  const [draft, setDraft] = useState(saved.read() ?? "");
  const [early, setEarly] = useState(false);
  const [busy, run] = useTask();
  const limit = settings().chat_bytes;
  const bytes = new TextEncoder().encode(draft.trim()).length;
  useLayoutEffect(() => saved.write(draft));

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    setEarly(busy);
    if (bytes === 0 || bytes > limit) return;
    void run(async () => {
      await commands.say(game, draft.trim());
      // Only what was sent is cleared: a refusal, or typing on meanwhile, loses nothing.
      setDraft((now) => (now.startsWith(draft) ? now.slice(draft.length).trimStart() : now));
    });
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
      <button type="submit" class="button primary" aria-label={t.send} aria-busy={busy}>
        <SendHorizontal />
      </button>
      <p id="chat-fault" class="fault" aria-live="polite">
        {bytes > limit ? t.tooLong({ bytes, limit }) : busy && early && t.lineOnItsWay}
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
  const newest = messages?.at(-1)?.id;
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (newest !== undefined) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [newest]);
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
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus */}
      <div ref={log} role="log" aria-label={t.messages} tabIndex={0}>
        {messages?.length === 0 && <p class="empty">{t.noMessages}</p>}
        {messages?.map((message) => (
          <p key={message.id} class={`message ${colourOf(message.by)}`} data-mine={message.by === me}>
            <strong>
              <PlayerLink name={message.by} />
            </strong>{" "}
            <bdi>{message.text}</bdi>
          </p>
        ))}
      </div>
      {me && seatOf(game, me) && <Composer key={me} game={game} me={me} />}
    </section>
  );
}
