import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { analysisUrl } from "../analysis/address.ts";
import { PenButton } from "../board/pen.tsx";
import { formatPosition, parsePosition } from "../board/position.ts";
import type { Setup, Variant } from "../net/protocol.ts";
import { findVariant } from "../net/session.ts";
import { OpponentButtons } from "../new_game/opponent_buttons.tsx";
import { useAddress, useTitle } from "../shell/router.ts";
import { RulesField } from "../variants/rules_field.tsx";
import { useVariant } from "../variants/use_variant.ts";
import { VariantOptions } from "../variants/variant_select.tsx";
import { say } from "../words/say.ts";
import { draftInAddress, drawingFault, editorUrl, setupOf } from "./draft.ts";
import { EditorBoard } from "./editor_board.tsx";
import { SetupFields } from "./setup_fields.tsx";
import "./editor.css";

export function EditorPage({ variants }: { variants: Variant[] }): VNode {
  useTitle(say("web.editor.title"));
  const [draft, setDraft] = useState(() => draftInAddress(variants));
  useAddress(editorUrl(draft));
  const preset = findVariant(draft.variant);
  const { variant, fault: rulesFault } = useVariant(draft.variant);
  const board = useRef<Variant>();
  useLayoutEffect(() => {
    // A position outlives a change to custom rules, unless they bring a new set-up of their own.
    const before = board.current?.start.position;
    if (!preset && before && variant && before !== variant.start.position)
      setDraft((old) => ({ variant: old.variant }));
    board.current = variant ?? board.current;
  }, [variant]);
  const setup = variant && setupOf(draft, variant);
  const fault = variant && setup && drawingFault(setup.position, variant);

  // The board keeps the last position that could be drawn while another is being typed.
  const drawn = useRef("");
  if (setup && !fault) drawn.current = setup.position;
  else if (variant && drawingFault(drawn.current, variant)) drawn.current = variant.start.position;
  const pieces = parsePosition(drawn.current);
  const shown = setup && { ...setup, position: formatPosition(pieces, variant.size) };

  const change = (changed: Partial<Setup>): void =>
    setDraft((before) => ({ ...before, ...changed }));
  const switchTo = (id: string): void => {
    // Custom rules begin as those in use. An edited position stays if it fits the new board.
    const next = findVariant(id);
    const isEdited = setup && setup.position !== variant.start.position;
    const fits = next && isEdited && !drawingFault(setup.position, next);
    if (!next) setDraft({ ...draft, variant: variant?.rules ?? "" });
    else setDraft(fits ? { ...setup, variant: id } : { variant: id });
  };

  return (
    <div class="editor">
      <h1>{say("web.editor.title")}</h1>
      {variant ? (
        <EditorBoard
          variant={variant}
          pieces={pieces}
          onChange={(next) => change({ position: formatPosition(next, variant.size) })}
        />
      ) : (
        <div class="picture blank" />
      )}
      <form class="card form-card" onSubmit={(event) => event.preventDefault()}>
        <label class="field">
          <span>{say("web.editor.game")}</span>
          <select
            value={preset?.id ?? ""}
            onChange={(event) => switchTo(event.currentTarget.value)}
          >
            <VariantOptions variants={variants} />
            <option value="">{say("web.variants.custom_rules")}</option>
          </select>
        </label>
        {!preset && (
          <RulesField
            text={draft.variant}
            fault={rulesFault}
            onInput={(text) => setDraft({ ...draft, variant: text })}
          />
        )}
        {variant && setup && (
          <SetupFields variant={variant} setup={setup} fault={fault} onChange={change}>
            <a class="button" href={analysisUrl({ variant: draft.variant, ...shown })}>
              {say("web.editor.analyse")}
            </a>
            <PenButton />
          </SetupFields>
        )}
        {shown && (
          <>
            <h2>{say("web.editor.play")}</h2>
            <OpponentButtons position={{ variant: draft.variant, setup: shown }} />
          </>
        )}
      </form>
    </div>
  );
}
