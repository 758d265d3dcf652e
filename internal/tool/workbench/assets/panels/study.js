// Plays the open scenario many times, and shows the report.

import { h } from '../dom.js';
import { saveFile } from '../files.js';
import { keepOrWarn } from '../session.js';
import { call, messageOf } from '../socket.js';
import { state, update } from '../state.js';
import { number } from '../words.js';
import { button, field, meter, note } from './controls.js';

/** @import { Document } from '../protocol.js' */
/** @import { Report, Study } from '../state.js' */

/**
 * The last report stays, with its own fingerprint, until a new one is finished.
 * @param {Document} open
 * @param {Study} study
 * @param {object} params
 */
async function run({ origin, fingerprint }, study, params) {
  update({ progress: { running: study, doing: '', done: 0, total: 0, error: '' } });
  let error = '';
  try {
    const answer = await call(study, params);
    update({ reports: { ...state.reports, [study]: { ...(typeof answer === 'string' ? { html: answer } : answer), fingerprint } } });
    keepOrWarn(origin, 'studies', state.reports);
  } catch (fault) {
    error = messageOf(fault) === 'stopped' ? '' : messageOf(fault);
  }
  update({ progress: { ...state.progress, running: '', error } });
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
function sweepForm({ work }) {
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
}

/** @param {Document} open */
export function studyDialog(open) {
  const { study, progress: { running, doing, done, total, error } } = state;
  const { params, about, fields } = sweepForm(open);
  const report = state.reports[study];
  const paths = open.catalogue.skills.flatMap(({ id, figures }) => figures.map(({ field: name }) => `skills.${id}.${name}`)).slice(0, 1000);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!state.progress.running) run(open, study, params);
  };
  const once = (/** @type {MouseEvent} */ event) => {
    if (event.detail > 1) event.preventDefault();
  };
  return [
    h('form', { onsubmit, class: study, key: study },
      fields,
      running ? button('Stop', () => call('stop', {}).catch(() => {}), { key: 'stop' }) : h('button.primary', { type: 'submit', onclick: once }, `Run ${study}`),
      h('datalist', { id: 'paths' }, paths.map((path) => h('option', {}, path)))),
    running && h('div.progress', {}, meter(done / total), note(doing && `${doing}: `, `${number(done)} of ${number(total)} battles. You can close this and carry on.`)),
    error && h('pre.error', { role: 'alert' }, error),
    report && reportLine(open, report),
    report ? h('iframe', { title: 'Report', sandbox: '', srcdoc: report.html }) : note(about),
  ];
}

/**
 * @param {Document} open
 * @param {Report} report
 */
function reportLine(open, { html, fingerprint }) {
  const stale = fingerprint !== open.fingerprint;
  return h('div.line', {},
    h('p', { class: stale ? 'stale' : '' }, stale && 'The battle has changed since this report.'),
    button('Save report', () => saveFile(`${state.study}.html`, html), { class: 'link' }));
}
