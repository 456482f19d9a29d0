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
        {variant.summary}{" "}
        <button type="button" class="link" onClick={() => setReading(true)}>
          How to play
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
      Or <a href={editorUrl({ variant: reference })}>set up a position</a>,{" "}
      <a href={analysisUrl({ variant: reference })}>analyse</a> or{" "}
      <a href={urlOf("import")}>import a game</a>.
    </small>
  );
  return (
    <CreateForm variant={reference} sides={variant?.sides ?? []} terms={terms} footer={footer}>
      <h2>Start a game</h2>
      <Picker variants={variants} chosen={preset} onChange={setReference} />
      {preset ? (
        <p class="summary">
          {preset.summary} <a href={urlOf(`rules/${preset.id}`)}>How to play</a>
        </p>
      ) : (
        <RulesField text={reference} fault={fault} onInput={setReference} />
      )}
      {!preset && variant && !fault && <CustomPreview variant={variant} />}
      {sizes.length > 1 && (
        <Choice
          legend="Board size"
          options={sizes.map(({ id, size }) => [id, `${size}`])}
          value={reference}
          onChange={setReference}
        />
      )}
    </CreateForm>
  );
}
