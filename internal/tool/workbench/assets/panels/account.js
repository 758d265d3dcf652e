// A blow's chance and damage, itemised, and the reactions that it set off.

import { h } from '../dom.js';
import { openAccounts } from '../selection.js';
import { state } from '../state.js';
import { count, number, percent, plain, span } from '../words.js';
import { button, glyph, note, told } from './controls.js';

/** @import { Account, Accounted, Term } from '../protocol.js' */

export function accountsDialog() {
  const { accounts, unitemised: { blows, damage } } = state;
  return [
    (accounts.length > 1 || damage > 0) && note(
      blows.length > 0 ? `${number(accounts.length)} of ${count(accounts.length + blows.length, 'blow')}.` : `${count(accounts.length, 'blow')}.`,
      damage > 0 && ` The other ${number(damage)} of that damage is from conditions.`),
    accounts.map(accounted),
    blows.length > 0 && button(`Itemise more of the other ${number(blows.length)}`, () => openAccounts(blows, damage, accounts)),
  ];
}

/** @param {Accounted} blow */
function accounted({ account, tick, source, target, cause, chain = [], links = 0 }) {
  const { skill, beat, blow, outcome, damage } = account;
  return [
    h('p.parties', {},
      h('span.who', {}, glyph(source.faction), h('bdi', {}, source.label)), ` ${skill || cause} → `,
      h('span.who', {}, glyph(target.faction), h('bdi', {}, target.label)),
      h('span.note', {}, `tick ${number(tick)}${cause ? '' : `, beat ${beat}`}${blow ? `, blow ${blow + 1}` : ''}`),
      h('strong', {}, !outcome || outcome === 'hit' ? `hit for ${number(damage)}` : outcome)),
    accountTables(account, { [source.id]: source.label, [target.id]: target.label }),
    links > 0 && h('div', {},
      h('h3', {}, 'What it set off'),
      h('ol.chain', { 'aria-label': 'Chain' }, chain.map((link) => h('li', { 'aria-level': link.depth, style: `--depth: ${Math.min(link.depth, 12)}` }, told(link)))),
      links > chain.length && note(`and ${number(links - chain.length)} more`)),
  ];
}

/**
 * @param {Account} account
 * @param {Record<number, string>} labels of the characters that hold its terms
 */
export function accountTables({ chance, damage, most_chance: mostChance, most_damage: mostDamage, chance_terms: chanceTerms, damage_terms: damageTerms }, labels) {
  /** @type {(title: string, terms: Term[], figure: (term: Term) => string, total: string) => import('../dom.js').View} */
  const table = (title, terms, figure, total) => h('table', { 'aria-label': title },
    h('tbody', {}, terms.map((term) => h('tr', { title: term.text },
      h('td', {},
        h('span.note', {}, labels[term.holder ?? 0] && term.kind !== 'base' && `${labels[term.holder ?? 0]}’s `), nameOf(term),
        term.formula && h('code.reading', {}, term.formula), term.values && h('span.reading', {}, term.values)),
      h('td.figure', {}, figure(term))))),
    h('tfoot', {}, h('tr', {}, h('th', {}, title), h('td.figure', {}, total))));
  const signed = (/** @type {Term} */ { kind, value }) => (kind === 'base' ? '' : value < 0 ? '−' : '+') + percent(Math.abs(value));
  const factor = (/** @type {Term} */ { kind, value }) => ({ base: number(value), damage_taken: `→ ${number(value)}` })[kind] ?? `×${value}`;
  return h('div.account', {},
    table('Chance', chanceTerms ?? [], signed, span(chance, mostChance, percent)),
    table('Damage on a hit', damageTerms ?? [], factor, span(damage, mostDamage)));
}

/** @param {Term} term */
function nameOf({ kind, name, stacks }) {
  return kind === 'rule' ? `the rule ${plain(name)}` : name + (stacks ? `, for each of ${stacks} stacks` : '');
}
