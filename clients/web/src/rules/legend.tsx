import type { VNode } from "preact";
import { PieceIcon } from "../board/pieces.tsx";
import { placeOf } from "../board/position.ts";
import { specialSquares } from "../board/special.ts";
import { Surface, unit } from "../board/surfaces.tsx";
import type { Variant } from "../net/protocol.ts";
import { pieceName } from "../variants/names.ts";
import { say } from "../words/say.ts";

interface LegendProps {
  variant: Variant;
  /** Adds what each thing is for, which holds for every preset but not for all custom rules. */
  hasNotes?: boolean;
}

function Entry({ icon, name, note }: { icon: VNode; name: string; note?: string | false }): VNode {
  return (
    <li>
      {icon}
      <span>
        <b>{name}</b> {note && <small>{note}</small>}
      </span>
    </li>
  );
}

function SquareIcon({ variant, square }: { variant: Variant; square: string }): VNode {
  const { x, y } = placeOf(square, variant.size, false);
  return (
    <svg
      class={`picture ${variant.family}`}
      viewBox={`${x * unit} ${y * unit} ${unit} ${unit}`}
      aria-hidden="true"
    >
      <Surface variant={variant} isFlipped={false} />
    </svg>
  );
}

export function PieceLegend({ variant, hasNotes }: LegendProps): VNode {
  return (
    <ul class="legend">
      {variant.pieces.map((kind) => (
        <Entry
          key={kind.symbol}
          icon={<PieceIcon symbol={kind.symbol} />}
          name={pieceName(kind, variant)}
          note={hasNotes && say("web.rules.piece_note", { piece: kind.name })}
        />
      ))}
    </ul>
  );
}

export function SquareLegend({ variant, hasNotes }: LegendProps): VNode | null {
  const entries = specialSquares(variant).flatMap(([kind, [square]]) =>
    square ? (
      <Entry
        key={kind}
        icon={<SquareIcon variant={variant} square={square} />}
        name={say("web.rules.square", { kind })}
        note={hasNotes && say("web.rules.square_note", { kind })}
      />
    ) : (
      []
    ),
  );
  return entries.length > 0 ? <ul class="legend">{entries}</ul> : null;
}
