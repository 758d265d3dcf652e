# 10,000 in squads: a thin line holds while its horse rides round the flanks, until morale breaks.
format: 2
name: field
stock: false
max_ticks: 600
board: {radius: 130}
rules: {facing: true, passives: [soldier]}

resources:
  morale: {max: 100, regen: 0.5}

skills:
  march: {action: move}
  ride: {action: move, distance: 3}
  run: {action: move, behavior: away, target: enemies, distance: 2, if: has(routed)}
  pike: {action: attack, range: 1, hit: 0.5, damage: 10}
  club: {action: attack, range: 1, hit: 0.45, damage: 10}
  lance: {action: attack, range: 1, hit: 0.6, damage: 16}
  bow: {action: attack, range: 12, hit: 0.3, damage: 8, cooldown: 4, homing: true}

conditions:
  soldier:
    damage_taken_mult: if(angle >= 2, 1.5, 1)
    reactions:
      - {event: ally_death, within: 2, effects: [{gain: {morale: -8}, to: self}]}
      - {event: struck, if: angle >= 2, effects: [{gain: {morale: -15}, to: self}]}
  # One whose morale is gone runs, frightens its neighbours, and at last leaves the field.
  breaking:
    when: morale < 20 and not has(routed)
    reactions:
      - event: tick
        effects: [{apply: routed, ticks: 15, to: self}, {gain: {morale: -20}, to: allies, within: 1}]
  routed:
    prevents: [attack]
    reactions: [{event: expired, effects: [{leave: true}]}]

archetypes:
  pikeman: {hp: 70, skills: [run, pike, march]}
  levy: {hp: 60, skills: [run, club, march]}
  rider: {hp: 80, skills: [run, lance, ride]}
  archer:
    hp: 40
    skills: [run, bow, {skill: march, triggers: [{scope: enemy, test: in_range, value: 12, not: true}]}]

armies:
  - {faction: blue, squad: blue-line, archetypes: pikeman, count: 2800, at: [-52, -36], width: 140}
  - {faction: blue, squad: blue-bows, archetypes: archer, count: 600, at: [-39, -42], width: 120}
  - {faction: blue, squad: west-horse, archetypes: rider, count: 500, at: [-86, -32], width: 25}
  - {faction: blue, squad: east-horse, archetypes: rider, count: 500, at: [94, -32], width: 25}
  - {faction: red, squad: red-host, archetypes: levy, count: 5000, at: [-72, 20], width: 125}
  - {faction: red, squad: red-bows, archetypes: archer, count: 600, at: [-91, 62], width: 120}

orders:
  - {tick: 0, squad: blue-line, order: hold}
  - {tick: 0, squad: blue-bows, order: hold}
  - {tick: 0, squad: west-horse, order: move, at: [-105, 50]}
  - {tick: 0, squad: east-horse, order: move, at: [55, 50]}
  - {tick: 45, squad: west-horse, order: free}
  - {tick: 45, squad: east-horse, order: free}
  - {tick: 45, squad: blue-line, order: free}
  - {tick: 45, squad: blue-bows, order: free}
