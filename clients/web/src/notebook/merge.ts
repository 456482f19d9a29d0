/**
 * Joins two edits of `base`, line by line. A line that both have changed is kept in both forms,
 * unless one is only the other typed further.
 */
export function merge(base: string, mine: string, theirs: string): string {
  if (mine === base) return theirs;
  if (theirs === base || theirs === mine) return mine;
  const old = new Set(base.split("\n"));
  const theirLines = theirs.split("\n");
  const merged = mine.split("\n").filter((line) => !old.has(line) || theirLines.includes(line));
  const isNew = (line: string): boolean => line !== "" && !old.has(line);

  let place = 0;
  for (const line of theirLines) {
    let match = merged.indexOf(line, place);
    if (match < 0 && isNew(line))
      match = merged.findIndex(
        (own) =>
          isNew(own) &&
          (own.startsWith(line) || (line.startsWith(own) && !theirLines.includes(own))),
      );
    const own = merged[match];
    if (own !== undefined) {
      if (line.length > own.length) merged[match] = line;
      place = match + 1;
    } else if (!old.has(line)) {
      merged.splice(place++, 0, line);
    }
  }
  return merged.join("\n");
}
