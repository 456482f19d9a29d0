import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { PenBar, pen } from "../board/pen.tsx";
import { Picture } from "../board/picture.tsx";
import { PieceIcon } from "../board/pieces.tsx";
import { type Pieces, type Point, squareAt } from "../board/position.ts";
import { Squares } from "../board/squares.tsx";
import { useDrag } from "../board/use_drag.ts";
import { useDrawing } from "../board/use_drawing.ts";
import type { Variant } from "../net/protocol.ts";
import { Icon } from "../shell/icons.tsx";
import { pieceName } from "../variants/names.ts";
import { say } from "../words/say.ts";

const eraser = "";
/** More tools than this fit a phone only without their names. */
const mostLabelled = 4;

interface EditorBoardProps {
  variant: Variant;
  pieces: Pieces;
  onChange(pieces: Pieces): void;
}

/** A palette of pieces, and the board to put them on. */
export function EditorBoard({ variant, pieces, onChange }: EditorBoardProps): VNode {
  const grid = useRef<HTMLDivElement>(null);
  const [wishedTool, setTool] = useState<string | null>(null);
  const [lifted, lift] = useState("");
  const tools = [
    ...variant.pieces.map((kind) => ({ symbol: kind.symbol, label: pieceName(kind, variant) })),
    { symbol: eraser, label: say("web.editor.remove") },
  ];
  const symbols = tools.map(({ symbol }) => symbol);
  const tool = symbols.find((symbol) => symbol === wishedTool) ?? symbols[0] ?? eraser;
  const at = (place: Point): string => squareAt(place, variant.size, false);

  const put = (...changes: [square: string, symbol: string][]): void => {
    const changed = new Map([...pieces, ...changes]);
    onChange(new Map([...changed].filter(([, symbol]) => symbol !== eraser)));
  };
  const drag = useDrag({
    grid,
    size: variant.size,
    canLift: (place) => pieces.has(at(place)),
    onLift: (place) => lift(at(place)),
    onDrop: (place) =>
      put([lifted, eraser], place ? [at(place), pieces.get(lifted) ?? eraser] : [lifted, eraser]),
  });
  const drawing = useDrawing({ grid, size: variant.size, isFlipped: false, pieces, drag });
  const onActivate = (square: string): void =>
    pen.value
      ? drawing.finishAt(square, pen.value)
      : put([square, pieces.get(square) === tool ? eraser : tool]);
  const onKey = (key: string, square: string): boolean => {
    const symbol = key === "Delete" || key === "Backspace" ? eraser : key;
    if (symbols.includes(symbol)) put([square, symbol]);
    return symbols.includes(symbol) || drawing.onKey(key, square);
  };

  const selected = drag.held ? lifted : drawing.tail;
  return (
    <>
      <fieldset class="choice palette">
        <legend class="unseen">{say("web.editor.palette")}</legend>
        <div>
          {tools.map(({ symbol, label }) => (
            <label key={symbol} title={label}>
              <input
                type="radio"
                name="tool"
                checked={symbol === tool}
                onChange={() => setTool(symbol)}
              />
              <span>
                {symbol === eraser ? <Icon name="erase" /> : <PieceIcon symbol={symbol} />}
                {tools.length > mostLabelled ? <i class="unseen">{label}</i> : label}
              </span>
            </label>
          ))}
        </div>
      </fieldset>
      <div class={pen.value ? "board drawing" : "board"}>
        <Picture
          variant={variant}
          pieces={pieces}
          hasCoordinates
          shapes={drawing.shapes}
          selected={selected}
          held={drag.held}
        />
        <Squares
          key={variant.size}
          variant={variant}
          pieces={pieces}
          isFlipped={false}
          grid={grid}
          drag={drawing.drag}
          selected={selected}
          help={say("web.editor.help")}
          cueOf={(square) => (pieces.has(square) ? { look: "movable" } : {})}
          onActivate={onActivate}
          onKey={onKey}
        />
        <PenBar drawing={drawing} />
      </div>
    </>
  );
}
