import type { VNode } from "preact";
import { showAccount } from "../account/account_dialog.tsx";
import { me } from "../net/session.ts";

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
          Rated games need an account.{" "}
          <button type="button" class="link" onClick={showAccount("register")}>
            Register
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
      Rated
    </label>
  );
}
