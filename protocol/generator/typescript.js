// clients/web/src/net/protocol.ts: the browser client's types.
/** @import { Container, Definition, Field, Model, Primitive, Struct, Sum, Type } from "./model.js" */
import {
  foreignNames,
  isNullable,
  isPlainAlias,
  mayBeAbsent,
  withoutPlainAlias,
} from "./queries.js";
import { notice, unlinked, wrapped } from "./text.js";

/** @type {Record<Primitive, string>} */
const primitives = {
  string: "string",
  bool: "boolean",
  int: "number",
  int64: "number",
  number: "number",
  Args: "Args",
};

/** @type {Record<Container, (item: string) => string>} */
const containers = {
  List: (item) => `${item}[]`,
  Pair: (item) => `[${item}, ${item}]`,
  Map: (item) => `Record<string, ${item}>`,
  BySide: (item) => `BySide<${item}>`,
  Nullable: (item) => `${item} | null`,
};

/** @param {Definition} definition */
const nameOf = (definition) =>
  (definition.sort === "struct" && definition.message?.tsName) || definition.name;

/** @param {Type} given @returns {string} */
function tsType(given) {
  const type = withoutPlainAlias(given);
  if (type.form === "named") return nameOf(type.definition);
  if (type.form === "primitive") return primitives[type.name];
  return containers[type.name](isNullable(type.of) ? `(${tsType(type.of)})` : tsType(type.of));
}

/** @param {string} doc */
function comment(doc) {
  const text = unlinked(doc);
  return text.length <= 85 ? `/** ${text} */\n` : `/**\n${wrapped(text, "       * ")}\n */\n`;
}

/** @param {Field} field */
const member = (field) =>
  `${comment(field.doc)}${field.name}${mayBeAbsent(field) ? "?" : ""}: ${tsType(field.type)};\n`;

/** A request has no `type` here: the link adds it. @param {Struct} struct */
function objectOf({ fields, message }) {
  const tag = message?.role === "event" ? `type: "${message.type}";\n` : "";
  const members = tag + fields.flatMap((field) => (field.flattened ? [] : member(field))).join("");
  const sums = fields.flatMap(({ flattened }) => flattened?.name ?? []);
  return [...sums, members ? `{\n${members}}` : "object"].join(" & ");
}

/** The other kinds' fields are `never`, so that a test of one narrows. @param {Sum} sum @param {Struct} kind */
function kindOf(sum, kind) {
  const absent = foreignNames(sum, kind).map((name) => `${name}?: never`);
  return `(${kind.name} & { ${absent.join("; ")} })`;
}

/** @param {Definition} definition */
function define(definition) {
  switch (definition.sort) {
    case "struct":
      return objectOf(definition);
    case "enum": {
      const names = definition.values.map(([name]) => `"${name}"`);
      return [...names, ...(definition.isOpen ? ["(string & {})"] : [])].join(" | ");
    }
    case "sum":
      return definition.kinds.map((kind) => kindOf(definition, kind)).join(" | ");
    case "alias":
      return tsType(definition.type);
  }
}

/** @param {Struct} request */
function exchange(request) {
  const { type, reply } = request.message ?? {};
  return `${comment(request.doc)}${type}: [${objectOf(request)}, ${reply && nameOf(reply)}];`;
}

/** @param {Model} model */
export function typescript({ features, errorCodes, requests, events }) {
  const declarations = [...features.flatMap(({ definitions }) => definitions), errorCodes]
    .filter((one) => !isPlainAlias(one) && !requests.some((request) => request === one))
    .map((one) => `${comment(one.doc)}export type ${nameOf(one)} = ${define(one)};`);
  return `// ${notice}

export type BySide<T> = Record<string, T>;

/** What fills the placeholders of a sentence. */
export type Args = { [name: string]: number | string | Phrase[] };
export type Phrase = { key: string; args: Args };

${declarations.join("\n\n")}

/** For each request: its fields, and its reply. */
export interface Exchanges {
${requests.map(exchange).join("\n")}
}

export type Fields<Type extends keyof Exchanges> = Exchanges[Type][0];
export type Reply<Type extends keyof Exchanges> = Exchanges[Type][1] | Refusal;
export type ServerEvent = ${events.map(nameOf).join(" | ")};
`;
}
