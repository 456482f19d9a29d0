// Chromium would subscribe at Google's service, so here a stand-in's device is its subscription.
import assert from "node:assert/strict";
import { test } from "node:test";
import { member, phone, seatedVisitor, startBrowser } from "../support/browser.js";
import { eventually } from "../support/programs.js";
import { startPushService } from "../support/push_service.js";
import { startServer } from "../support/server.js";

const clubName = 'The "Ægir" Hall';
const clock = { per_move_ms: 86_400_000 };

/** Runs in the page or the worker. Each new subscription is the next of `all`. */
function standIn(all) {
  const kept = globalThis.localStorage ?? {};
  const current = () => {
    if (!kept.pushKey) return null;
    const { endpoint, ...keys } = all[kept.pushCount - 1];
    return {
      endpoint,
      options: { applicationServerKey: Uint8Array.from(kept.pushKey.split(",")).buffer },
      toJSON: () => ({ endpoint, keys }),
      unsubscribe: async () => delete kept.pushKey,
    };
  };
  PushManager.prototype.getSubscription = async () => current();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    if (!kept.pushKey) kept.pushCount = Number(kept.pushCount ?? 0) + 1;
    kept.pushKey = applicationServerKey.join();
    return current();
  };
}

async function setUp(t) {
  const service = await startPushService(t);
  const flags = ["--push-origins", service.origin, "--base-path", "/tafl"];
  const server = await startServer(t, { flags: [...flags, "--site-name", clubName] });
  const devices = Array.from({ length: 3 }, service.device);
  const open = await startBrowser(t, { needsNotifications: true });
  const visit = async (url, device) => {
    const visitor = await open(url, { ...device, permissions: ["notifications"] });
    await visitor.page.addInitScript(
      standIn,
      devices.map(({ fields }) => fields),
    );
    await visitor.page.reload();
    return visitor;
  };
  return { service, server, devices, visit, url: `${server.url}/tafl` };
}

async function workerOf({ page }) {
  await page.evaluate(async () => (await navigator.serviceWorker.ready).scope);
  return eventually(() => page.context().serviceWorkers()[0]);
}

/** Hands the browser a push, as its service would once it had decrypted it. */
async function deliver({ page }, data) {
  const devtools = await page.context().newCDPSession(page);
  const updated = new Promise((resolve) =>
    devtools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first),
    ),
  );
  await devtools.send("ServiceWorker.enable");
  const { registrationId, scopeURL } = await updated;
  const { origin } = new URL(scopeURL);
  await devtools.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data });
  await devtools.detach();
}

/** Chromium can forget a notification that is asked after while it is being shown. */
async function deliverAndWait(visitor, worker, data) {
  await worker.evaluate(() => {
    self.hasShown = false;
    registration.showNotification = async (...parts) => {
      await ServiceWorkerRegistration.prototype.showNotification.apply(registration, parts);
      self.hasShown = true;
    };
  });
  await deliver(visitor, data);
  await eventually(() => worker.evaluate(() => self.hasShown));
}

const shownBy = (worker) =>
  worker.evaluate(async () =>
    (await registration.getNotifications()).map(({ title, body }) => ({ title, body })),
  );

test("a correspondence game offers pushes, and a pushed notice is shown and opens it", async (t) => {
  const { server, devices, visit, url } = await setUp(t);
  const seating = { url, device: phone, side: "attackers", clock };
  const { visitor, rival, game } = await seatedVisitor(server, visit, seating);
  await rival.move(game, 0, "d1-d3");
  await visitor.move("f4-f3", "tap");
  await visitor.button("Confirm f4-f3").tap();
  await visitor.sees("Get notified of moves?");
  await visitor.inspect("the offer");
  await visitor.button("Turn on").tap();
  await visitor.page.locator(".push-offer").waitFor({ state: "detached" });
  await visitor.goTo("Settings");
  await visitor.sees("Notifications are on for this device.");
  await visitor.inspect("the settings");

  await rival.move(game, 2, "d3-d2");
  const { notice } = await devices[0].push();
  const worker = await workerOf(visitor);
  for (const _twice of [1, 2]) await deliverAndWait(visitor, worker, JSON.stringify(notice));
  assert.deepEqual(await shownBy(worker), [{ title: clubName, body: notice.message }]);

  // Only a real tap may raise a window, so that much is stood in for.
  await worker.evaluate(async () => {
    const [notification] = await registration.getNotifications();
    const event = new NotificationEvent("notificationclick", { notification });
    WindowClient.prototype.focus = async () => {};
    event.waitUntil = () => {};
    dispatchEvent(event);
  });
  await visitor.page.waitForURL(`${url}/game/${game}`);
  await visitor.hasTurn();
  assert.deepEqual(await shownBy(worker), []);

  await deliverAndWait(visitor, worker, "not JSON");
  assert.equal((await shownBy(worker)).length, 1);
});

