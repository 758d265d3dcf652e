// What each kind of study asks, and the way into it from a character or a number.

import { h } from '../dom.js';
import { state, update } from '../state.js';
import { button, choice, field, named } from './controls.js';

/** @import { Child } from '../dom.js' */
/** @import { Document } from '../protocol.js' */
/** @import { Study } from '../state.js' */

/** @typedef {{params: object, about: string, fields: Child, refusal?: string}} Question */

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} change
 * @param {Record<string, any>} [props]
 */
function textField(label, value, change, props) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => change(target.value);
  return field(label, h('input', { type: 'text', value, oninput, autocomplete: 'off', spellcheck: 'false', ...props }));
}

/** @param {keyof typeof state.search} key */
const setting = (key) => (/** @type {string} */ value) => update({ search: { ...state.search, [key]: value } });

/** @param {Study} study */
export function openStudy(study) {
  update({ study, dialog: 'sweep', playing: false, progress: { ...state.progress, error: '' } });
}

/**
 * Returns the listener by which a field makes its number the one that Tune changes.
 * @param {string} path
 * @param {string} value
 */
export function offersNumber(path, value) {
  const number = value.endsWith('%') ? Number(value.slice(0, -1)) / 100 : Number(value);
  const isShare = number > 0 && number < 1;
  const range = number < 0 ? `${2 * number}..0` : `${isShare ? 0 : Math.ceil(number / 2)}..${isShare ? 1 : Math.max(Math.ceil(2 * number), 10)}`;
  return value === '' || Number.isNaN(number) ? undefined : () => update({ search: { ...state.search, path, range } });
}

/**
 * @param {string} owner the path of the entry whose numbers are on show
 */
export function tuneButton(owner) {
  const { path } = state.search;
  return path.startsWith(`${owner}.`) && button(`Tune ${path.slice(owner.length + 1)}…`, () => openStudy('tune'), { class: 'link', title: 'Search for the value that gives a win rate' });
}

const effort = () => textField('Effort, %', state.search.effort, setting('effort'), { type: 'number', min: 1, required: true });

/** @type {Record<Study, (open: Document) => Question>} */
export const questions = {
  sweep({ work }) {
    const { runs, axes } = state.sweep;
    const set = (/** @type {Partial<typeof state.sweep>} */ changes) => update({ sweep: { ...state.sweep, ...changes } });
    return {
      params: { runs: Number(runs), vary: axes.filter(({ path }) => path.trim()).map(({ path, values }) => `${path.trim()}=${values.trim()}`) },
      about: `Plays the scenario as you have edited it, with a new seed each run, and reports win rates with their intervals.${work.orders ? ' The cards that you laid are left out.' : ''}`,
      fields: [
        textField('Runs at each point', runs, (value) => set({ runs: value }), { type: 'number', min: 1, required: true }),
        axes.map((axis, index) => {
          const change = (/** @type {string} */ name) => (/** @type {string} */ value) => set({ axes: state.sweep.axes.with(index, { ...state.sweep.axes[index], [name]: value }) });
          return [
            textField(index ? 'And vary' : 'Vary', axis.path, change('path'), { list: 'paths', placeholder: index ? 'optional' : 'skills.thrust.damage' }),
            textField(index ? 'And over' : 'Over', axis.values, change('values'), { placeholder: index ? '' : '10..30:5  or  18,20' }),
          ];
        }),
      ],
    };
  },

  optimise() {
    const focus = state.frame?.focus;
    const holders = [
      { value: 'own', label: focus?.label ?? 'nobody', refusal: focus?.listed ? '' : 'it has no entry of its own' },
      ...(focus?.archetype ? [{ value: 'shared', label: `every ${focus.archetype}` }] : []),
    ];
    const holder = focus?.archetype && (state.shared || !focus.listed) ? 'shared' : 'own';
    const pools = [{ value: 'own', label: 'the skills in its list' }, { value: 'all', label: 'every skill' }];
    return {
      params: { who: { id: state.selected }, shared: holder === 'shared', own_skills: state.search.pool === 'own', effort: Number(state.search.effort) },
      about: 'Searches for the skill list that wins most often for the selected character. Stop gives the best so far.',
      refusal: focus ? '' : 'Select a character first.',
      fields: [
        field('The list of', choice('The list of', holders, holder, (chosen) => update({ shared: chosen === 'shared' }))),
        field('Choose from', choice('Choose from', pools, state.search.pool, setting('pool'))),
        effort(),
      ],
    };
  },

  tune() {
    const { path, range, target } = state.search;
    const teams = [...new Set(state.frame?.factions.map(({ team }) => team))];
    const side = teams.includes(state.search.side) ? state.search.side : teams[0] ?? '';
    return {
      params: { vary: `${path.trim()}=${range.trim()}`, side, target, effort: Number(state.search.effort) },
      about: 'Searches for the value of a number that gives a side a win rate. Click a number in any form to choose it.',
      fields: [
        textField('Number', path, setting('path'), { list: 'paths', placeholder: 'skills.thrust.damage', required: true }),
        textField('Between', range, setting('range'), { placeholder: '10..30', required: true }),
        field('So that', choice('So that', named(teams), side, setting('side'))),
        textField('Wins', target, setting('target'), { placeholder: '50%  or  even', required: true }),
        effort(),
      ],
    };
  },
};
