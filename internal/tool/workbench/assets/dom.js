// Panels describe their elements with h, and patch makes the page match. Elements are kept, so focus and
// scrolling survive a new frame. A string only ever becomes a text node or an attribute, never markup.

/** @typedef {{tag: string, props: Record<string, any>, children: (View | string)[]}} View */
/** @typedef {View | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | {readonly [index: number]: Child, length: number}} Child */

const svgTags = new Set(['svg', 'path', 'polyline']);

/** @type {WeakMap<Node, View>} */
const views = new WeakMap();

/**
 * @param {string} selector a tag and its classes, as in "li.slot.open"
 * @param {Record<string, any>} props attributes, and listeners such as onclick
 * @param {...Child} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  if (props.class) classes.push(props.class);
  return { tag, props: { ...props, class: classes.join(' ') || undefined }, children: flatten(children) };
}

/**
 * An absent child keeps its place as empty text, so that its siblings keep their elements.
 * @param {Child[]} children
 * @returns {(View | string)[]}
 */
function flatten(children) {
  return /** @type {Leaf[]} */ (/** @type {unknown[]} */ (children).flat(Infinity)).map((child) => (typeof child === 'number' ? String(child) : child || ''));
}

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Element} parent
 * @param {...Child} children
 */
export function patch(parent, ...children) {
  const wanted = flatten(children);
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
  wanted.forEach((view, index) => {
    let node = parent.childNodes[index];
    if (!node || !fits(node, view)) {
      const made = create(view);
      if (node) node.replaceWith(made);
      else parent.append(made);
      node = made;
    }
    if (typeof view !== 'string') update(/** @type {Element} */ (node), view);
    else if (node.nodeValue !== view) node.nodeValue = view;
  });
}

/**
 * @param {Node} node
 * @param {View | string} view
 */
function fits(node, view) {
  if (typeof view === 'string') return node.nodeType === Node.TEXT_NODE;
  const old = views.get(node);
  return old?.tag === view.tag && old.props.key === view.props.key;
}

/** @param {View | string} view */
function create(view) {
  if (typeof view === 'string') return document.createTextNode(view);
  return svgTags.has(view.tag) ? document.createElementNS('http://www.w3.org/2000/svg', view.tag) : document.createElement(view.tag);
}

/**
 * @param {Element & Record<string, any>} node
 * @param {View} view
 */
function update(node, view) {
  const old = views.get(node)?.props ?? {};
  views.set(node, view);
  for (const name of Object.keys({ ...old, ...view.props })) {
    const value = view.props[name];
    if (value === old[name] || name === 'key' || name === 'value' || name === 'checked') continue;
    if (name.startsWith('on')) node[name] = value ?? null;
    else if (value === undefined || (value === false && !name.startsWith('aria-'))) node.removeAttribute(name);
    else node.setAttribute(name, String(value));
  }
  patch(node, ...view.children);
  // What is being typed stays, until the value beneath it changes.
  const idle = document.activeElement !== node;
  if ('value' in view.props && (idle || view.props.value !== old.value)) node.value = view.props.value;
  if ('checked' in view.props && (idle || view.props.checked !== old.checked)) node.checked = view.props.checked;
}

/** The field that has been typed in since its last change. */
let typing = /** @type {EventTarget | null} */ (null);
addEventListener('input', ({ target }) => (typing = target), true);
addEventListener('change', () => (typing = null), true);

/** Puts the focused control back to what its view says. A change may have been refused, or have come to something else. */
export function revertFocused() {
  const node = document.activeElement;
  const props = node && node !== typing && views.get(node)?.props;
  if (props && 'value' in props && /** @type {HTMLInputElement} */ (node).value !== props.value) Object.assign(node, { value: props.value });
  if (props && 'checked' in props) Object.assign(node, { checked: props.checked });
}
