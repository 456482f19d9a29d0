// The cookie that says who is asking over HTTP, which pictures and downloads cannot say otherwise.
import { rootUrl } from "../shell/router.ts";

const lifetimeSeconds = 30 * 24 * 60 * 60;

/** With no pass, removes the cookie. */
export function keepPass(pass: string | undefined): void {
  const parts = [
    `taflhall_pass=${pass ?? ""}`,
    `Path=${rootUrl.pathname}`,
    `Max-Age=${pass ? lifetimeSeconds : 0}`,
    "SameSite=Lax",
    ...(rootUrl.protocol === "https:" ? ["Secure"] : []),
  ];
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https, and a LAN has none
  document.cookie = parts.join("; ");
}
