import type { ComponentChildren, VNode } from "preact";
import { Form } from "../account/form.tsx";
import type { ServerEvent } from "../net/protocol.ts";
import { messageOf } from "../words/from_server.ts";
import { say } from "../words/say.ts";
import { Dialog } from "./dialog.tsx";

interface DialogFormProps {
  title: string;
  action: string;
  isGrave?: boolean;
  /** Is given a way to read each field by its name. */
  onSubmit(field: (name: string) => string): Promise<ServerEvent>;
  onClose(): void;
  children: ComponentChildren;
}

/** It closes once its request is granted, and otherwise keeps what was typed. */
export function DialogForm(props: DialogFormProps): VNode {
  const { title, action, isGrave, onSubmit, onClose, children } = props;
  const submit = async (field: (name: string) => string): Promise<string | null> => {
    const reply = await onSubmit(field);
    return reply.type === "error" ? messageOf(reply) : null;
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <Form
        action={action}
        tone={isGrave ? "danger" : "primary"}
        onSubmit={submit}
        onDone={onClose}
      >
        {children}
      </Form>
    </Dialog>
  );
}

export function ReasonField({
  isRequired,
  initial,
}: {
  isRequired?: boolean;
  initial?: string;
}): VNode {
  return (
    <label class="field">
      <span>{say(isRequired ? "web.tournaments.reason" : "web.tournaments.optional_reason")}</span>
      <input
        name="reason"
        required={isRequired}
        defaultValue={initial}
        maxLength={140}
        autocomplete="off"
      />
    </label>
  );
}
