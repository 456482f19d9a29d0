import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { welcome } from "../net/session.ts";
import { CopyLink } from "../shell/copy_link.tsx";
import { urlOf } from "../shell/router.ts";

function QrCode({ text }: { text: string }): VNode {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the invite link"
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
      <CopyLink link={link} label="Invite link" />
      <p>
        Send this link to a friend
        {isPrivate ? ". The game is listed nowhere." : ", or wait for someone from the lobby."}
      </p>
      {isLocalLink && (
        <p class="aside">
          This link works only on this computer. To let friends in,{" "}
          {welcome.value?.loopback && (
            <>
              start the server with <code>--host 0.0.0.0</code> and{" "}
            </>
          )}
          open this page by the computer’s network address.
        </p>
      )}
      <div class="invite-code">
        <QrCode text={link} />
        <p>Across the table? Let them scan this.</p>
      </div>
    </div>
  );
}
