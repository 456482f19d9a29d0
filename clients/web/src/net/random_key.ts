/** With a key, a request that is sent again takes effect only once. */
export const randomKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");
