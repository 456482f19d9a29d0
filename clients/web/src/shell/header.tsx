import type { VNode } from "preact";
import { AccountDialog, showAccount } from "../account/account_dialog.tsx";
import { ban, me, trouble } from "../net/session.ts";
import { Icon, type IconName } from "./icons.tsx";
import { PlayerLabel } from "./player_name.tsx";
import { path, urlOf } from "./router.ts";

interface ToolProps {
  page: string;
  icon: IconName;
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
      <Icon name={icon} />
      <span>{label}</span>
    </a>
  );
}

export function Header(): VNode {
  const player = ban.value ? null : me.value;
  return (
    <header class="masthead">
      <a class="wordmark" href={urlOf("")}>
        <Icon name="knot" />
        taflhall
      </a>
      <nav aria-label="Site">
        <Tool page="tv" icon="screen" label="TV" />
        <Tool page="leaderboard" icon="cup" label="Leaderboard" />
        <Tool page="analysis" icon="lens" label="Analysis" isMinor />
        <Tool page="editor" icon="board" label="Editor" isMinor />
        <Tool page="import" icon="upload" label="Import" isMinor />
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
