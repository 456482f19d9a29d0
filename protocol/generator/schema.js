// protocol/schema.json: the JSON Schema, for other people's programs and for our own tests.
/** @import { Container, Definition, Field, Model, Primitive, Struct, Sum, Type } from "./model.js" */
import { foreignNames, mayBeAbsent } from "./queries.js";
import { camelCase, notice, pascalCase, unlinked } from "./text.js";

/** @param {string} name */
const ref = (name) => ({ $ref: `#/$defs/${name}` });

/** @param {Definition} definition */
function nameOf(definition) {
  const message = definition.sort === "struct" && definition.message;
  return message ? camelCase(message.type) + pascalCase(message.role) : camelCase(definition.name);
}

/** @type {Record<Primitive, object>} */
const primitives = {
  string: { type: "string" },
  bool: { type: "boolean" },
  int: { type: "integer" },
  int64: { type: "integer" },
  number: { type: "number" },
  Args: ref("args"),
};

/** @type {Record<Container, (item: object) => object>} */
const containers = {
  List: (items) => ({ type: "array", items }),
  Pair: (items) => ({ type: "array", items, minItems: 2, maxItems: 2 }),
  Map: (item) => ({ type: "object", additionalProperties: item }),
  BySide: (item) => ({ type: "object", additionalProperties: item }),
  Nullable: (item) => ({ anyOf: [item, { type: "null" }] }),
};

const builtIn = {
  id: { type: ["integer", "string"] },
  args: {
    type: "object",
    additionalProperties: {
      anyOf: [{ type: "integer" }, { type: "string" }, containers.List(ref("phrase"))],
    },
  },
  phrase: {
    type: "object",
    required: ["key", "args"],
    properties: { key: { type: "string" }, args: ref("args") },
  },
};

/** @param {Type} type @returns {object} */
function schemaOf(type) {
  if (type.form === "named") return ref(nameOf(type.definition));
  if (type.form === "container") return containers[type.name](schemaOf(type.of));
  return { ...primitives[type.name], ...type.limits };
}

/** @param {Field} field */
function property({ name, type, doc, default: value }) {
  const isTypesDoc = type.form === "named" && type.definition.doc === doc;
  const description = isTypesDoc ? undefined : unlinked(doc);
  return [name, { ...schemaOf(type), default: value, description }];
}

/**
 * A flattened sum is spelt out as one whole object for each kind.
 * @param {Field[]} fields @param {Struct["message"]} [message] @param {string[]} forbidden
 * @returns {object}
 */
function objectOf(fields, message, forbidden = []) {
  const sum = fields.find(({ flattened }) => flattened)?.flattened;
  if (sum) {
    const others = fields.filter(({ flattened }) => flattened !== sum);
    return kindsOf(sum, others, message, forbidden);
  }
  const required = fields.filter((field) => !mayBeAbsent(field)).map(({ name }) => name);
  const idName = message?.role === "request" ? "id" : "re";
  return {
    type: "object",
    required: message ? ["type", ...required] : required,
    properties: {
      ...(message && { type: { const: message.type }, [idName]: ref("id") }),
      ...Object.fromEntries(fields.map(property)),
      ...Object.fromEntries(forbidden.map((name) => [name, false])),
    },
  };
}

/** @param {Sum} sum @param {Field[]} others @param {Struct["message"]} [message] @param {string[]} forbidden */
const kindsOf = (sum, others, message, forbidden = []) => ({
  oneOf: sum.kinds.map((kind) =>
    objectOf([...kind.fields, ...others], message, [...forbidden, ...foreignNames(sum, kind)]),
  ),
});

/** @param {Definition} definition */
function define(definition) {
  switch (definition.sort) {
    case "struct":
      return objectOf(definition.fields, definition.message);
    case "enum":
      return { enum: definition.values.map(([name]) => name) };
    case "sum":
      return kindsOf(definition, []);
    case "alias":
      return schemaOf(definition.type);
  }
}

/** @param {Model} model */
export function schema({ requests, events, features, errorCodes }) {
  const definitions = [...features.flatMap(({ definitions }) => definitions), errorCodes].map(
    (one) => [nameOf(one), { description: unlinked(one.doc), ...define(one) }],
  );
  return JSON.stringify({
    $schema: "https://json-schema.org/draft/2020-12/schema",
    $comment: notice,
    title: "taflhall protocol 1",
    description:
      "One WebSocket frame. Later servers add fields, messages, enum values and kinds of clock, which receivers must tolerate.",
    anyOf: [ref("request"), ref("event")],
    $defs: {
      request: { oneOf: requests.map(nameOf).map(ref) },
      event: { oneOf: events.map(nameOf).map(ref) },
      ...builtIn,
      ...Object.fromEntries(definitions),
    },
  });
}
