// Makes the elements that Python describes as [tag, attributes, children]. A string is only ever text.
const SVG = "http://www.w3.org/2000/svg";

function make(tree, parentSpace) {
  if (typeof tree === "string") return tree;
  const [tag, { style, ...attributes }, children] = tree;
  const space = tag === "svg" ? SVG : parentSpace;
  const element = document.createElementNS(space, tag);
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  if (style) element.style.cssText = style; // The security policy allows this, but not the attribute.
  return filled(element, children, space);
}

function filled(parent, trees, space) {
  for (const tree of trees) parent.append(make(tree, space));
  return parent;
}

window.peluangElements = (json, space) => filled(new DocumentFragment(), JSON.parse(json), space);
