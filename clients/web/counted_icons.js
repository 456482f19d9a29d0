// The site's icon with a count on it. They are files, since the page's policy allows no data: URL.

const counts = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "9+"];

/**
 * One for each count. The first, for none, is the icon itself.
 * @type {(icon: string) => string[]}
 */
export const countedIcons = (icon) => [
  icon,
  ...counts.map((count) =>
    icon.replace(
      "</svg>",
      `<circle cx="5" cy="5" r="11" fill="#c4281c"/>
<text x="5" y="${count.length > 1 ? 10 : 11.5}" fill="#fff" font-family="sans-serif" font-weight="700" font-size="${count.length > 1 ? 14 : 19}" text-anchor="middle">${count}</text>
</svg>`,
    ),
  ),
];
