// Plays the open scenario many times, and shows the report.

import { h } from '../dom.js';
import { call, messageOf } from '../socket.js';
import { state, update } from '../state.js';
import { number } from '../words.js';
import { button, field, meter, note } from './controls.js';
import { save } from './download.js';

/** @import { Document } from '../protocol.js' */

/** @param {Partial<typeof state.sweep>} changes */
function set(changes) {
  update({ sweep: { ...state.sweep, ...changes } });
}

async function run() {
  const { runs, axes } = state.sweep;
  const vary = axes.filter(({ path }) => path.trim()).map(({ path, values }) => `${path.trim()}=${values.trim()}`);
  set({ running: true, done: 0, total: 0, error: '', revision: state.document?.revision });
  try {
    set({ report: await call('sweep', { runs: Math.round(Number(runs)), vary }) });
  } catch (error) {
    set({ error: messageOf(error) === 'stopped' ? '' : messageOf(error) });
  } finally {
    set({ running: false });
  }
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} change
 * @param {Record<string, any>} props
 */
function textField(label, value, change, props) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => change(target.value);
  return field(label, h('input', { type: 'text', value, oninput, autocomplete: 'off', spellcheck: 'false', ...props }));
}

/** @param {Document} open */
export function sweepDialog({ catalogue, revision, work }) {
  const { runs, axes, running, done, total, report, error } = state.sweep;
  const paths = catalogue.skills.flatMap(({ id, figures }) => figures.map(({ field: name }) => `skills.${id}.${name}`)).slice(0, 1000);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!running) run();
  };
  return [
    h('form', { onsubmit },
      textField('Runs at each point', runs, (value) => set({ runs: value }), { type: 'number', min: 1, required: true }),
      axes.map((axis, index) => {
        const change = (/** @type {string} */ name) => (/** @type {string} */ value) => set({ axes: axes.with(index, { ...axis, [name]: value }) });
        return [
          textField(index ? 'And vary' : 'Vary', axis.path, change('path'), { list: 'paths', placeholder: index ? 'optional' : 'skills.thrust.damage' }),
          textField(index ? 'And over' : 'Over', axis.values, change('values'), { placeholder: index ? '' : '10..30:5  or  18,20' }),
        ];
      }),
      running ? button('Stop', () => call('stop', {}).catch(() => {}), { key: 'stop' }) : h('button.primary', { type: 'submit' }, 'Run sweep'),
      h('datalist', { id: 'paths' }, paths.map((path) => h('option', {}, path)))),
    running && h('div.progress', {}, meter(done / total), note(`${number(done)} of ${number(total)} battles. You can close this and carry on.`)),
    error && h('pre.error', { role: 'alert' }, error),
    report && !running && h('div.line', {},
      note(state.sweep.revision === revision ? '' : 'The battle has changed since this sweep.'), button('Save report', () => save('sweep.html', report), { class: 'link' })),
    report
      ? h('iframe', { title: 'Sweep report', sandbox: '', srcdoc: report })
      : note('Plays the scenario as you have edited it, with a new seed each run, and reports win rates with their intervals. ',
        work.orders && 'The cards that you laid are left out.'),
  ];
}
