// Reads the files of protocol/messages/, and checks that each has the shape that is stated here.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseDocument } from "yaml";
import * as z from "zod";

/** A mistake in the description. `place` is the file, and the way to the entry within it. */
export class Mistake extends Error {
  /** @param {string} place @param {string} fault */
  constructor(place, fault) {
    super(`${place}: ${fault}`);
  }
}

const doc = z.string().min(1);
const wireName = z.string().regex(/^[a-z][a-z0-9_]*$/);
const fieldName = z.string().regex(/^[a-z][a-z0-9_]*\??$/);
const typeName = z.string().regex(/^[A-Z][A-Za-z0-9]*$/);

/** These go into the schema as they are. */
export const limits = z.object({
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  minLength: z.int().optional(),
  maxLength: z.int().optional(),
  pattern: z.string().optional(),
  enum: z.array(z.string()).optional(),
});

const field = z.strictObject({
  type: z.string(),
  doc: doc.optional(),
  default: z.union([z.number(), z.boolean()]).optional(),
  flatten: z.boolean().optional(),
  cpp_initial: z.string().optional(),
  ...limits.shape,
});
const fieldOrType = z.preprocess((type) => (typeof type === "string" ? { type } : type), field);
const fields = z.record(fieldName, fieldOrType);

const message = { doc, name: typeName.optional(), fields: fields.default({}) };

/** Which of `fields`, `values`, `kinds` and `type` it has says what sort of type it is. */
const type = z.strictObject({
  doc,
  fields: fields.optional(),
  values: z.record(wireName, doc).optional(),
  kinds: z.array(typeName).min(2).optional(),
  refusal: z.string().optional(),
  type: z.string().optional(),
  ...limits.shape,
});

const feature = z.strictObject({
  title: z.string(),
  requests: z.record(wireName, z.strictObject({ ...message, reply: wireName })).default({}),
  events: z
    .record(wireName, z.strictObject({ ...message, ts_name: typeName.optional() }))
    .default({}),
  types: z.record(typeName, type).default({}),
  errors: z.record(wireName, doc).default({}),
});

/** @typedef {z.infer<typeof limits>} Limits */
/** @typedef {z.infer<typeof field>} FieldEntry */
/** @typedef {z.infer<typeof type>} TypeEntry */
/** @typedef {z.infer<typeof feature> & { file: string }} FeatureFile */

/** @param {string} file @param {string} text @returns {FeatureFile} */
export function parseFeature(file, text) {
  const document = parseDocument(text, { merge: true });
  if (document.errors[0]) throw new Mistake(file, document.errors[0].message);
  const { data, error } = feature.safeParse(document.toJS(), {
    error: ({ input }) => (input === undefined ? "is missing" : undefined),
  });
  if (data) return { ...data, file };
  const faults = error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
  throw new Mistake(file, faults.join("; "));
}

/** @param {string} folder */
export function readFeatures(folder) {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".yaml"))
    .sort()
    .map((file) => parseFeature(file, readFileSync(join(folder, file), "utf8")));
}
