// Making elements, and bringing a drawn page up to date. A string only ever becomes a text node.

const HANDLERS = ["onclick", "oninput", "onsubmit", "onkeydown", "onscroll"];

/** One of the elements that index.html always has. */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @returns {HTMLElement[]} */
export const all = (selector) => [...document.querySelectorAll(selector)];

export const focused = () => /** @type {HTMLElement} */ (document.activeElement ?? document.body);

export const targetOf = (/** @type {Event} */ event) => /** @type {HTMLElement} */ (event.target);

/** `h("p.note", {title: "..."}, "words", child)`. Null and false are left out, as attributes and as children. */
export const h = maker("http://www.w3.org/1999/xhtml");
export const svg = maker("http://www.w3.org/2000/svg");

function maker(namespace) {
  return (selector, attributes, ...children) => {
    const [tag, ...classes] = selector.split(".");
    const element = document.createElementNS(namespace, tag || "div");
    for (const [name, value] of Object.entries(attributes)) {
      if (!isGiven(value)) continue;
      if (HANDLERS.includes(name)) element[name] = value;
      else if (name.startsWith("--")) element.style.setProperty(name, value);
      else if (name === "is") classes.push(...Object.keys(value).filter((each) => value[each]));
      else element.setAttribute(name === "key" ? "data-key" : name, value);
    }
    element.classList.add(...classes);
    element.append(...flatten(children));
    return element;
  };
}

const isGiven = (value) => value !== null && value !== undefined && value !== false;
const flatten = (children) => children.flat(Infinity).filter((child) => isGiven(child) && child !== "");

/** Gives `parent` these children. An element whose tag and key are unchanged stays, with its focus and value. */
export function show(parent, ...children) {
  const spare = [...parent.childNodes];
  const wanted = flatten(children).map((child) => {
    const fresh = child instanceof Node ? child : document.createTextNode(child);
    const index = spare.findIndex((old) => isSame(old, fresh));
    if (index < 0) return fresh;
    const [old] = spare.splice(index, 1);
    return old instanceof Element ? update(old, fresh) : old;
  });
  for (const node of spare) node.remove();
  wanted.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

// Unchanged words stay too, so that they can be selected, and a screen reader does not say them again.
const isSame = (old, fresh) =>
  old.nodeName === fresh.nodeName &&
  (old instanceof Text
    ? old.data === fresh.data
    : old.dataset.key === fresh.dataset.key && old.classList[0] === fresh.classList[0]);

function update(old, fresh) {
  if (old instanceof HTMLDetailsElement) fresh.open = old.open;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style")
      old.style.cssText = value; // the policy forbids setting it as an attribute
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) old[name] = fresh[name];
  show(old, ...fresh.childNodes);
  return old;
}
