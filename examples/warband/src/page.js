/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Makes an element. Its children are nodes or plain text, and never markup.
 * @param {string} name a tag, and any classes after dots
 * @param {Record<string, unknown>} properties
 * @param {...(Node | string)} children
 */
export function element(name, properties, ...children) {
  const [tag, ...classes] = name.split('.');
  const made = Object.assign(document.createElement(tag), properties);
  made.classList.add(...classes);
  made.append(...children);
  return made;
}

/** @param {number} value */
export const count = (value) => value.toLocaleString('en');

/** @param {string} colour */
export const swatch = (colour) => element('i.swatch', { style: `background: ${colour}` });

/**
 * Shows a message over the field, and returns the label of the button that closed it.
 * @param {string} title
 * @param {string[]} paragraphs
 * @param {string[]} choices
 * @param {HTMLElement[]} [extras] buttons that leave it open
 * @returns {Promise<string>}
 */
export function announce(title, paragraphs, choices, extras = []) {
  const dialog = /** @type {HTMLDialogElement} */ (byId('notice'));
  const buttons = choices.map((choice, place) => element(place === 0 ? 'button.primary' : 'button', { onclick: () => dialog.close(choice) }, choice));
  dialog.replaceChildren(element('h2', {}, title), ...paragraphs.map((text) => element('p', {}, text)), element('div.row', {}, ...buttons, ...extras));
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.returnValue), { once: true }));
}
