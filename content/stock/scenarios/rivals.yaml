# A duel of feints and stakes: a patient fencer against a reckless sabreur.
format: 2
name: rivals
seed: 4
board: {radius: 2}
max_ticks: 200
rules: {opening_range: near, passives: [all-in]}

resources:
  focus: {max: 6, start: 2, regen: 1}

skills:
  # A feint spends focus. If it is believed, the other's guard is useless in the next tick.
  feint:
    action: cast
    time: 0.2
    channels: [weapon]
    range: 1
    cost: {focus: 3}
    effects: [{apply: wrong-footed, ticks: 1, chance: 70%}]

  # Each fighter has a safe blow, and a reckless one that stakes the next tick on landing.
  thrust: {hit: 0.65, damage: 12, reach: [mace, longsword]}
  deep-thrust: {extends: thrust, tags: [reckless], time: 0.4, damage: 24, stamina: 4}
  cut: {extends: thrust, time: 0.3, damage: 14, reach: [dagger, sabre]}
  cleave: {extends: cut, tags: [reckless], time: 0.5, hit: 0.7, damage: 30, stamina: 4, cost: {focus: 3}}

conditions:
  wrong-footed: {guard_mult: 0, exposed: 0.1}
  overextended: {exposed: 0.1, prevents: [guard]}
  all-in:
    reactions: [{event: missed, if: skill.tagged(reckless), effects: [{apply: overextended, ticks: 1, to: self}]}]
  desperate: {when: hp < max_hp * 30%, to_hit: 0.1}

# The weapon holds one card at a time, so a parry that is laid first leaves room for only one quick card before it.
archetypes:
  fencer:
    stamina_regen: 5
    skills:
      - &approach {skill: move, triggers: [{scope: enemy, test: in_range, value: 1, not: true}]}
      - {skill: advance, target: enemy, filter: {test: range_above, value: longsword}}
      - {skill: retreat, target: enemy, if: has(overextended) or has(unbalanced), filter: {test: range_below, value: longsword}}
      - {skill: deep-thrust, where: other.has(wrong_footed) or other.has(overextended)}
      - {skill: parry, start: 0.3}
      - {skill: feint, filter: {test: range_below, value: spear}}
      - thrust
      - sidestep
  sabreur:
    stamina_regen: 5
    skills:
      - *approach
      - {skill: advance, target: enemy, filter: {test: range_above, value: sabre}}
      - {skill: cleave, if: focus >= 5 or has(desperate)}
      - {skill: parry, start: 0.4}
      - cut
      - block
      - hold

characters:
  - {name: Ada, faction: blue, at: [0, 0], archetype: fencer}
  - {name: Bo, faction: red, at: [1, 0], archetype: sabreur}
