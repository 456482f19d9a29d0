import { render, type VNode } from "preact";
import { SignedOutDialog } from "./account/signed_out_dialog.tsx";
import { AnalysisPage } from "./analysis/analysis_page.tsx";
import { PieceShapes } from "./board/pieces.tsx";
import { ChallengeNotice } from "./challenges/challenges.tsx";
import { EditorPage } from "./editor/editor_page.tsx";
import { GamePage } from "./game/game_page.tsx";
import { HomePage } from "./home/home_page.tsx";
import { ImportPage } from "./import/import_page.tsx";
import { followInbox } from "./inbox/inbox.ts";
import { followCountInTab } from "./inbox/tab.ts";
import { LeaderboardPage } from "./leaderboard/leaderboard_page.tsx";
import { ConfirmPage } from "./mail/confirm_page.tsx";
import { ResetPage } from "./mail/reset_page.tsx";
import { UnsubscribePage } from "./mail/unsubscribe_page.tsx";
import { followOwnGames } from "./net/own_games.ts";
import { ban, me, startSession, welcome } from "./net/session.ts";
import { StartDialog } from "./new_game/start_dialog.tsx";
import { DeliveryNotice } from "./outbox/delivery.tsx";
import { startOutbox } from "./outbox/outbox.ts";
import { followPreferences } from "./preferences/preferences.ts";
import { PreferencesDialog } from "./preferences/preferences_dialog.tsx";
import { ProfilePage } from "./profile/profile_page.tsx";
import { followPushes } from "./push/device.ts";
import { RulesPage } from "./rules/rules.tsx";
import { RulesIndex } from "./rules/rules_index.tsx";
import { SettingsPage } from "./settings/settings_page.tsx";
import { Header } from "./shell/header.tsx";
import { Banned, DeadEnd, Loading } from "./shell/notice.tsx";
import { arrivals, path, startRouter } from "./shell/router.ts";
import { TvPage } from "./tv/tv_page.tsx";
import { say } from "./words/say.ts";

function Page(): VNode {
  const [section, id] = path.value.split("/");
  if (ban.value) return <Banned text={ban.value} />;
  if (!welcome.value) return <Loading />;
  if (section === "") return <HomePage variants={welcome.value.variants} />;
  if (section === "game" && id) return <GamePage key={id} id={id} />;
  if (path.value === "rules") return <RulesIndex variants={welcome.value.variants} />;
  if (section === "rules" && id) return <RulesPage key={id} id={id} />;
  if (path.value === "editor")
    return <EditorPage key={arrivals.value} variants={welcome.value.variants} />;
  if (path.value === "analysis")
    return <AnalysisPage key={arrivals.value} variants={welcome.value.variants} />;
  if (path.value === "import") return <ImportPage />;
  if (path.value === "confirm-email") return <ConfirmPage key={arrivals.value} />;
  if (path.value === "reset-password") return <ResetPage key={arrivals.value} />;
  if (path.value === "unsubscribe") return <UnsubscribePage key={arrivals.value} />;
  if (section === "player" && id) return <ProfilePage key={id} address={id} />;
  if (path.value === "leaderboard")
    return <LeaderboardPage key={arrivals.value} variants={welcome.value.variants} />;
  if (path.value === "tv") return <TvPage />;
  if (path.value === "settings") return <SettingsPage />;
  return <DeadEnd title={say("web.shell.no_page_title")} text={say("web.shell.no_page")} />;
}

function App(): VNode {
  return (
    <>
      <Header />
      <main tabIndex={-1}>
        <Page key={me.value?.id} />
      </main>
      {!ban.value && <StartDialog />}
      <ChallengeNotice />
      {me.value && !ban.value && <SignedOutDialog />}
      <DeliveryNotice />
      <PreferencesDialog />
      <PieceShapes />
    </>
  );
}

followPreferences();
startRouter();
startSession();
followOwnGames();
followInbox();
followCountInTab();
startOutbox();
followPushes();
render(<App />, document.getElementById("app") as HTMLElement);
