import type { VNode } from "preact";
import { changePassword, deleteAccount } from "./actions.ts";
import { Field, Form } from "./form.tsx";

interface Props {
  name: string;
  onDone(): void;
}

/** Tells a password manager whose password is meant. */
function Owner({ name }: { name: string }): VNode {
  return <input hidden readOnly name="username" autocomplete="username" value={name} />;
}

export function PasswordForm({ name, onDone }: Props): VNode {
  return (
    <Form
      action="Change password"
      onSubmit={(field) => changePassword(field("current-password"), field("new-password"))}
      onDone={onDone}
    >
      <Owner name={name} />
      <Field label="Current password" purpose="current-password" isFirst />
      <Field label="New password" purpose="new-password" />
      <small>It needs 8 characters. Your other devices will be signed out.</small>
    </Form>
  );
}

export function DeleteForm({ name, onDone }: Props): VNode {
  return (
    <Form
      action="Delete for ever"
      isDangerous
      onSubmit={(field) => deleteAccount(field("current-password"))}
      onDone={onDone}
    >
      <p>
        This resigns your unfinished games and erases your ratings, profile and chat. Finished games
        keep your name. It cannot be undone.
      </p>
      <Owner name={name} />
      <Field label="Password" purpose="current-password" isFirst />
    </Form>
  );
}
