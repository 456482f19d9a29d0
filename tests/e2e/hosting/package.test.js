// What `cmake --install` and the Debian package put on a computer. Nothing is really installed.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { program, projectRoot, scratchFolder } from "../../support/programs.js";
import { startServer } from "../../support/server.js";
import { Computer } from "../../support/terminal.js";

const output = (command, ...args) =>
  execFileSync(command, args, { encoding: "utf8", stdio: "pipe" });
const works = (command, ...args) => spawnSync(command, args).status === 0;

const build = dirname(program(""));
const prefix = scratchFolder();
// After `sudo cmake --install` this is root's, and could not be overwritten.
rmSync(join(build, "install_manifest.txt"), { force: true });
output("cmake", "--install", build, "--prefix", prefix);
const programs = readdirSync(join(prefix, "bin"));

test("every installed program has --version and --help", () => {
  assert.ok(programs.includes("taflhall") && programs.includes("taflhall-server"), `${programs}`);
  for (const name of programs) {
    const path = join(prefix, "bin", name);
    assert.match(output(path, "--version"), new RegExp(`^${name} \\d+\\.\\d+\\.\\d+\n$`));
    assert.match(output(path, "--help"), new RegExp(`Usage: ${name}`));
  }
});

test("every installed program has a man page with all of its flags", () => {
  for (const name of programs) {
    const page = output("zcat", join(prefix, `share/man/man1/${name}.1.gz`)).replaceAll("\\-", "-");
    for (const flag of output(join(prefix, "bin", name), "--help").match(/--[a-z-]+/g))
      assert.ok(page.includes(flag), `${name} ${flag}`);
    assert.match(page, /^\.SH "?SUBCOMMAND \w+/m);
  }
});

const commands = readFileSync(join(build, "compile_commands.json"), "utf8");
const unlessOptimised = { skip: !commands.includes(" -O2 ") && "this build is not optimised" };

test("every installed program is hardened", unlessOptimised, () => {
  for (const name of programs) {
    const headers = output("readelf", "-Wld", "--dyn-syms", join(prefix, "bin", name));
    for (const sign of [/GNU_RELRO/, /BIND_NOW/, /\bPIE\b/, /__stack_chk_fail/])
      assert.match(headers, sign, name);
  }
  assert.match(commands, /-D_FORTIFY_SOURCE=/);
});

test("git and Docker ignore the backups that the manual has an operator make", (t) => {
  if (!works("git", "-C", projectRoot, "rev-parse")) return t.skip("this is not a git checkout");
  const ignoredByDocker = readFileSync(join(projectRoot, ".dockerignore"), "utf8").split("\n");
  for (const ending of [".dump", ".sqlite3"]) {
    assert.ok(works("git", "-C", projectRoot, "check-ignore", `docker/games${ending}`), ending);
    assert.ok(ignoredByDocker.includes(`**/*${ending}`), ending);
  }
});

test("under Compose a visitor by IPv6 keeps their address, and Caddy stays trusted", () => {
  for (const file of ["compose.yaml", "compose.cluster.yaml"]) {
    const { networks, services } = parse(readFileSync(join(projectRoot, "docker", file), "utf8"));
    assert.equal(networks.default.enable_ipv6, true);
    const { UPSTREAM, UPSTREAMS } = services.caddy.environment;
    for (const upstream of (UPSTREAM ?? UPSTREAMS).split(" ")) assert.match(upstream, /^tcp4\//);
  }
});

const hide = ["unshare", "--map-root-user", "--mount"];
const canHide = works(...hide, "mount", "-t", "tmpfs", "none", projectRoot);
const unlessHidden = { skip: !canHide && "this user cannot make a mount namespace" };

test("the installed programs work with the checkout gone", unlessHidden, async (t) => {
  const shims = scratchFolder();
  for (const name of programs) {
    const inner = `cd / && mount -t tmpfs none "${projectRoot}" && exec "$0" "$@"`;
    const script = `#!/bin/sh\nexec ${hide.join(" ")} sh -c '${inner}' "${prefix}/bin/${name}" "$@"`;
    writeFileSync(join(shims, name), script, { mode: 0o755 });
  }
  process.env.TAFLHALL_BIN = shims;

  const server = await startServer(t);
  const page = await (await fetch(server.url)).text();
  assert.ok((await fetch(new URL(/src="(.+?)"/.exec(page)[1], server.url))).ok);
  const computer = new Computer(t, server.url);
  const astrid = computer.pipe(["new", "--side", "attackers"]).enter("d1-d3", "wait");
  await computer.run(["--profile", "Bran", "join", await astrid.game()], { input: ["resign"] });
  assert.match((await astrid.exits()).stdout, /played d1-d3.*You win!/s);
});

const unlessDebian = { skip: !existsSync("/etc/debian_version") && "this is not Debian" };

test(
  "the package has the programs and the unit, and depends on what they load",
  unlessDebian,
  () => {
    const folder = scratchFolder();
    output("cpack", "--config", join(build, "CPackConfig.cmake"), "-B", folder);
    const [deb] = readdirSync(folder).filter((name) => name.endsWith(".deb"));
    const root = join(folder, "root");
    output("dpkg-deb", "--raw-extract", join(folder, deb), root);
    assert.deepEqual(readdirSync(join(root, "usr/bin")), programs);

    const unit = readFileSync(join(root, "usr/lib/systemd/system/taflhall.service"), "utf8");
    const help = output(join(root, "usr/bin", /^ExecStart=(.+)/m.exec(unit)[1]), "--help");
    for (const variable of unit.match(/TAFLHALL_\w+/g))
      assert.ok(help.includes(variable), variable);
    assert.ok(existsSync(join(root, /^Documentation=file:(\S+)/m.exec(unit)[1])));
    assert.match(unit, /^RestrictAddressFamilies=.*AF_UNIX/m);
    assert.match(unit, /^Environment=HOME=\/var\/lib\/taflhall$/m);
    for (const script of ["postinst", "prerm", "postrm"])
      output("sh", "-n", join(root, "DEBIAN", script));

    // The licence is the owner's to choose. A tree without git knows no maintainer's address.
    const excused = ["no-copyright-file"];
    if (output("dpkg-deb", "--field", join(folder, deb), "Maintainer").includes("@localhost"))
      excused.push("bogus-mail-host", "bogus-mail-host-in-debian-changelog");
    const lintian = spawnSync("lintian", ["--suppress-tags", `${excused}`, join(folder, deb)]);
    assert.equal(lintian.status, 0, `${lintian.error ?? lintian.stdout + lintian.stderr}`);

    const depends = output("dpkg-deb", "--field", join(folder, deb), "Depends").split(/[\s,]+/);
    const headers = output("objdump", "-p", ...programs.map((name) => join(root, "usr/bin", name)));
    assert.doesNotMatch(headers, /RPATH|RUNPATH/);
    const libraries = new Set(headers.match(/(?<=NEEDED +)\S+/g));
    assert.ok(libraries.size > 0);
    const owners = output("dpkg-query", "--search", ...[...libraries].map((name) => `*/${name}`));
    for (const library of libraries) {
      const lines = owners.split("\n").filter((line) => line.endsWith(`/${library}`));
      // A dependency may name the package, or something that it provides.
      const packages = lines.map((line) => line.split(": ")[0]);
      const names = output(
        "dpkg-query",
        "--show",
        `--showformat=\${Package} \${Provides} `,
        ...packages,
      );
      const isCovered = names.match(/(?<!\S)[a-z][^\s,]+/g).some((name) => depends.includes(name));
      assert.ok(isCovered, `${library} is in none of: ${depends.join(" ")}`);
    }
  },
);
