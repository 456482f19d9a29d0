// Which page each address shows. Only the home page and a game are part of the first load.

import type { VNode } from "preact";
import { GamePage } from "./game/game_page.tsx";
import { HomePage } from "./home/home_page.tsx";
import type { Variant } from "./net/protocol.ts";
import { RulesPage } from "./rules/rules.tsx";
import { fetchAhead, lazyPage } from "./shell/lazy_page.tsx";
import { DeadEnd } from "./shell/notice.tsx";
import { arrivals, path, pathOf } from "./shell/router.ts";
import { isStranger } from "./site/rights.ts";
import { say } from "./words/say.ts";

const Admin = lazyPage(async () => (await import("./admin/admin_page.tsx")).AdminPage);
const Analysis = lazyPage(async () => (await import("./analysis/analysis_page.tsx")).AnalysisPage);
const Archive = lazyPage(async () => (await import("./archive/archive_page.tsx")).ArchivePage);
const Confirm = lazyPage(async () => (await import("./mail/confirm_page.tsx")).ConfirmPage);
const Directory = lazyPage(
  async () => (await import("./directory/directory_page.tsx")).DirectoryPage,
);
const Editor = lazyPage(async () => (await import("./editor/editor_page.tsx")).EditorPage);
const Import = lazyPage(async () => (await import("./import/import_page.tsx")).ImportPage);
const Kiosk = lazyPage(async () => (await import("./kiosk/kiosk_page.tsx")).KioskPage);
const Join = lazyPage(async () => (await import("./door/join_page.tsx")).JoinPage);
const Leaderboard = lazyPage(
  async () => (await import("./leaderboard/leaderboard_page.tsx")).LeaderboardPage,
);
const Learn = lazyPage(async () => (await import("./learn/learn_page.tsx")).LearnPage);
const Lesson = lazyPage(async () => (await import("./lessons/lesson_page.tsx")).LessonPage);
const Puzzle = lazyPage(async () => (await import("./puzzles/puzzle_page.tsx")).PuzzlePage);
const Profile = lazyPage(async () => (await import("./profile/profile_page.tsx")).ProfilePage);
const Reset = lazyPage(async () => (await import("./mail/reset_page.tsx")).ResetPage);
const RulesIndex = lazyPage(async () => (await import("./rules/rules_index.tsx")).RulesIndex);
const Settings = lazyPage(async () => (await import("./settings/settings_page.tsx")).SettingsPage);
const Studies = lazyPage(async () => (await import("./studies/list_page.tsx")).StudiesPage);
const Study = lazyPage(async () => (await import("./studies/study_page.tsx")).StudyPage);
const Tournament = lazyPage(
  async () => (await import("./tournaments/tournament_page.tsx")).TournamentPage,
);
const Tournaments = lazyPage(
  async () => (await import("./tournaments/list_page.tsx")).TournamentsPage,
);
const Tv = lazyPage(async () => (await import("./tv/tv_page.tsx")).TvPage);
const Unsubscribe = lazyPage(
  async () => (await import("./mail/unsubscribe_page.tsx")).UnsubscribePage,
);
const Wall = lazyPage(async () => (await import("./wall/wall_page.tsx")).WallPage);
const WayIn = lazyPage(async () => (await import("./door/way_in.tsx")).WayIn);

export function pageAt(address: string, variants: Variant[]): VNode {
  const [section, id] = address.split("/");
  const visit = arrivals.value;
  if (address === "join") return <Join key={visit} />;
  if (address === "confirm-email") return <Confirm key={visit} />;
  if (address === "reset-password") return <Reset key={visit} />;
  if (address === "unsubscribe") return <Unsubscribe key={visit} />;
  if (address === "kiosk") return <Kiosk />;
  // Only the pages above are for anyone.
  if (isStranger.value) return <WayIn />;
  if (section === "") return <HomePage variants={variants} />;
  if (section === "game" && id) return <GamePage key={id} id={id} />;
  if (address === "rules") return <RulesIndex variants={variants} />;
  if (section === "rules" && id) return <RulesPage key={id} id={id} />;
  if (address === "learn") return <Learn variants={variants} />;
  if (section === "lesson" && id) return <Lesson key={id} id={id} />;
  if (address === "puzzles") return <Puzzle key={visit} />;
  if (section === "puzzle" && id) return <Puzzle key={visit} id={id} />;
  if (address === "editor") return <Editor key={visit} variants={variants} />;
  if (address === "analysis") return <Analysis key={visit} variants={variants} />;
  if (address === "studies") return <Studies />;
  if (section === "study" && id) return <Study key={`${id} ${visit}`} id={id} />;
  if (address === "admin") return <Admin />;
  if (address === "import") return <Import />;
  if (section === "player" && id) return <Profile key={id} address={id} />;
  if (address === "players") return <Directory key={visit} />;
  if (address === "archive") return <Archive key={visit} variants={variants} />;
  if (address === "leaderboard") return <Leaderboard key={visit} variants={variants} />;
  if (address === "tournaments") return <Tournaments />;
  if (section === "tournament" && id) return <Tournament key={id} id={id} />;
  if (section === "wall" && id) return <Wall key={id} id={id} />;
  if (address === "tv") return <Tv />;
  if (address === "settings") return <Settings />;
  return <DeadEnd title={say("web.shell.no_page_title")} text={say("web.shell.no_page")} />;
}

/** The first page's script comes while the connection opens, and a link's as it is pointed at. */
export function fetchPagesAhead(): void {
  fetchAhead(pageAt(path.value, []));
  addEventListener("pointerover", ({ target }) => {
    const address = target instanceof Element ? pathOf(target.closest("a")) : null;
    if (address) fetchAhead(pageAt(address, []));
  });
}
