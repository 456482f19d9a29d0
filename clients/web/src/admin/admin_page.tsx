import type { VNode } from "preact";
import { me } from "../net/session.ts";
import { Icon } from "../shell/icons.tsx";
import { urlOf, useTitle } from "../shell/router.ts";
import { useRights } from "../site/rights.ts";
import { rich, say } from "../words/say.ts";
import { unseen } from "../words/tags.tsx";
import { adminUrl, type SectionId, useAdminAddress } from "./address.ts";
import { Health } from "./health.tsx";
import { Log } from "./log.tsx";
import { Members } from "./people/members.tsx";
import { Players } from "./people/players.tsx";
import { Reports } from "./reports.tsx";
import { SiteSettings } from "./site/site_settings.tsx";
import { useWaiting, type Waiting } from "./use_waiting.ts";
import "./admin.css";

const moderatorSections: SectionId[] = ["reports", "players", "log"];
const adminSections: SectionId[] = ["reports", "players", "members", "site", "health", "log"];

function NotStaff(): VNode {
  useTitle(say("web.admin.title"));
  return (
    <div class="notice not-staff">
      <Icon name="knot" />
      <h1>{say("web.admin.staff_only_title")}</h1>
      <p>{say(me.value?.registered ? "web.admin.staff_only" : "web.admin.staff_only_guest")}</p>
      <div class="card form-card">
        <p>{say("web.admin.first_admin")}</p>
        <code>{rich("web.admin.grant_command", { flag: (text) => <span>{text}</span> })}</code>
      </div>
      <a class="button primary" href={urlOf("")}>
        {say("web.shell.go_home")}
      </a>
    </div>
  );
}

function countsOf({ reports, applicants }: Waiting): Partial<Record<SectionId, number>> {
  return {
    reports: reports.reply?.type === "reports" ? reports.reply.count : 0,
    members: applicants.reply?.type === "staff_players" ? applicants.reply.players.length : 0,
  };
}

interface TabsProps {
  sections: SectionId[];
  current: SectionId;
  waiting: Waiting;
}

function Tabs({ sections, current, waiting }: TabsProps): VNode {
  const counts = countsOf(waiting);
  return (
    <nav class="admin-tabs" aria-label={say("web.admin.sections")}>
      {sections.map((section) => (
        <a key={section} href={adminUrl(section)} aria-current={section === current && "page"}>
          {say("web.admin.section", { section })}
          {!!counts[section] && (
            <span class="news-count">
              {rich("web.admin.waiting", { count: counts[section], unseen })}
            </span>
          )}
        </a>
      ))}
    </nav>
  );
}

function Desk({ isAdmin }: { isAdmin: boolean }): VNode {
  const address = useAdminAddress();
  const waiting = useWaiting(isAdmin);
  const sections = isAdmin ? adminSections : moderatorSections;
  const section = sections.find((one) => one === address.section) ?? "reports";
  useTitle(say("web.admin.page_title", { section: say("web.admin.section", { section }) }));
  return (
    <div class="narrow-page admin">
      <div class="greeting">
        <h1>{say("web.admin.title")}</h1>
      </div>
      <Tabs sections={sections} current={section} waiting={waiting} />
      {section === "reports" && <Reports {...waiting.reports} />}
      {section === "players" && <Players chosen={address.player} />}
      {section === "members" && <Members applicants={waiting.applicants} />}
      {section === "site" && <SiteSettings />}
      {section === "health" && <Health />}
      {section === "log" && <Log />}
    </div>
  );
}

export function AdminPage(): VNode {
  const { role } = useRights();
  return role ? <Desk isAdmin={role === "admin"} /> : <NotStaff />;
}
