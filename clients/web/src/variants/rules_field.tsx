import type { VNode } from "preact";
import { TextField } from "../shell/text_field.tsx";
import { say } from "../words/say.ts";
import { longestRules } from "./use_variant.ts";

/** Something to alter, for those with nothing to paste. */
export const sampleRules =
  "dim:7 name:My_tafl esc:e cor: start:/2t1t2/3t3/t2T2t/1tTKTt1/t2T2t/3t3/2t1t2/";

interface RulesFieldProps {
  text: string;
  fault: string | undefined;
  onInput(text: string): void;
}

export function RulesField({ text, fault, onInput }: RulesFieldProps): VNode {
  return (
    <TextField
      label={say("web.variants.rules_string")}
      text={text}
      fault={fault}
      rows={3}
      maxLength={longestRules}
      onInput={onInput}
    />
  );
}
