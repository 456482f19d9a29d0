// Turns the features' files into one model, and finds the mistakes that their shape does not show.
/** @import { FeatureFile, FieldEntry, Limits, TypeEntry } from "./description.js" */
/** @import { Container, Definition, Enum, Field, Model, Primitive, Type } from "./model.js" */
import { limits, Mistake } from "./description.js";
import { pascalCase } from "./text.js";

/** @type {Primitive[]} */
const primitives = ["string", "bool", "int", "int64", "number", "Args"];
/** @type {Container[]} */
const containers = ["List", "Pair", "Map", "BySide", "Nullable"];
const reservedNames = [...primitives, ...containers, "Request", "Event", "Id", "Phrase"];

/** Builds each definition when it is first needed, so that the files' order does not matter. */
class Definitions {
  /** @type {Map<string, { place: string, build: () => Definition, isBegun?: boolean }>} */
  #declared = new Map();
  /** @type {Map<string, Definition>} In the order of completion. */
  built = new Map();

  /** @param {string} name @param {string} place @param {() => Definition} build */
  declare(name, place, build) {
    const other = reservedNames.includes(name) ? "the generator" : this.#declared.get(name)?.place;
    if (other) throw new Mistake(place, `the name ${name} is taken by ${other}`);
    this.#declared.set(name, { place, build });
    return name;
  }

  /** @param {string} name @param {string} place Where it is used. */
  get(name, place) {
    const built = this.built.get(name);
    if (built) return built;
    const declared = this.#declared.get(name);
    if (!declared) throw new Mistake(place, `there is no type ${name}`);
    if (declared.isBegun) throw new Mistake(place, `${name} contains itself`);
    declared.isBegun = true;
    const definition = declared.build();
    this.built.set(name, definition);
    return definition;
  }

  /** @param {string} name @param {string} place */
  struct(name, place) {
    const definition = this.get(name, place);
    if (definition.sort !== "struct") throw new Mistake(place, `${name} has no fields`);
    return definition;
  }

  /** @param {string} text @param {Limits} given @param {string} place @returns {Type} */
  type(text, given, place) {
    const primitive = primitives.find((name) => name === text);
    if (primitive) return { form: "primitive", name: primitive, limits: given };
    if (Object.keys(given).length > 0) throw new Mistake(place, `${text} takes no limits`);
    const name = containers.find((name) => text.startsWith(`${name}<`) && text.endsWith(">"));
    if (!name) return { form: "named", definition: this.get(text, place) };
    return { form: "container", name, of: this.type(text.slice(name.length + 1, -1), {}, place) };
  }

  /** @param {Record<string, FieldEntry>} entries @param {string} owner @param {string[]} taken */
  fields(entries, owner, taken = []) {
    const names = new Set(taken);
    return Object.entries(entries).map(([key, entry]) => {
      const place = `${owner}.fields.${key}`;
      const field = this.#field(key, entry, place);
      const onWire = field.flattened?.kinds.flatMap((kind) => kind.fields) ?? [field];
      for (const name of new Set(onWire.map(({ name }) => name))) {
        if (names.has(name)) throw new Mistake(place, `there is already a field ${name}`);
        names.add(name);
      }
      return field;
    });
  }

  /** @param {string} key @param {FieldEntry} entry @param {string} place @returns {Field} */
  #field(key, entry, place) {
    const type = this.type(entry.type, limits.parse(entry), place);
    const named = type.form === "named" ? type.definition : undefined;
    const doc = entry.doc ?? named?.doc;
    if (!doc) throw new Mistake(`${place}.doc`, "is missing");
    const flattened = entry.flatten && named?.sort === "sum" ? named : undefined;
    if (entry.flatten && !flattened) throw new Mistake(place, "only a type with kinds flattens");
    const isOptional = key.endsWith("?");
    const isNullable = type.form === "container" && type.name === "Nullable";
    if ([isOptional, isNullable, entry.default !== undefined, flattened].filter(Boolean).length > 1)
      throw new Mistake(place, "choose one of ?, Nullable, default and flatten");
    const name = key.replace("?", "");
    const { cpp_initial: cppInitial } = entry;
    return { name, type, doc, isOptional, default: entry.default, flattened, cppInitial };
  }
}

/**
 * @param {Definitions} all @param {TypeEntry} entry @param {string} place
 * @param {{ name: string, doc: string, file: string }} named
 * @returns {Definition}
 */
