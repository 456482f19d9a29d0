import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Origin } from "../analysis/analyst.ts";
import { queryOf } from "../editor/draft.ts";
import type { ExploredPosition, Variant } from "../net/protocol.ts";
import { sideName } from "../variants/names.ts";
import { say, sentences } from "../words/say.ts";
import { Filter, filterQuery } from "./filter.tsx";
import { Samples } from "./samples.tsx";
import { Score } from "./score.tsx";
import { useExplored } from "./use_explored.ts";
import "./explorer.css";

/** Far past the moves that a server counts. Of a longer line, only the start is asked about. */
const mostAskedMoves = 128;
/** The rarer moves wait to be asked for, or the samples would be far below. */
const rowsAtFirst = 10;

interface ExplorerProps {
  variant: Variant;
  origin: Origin;
  /** Those that lead from the origin to the position. */
  moves: string[];
  /** The board has these already, so a row goes by one of them rather than by its mirror image. */
  tried: string[];
  onPlay(move: string, turn: string): void;
}

interface FindingsProps extends Pick<ExplorerProps, "variant" | "tried"> {
  found: ExploredPosition;
  /** Differs from one position or filter to the next. */
  place: string;
  onChoose(move: string): void;
}

function Findings({ found, place, variant, tried, onChoose }: FindingsProps): VNode {
  const [unfoldedAt, setUnfoldedAt] = useState<string>();
  const rows = unfoldedAt === place ? found.moves : found.moves.slice(0, rowsAtFirst);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (unfoldedAt) list.current?.querySelectorAll("button")[rowsAtFirst]?.focus();
  }, [unfoldedAt]);
  const shownAs = (move: string): string => {
    const images = [move, ...(found.moves.find((row) => row.move === move)?.mirrors ?? [])];
    return tried.find((one) => images.includes(one)) ?? move;
  };
  return (
    <>
      <div class="explorer-row explorer-head" aria-hidden="true">
        <span>{say("web.explorer.move")}</span>
        <span class="explorer-count">{say("web.explorer.games_heading")}</span>
        <span class="explorer-sides">
          {variant.sides.map((side) => (
            <span key={side}>{sideName(side)}</span>
          ))}
        </span>
      </div>
      <ol ref={list}>
        {rows.map((row, index) => (
          // By index, so that the focus is not lost between one position and the next
          <li key={index}>
            <button type="button" class="explorer-row" onClick={() => onChoose(shownAs(row.move))}>
              <b>{shownAs(row.move)}</b>
              <Score score={row} variant={variant} />
            </button>
          </li>
        ))}
      </ol>
      {rows.length < found.moves.length && (
        <button type="button" class="explorer-more" onClick={() => setUnfoldedAt(place)}>
          {say("web.explorer.more", { moves: found.moves.length - rows.length })}
        </button>
      )}
      <p class="explorer-row explorer-total">
        <span>{say("web.explorer.total")}</span>
        <Score score={found} variant={variant} />
      </p>
      <Samples samples={found.samples} variant={variant} shownAs={shownAs} />
    </>
  );
}

function remarkOn({ games, depth, counting }: ExploredPosition, ply: number): string {
  return sentences(
    games === 0 && (ply < depth ? say("web.explorer.none") : say("web.explorer.deep", { depth })),
    counting && say("web.explorer.counting"),
  );
}

/** What has been played in a position. It fills the height that it is given, and scrolls in it. */
export function Explorer({ variant, origin, moves, tried, onPlay }: ExplorerProps): VNode {
  const filter = filterQuery(variant);
  const query = queryOf({ variant: origin.variant, ...origin.setup });
  query.set("moves", moves.slice(0, mostAskedMoves).join(","));
  for (const [name, value] of Object.entries(filter ?? {})) query.set(name, value);
  const { found: answer, fault, isStale } = useExplored(filter && query);
  const found = answer && moves.length > mostAskedMoves ? { ...answer, games: 0 } : answer;

  const section = useRef<HTMLElement>(null);
  const hasChosen = useRef(false);
  const choose = (move: string): void => {
    if (isStale || !found) return;
    hasChosen.current = true;
    onPlay(move, found.turn);
  };
  // A keyboard goes on from the new position's first move.
  useLayoutEffect(() => {
    if (isStale || !hasChosen.current) return;
    hasChosen.current = false;
    const list = section.current;
    list?.scrollTo({ top: 0 });
    if (document.activeElement === document.body || list?.contains(document.activeElement))
      (list?.querySelector<HTMLElement>("li > button") ?? list)?.focus({ preventScroll: true });
  }, [isStale]);

  return (
    <section
      ref={section}
      class={`explorer ${variant.family}`}
      aria-label={say("web.explorer.title")}
      aria-busy={isStale}
      tabIndex={-1}
    >
      <Filter variant={variant} />
      <p class={`explorer-remark${fault ? " fault" : ""}`} role="status">
        {fault ?? (found && remarkOn(found, moves.length))}
        {!filter && say("web.explorer.name_a_player")}
      </p>
      {found && found.games > 0 && (
        <Findings
          found={found}
          place={`${query}`}
          variant={variant}
          tried={tried}
          onChoose={choose}
        />
      )}
    </section>
  );
}
