# 10,000 in squads: a thin line holds while its horse rides round the flanks, until morale breaks.
format: 2
name: field
stock: false
max_ticks: 600
board: {radius: 160}
rules: {facing: true, passives: [soldier]}

# Morale comes back with time, but its ceiling sinks as the army dwindles towards the size at which all hope is lost.
stats: {hopeless_at: 0}
resources:
  morale: {max: "clamp((allies(all) - hopeless_at) / 15, 0, 100)", regen: 1}

skills:
  march: {action: move}
  ride: {action: move, distance: 3}
  run: {action: move, behavior: away, target: enemies, distance: 2, if: has(routed)}
  pike: {action: attack, range: 1, hit: 0.5, damage: 10}
  club: {action: attack, range: 1, hit: 0.45, damage: 10}
  lance: {action: attack, range: 1, hit: 0.6, damage: 20}
  bow: {action: attack, range: 24, hit: 0.15, damage: 8, cooldown: 5, homing: true}

conditions:
  # A blow from the flank or the rear hurts more. It also costs morale, as a neighbour's death does.
  soldier:
    damage_taken_mult: if(angle >= 2, 1.5, 1)
    reactions:
      - {event: ally_death, within: 2, effects: [{gain: {morale: -8}, to: self}]}
      - {event: struck, if: angle >= 2, effects: [{gain: {morale: -25}, to: self}]}
  breaking:
    when: morale < 20 and not has(routed)
    reactions: [{event: tick, effects: [{apply: routed, ticks: "roll(25, 55)"}]}]
  # One who has broken runs, spreads its fear, and at last leaves the field.
  routed:
    prevents: [attack]
    reactions:
      - {event: tick, cooldown: 3, effects: [{gain: {morale: -4}, to: allies, within: 2}]}
      - {event: expired, effects: [{leave: true}]}

archetypes:
  pikeman: {hp: 70, skills: [run, pike, march]}
  levy: {hp: 60, skills: [run, club, march]}
  rider: {hp: 80, skills: [run, lance, ride]}
  archer: {hp: 40, skills: [run, bow, {skill: march, triggers: [{scope: enemy, test: in_range, value: 24, not: true}]}]}

armies:
  - {faction: blue, squad: blue-line, archetypes: pikeman, count: 2880, at: [-75, -30], width: 180, stats: &steady {hopeless_at: 2400}}
  - {faction: blue, squad: blue-bows, archetypes: archer, count: 520, at: [-47, -36], width: 130, stats: *steady}
  - {faction: blue, squad: west-horse, archetypes: rider, count: 500, at: [-106, -30], width: 25, stats: *steady}
  - {faction: blue, squad: east-horse, archetypes: rider, count: 500, at: [111, -30], width: 25, stats: *steady}
  - {faction: red, squad: red-host, archetypes: levy, count: 5100, at: [-97, 24], width: 170, stats: &brittle {hopeless_at: 3800}}
  - {faction: red, squad: red-bows, archetypes: archer, count: 500, at: [-90, 56], width: 125, stats: *brittle}

orders:
  # The foot close, and the horse rides wide.
  - {tick: 0, squad: blue-line, order: attack_move, at: [8, -16]}
  - {tick: 0, squad: blue-bows, order: attack_move, at: [14, -28], within: 24}
  - {tick: 0, squad: red-host, order: attack_move, at: [3, -6]}
  - {tick: 0, squad: red-bows, order: attack_move, at: [-8, 16], within: 24}
  - {tick: 0, squad: west-horse, order: move, at: [-130, 32]}
  - {tick: 0, squad: east-horse, order: move, at: [98, 32]}
  # It turns on the host's flanks and rear.
  - {tick: 42, squad: west-horse, order: attack_move, at: [-50, 10]}
  - {tick: 42, squad: east-horse, order: attack_move, at: [40, 10]}
  # All are let loose, since an order would call the routed back to their places.
  - {tick: 70, squad: red-host, order: free}
  - {tick: 70, squad: red-bows, order: free}
  - {tick: 70, squad: west-horse, order: free}
  - {tick: 70, squad: east-horse, order: free}
  - {tick: 70, squad: blue-line, order: free}
  - {tick: 70, squad: blue-bows, order: free}
