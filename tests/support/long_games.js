// The dearest games that the limits allow: 2,000 moves on 19x19, with a fort to check after each.

const solid = "T".repeat(19);
const exposed = `1${"T".repeat(17)}1`;

// The attackers could take the exposed ranks, a soldier at a time, and only then the fort.
const ranks = [
  ...Array(6).fill(solid),
  "t18",
  ...Array(4).fill([exposed, "19"]).flat(),
  "19",
  "9T9",
  "8T1T8",
  "T7TKT8",
];

export const fortRules = (name = "Fort") =>
  `dim:19 name:${name} tfr:i surf:n cor: cen: efe:y start:/${ranks.join("/")}/`;

const cycle = ["a7-b7", "a19-b19", "b7-a7", "b19-a19"];

export const fortMoves = (count = 2000) =>
  Array.from({ length: count }, (_, ply) => cycle[ply % 4]);

/** As many different games as fit in an upload of 1 MiB. */
export function largestUpload(name) {
  const moves = fortMoves().join(" ");
  let upload = "";
  for (let number = 1; ; number++) {
    const record = `[attackers:${name} ${number}]\n[rules:${fortRules()}]\n${moves}\n`;
    if (upload.length + record.length > 2 ** 20) return upload;
    upload += record;
  }
}
