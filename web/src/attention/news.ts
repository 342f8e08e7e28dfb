import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { KeptKeys } from "./kept-keys";

/** Something that a player should hear of on any screen, or by a notification when they are away. */
export interface News {
  /** The same for as long as the news is, and for nothing else that this browser will hear. */
  key: string;
  /** The page that it is about. */
  link: string;
  title: string;
  body: string;
  /** The chain second by which the player must act. The news goes when that has passed. */
  deadline?: number;
  /** It asks for nothing, so it goes once its page has been seen. */
  isPassing?: boolean;
}

const sources = signal<(() => News[])[]>([]);

/** What the player has seen or hidden, in any tab. */
export const heard = new KeptKeys("heard");

/** All that the sources say now. */
export const allNews: ReadonlySignal<News[]> = computed(() => sources.value.flatMap((source) => source()));

/** Until the returned function is called, `source` is asked again whenever a signal that it reads changes. */
export function addNews(source: () => News[]): () => void {
  sources.value = [...sources.peek(), source];
  return () => {
    sources.value = sources.peek().filter((other) => other !== source);
  };
}

/** The news that still needs telling, the most urgent first. */
export function pressing(news: News[], now: number): News[] {
  const dueAt = ({ deadline }: News) => deadline ?? Number.MAX_SAFE_INTEGER;
  return news
    .filter((item) => !heard.has(item.key) && dueAt(item) >= now)
    .sort((a, b) => dueAt(a) - dueAt(b));
}
