import { useState } from "preact/hooks";
import type { Message } from "../../chain/queries";
import { type Game, isDeadOffer } from "../../game/model";
import { muted } from "../../muted";
import { useServices } from "../../services";
import { slot } from "../../storage";
import { useLive } from "../common/useLive";

export interface Conversation {
  /** Undefined while loading. Muted accounts' lines are left out. */
  messages?: Message[];
  unread: number;
  markRead(): void;
}

/** Undefined where the contract takes no chat. */
export function useChat(game: Game, closed: boolean): Conversation | undefined {
  const { account, reads } = useServices();
  const unaccepted = game.phase === "offered" || isDeadOffer(game);
  const exists = !closed && !game.botLevel && !(game.isMatch && unaccepted);
  const all = useLive(exists ? reads.chat(game.id) : undefined).value;
  const saved = slot("sessionStorage", `read:${game.id}/${game.round}`);
  const [lastRead, setLastRead] = useState(saved.read);
  if (!exists) return undefined;

  const messages = all?.filter((message) => !muted.value.includes(message.by));
  const isNew = (message: Message) => lastRead === undefined || Number(message.id) > Number(lastRead);
  return {
    messages,
    unread: messages?.filter((message) => isNew(message) && message.by !== account.name.value).length ?? 0,
    markRead() {
      const newest = messages?.at(-1)?.id.toString();
      saved.write(newest);
      setLastRead(newest);
    },
  };
}
