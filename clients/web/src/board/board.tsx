import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Setup } from "../net/protocol.ts";
import { say } from "../words/say.ts";
import { Magnifier } from "./magnifier.tsx";
import { Objection } from "./objection.tsx";
import { PenBar, pen } from "./pen.tsx";
import { Picture, type PictureProps } from "./picture.tsx";
import { endsOf, squareAt } from "./position.ts";
import { type Cue, Squares } from "./squares.tsx";
import { useCaptureHints } from "./use_capture_hints.ts";
import { type Choosing, type Planning, useChoosing } from "./use_choosing.ts";
import { useDrag } from "./use_drag.ts";
import { type Sketch, useDrawing } from "./use_drawing.ts";

interface BoardProps extends PictureProps {
  /** Empty when the viewer may not move. */
  legal: readonly string[];
  fatal: readonly string[];
  /** The position in which those moves are legal, for asking the server about them. */
  setup?: Setup & { runner?: string };
  onMove(move: string, how: { wasDragged: boolean }): void;
  planning?: Planning;
  /** A premove that could not be played in this position. */
  droppedPremove?: string | null;
  sketch?: Sketch;
}

function cueOf(
  square: string,
  { legal, fatal, planning }: BoardProps,
  { movable, selected, moveTo }: Choosing,
  captures: Map<string, string[]>,
): Cue {
  if (planning)
    return {
      look: movable.has(square) ? "plannable" : undefined,
      hint: planning.premove?.split("-").includes(square) ? "premove" : undefined,
    };
  const move = moveTo(square);
  const look = selected ? "target" : "vacancy";
  if (fatal.includes(move)) return { look: "fatal", hint: "fatal" };
  if (captures.has(move)) return { look: `${look} captures`, hint: "captures" };
  if (legal.includes(move)) return { look, hint: "legal" };
  if ([...captures.values()].flat().includes(square)) return { look: "prey", hint: "prey" };
  return movable.has(square) ? { look: "movable" } : {};
}

/** The board on which a game is played. */
export function Board(props: BoardProps): VNode {
  const { variant, pieces, legal, setup, planning, sketch, isFlipped = false } = props;
  const { size } = variant;
  const grid = useRef<HTMLDivElement>(null);
  const choosing = useChoosing({ ...props, runner: setup?.runner });
  const { selected, refused } = choosing;
  const choices = legal.filter((move) => endsOf(move).from === (selected ?? undefined));
  const captures = useCaptureHints(variant, setup, pieces, choices);

  const drag = useDrag({
    grid,
    size,
    canLift: (place) => choosing.movable.has(squareAt(place, size, isFlipped)),
    onLift: (place) => choosing.pickUp(squareAt(place, size, isFlipped)),
    onDrop: (place) =>
      place ? choosing.activate(squareAt(place, size, isFlipped), true) : choosing.letGo(),
  });
  const drawing = useDrawing({ grid, size, isFlipped, pieces, sketch, drag });

  const onActivate = (square: string): void => {
    if (pen.value) drawing.finishAt(square, pen.value);
    else if (!choosing.activate(square, false) && !sketch?.isKept) drawing.clear();
  };
  const onKey = (key: string, square: string): boolean => {
    if (key === "Escape") choosing.letGo();
    return drawing.onKey(key, square) || key === "Escape";
  };

  return (
    <div class={pen.value ? "board drawing" : "board"}>
      <Magnifier size={size} isFlipped={isFlipped} lastMove={props.lastMove}>
        <Picture
          {...props}
          hasCoordinates
          shapes={[...(props.shapes ?? []), ...drawing.shapes]}
          selected={drawing.tail ?? selected}
          planned={planning?.premove?.split("-")}
          held={drag.held}
        />
        <Squares
          variant={variant}
          pieces={pieces}
          isFlipped={isFlipped}
          grid={grid}
          drag={drawing.drag}
          selected={drawing.tail ?? selected}
          help={pen.value ? say("web.board.draw_keys") : say("web.board.help")}
          cueOf={(square) => cueOf(square, props, choosing, captures)}
          onActivate={onActivate}
          onKey={onKey}
        />
      </Magnifier>
      {refused && setup && (
        <Objection
          key={`${refused.move} ${refused.key}`}
          variant={variant}
          setup={setup}
          isFlipped={isFlipped}
          move={refused.move}
          isPremove={refused.isPremove}
          isFatal={props.fatal.includes(refused.move)}
          runner={setup.runner}
        />
      )}
      <PenBar drawing={drawing} />
    </div>
  );
}
