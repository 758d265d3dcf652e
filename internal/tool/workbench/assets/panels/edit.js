// The selected character as it enters the battle: its place, its HP and its skill list.

import { h } from '../dom.js';
import { changeList, moveSelected, removeSelected, setHP, startMoving } from '../edits.js';
import { state, update } from '../state.js';
import { button, checkbox, choice, field, heading, icon, iconButton, input, note, skillName } from './controls.js';
import { actionOf } from './skills.js';
import { slotForm, slotText } from './slot.js';

/** @import { Document, EditableSlot, Editor, Frame } from '../protocol.js' */

/** The place in the list of the slot that is being dragged. */
let dragged = -1;

/**
 * @param {Document} open
 * @param {Frame} frame
 */
export function editPanel(open, { editor, focus }) {
  if (!editor || !focus) return null;
  const [q, r] = editor.at;
  return [
    heading('Skill list', button([icon('plus'), 'Assign'], () => update({ panel: 'skills' }), { title: 'Assign a skill from the inventory' })),
    scope(editor, focus.label),
    h('ol.slots', { 'aria-label': 'Skill list' }, editor.slots.map((slot, index) => slotRow(open, editor, slot, index))),
    heading(editor.arrives ? `On arrival, at tick ${editor.arrives}` : 'At the start'),
    h('div.fields', {},
      field('HP', input('Starting HP', editor.hp, (hp) => setHP(Math.round(Number(hp))), { min: 1, step: 1 })),
      field('q', input('Starting q', q, (value) => moveSelected([Math.round(Number(value)), r]))),
      field('r', input('Starting r', r, (value) => moveSelected([q, Math.round(Number(value))])))),
    h('div.actions', {},
      button('Move on the board', startMoving, { title: 'Or drag it at tick 0' }),
      button('Remove character', removeSelected, { title: 'Remove it from the scenario (Delete)' })),
    !editor.alone && note('It is one of an army. If you change it alone, each member of this army, and of any that enters in the same tick, gets an entry of its own with a fixed starting hex.'),
  ];
}

/**
 * Chooses whose skill list an edit changes.
 * @param {Editor} editor
 * @param {string} label
 */
function scope({ sharers }, label) {
  const options = [
    { value: 'own', label: `${label} alone` },
    { value: 'shared', label: sharers || 'its archetype', refusal: sharers ? '' : 'it has none' },
  ];
  const value = state.shared && sharers ? 'shared' : 'own';
  return h('div.scope', {}, field('List changes go to', choice('List changes go to', options, value, (chosen) => update({ shared: chosen === 'shared' }))));
}

/**
 * @param {Editor} editor
 * @param {number} from
 * @param {number} to
 */
async function reorder({ slots }, from, to) {
  const moved = slots[from] && from !== to && (await changeList({ action: 'reorder', slot: slots[from].id, index: to }));
  if (moved) update({ openSlot: state.openSlot === from ? to : -1 });
}

/**
 * @param {Document} open
 * @param {Editor} editor
 * @param {EditableSlot} slot
 * @param {number} index
 */
function slotRow(open, editor, slot, index) {
  const { id, skill, enabled } = slot;
  const expanded = index === state.openSlot;
  /** @type {(action: string, openSlot: number) => () => Promise<unknown>} */
  const act = (action, openSlot) => async () => (await changeList({ action, slot: id })) && update({ openSlot });
  const dragging = {
    draggable: 'true',
    ondragstart: () => { dragged = index; },
    ondragend: () => { dragged = -1; },
    ondragover: (/** @type {DragEvent} */ event) => { if (dragged >= 0) event.preventDefault(); },
    ondrop: () => reorder(editor, dragged, index),
  };
  return h('li', { class: `${enabled ? '' : 'off'} ${expanded ? 'open' : ''}`, 'aria-label': `Slot ${index + 1}: ${skill}` },
    h('div.row', dragging,
      checkbox(`Enable ${skill}`, enabled, (on) => changeList({ action: 'change', slot: id, settings: { enabled: on } })),
      button([skillName(skill, actionOf(skill)), h('span.note', {}, slotText(slot))], () => update({ openSlot: expanded ? -1 : index }), {
        class: 'opener', 'aria-expanded': expanded, title: slotText(slot),
      }),
      iconButton('up', 'Move up', () => reorder(editor, index, index - 1), { refusal: index === 0 ? 'It is first already.' : '' }),
      iconButton('down', 'Move down', () => reorder(editor, index, index + 1), { refusal: index === editor.slots.length - 1 ? 'It is last already.' : '' }),
      iconButton('copy', 'Duplicate', act('duplicate', index + 1), { refusal: slot.duplicate }),
      iconButton('close', 'Remove', act('remove', -1), { refusal: slot.remove })),
    expanded && slotForm(open.catalogue, slot));
}
