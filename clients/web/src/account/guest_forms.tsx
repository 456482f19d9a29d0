import type { VNode } from "preact";
import { ownGames } from "../net/own_games.ts";
import { rename } from "../net/session.ts";
import { register, signIn } from "./actions.ts";
import { Field, Form } from "./form.tsx";

interface Props {
  name: string;
  onDone(): void;
}

export function RenameForm({ name, onDone }: Props): VNode {
  return (
    <Form action="Save" onSubmit={(field) => rename(field("nickname"))} onDone={onDone}>
      <Field label="Name" purpose="nickname" initial={name} isFirst />
    </Form>
  );
}

export function RegisterForm({ name, onDone }: Props): VNode {
  return (
    <Form
      action="Register"
      onSubmit={(field) => register(field("username"), field("new-password"))}
      onDone={onDone}
    >
      <p>Keep your name and your games, play rated, and sign in anywhere.</p>
      <Field label="Name" purpose="username" initial={name} isFirst />
      <Field label="Password" purpose="new-password" />
      <small>
        The name cannot be changed. The password needs 8 characters, and only this server’s operator
        can reset it.
      </small>
    </Form>
  );
}

export function SignInForm({ onDone }: Pick<Props, "onDone">): VNode {
  return (
    <Form
      action="Sign in"
      onSubmit={(field) => signIn(field("username"), field("current-password"))}
      onDone={onDone}
    >
      <Field label="Name" purpose="username" isFirst />
      <Field label="Password" purpose="current-password" />
      {ownGames.value.length > 0 && (
        <small>You will lose your seats in the games that you are playing as a guest.</small>
      )}
    </Form>
  );
}
