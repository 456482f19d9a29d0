import type { VNode } from "preact";
import { AccountDialog, showAccount } from "../account/account_dialog.tsx";
import { ban, me, trouble } from "../net/session.ts";
import { rich, say } from "../words/say.ts";
import { unseen } from "../words/tags.tsx";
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
        {say("web.shell.site_name")}
      </a>
      <nav aria-label={say("web.shell.site")}>
        <Tool page="tv" icon="screen" label={say("web.shell.tv")} />
        <Tool page="leaderboard" icon="cup" label={say("web.shell.leaderboard")} />
        <Tool page="analysis" icon="lens" label={say("web.shell.analysis")} isMinor />
        <Tool page="editor" icon="board" label={say("web.shell.editor")} isMinor />
        <Tool page="import" icon="upload" label={say("web.shell.import")} isMinor />
      </nav>
      <div class="connection" role="status">
        {trouble.value && <p>{say("web.shell.reconnecting", { reason: trouble.value })}</p>}
      </div>
      {player && (
        <button
          type="button"
          class="own-name"
          onClick={showAccount(player.registered ? "menu" : "rename")}
        >
          {rich(player.registered ? "web.shell.own_account" : "web.shell.own_guest_name", {
            player: <PlayerLabel player={player} />,
            unseen,
          })}
          {!player.registered && <Icon name="pen" />}
        </button>
      )}
      {player && !player.registered && (
        <button type="button" class="link minor" onClick={showAccount("sign_in")}>
          {say("web.shell.sign_in")}
        </button>
      )}
      {player && <AccountDialog player={player} />}
    </header>
  );
}
