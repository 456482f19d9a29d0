import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../net/protocol.ts";
import { findVariant, welcome } from "../net/session.ts";
import { CreateForm } from "../new_game/create_form.tsx";
import { useTerms } from "../new_game/use_terms.ts";
import { Dialog } from "../shell/dialog.tsx";
import { VariantSelect } from "../variants/variant_select.tsx";
import { say } from "../words/say.ts";

export function ChallengeDialog({ player, onClose }: { player: Player; onClose(): void }): VNode {
  const variants = welcome.value?.variants ?? [];
  const [id, setId] = useState(variants[0]?.id ?? "");
  const terms = useTerms();
  return (
    <Dialog title={say("web.challenges.dialog_title", { name: player.name })} onClose={onClose}>
      <CreateForm variant={id} sides={findVariant(id)?.sides ?? []} terms={terms} opponent={player}>
        <VariantSelect variants={variants} value={id} onChange={setId} />
      </CreateForm>
    </Dialog>
  );
}
