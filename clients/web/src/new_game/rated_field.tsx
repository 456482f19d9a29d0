import type { VNode } from "preact";
import { showAccount } from "../account/account_dialog.tsx";
import { me } from "../net/session.ts";
import { say } from "../words/say.ts";

interface RatedFieldProps {
  isRated: boolean;
  onChange(isRated: boolean): void;
}

/** For a guest, the way to an account stands in its place. */
export function RatedField({ isRated, onChange }: RatedFieldProps): VNode {
  if (!me.value?.registered)
    return (
      <p>
        <small>
          {say("web.new_game.rated_needs_account")}{" "}
          <button type="button" class="link" onClick={showAccount("register")}>
            {say("web.account.register")}
          </button>
        </small>
      </p>
    );
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={isRated}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {say("web.new_game.rated")}
    </label>
  );
}
