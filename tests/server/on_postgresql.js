// Runs the program that it is given, the server's unit tests, against a real PostgreSQL.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { startPostgres, withoutFsync } from "../support/postgres.js";

const [tests, ...flags] = process.argv.slice(2);
const postgres = await startPostgres(withoutFsync);
const env = { ...process.env, TAFLHALL_TEST_POSTGRESQL: postgres.url };
const [code] = await once(spawn(tests, flags, { env, stdio: "inherit" }), "exit");
await postgres.stop();
process.exitCode = code ?? 1;