test("a subscription is renewed when the player, the key or the browser's own changes", async (t) => {
  const { service, server, devices, visit, url } = await setUp(t);
  const [astrid, bran] = [await member(server, "Astrid"), await server.guest("Bran")];
  const visitor = await visit(`${url}/settings`, phone);
  const sent = (wanted) => visitor.sent.filter(({ type }) => type === wanted);
  const reaches = (device) =>
    eventually(async () => {
      const opponent = astrid.player.id;
      const { game } = await bran.ask({ type: "create", variant: "hnefatafl", clock, opponent });
      await astrid.next("notice", (notice) => notice.game === game);
      await bran.ask({ type: "abort", game });
      return device.pushes.length > 0;
    });
  await visitor.button("Turn on notifications").tap();
  await visitor.sees("Notifications are on");
  await visitor.enter("Sign in", "Astrid");
  await reaches(devices[0]);

  // Away from the client, which might otherwise write the key back.
  await visitor.page.goto(`${url}/healthz`);
  await visitor.page.evaluate(() => localStorage.setItem("pushKey", "4,0"));
  await visitor.page.goto(`${url}/settings`);
  await eventually(() => sent("push_subscribe").at(-1).endpoint === devices[1].fields.endpoint);
  await reaches(devices[1]);
  assert.equal(sent("push_unsubscribe")[0].endpoint, devices[0].fields.endpoint);

  const worker = await workerOf(visitor);
  const replacement = service.device();
  await worker.evaluate(standIn, [replacement.fields]);
  await worker.evaluate(() =>
    dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil() {} })),
  );
  await reaches(replacement);

  await visitor.button("Turn off notifications").tap();
  await eventually(() => sent("push_unsubscribe")[1]?.endpoint === devices[1].fields.endpoint);
  await visitor.button("Turn on notifications").waitFor();
});

test("the settings say why a device cannot take pushes", async (t) => {
  const { visit, url } = await setUp(t);
  const visitor = await visit(`${url}/settings`, phone);
  // Each is added to those before it.
  const obstacles = {
    "Notifications are blocked": () =>
      Object.defineProperty(Notification, "permission", { value: "denied" }),
    "This browser cannot show": () => delete window.PushManager,
    "Add to Home Screen": () => Object.assign(navigator, { standalone: false }),
    "need a secure connection": () =>
      Object.defineProperty(window, "isSecureContext", { value: false }),
  };
  for (const [words, script] of Object.entries(obstacles)) {
    await visitor.page.addInitScript(script);
    await visitor.page.reload();
    await visitor.sees(words);
    assert.equal(await visitor.button("Turn on notifications").count(), 0);
  }
  const without = await visit(`${(await startServer(t)).url}/settings`, phone);
  await without.sees("This server does not send notifications.");
});

test("the site can be installed under a sub-path, and its worker serves nothing", async (t) => {
  const { visit, url } = await setUp(t);
  const visitor = await visit(`${url}/rules/hnefatafl`, phone);
  const { page } = visitor;
  await visitor.goTo("Settings");
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  assert.equal(manifest.name, clubName);
  assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], `${url}/`, `${url}/`]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  const apple = await page.locator("[rel=apple-touch-icon]").getAttribute("href");
  assert.equal((await fetch(apple)).headers.get("content-type"), "image/png");

  assert.equal((await workerOf(visitor)).url(), `${url}/service-worker.js`);
  assert.equal((await page.reload()).fromServiceWorker(), false);
  assert.ok(await page.evaluate(() => navigator.serviceWorker.controller !== null));
  for (const file of ["service-worker.js", "manifest.webmanifest"])
    assert.equal((await fetch(`${url}/${file}`)).headers.get("cache-control"), "no-cache");
});
