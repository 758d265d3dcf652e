# A duel of feints and stakes: a patient fencer against a reckless sabreur.
format: 2
name: rivals
board: {radius: 3}
max_ticks: 200
rules: {opening_range: spear, passives: [committed]}

resources:
  focus: {max: 6, start: 2, regen: 1}

skills:
  # A feint spends focus. If it is believed, the other's guard is useless in the next tick.
  feint:
    action: cast
    time: 0.2
    channels: [weapon]
    range: 1
    cost: {focus: 4}
    effects: [{apply: wrong-footed, ticks: 1, chance: 75%}]

  # Each fighter has a safe blow, and a reckless one that stakes the next tick on landing.
  thrust: {hit: 0.6, damage: 12, reach: [mace, longsword]}
  deep-thrust: {extends: thrust, tags: [reckless], time: 0.3, damage: 26, stamina: 4}
  cut: {extends: thrust, time: 0.3, damage: 15, reach: [dagger, sabre]}
  cleave: {extends: cut, tags: [reckless], time: 0.5, hit: 0.5, damage: 34, stamina: 4, cost: {focus: 3}}

conditions:
  wrong-footed: {guard_mult: 0, exposed: 0.15}
  overextended: {exposed: 0.25, prevents: [guard]}
  committed:
    reactions: [{event: missed, if: skill.tagged(reckless), effects: [{apply: overextended, ticks: 1, to: self}]}]
  desperate: {when: hp < max_hp * 30%, to_hit: 0.1}

archetypes:
  fencer:
    skills:
      - &approach {skill: move, triggers: [{scope: enemy, test: in_range, value: 1, not: true}]}
      - {skill: advance, target: enemy, filter: {test: range_above, value: longsword}}
      - {skill: retreat, target: enemy, if: has(overextended) or has(wrong_footed), filter: {test: range_below, value: longsword}}
      - {skill: deep-thrust, where: other.has(wrong_footed) or other.has(overextended)}
      - {skill: feint, where: not other.has(wrong_footed) and not other.has(overextended)}
      - {skill: thrust, if: stamina >= 6}
      - parry
      - hold
  sabreur:
    skills:
      - *approach
      - {skill: advance, target: enemy, filter: {test: range_above, value: sabre}}
      - {skill: cleave, where: other.has(overextended) or other.balance < 0.8}
      - {skill: cleave, if: has(desperate)}
      - cut
      - block
      - hold

characters:
  - {name: Ada, faction: blue, at: [0, 0], archetype: fencer}
  - {name: Bo, faction: red, at: [1, 0], archetype: sabreur}
