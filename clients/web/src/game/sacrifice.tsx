import type { VNode } from "preact";
import { endsOf } from "../board/position.ts";
import { useProspects } from "../board/use_prospects.ts";
import type { Setup, Variant } from "../net/protocol.ts";
import { Confirm } from "../shell/dialog.tsx";
import { say, sentences } from "../words/say.ts";

interface SacrificeProps {
  variant: Variant;
  setup: Setup;
  move: string;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before a move that gives up its piece, and says if the game would go with it. */
export function Sacrifice({ variant, setup, move, onConfirm, onClose }: SacrificeProps): VNode {
  const result = useProspects(variant, setup, [move]).prospects[0]?.result;
  const loses = result?.reason === "eliminated" && result.winner && result.winner !== setup.turn;
  return (
    <Confirm
      title={say("web.game.sacrifice_title")}
      text={sentences(
        say("web.game.sacrifice_warning", { square: endsOf(move).to }),
        loses && say("web.game.sacrifice_loses"),
      )}
      action={say("web.game.sacrifice")}
      onConfirm={onConfirm}
      onClose={onClose}
    />
  );
}
