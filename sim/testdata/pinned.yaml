# The battle behind the pinned hashes and the golden files. Never change it.
name: pinned
stock: false
seed: 18446744073709551557
max_ticks: 300
board: {radius: 48, blocked: [[0, 3], [1, 3], [2, 3], [-6, 0], [-6, 1], [9, -9], [10, -9], [11, -9]]}
rules: {max_slots: 8, lookahead: 3, opening_range: spear, marching: true, ties: alternating}
factions: {oak: {team: wood}, elm: {team: wood}}

skills:
  walk: {action: move, tick_cost: 1, innate: true, max_instances: 2}
  flee: {action: move, tick_cost: 0, distance: 2, cooldown: 3, behavior: away, triggers: [{scope: enemy, test: in_range, value: 1}]}
  bolt: {action: attack, tick_cost: 1, range: 5, damage: 9, cooldown: 2, line_of_sight: true, homing: true, applies: {condition: venom, ticks: 3}}
  blast: {action: attack, tick_cost: 2, range: 6, damage: 7, cooldown: 4, area: 1, push: 1, hit: 0.8, criterion: most_enemies_nearby}
  mend: {action: heal, tick_cost: 1, range: 4, healing: 12, filter: [{test: in_range, value: 4}, {test: hp_below, value: 0.9}], criterion: lowest_hp}
  trip: {action: interrupt, tick_cost: 0, range: 1, cooldown: 3, filter: {test: channeling}, applies: {condition: dazed, ticks: 1}}
  rush: {action: charge, tick_cost: 1, range: 3, distance: 3, damage: 14, cooldown: 5}
  cut: {action: attack, time: 0.3, channels: [weapon], stamina: 2.5, reach: [mace, longsword], hit: 0.6, damage: 17, max_instances: 2}
  ward: {action: guard, time: 0.4, channels: [off_hand], stamina: 1.25, defense: 0.25, outcome: warded}
  close: {action: manoeuvre, time: 0.3, channels: [footwork], stamina: 1, steps: -2, overlay: {damage_mult: 1.15}, cooldown: 2}
  sway: {action: manoeuvre, time: 0.2, channels: [footwork], stamina: 0.5, overlay: {to_hit: 0.05, defense: 0.05}, always_available: true}

conditions:
  rooted: {when: {measure: footwork, below: 1}, exposed: 0.1}
  pinned: {when: {measure: pressure, above: 0.7}, guard_mult: 0.5}
  reeling: {when: {measure: balance, below: 0.6}, to_hit: -0.1}
  venom: {hp_per_tick: -2}
  dazed: {prevents: [attack, charge]}
  mail: {damage_taken_mult: 0.75}

outcomes:
  hit: {pressure: 0.15, control: 0.1, target_balance: -0.25}
  missed: {control: -0.15, self_balance: -0.15}
  warded: {pressure: 0.05, control: -0.05}

archetypes:
  fencer:
    skills:
      - {skill: walk, triggers: [{scope: enemy, test: in_range, value: 1, not: true}]}
      - {skill: close, target: enemy, filter: {test: range_above, value: longsword}}
      - cut
      - {skill: cut, criterion: lowest_hp, start: 0.5}
      - ward
  raider: {hp: 80, conditions: [{condition: mail, permanent: true}], skills: [trip, rush, close, cut]}
  shooter: {hp: 60, tags: [soft], skills: [flee, {skill: bolt, filter: {test: has, value: venom, not: true}}, blast]}
  healer: {hp: 60, tags: [soft, kind], skills: [mend, {skill: bolt, filter: {test: tagged, value: soft}}]}

characters:
  - {name: Ash, faction: oak, at: [0, 0], archetype: fencer, hp: 900, control: player, data: {motto: "<ñ>\t\b", rank: 1.50}}
  - {name: Flint, faction: iron, at: [1, 0], archetype: fencer, hp: 900, stamina: 7.3331}
  - name: Sentry
    faction: elm
    at: [-4, 0]
    hp: 900
    skills:
      - {skill: blast, target: hex, at: [-1, -3], triggers: [{scope: ally, tests: [{test: hp_above, value: 0.2}, {test: idle, not: true}]}]}
      - {skill: trip, enabled: false, filter: {test: channeling, skill: blast, action: attack}}

armies:
  - {faction: oak, archetypes: [fencer, shooter, raider, healer], count: 12, at: [-1, 1], scatter: 5}
  - {faction: iron, archetypes: [raider, fencer, shooter], count: 15, at: [2, -1], scatter: 5}
  - {faction: elm, archetypes: [raider], count: 4, at: [-3, -2], width: 2, arrives: 9}
