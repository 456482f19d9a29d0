// Data folders on a real disk, and what a sync costs there.
import fs from "node:fs";
import { join } from "node:path";
import { projectRoot } from "../../support/programs.js";

const tmpfsMagic = 0x01021994;

// Not the system's temporary folder, which is often in memory.
const parent = process.env.TAFLHALL_BENCH_DATA ?? join(projectRoot, "build");
fs.mkdirSync(parent, { recursive: true });
if (fs.statfsSync?.(parent).type === tmpfsMagic) {
  throw new Error(`${parent} is in memory. Set TAFLHALL_BENCH_DATA to a folder on a disk.`);
}
const root = fs.mkdtempSync(join(parent, "bench-data-"));
process.on("exit", () => removeFolder(root));

export function removeFolder(folder) {
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** A new folder: empty, or a copy of `original`. */
export function dataFolder(original) {
  const folder = fs.mkdtempSync(join(root, "data-"));
  if (original) fs.cpSync(original, folder, { recursive: true });
  return folder;
}

/** The milliseconds that each of `count` 4 KB appends takes to reach the disk. */
export function timeSyncs(folder, count) {
  const file = fs.openSync(join(folder, "sync-probe"), "a");
  const page = Buffer.alloc(4096, "x");
  const times = Array.from({ length: count }, () => {
    const start = performance.now();
    fs.writeSync(file, page);
    fs.fdatasyncSync(file);
    return performance.now() - start;
  });
  fs.closeSync(file);
  return times;
}
