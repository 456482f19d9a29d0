// Spelling names and comments.

export const notice = "Generated from protocol/messages/ by ./run generate. Do not edit.";

/** sign_in becomes SignIn. @param {string} name */
export const pascalCase = (name) => name.replace(/(?:^|_)(.)/g, (_, first) => first.toUpperCase());

/** @param {string} name */
export const camelCase = (name) => pascalCase(name).replace(/^./, (first) => first.toLowerCase());

/** A doc without its links, which lead somewhere only in the manual. @param {string} doc */
export const unlinked = (doc) => doc.replace(/\[([^\]]+)\]\([^)]+\)/g, "$1");

/** Lines of at most 100 columns, each beginning with `prefix`. @param {string} text @param {string} prefix */
export function wrapped(text, prefix) {
  const line = new RegExp(`\\S.{0,${99 - prefix.length}}(?=\\s|$)|\\S+`, "g");
  return (text.match(line) ?? []).map((words) => prefix + words).join("\n");
}
