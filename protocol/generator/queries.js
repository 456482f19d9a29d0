// Questions about the model that more than one output asks.
/** @import { Definition, Field, Struct, Sum, Type } from "./model.js" */

/** @param {Field} field */
export const mayBeAbsent = (field) => field.isOptional || field.default !== undefined;

/** @param {Type} type */
export const isNullable = (type) => type.form === "container" && type.name === "Nullable";

/**
 * A name for a string or a number is for the schema and the manual. Code has the plain type.
 * @param {Definition} definition
 */
export const isPlainAlias = (definition) =>
  definition.sort === "alias" && definition.type.form === "primitive";

/** @param {Type} type @returns {Type} */
export function withoutPlainAlias(type) {
  if (type.form !== "named" || type.definition.sort !== "alias") return type;
  return isPlainAlias(type.definition) ? type.definition.type : type;
}

/** The names that only the sum's other kinds have. @param {Sum} sum @param {Struct} kind */
export function foreignNames(sum, kind) {
  const names = new Set(sum.kinds.flatMap(({ fields }) => fields.map(({ name }) => name)));
  for (const { name } of kind.fields) names.delete(name);
  return [...names];
}
