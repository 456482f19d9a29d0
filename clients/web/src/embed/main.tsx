// The page that other sites frame. It opens no WebSocket and reads no token, so it is nobody.
import { render } from "preact";
import { PieceShapes } from "../board/pieces.tsx";
import { followPreferences } from "../preferences/preferences.ts";
import { path } from "../shell/router.ts";
import { EmbeddedGame } from "./game.tsx";
import { EmbeddedTv } from "./tv.tsx";

const [, id = ""] = path.value.split("/");

followPreferences();
const theme = new URLSearchParams(location.search).get("theme");
if (theme) Object.assign(document.documentElement.dataset, { theme });

render(
  <main>
    {id === "tv" ? <EmbeddedTv /> : <EmbeddedGame id={id} />}
    <PieceShapes />
  </main>,
  document.getElementById("app") as HTMLElement,
);
