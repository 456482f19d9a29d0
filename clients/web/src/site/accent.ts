// The club's colour, darkened by day and lightened by night for as far as reading it takes.
import { effect } from "@preact/signals";
import { type Colour, colourOf, contrast, firstOnWay, mix } from "./colour.ts";
import { site } from "./site.ts";

/** A little over the 4.5 that WCAG asks of text. */
const readable = 4.6;
const [black, white] = [colourOf("#000000"), colourOf("#ffffff")];

interface Theme {
  /** As in tokens.css. Of all the surfaces, text stands out least on `sunk`. */
  card: Colour;
  sunk: Colour;
  /** Whichever of black and white is further from them. */
  far: Colour;
}

const day: Theme = { card: colourOf("#fcfaf5"), sunk: colourOf("#e9e2d4"), far: black };
const night: Theme = { card: colourOf("#1f2529"), sunk: colourOf("#2a3237"), far: white };

const tokens = ["--accent", "--accent-hover", "--accent-wash", "--club-colour"] as const;

function shadesOf(chosen: Colour, theme: Theme): Record<(typeof tokens)[number], Colour> {
  const { card, sunk, far } = theme;
  const isReadable = (colour: Colour): boolean => contrast(colour, sunk) >= readable;
  const isSurface = (colour: Colour): boolean => contrast(colour, far) >= contrast(sunk, far);
  const accent = firstOnWay(chosen, far, isReadable);
  const softer = mix(accent, card, 0.15);
  return {
    "--accent": accent,
    "--accent-hover": isReadable(softer) ? softer : mix(accent, far, 0.2),
    "--accent-wash": firstOnWay(mix(card, accent, 0.2), card, isSurface),
    "--club-colour": chosen,
  };
}

/** Overrides the style sheet's tokens while the club has a colour. */
export function followAccent(): void {
  const { style } = document.documentElement;
  effect(() => {
    const { accent } = site.value;
    for (const token of tokens) style.removeProperty(token);
    if (!accent) return;
    const [light, dark] = [shadesOf(colourOf(accent), day), shadesOf(colourOf(accent), night)];
    for (const token of tokens)
      style.setProperty(
        token,
        `var(--day, rgb(${light[token]})) var(--night, rgb(${dark[token]}))`,
      );
  });
}
