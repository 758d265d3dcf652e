/** @typedef {import('fray').Hex} Hex */
/** @typedef {{name: string, faction: string, kind: string, members: number[], at: Hex}} Group */

/**
 * Gathers soldiers into groups, each with the hex at its middle.
 * @param {import('fray').Records<import('fray').CharacterRecord>} characters
 * @param {(id: number, squad: string) => string | undefined} groupOf
 * @returns {Group[]}
 */
export function gather({ data, stride, offsets, names }, groupOf) {
  /** @type {Map<string, Omit<Group, 'at'> & {q: number, r: number}>} */
  const groups = new Map();
  for (let at = 0; at < data.length; at += stride) {
    const name = groupOf(data[at + offsets.id], names[data[at + offsets.squad]]);
    if (name === undefined) continue;
    const group = groups.get(name) ?? { name, faction: names[data[at + offsets.faction]], kind: names[data[at + offsets.archetype]], members: [], q: 0, r: 0 };
    groups.set(name, group);
    group.members.push(data[at + offsets.id]);
    group.q += data[at + offsets.q];
    group.r += data[at + offsets.r];
  }
  return Array.from(groups.values(), ({ q, r, ...group }) => ({ ...group, at: [Math.round(q / group.members.length), Math.round(r / group.members.length)] }));
}

/**
 * A squad that the player has split off is named after its company, as in "Pikes 2/7".
 * @param {string} squad
 */
export function companyOf(squad) {
  return squad.split('/')[0];
}
