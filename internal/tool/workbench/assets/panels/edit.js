// The selected character as it enters the battle: its skill list, and every field of its entry.

import { h } from '../dom.js';
import { changeList, moveSelected, removeSelected, setHP, startMoving } from '../edits.js';
import { focusNext } from '../keys.js';
import { state, update } from '../state.js';
import { button, checkbox, choice, field, heading, icon, iconButton, input, note, skillName } from './controls.js';
import { entryForm } from './form.js';
import { squadOrders } from './level.js';
import { offersNumber, openStudy } from './questions.js';
import { actionOf } from './skills.js';
import { slotForm, slotText } from './slot.js';

/** @import { Document, EditableSlot, Editor, Frame } from '../protocol.js' */

/** The place in the list of the slot that is being dragged. */
let dragged = -1;

/**
 * @param {Document} open
 * @param {Frame} frame
 */
export function editPanel(open, frame) {
  const { editor, focus, form, uneditable } = frame;
  if (!editor || !focus || !form) return uneditable && note(`${focus?.label} can't be edited: ${uneditable}.`);
  const army = state.army && !editor.alone;
  const scopes = [{ value: 'own', label: `${focus.label} alone` }, { value: 'army', label: 'its whole army' }];
  const offered = [...(form.entry[0] === 'armies' ? ['faction', 'archetypes'] : ['name', 'faction', 'archetype']), 'squad', 'stats', 'passives'];
  const [q, r] = editor.at;
  return [
    heading('Skill list',
      button('Optimise…', () => openStudy('optimise'), { title: 'Search for the list that wins most often' }),
      button([icon('plus'), 'Assign'], () => update({ panel: 'skills' }), { title: 'Assign a skill from the inventory' })),
    scope(editor, focus.label),
    state.shared && editor.sharers && editor.own_list && h('p.callout', {}, `This is the list of ${editor.sharers}. ${focus.label} has one of its own, which stays as it is.`),
    h('ol.slots', { 'aria-label': 'Skill list' }, editor.slots.map((slot, index) => slotRow(open, editor, slot, index))),
    heading(editor.arrives ? `On arrival, at tick ${editor.arrives}` : 'At the start'),
    !editor.alone && h('div.scope', {}, field('Changes go to', choice('Changes go to', scopes, army ? 'army' : 'own', (chosen) => update({ army: chosen === 'army' })))),
    !army && h('div.fields', {},
      field('HP', input('Starting HP', editor.hp, (hp) => setHP(Math.round(Number(hp))), { min: 1, step: 1, onfocus: editor.alone ? offersNumber(`${form.entry.join('.')}.hp`, String(editor.hp)) : undefined })),
      field('q', input('Starting q', q, (value) => moveSelected([Math.round(Number(value)), r]))),
      field('r', input('Starting r', r, (value) => moveSelected([q, Math.round(Number(value))])))),
    entryForm(form, { who: { id: focus.id }, shared: army }, { offered, without: army ? ['skills'] : ['skills', 'at', 'hp', 'count', 'width'] }),
    h('div.actions', {},
      button('Move on the board', () => startMoving(army ? 'its army' : focus.label, { who: { id: focus.id }, shared: army }), { title: 'Or drag it at tick 0' }),
      button(army ? 'Remove army' : 'Remove character', () => removeSelected(army), { title: 'Remove it from the scenario' })),
    focus.squad && heading(`Orders, from tick ${frame.tick}`),
    focus.squad && squadOrders(open.catalogue, frame, focus.squad),
    !editor.alone && !army && note('It is one of an army. If you change it alone, each member of this army, and of any that enters in the same tick, gets an entry of its own with a fixed starting hex.'),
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
  if (!moved) return;
  focusNext(`.slots > li:nth-child(${to + 1}) [aria-label='Move ${to < from ? 'up' : 'down'}']`);
  update({ openSlot: state.openSlot === from ? to : -1 });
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
  const act = (action, openSlot) => async () => {
    if (!(await changeList({ action, slot: id }))) return;
    focusNext(`.slots > li:nth-child(${action === 'remove' ? Math.max(index, 1) : index + 2}) .opener`);
    update({ openSlot });
  };
  const dragging = {
    draggable: 'true',
    ondragstart: (/** @type {DragEvent} */ event) => {
      dragged = index;
      event.dataTransfer?.setData('application/x-slot', skill); // Firefox starts no drag without data.
    },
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
