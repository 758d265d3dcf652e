// An attack's chance and damage, itemised.

import { h } from '../dom.js';
import { number, percent, plain } from '../words.js';
import { glyph } from './controls.js';

/** @import { Account, Accounted, Term } from '../protocol.js' */

/** @param {Accounted} accounted */
export function accountDialog({ account, tick, source, target }) {
  const { skill, beat, outcome, damage } = account;
  return [
    h('p.parties', {},
      h('span.who', {}, glyph(source.faction), h('bdi', {}, source.label)), ` ${skill} → `,
      h('span.who', {}, glyph(target.faction), h('bdi', {}, target.label)),
      h('span.note', {}, `tick ${number(tick)}, beat ${beat}`),
      h('strong', {}, !outcome || outcome === 'hit' ? `hit for ${number(damage)}` : outcome)),
    accountTables(account, { [source.id]: source.label, [target.id]: target.label }),
  ];
}

/**
 * @param {Account} account
 * @param {Record<number, string>} labels of the characters that hold its terms
 */
export function accountTables({ chance, damage, chance_terms: chanceTerms, damage_terms: damageTerms }, labels) {
  /** @type {(title: string, terms: Term[], figure: (term: Term) => string, total: string) => import('../dom.js').View} */
  const table = (title, terms, figure, total) => h('table', { 'aria-label': title },
    h('tbody', {}, terms.map((term) => h('tr', { title: term.text },
      h('td', {}, h('span.note', {}, labels[term.holder ?? 0] && term.kind !== 'base' && `${labels[term.holder ?? 0]}’s `), nameOf(term)),
      h('td.figure', {}, figure(term))))),
    h('tfoot', {}, h('tr', {}, h('th', {}, title), h('td.figure', {}, total))));
  const signed = (/** @type {Term} */ { kind, value }) => (kind === 'base' ? '' : value < 0 ? '−' : '+') + percent(Math.abs(value));
  return h('div.account', {},
    table('Chance', chanceTerms ?? [], signed, percent(chance)),
    table('Damage on a hit', damageTerms ?? [], ({ kind, value }) => (kind === 'base' ? number(value) : `×${value}`), number(damage)));
}

/** @param {Term} term */
function nameOf({ kind, name }) {
  return kind === 'rule' ? `the rule ${plain(name)}` : name;
}
