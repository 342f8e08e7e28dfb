import { CircleAlert, CircleCheck, Hourglass, WifiOff, X } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as common from "#messages/common";
import * as t from "#messages/shell";
import { clearProblem, news, problem, waits } from "../../notices";
import type { Problem } from "../../problems";
import { Dialog } from "../common/Dialog";

const ICONS = { problem: CircleAlert, wait: Hourglass, news: CircleCheck, trouble: WifiOff };

interface Props {
  kind: keyof typeof ICONS;
  title?: string;
  text: string;
  onDismiss: () => void;
}

function Notice({ kind, title, text, onDismiss }: Props): VNode {
  const paragraph = useRef<HTMLParagraphElement>(null);
  const [isCut, setCut] = useState(false);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    const element = paragraph.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => setCut(element.scrollHeight > element.clientHeight + 2));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const Icon = ICONS[kind];
  return (
    <div class={`notice ${kind}`} role={kind === "problem" || kind === "trouble" ? "alert" : undefined}>
      <Icon />
      <p ref={paragraph}>
        {title && <strong>{title}</strong>} {text}
      </p>
      {isCut && (
        <button type="button" class="link" onClick={() => setOpen(true)}>
          {t.more}
        </button>
      )}
      <button type="button" class="icon-button" aria-label={t.dismiss} onClick={onDismiss}>
        <X />
      </button>
      {isOpen && (
        <Dialog title={title ?? t.news} onCancel={() => setOpen(false)}>
          <p>{text}</p>
          <div class="buttons end">
            <button type="button" class="button" onClick={() => setOpen(false)}>
              {common.close}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** The most pressing notice. It sits in the header, so it neither covers nor moves anything beneath. */
export function Notices({ nodeProblem }: { nodeProblem?: Problem }): VNode {
  const [dismissed, setDismissed] = useState<Problem[]>([]);
  const lasting = (kind: Props["kind"], cause?: Problem): Props | undefined =>
    cause && !dismissed.includes(cause)
      ? {
          kind,
          title: cause.title,
          text: cause.advice,
          onDismiss: () => setDismissed([cause, ...dismissed.slice(0, 3)]),
        }
      : undefined;
  const dismissNews = () => {
    news.value = undefined;
  };
  const failure = problem.value;
  const shown: Props | undefined =
    (failure && { kind: "problem", title: failure.title, text: failure.advice, onDismiss: clearProblem }) ??
    lasting("wait", waits.value.at(-1)) ??
    (news.value ? { kind: "news", text: news.value, onDismiss: dismissNews } : undefined) ??
    lasting("trouble", nodeProblem);
  return (
    <div class="notices" aria-live="polite">
      {shown && <Notice key={`${shown.title} ${shown.text}`} {...shown} />}
    </div>
  );
}
