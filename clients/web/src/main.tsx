import { render, type VNode } from "preact";
import { PieceShapes } from "./board/pieces.tsx";
import { EditorPage } from "./editor/editor_page.tsx";
import { GamePage } from "./game/game_page.tsx";
import { HomePage } from "./home/home_page.tsx";
import { ImportPage } from "./import/import_page.tsx";
import { startSession, welcome } from "./net/session.ts";
import { RulesPage } from "./rules/rules.tsx";
import { Header } from "./shell/header.tsx";
import { DeadEnd, Loading } from "./shell/notice.tsx";
import { arrivals, path, startRouter } from "./shell/router.ts";

function Page(): VNode {
  const [section, id] = path.value.split("/");
  if (!welcome.value) return <Loading />;
  if (section === "") return <HomePage variants={welcome.value.variants} />;
  if (section === "game" && id) return <GamePage key={id} id={id} />;
  if (section === "rules" && id) return <RulesPage key={id} id={id} />;
  if (path.value === "editor")
    return <EditorPage key={arrivals.value} variants={welcome.value.variants} />;
  if (path.value === "import") return <ImportPage />;
  return <DeadEnd title="Nothing here" text="There is no page at this address." />;
}

function App(): VNode {
  return (
    <>
      <Header />
      <main tabIndex={-1}>
        <Page />
      </main>
      <PieceShapes />
    </>
  );
}

startRouter();
startSession();
render(<App />, document.getElementById("app") as HTMLElement);
