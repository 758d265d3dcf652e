# What every level shares.
board: {radius: 3}
max_ticks: 200

archetypes:
  hero:
    hp: 120
    control: player
    # A player's triggers and filters don't bind the player. They only shape the advice.
    skills:
      - {skill: move, triggers: [{scope: enemy, test: in_range, value: 1, not: true}]}
      - {skill: kick, filter: [{test: channeling}, {test: in_range, value: 1}]}
      - {skill: lunge, target: enemy, filter: {test: range_above, value: spear}}
      - {skill: advance, target: enemy, filter: {test: range_above, value: sabre}}
      - {skill: retreat, target: enemy, filter: {test: range_below, value: mace}}
      - thrust
      - slash
      - block
      - parry
  bandit:
    hp: 70
    skills:
      - {skill: move, triggers: [{scope: enemy, test: in_range, value: 1, not: true}]}
      - {skill: advance, target: enemy, filter: {test: range_above, value: sabre}}
      - {skill: slash, start: 0.4}
      - block
      - hold
  pikeman:
    hp: 70
    skills:
      - {skill: move, triggers: [{scope: enemy, test: in_range, value: 1, not: true}]}
      - {skill: retreat, target: enemy, filter: {test: range_below, value: longsword}}
      - {skill: advance, target: enemy, filter: {test: range_above, value: spear}}
      - {skill: spear-thrust, start: 0.6}
      - hold
  slinger:
    hp: 30
    skills:
      - sling
      - {skill: move, triggers: [{scope: enemy, test: in_range, value: 3, not: true}]}
  ogre:
    hp: 220
    skills: [heavy-punch, {skill: charge, triggers: [{scope: enemy, test: in_range, value: 1, not: true}]}, move]
  squire:
    hp: 50
    skills:
      - {skill: bandage, filter: {test: hp_below, value: 0.6}}
      - {skill: move, target: ally, triggers: [{scope: ally, test: in_range, value: 2, not: true}]}

skills:
  move: {tick_cost: 0}
  sling: {action: attack, tick_cost: 1, range: 4, line_of_sight: true, damage: 8, cooldown: 3}
  bandage: {action: heal, tick_cost: 2, range: 2, healing: 15, cooldown: 4}
