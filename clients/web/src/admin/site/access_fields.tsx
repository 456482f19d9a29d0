import type { VNode } from "preact";
import type { Access } from "../../net/protocol.ts";
import { Section } from "../../settings/section.tsx";
import { say } from "../../words/say.ts";
import { edit, type Settings } from "./draft.ts";
import { Setting } from "./setting.tsx";

const accesses: Access[] = ["open", "accounts", "members"];

export function AccessFields({ shown }: { shown: Settings }): VNode {
  return (
    <Section title={say("web.admin.who_comes_in")}>
      <Setting name="access">
        {accesses.map((access) => (
          <label key={access} class="access-choice">
            <input
              type="radio"
              name="access"
              checked={access === shown.access}
              onChange={() => edit({ access })}
            />
            <span>
              <b>{say("web.admin.access", { access })}</b>{" "}
              <small>{say("web.admin.access_effect", { access })}</small>
            </span>
          </label>
        ))}
      </Setting>
      <Setting name="guest_chat">
        <label class="check">
          <input
            type="checkbox"
            checked={shown.guest_chat}
            onChange={(event) => edit({ guest_chat: event.currentTarget.checked })}
          />
          {say("web.admin.guest_chat")}
        </label>
        <small>{say("web.admin.guest_chat_note", { access: shown.access })}</small>
      </Setting>
    </Section>
  );
}
