import type { VNode } from "preact";
import { welcome } from "../net/session.ts";
import { CopyLink } from "../shell/copy_link.tsx";
import { QrCode } from "../shell/qr_code.tsx";
import { urlOf } from "../shell/router.ts";
import { rich, say } from "../words/say.ts";

const hostFlag = "--host 0.0.0.0";

export function LocalLinkWarning(): VNode | null {
  // Behind a proxy the server also listens on loopback, but then the link is one that travels.
  const isLocalLink = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  if (!isLocalLink) return null;
  return (
    <p class="aside">
      {welcome.value?.loopback
        ? rich("web.game.invite_local_server", { flag: <code>{hostFlag}</code> })
        : say("web.game.invite_local_address")}
    </p>
  );
}

export function Invite({ id, isPrivate }: { id: string; isPrivate: boolean }): VNode {
  const link = urlOf(`game/${id}`);
  return (
    <div class="invite">
      <CopyLink link={link} label={say("web.game.invite_link")} />
      <p>{say(isPrivate ? "web.game.invite_private" : "web.game.invite_public")}</p>
      <LocalLinkWarning />
      <div class="invite-code">
        <QrCode text={link} label={say("web.game.invite_code")} />
        <p>{say("web.game.invite_scan")}</p>
      </div>
    </div>
  );
}
