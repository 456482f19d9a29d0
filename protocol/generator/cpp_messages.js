// protocol/messages.hpp: the structs, enums and variants.
/** @import { Definition, Enum, Field, Model, Struct } from "./model.js" */
import { cppType, mayBeUnknown, memberName } from "./cpp_members.js";
import { isNullable, isPlainAlias, withoutPlainAlias } from "./queries.js";
import { notice, unlinked, wrapped } from "./text.js";

/** @param {string} doc */
const comment = (doc, indent = "") => wrapped(unlinked(doc), `${indent}/// `);

/** @param {Field} field */
function initialiser(field) {
  const value = field.cppInitial ?? field.default;
  if (value !== undefined) return ` = ${value}`;
  const type = withoutPlainAlias(field.type);
  if (type.form === "named") return type.definition.sort === "enum" ? "{}" : "";
  return type.form === "primitive" && type.name !== "string" && type.name !== "Args" ? "{}" : "";
}

/** @param {Field} field @param {Struct} owner @param {Model} model */
function member(field, owner, model) {
  const mayBeEmpty = field.isOptional || mayBeUnknown(field, owner, model);
  const declaration =
    mayBeEmpty && !isNullable(field.type)
      ? `std::optional<${cppType(field.type)}> ${memberName(field)}`
      : `${cppType(field.type)} ${memberName(field)}${initialiser(field)}`;
  return `${comment(field.doc, "  ")}\n  ${declaration};\n`;
}

/** @param {Struct} struct @param {Model} model */
function structOf(struct, model) {
  const { name, message, fields } = struct;
  const type = message ? `  static constexpr std::string_view type = "${message.type}";\n` : "";
  const reply = message?.reply ? `  using Reply = ${message.reply.name};\n` : "";
  const members = fields.map((field) => member(field, struct, model)).join("");
  return `struct ${name} {\n${type}${reply}${members}};`;
}

/** @param {Enum} definition */
function enumOf({ name, values, isOpen }) {
  /** @type {[string, string]} */
  const other = ["other", "Never sent: how a client reads a value from a later server."];
  const lines = [...values, ...(isOpen ? [other] : [])].map(
    ([value, doc = ""]) => `${comment(doc, "  ")}\n  ${memberName({ name: value })},\n`,
  );
  return `enum class ${name} {\n${lines.join("")}};`;
}

/** @param {string} name @param {Struct[]} structs */
const variantOf = (name, structs) =>
  `using ${name} = std::variant<\n${wrapped(structs.map(({ name }) => name).join(", "), "    ")}>;`;

/** @param {Definition} definition @param {Model} model */
function declare(definition, model) {
  switch (definition.sort) {
    case "struct":
      return structOf(definition, model);
    case "enum":
      return enumOf(definition);
    case "sum":
      return variantOf(definition.name, definition.kinds);
    case "alias":
      return `using ${definition.name} = ${cppType(definition.type)};`;
  }
}

/** @param {Model} model */
export function cppMessages(model) {
  const declarations = model.definitions
    .filter((definition) => !isPlainAlias(definition))
    .map((one) => `${comment(`${one.doc} (${one.file})`)}\n${declare(one, model)}`);
  return `// ${notice}
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/basics.hpp"
#include "words/phrase.hpp"

namespace taflhall::protocol {

${declarations.join("\n\n")}

/// Everything that a client can send.
${variantOf("Request", model.requests)}

/// Everything that the server can send, replies included.
${variantOf("Event", model.events)}

}  // namespace taflhall::protocol
`;
}
