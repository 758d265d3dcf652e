# 4,000 agents: two allies storm a castle's four gates, and a second wave follows.
name: siege
max_ticks: 3000
rules: {marching: true, ties: alternating}

factions:
  garrison: {team: defenders}
  militia: {team: defenders}
  raiders: {team: besiegers}
  clans: {team: besiegers}

skills:
  crossbow: {action: attack, tick_cost: 1, range: 5, damage: 15, cooldown: 2, line_of_sight: true, homing: true}

archetypes:
  warden:
    hp: 180
    skills:
      - light-punch
      - &stand-fast {skill: move, triggers: [{scope: enemy, test: in_range, value: 3}]}
  crossbowman:
    hp: 70
    skills: [crossbow, light-punch, *stand-fast]
  stormer:
    skills: [light-punch, charge, move]

armies:
  - {faction: garrison, archetypes: [warden, warden, crossbowman], count: 480, at: [0, 0], scatter: 17}
  - {faction: militia, archetypes: [crossbowman], count: 220, at: [0, 0], scatter: 17}
  - {faction: raiders, archetypes: [stormer, brawler, swordsman], count: 1200, at: [-42, 24], width: 60}
  - {faction: clans, archetypes: [stormer, spearman, archer], count: 1200, at: [42, -24], width: 60, mirrored: true}
  - {faction: raiders, archetypes: [stormer, cutthroat], count: 900, at: [40, 0], scatter: 19, arrives: 120}

# The map draws only the castle. Open ground lies all round it.
board:
  radius: 60
  map: |2
                      # # # # # # # . . . . . # # # # # # #
                     # . . . . . . . . . . . . . . . . . . #
                    # . . . . . . . . . . . . . . . . . . . #
                   # . . . . . . . . . . . . . . . . . . . . #
                  # . . . . . . . . . . . . . . . . . . . . . #
                 # . . . . . . . . . . . . . . . . . . . . . . #
                # . . . . . . . . . . . . . . . . . . . . . . . #
               . . . . . . . . . . . . . . . . . . . . . . . . . .
              . . . . . . . . . . . . . . . . . . . . . . . . . . .
             . . . . . . . . . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
           . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
          # . . . . . . . . . . . # # . . . # # . . . . . . . . . . . #
         # . . . . . . . . . . . # . . . . . . # . . . . . . . . . . . #
        # . . . . . . . . . . . # . . . . . . . # . . . . . . . . . . . #
       # . . . . . . . . . . . # . . . . . . . . # . . . . . . . . . . . #
      # . . . . . . . . . . . # . . . . . . . . . # . . . . . . . . . . . #
     # . . . . . . . . . . . # . . . . . . . . . . # . . . . . . . . . . . #
    # . . . . . . . . . . . # . . . . . . . . . . . # . . . . . . . . . . . #
     # . . . . . . . . . . . # . . . . . . . . . . # . . . . . . . . . . . #
      # . . . . . . . . . . . # . . . . . . . . . # . . . . . . . . . . . #
       # . . . . . . . . . . . # . . . . . . . . # . . . . . . . . . . . #
        # . . . . . . . . . . . # . . . . . . . # . . . . . . . . . . . #
         # . . . . . . . . . . . # . . . . . . # . . . . . . . . . . . #
          # . . . . . . . . . . . # # . . . # # . . . . . . . . . . . #
           # . . . . . . . . . . . . . . . . . . . . . . . . . . . . #
            # . . . . . . . . . . . . . . . . . . . . . . . . . . . #
             # . . . . . . . . . . . . . . . . . . . . . . . . . . #
              # . . . . . . . . . . . . . . . . . . . . . . . . . #
               # . . . . . . . . . . . . . . . . . . . . . . . . #
                # . . . . . . . . . . . . . . . . . . . . . . . #
                 # . . . . . . . . . . . . . . . . . . . . . . #
                  # . . . . . . . . . . . . . . . . . . . . . #
                   # . . . . . . . . . . . . . . . . . . . . #
                    # . . . . . . . . . . . . . . . . . . . #
                     # . . . . . . . . . . . . . . . . . . #
                      # # # # # # # . . . . . # # # # # # #
