import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Player } from "../net/protocol.ts";
import { Choice } from "../shell/choice.tsx";
import { Dialog } from "../shell/dialog.tsx";
import { profileUrl } from "../shell/player_name.tsx";
import { signOut } from "./actions.ts";
import { Form } from "./form.tsx";
import { RegisterForm, RenameForm, SignInForm } from "./guest_forms.tsx";
import { DeleteForm, PasswordForm } from "./member_forms.tsx";

type View = "rename" | "register" | "sign_in" | "menu" | "password" | "password_changed" | "delete";

/** What the dialog shows, or null while it is closed. */
const accountView = signal<View | null>(null);

/** Makes a handler that opens the dialog, from any page. */
export const showAccount = (view: View | null) => (): void => {
  accountView.value = view;
};
const close = showAccount(null);

function GuestDialog({ player, view }: { player: Player; view: View }): VNode {
  return (
    <Dialog title="You are a guest" onClose={close}>
      <div class="account">
        <Choice
          legend="What would you like to do?"
          options={[
            ["rename", "Rename"],
            ["register", "Register"],
            ["sign_in", "Sign in"],
          ]}
          value={view}
          onChange={(next) => showAccount(next as View)()}
        />
        {view === "rename" && <RenameForm name={player.name} onDone={close} />}
        {view === "register" && <RegisterForm name={player.name} onDone={close} />}
        {view === "sign_in" && <SignInForm onDone={close} />}
        {view === "rename" && (
          <a href={profileUrl(player)} onClick={close}>
            Your finished games
          </a>
        )}
      </div>
    </Dialog>
  );
}

function MemberDialog({ player, view }: { player: Player; view: View }): VNode {
  // Each has a key, so that it opens afresh and takes the focus.
  if (view === "password")
    return (
      <Dialog key={view} title="Change your password" onClose={close}>
        <PasswordForm name={player.name} onDone={showAccount("password_changed")} />
      </Dialog>
    );
  if (view === "delete")
    return (
      <Dialog key={view} title="Delete your account?" onClose={close}>
        <DeleteForm name={player.name} onDone={close} />
      </Dialog>
    );
  return (
    <Dialog key="menu" title="Your account" onClose={close}>
      <Form action="Sign out" onSubmit={signOut} onDone={close}>
        {view === "password_changed" && <p role="alert">Your password has been changed.</p>}
        <a class="button" href={profileUrl(player)} onClick={close}>
          Profile and games
        </a>
        <button type="button" class="button" onClick={showAccount("password")}>
          Change password
        </button>
        <button type="button" class="button" onClick={showAccount("delete")}>
          Delete account
        </button>
      </Form>
    </Dialog>
  );
}

export function AccountDialog({ player }: { player: Player }): VNode | null {
  const view = accountView.value;
  if (!view) return null;
  const Shown = player.registered ? MemberDialog : GuestDialog;
  return <Shown player={player} view={view} />;
}
