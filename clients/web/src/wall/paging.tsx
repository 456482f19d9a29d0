// Nobody is there to scroll, so what does not fit is shown a page at a time.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../words/say.ts";
import { useSize } from "./use_size.ts";

const rowsPeriodMs = 8000;

/** Goes round the pages, from 0. */
export function usePage(pages: number, periodMs: number): number {
  const [page, setPage] = useState(0);
  const shown = page < pages ? page : 0;
  useEffect(() => {
    if (pages < 2) return;
    const timer = setTimeout(() => setPage(shown + 1), periodMs);
    return () => clearTimeout(timer);
  }, [page, shown, pages > 1]);
  return shown;
}

export function PageNumber({ page, pages }: { page: number; pages: number }): VNode {
  return <p class="page-number">{pages > 1 && say("web.wall.page", { page: page + 1, pages })}</p>;
}

/** Where each page ends. That is under a row, so a heading stays with what follows it. */
function breaksIn(content: HTMLElement, pageHeight: number): number[] {
  const { top } = content.getBoundingClientRect();
  const breaks: number[] = [];
  for (const row of content.querySelectorAll("tbody, li")) {
    const bottom = row.getBoundingClientRect().bottom - top;
    const fits = breaks.length > 0 && bottom - (breaks.at(-2) ?? 0) <= pageHeight;
    if (fits) breaks.pop();
    breaks.push(bottom);
  }
  return breaks;
}

/** Pages through the tables or lists that it holds. */
export function PagedRows({ children }: { children: ComponentChildren }): VNode {
  const [room, content] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [{ height }, contentSize] = [useSize(room), useSize(content)];
  const [breaks, setBreaks] = useState<number[]>([]);
  useLayoutEffect(() => {
    if (content.current && height > 0) setBreaks(breaksIn(content.current, height));
  }, [height, contentSize]);
  const page = usePage(breaks.length, rowsPeriodMs);
  const from = breaks[page - 1] ?? 0;
  return (
    <>
      <div ref={room} class="wall-room">
        <div class="wall-window" style={{ height: (breaks[page] ?? height) - from }}>
          <div ref={content} style={{ marginTop: -from }}>
            {children}
          </div>
        </div>
      </div>
      <PageNumber page={page} pages={breaks.length} />
    </>
  );
}
