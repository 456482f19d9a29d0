// Finds the keys that TypeScript names, and the English that it has of its own.
import ts from "typescript";

/**
 * @typedef {object} Use
 * @property {string} key
 * @property {number} line
 * @property {string[]} args The names written beside the key.
 * @property {boolean} isWhole Whether those are all the args of the call.
 * @property {string[]} [elsewhere] Names that may be added later.
 */

const shownAttributes =
  /^(aria-(label|valuetext|description)|title|placeholder|alt|label|legend|text|note|action|help)$/;
const domNames = new Set(["Enter", "Escape", "Delete", "Backspace", "Home", "End", "Files"]);
const httpWords = new Set(["Bearer ", "Secure"]);

/** @type {(source: string, path: string) => ts.Node[]} */
function nodesOf(source, path) {
  /** @type {ts.Node[]} */
  const nodes = [];
  /** @type {(node: ts.Node) => void} */
  const visit = (node) => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
  return nodes;
}

/** @type {(node: ts.Node) => number} */
const lineOf = (node) =>
  node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;

/**
 * What takes the value of an expression, past the choices and joins that only pass it on.
 * @type {(node: ts.Node) => ts.Node}
 */
function takerOf(node) {
  const { parent } = node;
  const passesOn =
    ts.isParenthesizedExpression(parent) ||
    ts.isTemplateSpan(parent) ||
    ts.isTemplateExpression(parent) ||
    ts.isJsxExpression(parent) ||
    (ts.isConditionalExpression(parent) && parent.condition !== node) ||
    (ts.isBinaryExpression(parent) && /^(&&|\|\||\?\?|\+)$/.test(parent.operatorToken.getText()));
  return passesOn ? takerOf(parent) : parent;
}

/** @type {(source: string, path: string) => Use[]} */
export function usesInWeb(source, path) {
  return nodesOf(source, path).flatMap((node) => {
    if (!ts.isStringLiteral(node)) return [];
    const call = takerOf(node);
    const use = { key: node.text, line: lineOf(node), args: [], isWhole: false };
    if (!ts.isCallExpression(call) || !/^(say|rich)$/.test(call.expression.getText()))
      return /^web(\.\w+)+$/.test(node.text) ? use : [];
    const [, given] = call.arguments;
    if (!given) return { ...use, isWhole: true };
    if (!ts.isObjectLiteralExpression(given)) return use;
    const args = given.properties.flatMap(({ name }) => name?.getText() ?? []);
    return { ...use, args, isWhole: args.length === given.properties.length };
  });
}

/**
 * The lines on which a sentence is said outside any function.
 * @type {(source: string, path: string) => number[]}
 */
export function saidOnLoading(source, path) {
  return nodesOf(source, path)
    .filter((node) => ts.isCallExpression(node) && /^(say|rich)$/.test(node.expression.getText()))
    .filter((node) => !ts.findAncestor(node, ts.isFunctionLike))
    .map(lineOf);
}

/** @type {(node: ts.LiteralLikeNode) => boolean} */
function isEnglish(node) {
  if (!/\p{L}/u.test(node.text)) return false;
  const taker = takerOf(node);
  if (ts.isJsxElement(taker) || ts.isJsxFragment(taker)) return true;
  if (ts.isJsxAttribute(taker)) return shownAttributes.test(taker.name.getText());
  if (ts.isNewExpression(taker) && taker.expression.getText() === "Error") return false;
  if (httpWords.has(node.text)) return false;
  // Text on its way to the page by a variable is known by its capital.
  return /^\p{Lu}\p{Ll}+([ .,:…?!]|$)/u.test(node.text) && !domNames.has(node.text);
}

/** @type {(source: string, path: string) => { line: number, text: string }[]} */
export function englishInWeb(source, path) {
  return nodesOf(source, path)
    .filter(
      (node) => ts.isJsxText(node) || ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node),
    )
    .filter(isEnglish)
    .map((node) => ({ line: lineOf(node), text: node.text.trim() }));
}
