import type { VNode } from "preact";
import { AccountDialog, showAccount } from "../account/account_dialog.tsx";
import { ban, me, trouble } from "../net/session.ts";
import { Icon } from "./icons.tsx";
import { PlayerLabel } from "./player_name.tsx";
import { path, urlOf } from "./router.ts";

interface ToolProps {
  page: string;
  icon: VNode;
  label: string;
  /** Left out on a phone, where the home page links to it. */
  isMinor?: boolean;
}

function Tool({ page, icon, label, isMinor }: ToolProps): VNode {
  return (
    <a
      href={urlOf(page)}
      class={isMinor ? "minor" : undefined}
      title={label}
      aria-current={path.value === page ? "page" : undefined}
    >
      {icon}
      <span>{label}</span>
    </a>
  );
}

const drawing = (outline: string): VNode => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={outline} />
  </svg>
);
const screen = "M3 7.5h18V20H3zM8 3l4 4.5L16 3";
const cup =
  "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 3.8 5.5M17 6h3.5c0 3-1 5-3.8 5.5M12 15v5M8 20h8";

export function Header(): VNode {
  const player = ban.value ? null : me.value;
  return (
    <header class="masthead">
      <a class="wordmark" href={urlOf("")}>
        <Icon name="knot" />
        taflhall
      </a>
      <nav aria-label="Site">
        <Tool page="tv" icon={drawing(screen)} label="TV" />
        <Tool page="leaderboard" icon={drawing(cup)} label="Leaderboard" />
        <Tool page="editor" icon={<Icon name="board" />} label="Editor" isMinor />
        <Tool page="import" icon={<Icon name="upload" />} label="Import" isMinor />
      </nav>
      <div class="connection" role="status">
        {trouble.value && <p>{trouble.value} Reconnecting…</p>}
      </div>
      {player && (
        <button
          type="button"
          class="own-name"
          onClick={showAccount(player.registered ? "menu" : "rename")}
        >
          <PlayerLabel player={player} />
          <span class="unseen">
            {player.registered ? ": your account" : ": change your name, register or sign in"}
          </span>
          {!player.registered && <Icon name="pen" />}
        </button>
      )}
      {player && !player.registered && (
        <button type="button" class="link minor" onClick={showAccount("sign_in")}>
          Sign in
        </button>
      )}
      {player && <AccountDialog player={player} />}
    </header>
  );
}
