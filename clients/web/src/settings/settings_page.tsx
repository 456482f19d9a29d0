import type { VNode } from "preact";
import { VacationSection } from "../clock/vacation_section.tsx";
import { EmailSection } from "../mail/email_section.tsx";
import { BlockedSection } from "../order/blocked_section.tsx";
import { PushSection } from "../push/push_section.tsx";
import { useTitle } from "../shell/router.ts";
import { say } from "../words/say.ts";
import { Ways } from "./ways.tsx";
import "./settings.css";

/** Each feature adds a `Section` here. */
export function SettingsPage(): VNode {
  useTitle(say("web.settings.title"));
  return (
    <div class="narrow-page settings">
      <div class="greeting">
        <h1>{say("web.settings.title")}</h1>
      </div>
      <Ways />

      <PushSection />

      <EmailSection />

      <VacationSection />

      <BlockedSection />
    </div>
  );
}
