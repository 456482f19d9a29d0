/** Red, green and blue, each up to 255. */
export type Colour = number[];

/** From `#rrggbb`. */
export const colourOf = (hex: string): Colour =>
  [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

export function mix(from: Colour, to: Colour, share: number): Colour {
  return from.map((part, n) => Math.round(part + ((to[n] ?? 0) - part) * share));
}

function luminance(colour: Colour): number {
  const [red = 0, green = 0, blue = 0] = colour
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(one: Colour, other: Colour): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The first colour on the way from `from` to `to` that is good, or else `to`. */
export function firstOnWay(from: Colour, to: Colour, isGood: (colour: Colour) => boolean): Colour {
  const steps = 50;
  const way = Array.from({ length: steps }, (_, step) => mix(from, to, step / steps));
  return way.find(isGood) ?? to;
}
