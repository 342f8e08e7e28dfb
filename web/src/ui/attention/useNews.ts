import { useEffect, useRef } from "preact/hooks";
import { allNews, heard, type News, pressing } from "../../attention/news";
import { isNotifying } from "../../attention/permission";
import { sound } from "../../attention/sounds";
import { watchGames } from "../../attention/watch";
import { report } from "../../notices";
import { loaded } from "../../problems";
import { route } from "../../router";
import { useServices } from "../../services";

function useWatch(): void {
  const services = useServices();
  const me = services.status.settings.value && services.account.name.value;
  useEffect(() => (me ? watchGames(me, services) : undefined), [me, services]);

  const pairer = !services.account.isVisitor && services.status.pairer.value;
  useEffect(() => {
    if (!me || !pairer) return undefined;
    const following = loaded(import("../../tournaments/follow")).then(
      ({ followTournaments }) => followTournaments(services, pairer, me),
      report,
    );
    return () => void following.then((stop) => stop?.());
  }, [me, pairer, services]);

  const notifiable = isNotifying() && me;
  useEffect(() => {
    if (!notifiable) return undefined;
    const watching = import("../../attention/away").then(
      (away) => away.notifyWhileAway(notifiable, services),
      report,
    );
    return () => void watching.then((stop) => stop?.());
  }, [notifiable, services]);
}

/** Keeps watch for the logged-in player, and returns the news that is about other pages than this one. */
export function useNews(): News[] {
  useWatch();
  const news = pressing(allNews.value, useServices().status.now.value);
  // Reading the route has this worked out again on every page.
  const here = route.value && location.hash;
  const known = useRef(new Set<string>());
  useEffect(() => {
    if (news.some(({ key, link }) => link !== here && !known.current.has(key))) sound("news");
    known.current = new Set(news.map(({ key }) => key));
    for (const { key, link, isPassing } of news)
      if (isPassing && link === here && !document.hidden) heard.add(key);
  });
  return news.filter(({ link }) => link !== here);
}
