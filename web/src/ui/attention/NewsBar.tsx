import { BellRing, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import * as t from "#messages/attention";
import { heard } from "../../attention/news";
import { clockFace } from "../../game/wording";
import { useServices } from "../../services";
import { pageTitle } from "../common/useTitle";
import { useNews } from "./useNews";

/** The most urgent news from elsewhere, in the header, where it moves nothing, and in the tab's title. */
export function NewsBar(): VNode {
  const { config, status } = useServices();
  const [first, ...others] = useNews();
  const headline = first?.title ?? pageTitle.value;
  useEffect(() => {
    document.title = headline ? `${headline} · ${config.siteName}` : config.siteName;
  }, [headline, config]);
  const left = first?.deadline && status.isClockSure.value && clockFace(first.deadline - status.now.value);
  return (
    <div class="news-room" aria-live="polite">
      {first && (
        <section class="news-bar" aria-label={t.news}>
          <a href={first.link}>
            <BellRing />
            <span class="who">
              <strong>{first.title}</strong> <small>{first.body}</small>
            </span>
            {others.length > 0 && (
              <span class="others" role="img" aria-label={t.others({ count: others.length })}>
                +{others.length}
              </span>
            )}
            {left && (
              <span role="timer" aria-live="off">
                {left}
              </span>
            )}
          </a>
          <button type="button" class="icon-button" aria-label={t.hide} onClick={() => heard.add(first.key)}>
            <X />
          </button>
        </section>
      )}
    </div>
  );
}
