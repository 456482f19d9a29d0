import type { Refusal } from "../../net/protocol.ts";
import { authorization } from "../../net/session.ts";
import { urlOf } from "../../shell/router.ts";
import { messageOf } from "../../words/from_server.ts";
import { say } from "../../words/say.ts";

const mostKib = 256;

export const logoTypes = ["image/png", "image/jpeg", "image/webp", "image/svg+xml"];

/** Checked here too: a server that hangs up on a long body looks like a lost connection. */
function faultIn({ name, type, size }: File): string | null {
  const kib = Math.ceil(size / 1024);
  if (!logoTypes.includes(type)) return say("web.admin.logo_wrong_kind", { name });
  if (kib > mostKib) return say("web.admin.logo_too_large", { name, kib, most: mostKib });
  return size === 0 ? say("web.admin.logo_empty", { name }) : null;
}

/** Replaces the logo, or with no `file` removes it. Returns why it could not, if so. */
export async function sendLogo(file?: File): Promise<string | null> {
  const fault = file && faultIn(file);
  if (fault) return fault;
  const response = await fetch(urlOf("api/logo"), {
    method: "POST",
    headers: authorization(),
    body: file,
  }).catch(() => null);
  if (!response) return say("web.admin.logo_unsent");
  if (response.ok) return null;
  const refusal: Refusal | null = await response.json().catch(() => null);
  return refusal?.message
    ? messageOf(refusal)
    : say("web.admin.logo_failed", { status: response.status });
}
