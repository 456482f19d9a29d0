// protocol/fields.hpp: the JSON name of each member and enumerator, in the terms of json/describe.hpp.
/** @import { Definition, Field, Model, Struct } from "./model.js" */
import { mayBeUnknown, memberName } from "./cpp_members.js";
import { isNullable } from "./queries.js";
import { notice } from "./text.js";

/** @param {Field} field @param {Struct} owner @param {Model} model */
function describe(field, owner, model) {
  const member = `&protocol::${owner.name}::${memberName(field)}`;
  if (field.flattened) return `flattened(${member})`;
  if (field.default !== undefined) return `defaulted("${field.name}", ${member})`;
  const described = `${isNullable(field.type) ? "nullable" : "field"}("${field.name}", ${member})`;
  return mayBeUnknown(field, owner, model) ? `if_known(${described})` : described;
}

/** @param {Definition} definition @param {Model} model @returns {string[]} */
function specialise(definition, model) {
  /** @param {string} variable @param {string} value */
  const set = (variable, value) => [
    `template <>\ninline constexpr auto ${variable}<protocol::${definition.name}> = ${value};`,
  ];
  /** @param {string[]} items */
  const list = (items) => `{\n    ${items.join(",\n    ")}}`;

  if (definition.sort === "struct" && definition.fields.length > 0) {
    const fields = definition.fields.map((field) => describe(field, definition, model));
    return set("fields_of", `std::tuple${list(fields)}`);
  }
  if (definition.sort === "enum") {
    const names = definition.values.map(([name]) => `"${name}"`);
    if (definition.isOpen) names.push('"other"');
    return set("names_of", `std::to_array<std::string_view>(${list(names)})`);
  }
  if (definition.sort === "sum" && definition.refusal)
    return set("refusal_of", `std::string_view("${definition.refusal}")`);
  return [];
}

/** @param {Model} model */
export const cppFields = (model) => `// ${notice}
#pragma once

#include "json/describe.hpp"
#include "protocol/messages.hpp"

namespace taflhall::json {

${model.definitions.flatMap((definition) => specialise(definition, model)).join("\n\n")}

}  // namespace taflhall::json
`;
