// The table of results. A row is {label, value, unit}, with `atMost` or `atLeast` for a target.

export function quantile(samples, share) {
  const sorted = [...samples].sort((a, b) => a - b);
  const rank = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(rank)], sorted[Math.ceil(rank)]];
  return below + (above - below) * (rank % 1);
}

function figure(value) {
  const digits = Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2;
  return value.toLocaleString("en", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

function verdict({ atMost, atLeast, unit }, median) {
  if (atMost === undefined && atLeast === undefined) return ["", ""];
  const met = atMost === undefined ? median >= atLeast : median <= atMost;
  const bound = atMost === undefined ? "at least" : "at most";
  return [`${bound} ${(atMost ?? atLeast).toLocaleString("en")} ${unit}`, met ? "met" : "MISSED"];
}

/** `rounds` has the same rows for each round. So a ratio is of runs that were neighbours in time. */
function summarise(rounds) {
  return rounds[0].map((row, index) => {
    const values = rounds.map((rows) => rows[index].value);
    const median = quantile(values, 0.5);
    const range = `${figure(Math.min(...values))} to ${figure(Math.max(...values))}`;
    return [`  ${row.label}`, `${figure(median)} ${row.unit}`, range, ...verdict(row, median)];
  });
}

/** `results` maps each workload's name to its rounds. */
export function table(results) {
  const lines = [["", "median", "range", "target", ""]];
  for (const [name, rounds] of results) lines.push([name], ...summarise(rounds));
  const widths = lines[0].map((_, at) => Math.max(...lines.map((line) => line[at]?.length ?? 0)));
  const pad = (line) => line.map((cell, at) => cell.padEnd(widths[at])).join("  ");
  return lines.map((line) => pad(line).trimEnd()).join("\n");
}
