// What a guest meets where it takes an account. The dialog opens over the page, which stays as it is.
import type { VNode } from "preact";
import { showAccount } from "../account/account_dialog.tsx";
import { say } from "../words/say.ts";
import { needsAccount } from "./rights.ts";

export function AccountOffer({
  to,
}: {
  to: "play" | "enter" | "import" | "chat" | "study";
}): VNode {
  // A chat's lines need the room.
  const [plain, leading] = to === "chat" ? ["link", "link"] : ["button", "button primary"];
  return (
    <div class="account-offer">
      <p>{say("web.site.takes_account", { to })}</p>
      <div class="buttons">
        <button type="button" class={plain} onClick={showAccount("sign_in")}>
          {say("web.account.sign_in")}
        </button>
        <button type="button" class={leading} onClick={showAccount("register")}>
          {say("web.account.register")}
        </button>
      </div>
    </div>
  );
}

/** For a button with no room for the offer: it opens the dialog in place of a refusal. */
export function withAccount(play: () => unknown): void {
  needsAccount.value ? showAccount("register")() : play();
}
