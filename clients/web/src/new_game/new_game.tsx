import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { analysisUrl } from "../analysis/address.ts";
import { editorUrl } from "../editor/draft.ts";
import type { Variant } from "../net/protocol.ts";
import { findVariant } from "../net/session.ts";
import { RulesDialog } from "../rules/rules.tsx";
import { Choice } from "../shell/choice.tsx";
import { urlOf } from "../shell/router.ts";
import { RulesField } from "../variants/rules_field.tsx";
import { useVariant } from "../variants/use_variant.ts";
import { summaryOf } from "../words/from_server.ts";
import { rich, say } from "../words/say.ts";
import { linkTo } from "../words/tags.tsx";
import { CreateForm } from "./create_form.tsx";
import { gameOf, Picker, Preview } from "./picker.tsx";
import type { Terms } from "./use_terms.ts";

function CustomPreview({ variant }: { variant: Variant }): VNode {
  const [isReading, setReading] = useState(false);
  return (
    <div class="custom-preview">
      <Preview variant={variant} />
      <p class="summary">
        <bdi>{variant.name}</bdi>
        {summaryOf(variant)}{" "}
        <button type="button" class="link" onClick={() => setReading(true)}>
          {say("web.new_game.how_to_play")}
        </button>
      </p>
      {isReading && <RulesDialog variant={variant} onClose={() => setReading(false)} />}
    </div>
  );
}

interface NewGameProps {
  variants: Variant[];
  /** An id or a rules string. */
  reference: string;
  setReference(reference: string): void;
  terms: Terms;
}

export function NewGame({ variants, reference, setReference, terms }: NewGameProps): VNode {
  const { variant, fault } = useVariant(reference);
  const preset = findVariant(reference);
  const sizes = variants.filter((other) => preset && gameOf(other) === gameOf(preset));
  const footer = (
    <small>
      {rich("web.new_game.other_ways", {
        editor: linkTo(editorUrl({ variant: reference })),
        analysis: linkTo(analysisUrl({ variant: reference })),
        import: linkTo(urlOf("import")),
      })}
    </small>
  );
  return (
    <CreateForm variant={reference} sides={variant?.sides ?? []} terms={terms} footer={footer}>
      <h2>{say("web.new_game.title")}</h2>
      <Picker variants={variants} chosen={preset} onChange={setReference} />
      {preset ? (
        <p class="summary">
          {summaryOf(preset)}{" "}
          <a href={urlOf(`rules/${preset.id}`)}>{say("web.new_game.how_to_play")}</a>
        </p>
      ) : (
        <RulesField text={reference} fault={fault} onInput={setReference} />
      )}
      {!preset && variant && !fault && <CustomPreview variant={variant} />}
      {sizes.length > 1 && (
        <Choice
          legend={say("web.new_game.board_size")}
          options={sizes.map(({ id, size }) => [id, `${size}`])}
          value={reference}
          onChange={setReference}
        />
      )}
    </CreateForm>
  );
}
