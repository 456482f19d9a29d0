// Debian's Firefox and WebKitGTK, which Playwright cannot drive: it needs builds of its own. Each
// gives a page that can `goto`, `click` a selector, `drag` from one to another, and `evaluate`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findProgram, patienceMs, scratchFolder } from "./programs.js";

/** Keeps caches and settings out of the developer's home. */
function ownHome() {
  const others = Object.entries(process.env).filter(
    ([name]) => !/^(XDG_|DBUS_|WAYLAND_)/.test(name),
  );
  return { ...Object.fromEntries(others), HOME: scratchFolder() };
}

/** With no names resolved, nothing but the server's loopback address can be reached. */
const offline = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

export async function startFirefox(t) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    extraPrefsFirefox: offline,
    env: ownHome(),
    timeout: 4 * patienceMs,
  });
  t.after(() => browser.close());
  const [page] = await browser.pages();
  const middleOf = async (selector) => (await page.$(selector)).clickablePoint();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (selector) => page.click(selector),
    async drag(from, to, button = "left") {
      const [start, end] = [await middleOf(from), await middleOf(to)];
      await page.mouse.move(start.x, start.y);
      await page.mouse.down({ button });
      await page.mouse.move(end.x, end.y, { steps: 3 });
      await page.mouse.up({ button });
    },
  };
}

/** WebKitGTK has no headless mode. Nor does it make any request of its own. */
export async function startWebKit(t) {
  const screen = spawn("Xvfb", [
    "-displayfd",
    "1",
    "-screen",
    "0",
    "1280x900x24",
    "-nolisten",
    "tcp",
  ]);
  let service;
  let driver;
  t.after(async () => {
    await driver?.quit().catch(() => {});
    await service?.kill();
    screen.kill();
  });
  const [display] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(patienceMs) });
  service = new DriverService(findProgram("WebKitWebDriver"), await driverOptions(display));
  driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start(patienceMs))
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  const find = (selector) => driver.findElement(By.css(selector));
  return {
    goto: (url) => driver.get(url),
    evaluate: (script, ...args) => driver.executeScript(script, ...args),
    click: (selector) => find(selector).click(),
    async drag(from, to) {
      const [start, end] = [{ origin: await find(from) }, { origin: await find(to) }];
      await driver.actions().move(start).press().move(end).release().perform();
    },
  };
}

async function driverOptions(display) {
  const port = await findFreePort("127.0.0.1");
  const env = {
    ...ownHome(),
    DISPLAY: `:${Number(display)}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    NO_AT_BRIDGE: "1",
  };
  return { loopback: true, hostname: "127.0.0.1", port, args: [`--port=${port}`], env };
}
