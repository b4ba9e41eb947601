// Makes the elements that Python describes as [tag, attributes, children]. A string is only ever text.
const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const LETTER = "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc]";
// Words in Arabic, Jawi or Hebrew, with a number that ends them, as a team's name has.
const RIGHT_TO_LEFT = new RegExp(`${LETTER}(?:[ .'’\\u200c-]*${LETTER})*(?: \\d+(?=$|[:,] | [→·]))?`, "gm");

/**
 * Keeps a name that is written from right to left from turning the sentence around it, as in "A → B".
 * The first mark also keeps a chat from setting the whole line from the right.
 * @param {string} text
 */
function isolateNames(text) {
  return text.replace(RIGHT_TO_LEFT, (name) => (name === text ? name : `\u200e\u2068${name}\u2069`));
}

/**
 * Returns the element that a tree describes, or its text.
 * @param {Tree} tree
 * @param {string} parentNamespace
 */
function makeNode(tree, parentNamespace) {
  if (typeof tree === "string") return isolateNames(tree);
  const [tag, { style, ...attributes }, children] = tree;
  const namespace = tag === "svg" ? SVG_NAMESPACE : parentNamespace;
  const element = /** @type {HTMLElement | SVGElement} */ (document.createElementNS(namespace, tag));
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  // The security policy allows this, but not the style attribute.
  if (style) element.style.cssText = style;
  if (tag === "textarea") element.textContent = children.join("");
  else appendTrees(element, children, namespace);
  return element;
}

/**
 * @param {ParentNode} parent
 * @param {Tree[]} trees
 * @param {string} namespace
 */
function appendTrees(parent, trees, namespace) {
  for (const tree of trees) parent.append(makeNode(tree, namespace));
}

/**
 * Returns the nodes that the trees describe.
 * @param {Tree[]} trees
 * @param {string} namespace that of the element which is to hold them
 */
export function makeNodes(trees, namespace) {
  const fragment = new DocumentFragment();
  appendTrees(fragment, trees, namespace);
  return fragment;
}

window.peluangElements = (json, namespace) => makeNodes(JSON.parse(json), namespace);
window.peluangIsolateNames = isolateNames;
