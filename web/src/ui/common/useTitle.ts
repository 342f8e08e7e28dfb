import { useEffect } from "preact/hooks";
import { useServices } from "../../services";

/** Puts news in the tab's title, where a player in another tab can see it. */
export function useTitle(news: string | undefined): void {
  const { siteName } = useServices().config;
  useEffect(() => {
    document.title = news ? `${news} · ${siteName}` : siteName;
    return () => {
      document.title = siteName;
    };
  }, [news, siteName]);
}
