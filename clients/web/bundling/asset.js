// A file that the server will serve.
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";

/** @typedef {{ path: string, type: string, bytes: Uint8Array }} Asset */

export const scriptType = "text/javascript; charset=utf-8";

/**
 * A path within the web client's folder.
 * @type {(name: string) => string}
 */
export const here = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

/** @type {(bytes: Uint8Array) => string} */
export const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);

/** @type {(extension: string, type: string, bytes: Uint8Array) => Asset} */
export function hashedAsset(extension, type, bytes) {
  return { path: `/assets/taflhall-${hashOf(bytes)}.${extension}`, type, bytes };
}
