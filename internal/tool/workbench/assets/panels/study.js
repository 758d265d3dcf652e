// Plays the open scenario many times, and shows the report.

import { h } from '../dom.js';
import { edit } from '../edits.js';
import { saveFile } from '../files.js';
import { keyOf } from '../kept.js';
import { keepOrWarn } from '../session.js';
import { call, messageOf } from '../socket.js';
import { state, update } from '../state.js';
import { number, sentence } from '../words.js';
import { button, meter, note } from './controls.js';
import { openStudy, questions } from './questions.js';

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
  const earlier = state.reports;
  let error = '';
  try {
    const answer = await call(study, params);
    const reports = { ...earlier, [study]: { ...(typeof answer === 'string' ? { html: answer } : answer), fingerprint } };
    if (state.document && keyOf(state.document.origin) === keyOf(origin)) update({ reports });
    keepOrWarn(origin, 'studies', reports);
  } catch (fault) {
    error = messageOf(fault) === 'stopped' ? '' : messageOf(fault);
  }
  update({ progress: { ...state.progress, running: '', error } });
}

/** @param {Document} open */
export function studyDialog(open) {
  const { study, progress: { running, doing, done, total, error } } = state;
  const { about, fields, refusal } = questions[study](open);
  const report = state.reports[study];
  const paths = open.catalogue.skills.flatMap(({ id, figures }) => figures.map(({ field: name }) => `skills.${id}.${name}`)).slice(0, 1000);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (refusal) update({ progress: { ...state.progress, error: refusal } });
    else if (!state.progress.running) run(open, study, questions[study](open).params);
  };
  const once = (/** @type {MouseEvent} */ event) => {
    if (event.detail > 1) event.preventDefault();
  };
  const studies = /** @type {Study[]} */ (Object.keys(questions));
  return [
    h('div.tabs', { role: 'tablist' }, studies.map((each) => button(sentence(each), () => openStudy(each), { role: 'tab', 'aria-selected': each === study }))),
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
function reportLine(open, { html, fingerprint, headline, edits }) {
  const stale = fingerprint !== open.fingerprint;
  const apply = async () => (await edit({ kind: 'value', settings: edits })) && update({ dialog: '' });
  return h('div.line', {},
    h('p', {}, headline, stale && h('span.stale', {}, ' The battle has changed since this report.')),
    edits && edits.length > 0 && button('Apply the answer', apply, { class: 'primary', refusal: stale ? 'It is an answer for another battle. Undo, or run it again.' : '' }),
    button('Save report', () => saveFile(`${state.study}.html`, html), { class: 'link' }));
}
