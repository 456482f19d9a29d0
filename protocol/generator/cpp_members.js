// How a field becomes a member, which the structs and their field tables must agree on.
/** @import { Container, Field, Model, Primitive, Struct, Type } from "./model.js" */
import { isNullable, withoutPlainAlias } from "./queries.js";

const keywords = new Set(["private", "public", "protected", "default", "delete", "new", "auto"]);

/** @type {Record<Primitive, string>} */
const primitives = {
  string: "std::string",
  bool: "bool",
  int: "int",
  int64: "std::int64_t",
  number: "double",
  Args: "words::Args",
};

/** @type {Record<Container, (item: string) => string>} */
const containers = {
  List: (item) => `std::vector<${item}>`,
  Pair: (item) => `std::vector<${item}>`,
  Map: (item) => `std::map<std::string, ${item}>`,
  BySide: (item) => `BySide<${item}>`,
  Nullable: (item) => `std::optional<${item}>`,
};

/** @param {Type} given @returns {string} */
export function cppType(given) {
  const type = withoutPlainAlias(given);
  if (type.form === "named") return type.definition.name;
  return type.form === "primitive"
    ? primitives[type.name]
    : containers[type.name](cppType(type.of));
}

/** @param {{ name: string }} member */
export const memberName = ({ name }) => (keywords.has(name) ? `is_${name}` : name);

/**
 * A later server may send a kind that this client does not know, which then reads as empty.
 * @param {Field} field @param {Struct} owner @param {Model} model
 */
export function mayBeUnknown({ type }, owner, model) {
  const held = type.form === "container" && isNullable(type) ? type.of : type;
  return held.form === "named" && held.definition.sort === "sum" && !model.sentByClients.has(owner);
}
