// The description with every name resolved: what each output is written from.
import type { Limits } from "./description.js";

export type Primitive = "string" | "bool" | "int" | "int64" | "number" | "Args";
export type Container = "List" | "Pair" | "Map" | "BySide" | "Nullable";

export type Type =
  | { form: "primitive"; name: Primitive; limits: Limits }
  | { form: "container"; name: Container; of: Type }
  | { form: "named"; definition: Definition };

export interface Field {
  name: string;
  type: Type;
  doc: string;
  /** It may be left out, and is then empty. */
  isOptional: boolean;
  /** It may be left out, and then has this value. */
  default?: number | boolean;
  /** The sum whose fields stand in its place, among its neighbours. */
  flattened?: Sum;
  cppInitial?: string;
}

interface Named {
  name: string;
  doc: string;
  file: string;
}

export interface Struct extends Named {
  sort: "struct";
  fields: Field[];
  /** Set if it is a whole frame. */
  message?: { role: "request" | "event"; type: string; reply?: Struct; tsName?: string };
}

export interface Enum extends Named {
  sort: "enum";
  values: [name: string, doc: string][];
  /** A client must expect values that it does not know. */
  isOpen: boolean;
}

/** One of several structs. There is no tag: the fields that are present say which. */
export interface Sum extends Named {
  sort: "sum";
  kinds: Struct[];
  /** The key of the sentence for an object that is of no one kind. */
  refusal?: string;
}

export interface Alias extends Named {
  sort: "alias";
  type: Type;
}

export type Definition = Struct | Enum | Sum | Alias;

export interface Model {
  /** Each comes after all that it uses. */
  definitions: Definition[];
  requests: Struct[];
  events: Struct[];
  errorCodes: Enum;
  /** What a client may send, and all that is within it. */
  sentByClients: Set<Definition>;
  features: { title: string; definitions: Definition[] }[];
}
