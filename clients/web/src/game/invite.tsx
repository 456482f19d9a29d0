import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { welcome } from "../net/session.ts";
import { CopyLink } from "../shell/copy_link.tsx";
import { urlOf } from "../shell/router.ts";
import { rich, say } from "../words/say.ts";

const hostFlag = "--host 0.0.0.0";

function QrCode({ text }: { text: string }): VNode {
  const [{ size, data }, setCode] = useState({ size: 1, data: [] as boolean[][] });
  useEffect(() => {
    // Few pages need the encoder. If it cannot be fetched, the link is still there to copy.
    import("uqr").then(
      ({ encode }) => setCode(encode(text, { border: 3 })),
      () => {},
    );
  }, [text]);
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={say("web.game.invite_code")}
    >
      <path d={modules.join("")} />
    </svg>
  );
}

export function Invite({ id, isPrivate }: { id: string; isPrivate: boolean }): VNode {
  const link = urlOf(`game/${id}`);
  // Behind a proxy the server also listens on loopback, but then the link is one that travels.
  const isLocalLink = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return (
    <div class="invite">
      <CopyLink link={link} label={say("web.game.invite_link")} />
      <p>{say(isPrivate ? "web.game.invite_private" : "web.game.invite_public")}</p>
      {isLocalLink && (
        <p class="aside">
          {welcome.value?.loopback
            ? rich("web.game.invite_local_server", { flag: <code>{hostFlag}</code> })
            : say("web.game.invite_local_address")}
        </p>
      )}
      <div class="invite-code">
        <QrCode text={link} />
        <p>{say("web.game.invite_scan")}</p>
      </div>
    </div>
  );
}