function defineType(all, entry, place, named) {
  const { fields, values, kinds, type, refusal } = entry;
  const given = limits.parse(entry);
  if (!type && Object.keys(given).length > 0) throw new Mistake(place, "only a type takes limits");
  if ([fields, values, kinds, type].filter(Boolean).length === 1) {
    if (fields) return { ...named, sort: "struct", fields: all.fields(fields, place) };
    if (values) return { ...named, sort: "enum", values: Object.entries(values), isOpen: false };
    if (type) return { ...named, sort: "alias", type: all.type(type, given, place) };
    if (kinds)
      return {
        ...named,
        sort: "sum",
        kinds: kinds.map((kind) => all.struct(kind, place)),
        refusal,
      };
  }
  throw new Mistake(place, "give one of fields, values, kinds and type");
}

/** Notes who has a name on the wire. @param {Map<string, string>} owners @param {string} what @param {string} place */
function claim(owners, what, place) {
  if (owners.has(what)) throw new Mistake(place, `${what} is already in ${owners.get(what)}`);
  owners.set(what, place);
}

/** @param {Definition} definition @param {Set<Definition>} found */
function addWithParts(definition, found) {
  found.add(definition);
  /** @param {Type} type */
  const addType = (type) => {
    if (type.form === "container") addType(type.of);
    if (type.form === "named") addWithParts(type.definition, found);
  };
  if (definition.sort === "struct") for (const { type } of definition.fields) addType(type);
  if (definition.sort === "sum") for (const kind of definition.kinds) addWithParts(kind, found);
  if (definition.sort === "alias") addType(definition.type);
}

/**
 * Declares what one file defines, and returns the names.
 * @param {FeatureFile} feature @param {Definitions} all @param {Map<string, string>} owners
 * @param {Map<string, string>} eventNames Complete by the time that anything is built.
 */
function declareFeature({ file, requests, events, types }, all, owners, eventNames) {
  const requestNames = Object.entries(requests).map(([type, entry]) => {
    const place = `${file}: requests.${type}`;
    const { doc, name = pascalCase(type) } = entry;
    claim(owners, `the request ${type}`, place);
    return all.declare(name, place, () => {
      const replyName = eventNames.get(entry.reply);
      if (!replyName) throw new Mistake(`${place}.reply`, `there is no event ${entry.reply}`);
      const reply = all.struct(replyName, place);
      const fields = all.fields(entry.fields, place, ["type", "id"]);
      return { sort: "struct", name, doc, file, fields, message: { role: "request", type, reply } };
    });
  });
  const ownEventNames = Object.entries(events).map(([type, entry]) => {
    const place = `${file}: events.${type}`;
    const { doc, name = pascalCase(type), ts_name: tsName } = entry;
    claim(owners, `the event ${type}`, place);
    eventNames.set(type, name);
    return all.declare(name, place, () => {
      const fields = all.fields(entry.fields, place, ["type", "re"]);
      return { sort: "struct", name, doc, file, fields, message: { role: "event", type, tsName } };
    });
  });
  const typeNames = Object.entries(types).map(([name, entry]) => {
    const place = `${file}: types.${name}`;
    const named = { name, doc: entry.doc, file };
    return all.declare(name, place, () => defineType(all, entry, place, named));
  });
  return [...requestNames, ...ownEventNames, ...typeNames];
}

/** @param {FeatureFile[]} files @param {Map<string, string>} owners @returns {Enum} */
function gatherErrorCodes(files, owners) {
  for (const { file, errors } of files) {
    for (const code of Object.keys(errors))
      claim(owners, `the error code ${code}`, `${file}: errors.${code}`);
  }
  const values = files.flatMap(({ errors }) => Object.entries(errors));
  const doc = "The kind of a refusal.";
  return { sort: "enum", name: "ErrorCode", doc, file: "*.yaml", values, isOpen: true };
}

/** @param {FeatureFile[]} files @returns {Model} */
export function resolve(files) {
  const all = new Definitions();
  /** @type {Map<string, string>} */
  const owners = new Map();
  /** @type {Map<string, string>} */
  const eventNames = new Map();
  const errorCodes = gatherErrorCodes(files, owners);
  all.declare(errorCodes.name, "the generator", () => errorCodes);
  const features = files
    .map((file) => ({ ...file, names: declareFeature(file, all, owners, eventNames) }))
    .map(({ title, file, names }) => ({
      title,
      definitions: names.map((name) => all.get(name, file)),
    }));

  const structs = features
    .flatMap(({ definitions }) => definitions)
    .filter((definition) => definition.sort === "struct");
  const requests = structs.filter(({ message }) => message?.role === "request");
  const events = structs.filter(({ message }) => message?.role === "event");
  /** @type {Set<Definition>} */
  const sentByClients = new Set();
  for (const request of requests) addWithParts(request, sentByClients);
  const definitions = [...all.built.values()];
  return { definitions, requests, events, errorCodes, sentByClients, features };
}
