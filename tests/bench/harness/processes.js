// The servers that are measured, each fresh for one run, and the generator that drives them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { cleanEnvironment, projectRoot } from "../../support/programs.js";
import { Server } from "../../support/server.js";
import { dataFolder, removeFolder } from "./disk.js";

const benchPrograms = process.env.TAFLHALL_BENCH_BIN ?? join(projectRoot, "build/bench");

const running = new Set();
process.prependListener("exit", () => {
  for (const owner of running) owner.process?.kill("SIGKILL");
});

function launch(command, args) {
  const child = spawn(command, args, {
    env: cleanEnvironment({ NODE_ENV: "production" }),
    stdio: ["pipe", "pipe", "inherit"],
  });
  const owner = { process: child };
  running.add(owner);
  owner.exited = once(child, "close").finally(() => running.delete(owner));
  return owner;
}

/** Gives `use` a taflhall-server with a copy of the folder `data`, or with no games. */
export async function withServer({ data, flags = [] }, use) {
  const server = new Server({ data: dataFolder(data), flags: ["--rate-limits", "off", ...flags] });
  running.add(server);
  try {
    await server.start();
    const result = await use(server);
    await server.stop();
    return result;
  } catch (error) {
    await server.kill();
    throw new Error(`${error.message}\nThe end of the server's log:\n${server.log.slice(-2000)}`);
  } finally {
    running.delete(server);
    removeFolder(server.data);
  }
}

async function withBaseline(command, args, use) {
  const baseline = launch(command, args);
  try {
    const [output] = await Promise.race([once(baseline.process.stdout, "data"), baseline.exited]);
    const listening = /^listening on \S+:(\d+)/.exec(output);
    if (!listening) throw new Error(`${[command, ...args].join(" ")} did not start.`);
    return await use({ process: baseline.process, port: Number(listening[1]) });
  } finally {
    baseline.process.kill("SIGKILL");
    await baseline.exited;
  }
}

export function withNodeBaseline(name, use) {
  const script = join(projectRoot, `tests/bench/baselines/${name}.js`);
  return withBaseline(process.execPath, [script], use);
}

export function withFloor(stateBytes, use) {
  return withBaseline(join(benchPrograms, "floor"), [`${Math.round(stateBytes)}`], use);
}

/** Runs one of load/workloads.hpp against `server`, and gives its figures. */
export async function load(server, workload, options, restart) {
  const all = { port: server.port, pid: server.process.pid, ...options };
  const args = Object.entries(all).map(([name, value]) => `${name}=${Number(value)}`);
  const generator = launch(join(benchPrograms, "load"), [workload, ...args]);
  let figures;
  for await (const line of createInterface({ input: generator.process.stdout })) {
    if (line === "restart") {
      await restart();
      generator.process.stdin.write("\n");
    } else {
      figures = JSON.parse(line);
    }
  }
  const [code] = await generator.exited;
  if (code !== 0) throw new Error(`This failed: load ${workload} ${args.join(" ")}`);
  return figures;
}
