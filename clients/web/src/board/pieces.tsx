import type { VNode } from "preact";
import type { Variant } from "../net/protocol.ts";
import { boardLook } from "../preferences/preferences.ts";
import { chevrons, eyeAndMane, horse, shield } from "./officers.ts";
import { PlainPieces } from "./plain.tsx";

// Each piece is drawn once, in a box 100 wide about the origin. No two soldiers share an outline,
// so the sides can be told apart without colour. An officer is as dark or as pale as its soldiers.

const scallop =
  "M-14 35H14L12 25Q27 16 37 1Q42-10 33-16Q32-29 20-29Q12-40 0-35Q-12-40-20-29Q-32-29-33-16Q-42-10-37 1Q-27 16-12 25Z";
const scallopRibs = "M-8 24L-33-15M-4 23L-20-28M0 23V-34M4 23L20-28M8 24L33-15M-12 26Q0 22 12 26";
const whorl = "M1 1a4 4 0 1 0-7-3a10 10 0 1 0 19-1a18 18 0 0 0-35 1a27 27 0 0 0 48 16";
const star = Array.from({ length: 24 }, (_, point) => {
  const [radius, angle] = [point % 2 ? 38 : 47, (point * Math.PI) / 12];
  return `${(radius * Math.sin(angle)).toFixed(1)},${(radius * Math.cos(angle)).toFixed(1)}`;
}).join(" ");

function Sheen({ id, light, dark }: { id: string; light: string; dark: string }): VNode {
  return (
    <radialGradient id={id} cx="35%" cy="28%" r="80%">
      <stop offset="0" stop-color={light} />
      <stop offset="1" stop-color={dark} />
    </radialGradient>
  );
}

function Officer({
  symbol,
  outline,
  device,
}: Record<"symbol" | "outline" | "device", string>): VNode {
  const isDark = symbol === symbol.toLowerCase();
  return (
    <g id={`piece-${symbol}`} stroke-linejoin="round" stroke-linecap="round">
      <path d={outline} transform="translate(2 5)" opacity="0.3" />
      <path
        d={outline}
        fill={isDark ? "url(#winkle)" : "url(#shell)"}
        stroke={isDark ? "#07080d" : "#6b5637"}
        stroke-width="2"
      />
      <path d={device} fill="none" stroke={isDark ? "#e9c46f" : "#a4431f"} stroke-width="7" />
    </g>
  );
}

function CarvedPieces(): VNode {
  return (
    <>
      <g id="piece-t">
        <circle r="37" cx="2" cy="5" opacity="0.3" />
        <circle r="37" fill="url(#winkle)" stroke="#07080d" stroke-width="2" />
        <path
          d={whorl}
          fill="none"
          stroke="#9aa7cc"
          stroke-width="2.5"
          stroke-linecap="round"
          opacity="0.7"
        />
      </g>
      <g id="piece-T" stroke-linejoin="round" transform="scale(1.06)">
        <path d={scallop} transform="translate(2 5)" opacity="0.3" />
        <path d={scallop} fill="url(#shell)" stroke="#6b5637" stroke-width="2" />
        <path d={scallopRibs} fill="none" stroke="#b79a6c" stroke-width="2" />
      </g>
      <g id="piece-K" stroke-linejoin="round">
        <polygon points={star} transform="translate(2 4)" opacity="0.3" />
        <polygon points={star} fill="url(#royal)" stroke="#6b4310" stroke-width="2" />
        <circle r="31" fill="#fffaf0" stroke="#c08a2c" stroke-width="2" />
        <path d="M-17 15L-21-12L-9-1L0-19L9-1L21-12L17 15Z" fill="#a4431f" />
      </g>
      <Officer symbol="c" outline={shield} device={chevrons} />
      <Officer symbol="C" outline={shield} device={chevrons} />
      <Officer symbol="n" outline={horse} device={eyeAndMane} />
      <Officer symbol="N" outline={horse} device={eyeAndMane} />
      <g id="piece-G">
        <circle r="36" cx="2" cy="5" opacity="0.35" />
        <circle r="36" fill="url(#gilt)" stroke="#5c3c04" stroke-width="2" />
        <circle
          r="27"
          fill="none"
          stroke="#946208"
          stroke-width="5"
          pathLength="40"
          stroke-dasharray="0.01 1.99"
          stroke-linecap="round"
        />
        <circle r="16" fill="url(#gilt)" stroke="#946208" stroke-width="2" />
      </g>
      <g id="piece-S" stroke-linejoin="round">
        <path d="M2-38L45 5L2 48L-41 5Z" opacity="0.35" />
        <path d="M0-43L43 0L0 43L-43 0Z" fill="#d3dae1" />
        <path d="M0-43V0H-43Z" fill="#fbfdff" />
        <path d="M0 43V0H43Z" fill="#929eab" />
        <path d="M0 43V0H-43Z" fill="#bcc6d0" />
        <path d="M0-22L22 0L0 22L-22 0Z" fill="none" stroke="#66727f" stroke-width="2" />
        <path d="M0-43L43 0L0 43L-43 0Z" fill="none" stroke="#333b44" stroke-width="2" />
      </g>
    </>
  );
}

export function PieceShapes(): VNode {
  return (
    <svg class="shapes" aria-hidden="true">
      <defs>
        <Sheen id="winkle" light="#434c68" dark="#0c0e16" />
        <Sheen id="shell" light="#fffdf6" dark="#e2cba6" />
        <Sheen id="royal" light="#fff4d2" dark="#e6a93f" />
        <Sheen id="gilt" light="#fff0a8" dark="#c98a12" />
        <Sheen id="slate" light="#76868f" dark="#55636c" />
        <Sheen id="yew" light="#80502f" dark="#55301b" />
        {boardLook.value === "plain" ? <PlainPieces /> : <CarvedPieces />}
      </defs>
    </svg>
  );
}

export function PieceIcon({ symbol }: { symbol: string }): VNode {
  return (
    <svg class="piece-icon" viewBox="-48 -48 96 96" aria-hidden="true">
      <use href={`#piece-${symbol}`} />
    </svg>
  );
}

/** The symbol of a side's ordinary piece. */
export function soldierOf(variant: Variant, side: string): string {
  return variant.pieces.find((piece) => piece.side === side)?.symbol ?? "";
}
