// The explorer's place beside a board. The explorer itself is fetched only once it is opened.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Origin } from "../analysis/analyst.ts";
import type { Study } from "../analysis/study.ts";
import { pathTo } from "../analysis/tree.ts";
import { unconfirmed } from "../board/position.ts";
import type { Variant } from "../net/protocol.ts";
import type { Panel } from "../panels/panels.tsx";
import { isRoomy } from "../panels/screen.ts";
import { Icon } from "../shell/icons.tsx";
import { lazyPage } from "../shell/lazy_page.tsx";
import { say } from "../words/say.ts";
import "./panel.css";

const Explorer = lazyPage(
  async () => (await import("./explorer.tsx")).Explorer,
  () => null,
);

/** Where it has no tab. It stays open from one game to the next. */
const isUnfolded = signal(false);

interface ExplorerPanelProps {
  study: Study;
  variant: Variant;
  origin: Origin;
}

function StudyExplorer({ study, variant, origin }: ExplorerPanelProps): VNode {
  const node = study.current.value;
  return (
    <Explorer
      variant={variant}
      origin={origin}
      moves={pathTo(node).map(({ played }) => played.move)}
      tried={node.children.map(({ played }) => played.move)}
      onPlay={(move, turn) => study.play([unconfirmed(move, node.facts.value ?? { turn })])}
    />
  );
}

function Fold(props: ExplorerPanelProps): VNode {
  const toggle = (): void => {
    isUnfolded.value = !isUnfolded.value;
  };
  return (
    <div class={`card explorer-fold${isUnfolded.value ? " open" : ""}`}>
      <button type="button" aria-expanded={isUnfolded.value} onClick={toggle}>
        <Icon name="lens" />
        {say("web.explorer.title")}
        <Icon name="forward" />
      </button>
      {isUnfolded.value && <StudyExplorer {...props} />}
    </div>
  );
}

export function explorerPanel(props: ExplorerPanelProps): Panel {
  return {
    id: "explorer",
    label: say("web.explorer.title"),
    icon: "lens",
    content: (isShown) =>
      isRoomy.value ? <Fold {...props} /> : isShown && <StudyExplorer {...props} />,
  };
}
