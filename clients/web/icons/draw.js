// Draws the PNG icons here from ../icon.svg, for when that changes: node clients/web/icons/draw.js
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { findProgram } from "../../../tests/support/programs.js";

const svg = readFileSync(new URL("../icon.svg", import.meta.url), "utf8");

// A phone cuts its own shape from the square ones, and makes a silhouette of the badge.
const icons = {
  192: [192, ""],
  512: [512, ""],
  maskable: [512, "rect { rx: 0 } path { scale: 0.7 }"],
  apple: [180, "rect { rx: 0 } path { scale: 0.85 }"],
  badge: [96, "rect { fill: none } path { stroke: white; scale: 1.15 }"],
};

const browser = await chromium.launch({ executablePath: findProgram("chromium") });
for (const [name, [size, style]] of Object.entries(icons)) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${style}</style>${svg}`);
  const path = fileURLToPath(new URL(`${name}.png`, import.meta.url));
  await page.screenshot({ path, omitBackground: true });
}
await browser.close();
