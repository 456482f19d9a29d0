// ./run bench: measures the server beside its baselines, and prints how it stands to its targets.
import { parseArgs } from "node:util";
import { table } from "./harness/report.js";
import { workloads } from "./harness/workloads.js";

const usage = `Usage: ./run bench [WORKLOAD...] [--rounds N] [--scale SHARE]

  WORKLOAD       ${Object.keys(workloads).join(", ")}; all unless told
  --rounds N     how many times to run each, 3 unless told
  --scale SHARE  shrinks the workloads for a quick try, as in 0.1

TAFLHALL_BIN is the folder of taflhall-server (build/bin), TAFLHALL_BENCH_BIN that of load and
floor (build/bench), and TAFLHALL_BENCH_DATA a folder on the disk to measure (build).
A workload that fails makes the exit status 1. A missed target does not.`;

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: "string" },
      scale: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  const [rounds, scale] = [Number(values.rounds ?? 3), Number(values.scale ?? 1)];
  const unknown = positionals.find((name) => !Object.hasOwn(workloads, name));
  if (unknown !== undefined) throw new Error(`There is no workload "${unknown}".`);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error("--rounds takes a count.");
  if (!(scale > 0 && scale <= 1)) throw new Error("--scale takes a share above 0, up to 1.");
  const names = positionals.length > 0 ? [...new Set(positionals)] : Object.keys(workloads);
  return { names, rounds, scale, help: values.help };
}

async function measure({ names, rounds, scale }) {
  const results = new Map(names.map((name) => [name, []]));
  const sized = (count) => Math.ceil(count * scale);
  for (let round = 1; round <= rounds; round++) {
    for (const [name, played] of results) {
      const step = (what) =>
        console.error(
          `[${process.uptime().toFixed()} s] round ${round}/${rounds}, ${name}: ${what}`,
        );
      try {
        played.push(await workloads[name]({ sized, step }));
      } catch (error) {
        console.error(error.message);
        results.delete(name);
      }
    }
  }
  if (results.size > 0) console.log(`\n${table(results)}`);
  if (scale < 1) console.log("\nThe targets are meant for the full sizes.");
  const failed = names.filter((name) => !results.has(name));
  if (failed.length > 0) console.log(`\nFAILED: ${failed.join(", ")}`);
  return failed.length > 0 ? 1 : 0;
}

// Exiting, unlike dying of the signal, ends the servers and removes their data.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

let request;
try {
  request = readArguments();
} catch (error) {
  console.error(`${error.message}\n\n${usage}`);
  process.exit(2);
}
if (request.help) console.log(usage);
else process.exitCode = await measure(request);
