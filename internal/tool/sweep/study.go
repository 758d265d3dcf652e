package sweep

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

// studied reports whether a run is in the sample that gives the reasons for rejection: a plain and a mirrored
// run in every 256, and eight at most. Explaining a decision costs far more than making it.
func studied(run int) bool { return run%256 < 2 && run < 1024 }

// explainedPerTick is the most characters explained in one tick. In a larger battle they take turns.
const explainedPerTick = 16

// study plays a run slowly, counting its rejections. The first run of each orientation is also watched for chance.
func (p *player) study(battle *sim.Battle, run int, point *Point) {
	for battle.Outcome() == sim.Active && !p.stop.Load() {
		p.explain(battle, run, point)
		p.ledger.step()
	}
	// The seed acts only through draws, so a whole battle without one is a proof, where equal results would be a guess.
	if run == int(p.plan.orientationOf(run)) && !battle.Drew() {
		point.Proofs++
	}
}

func (p *player) explain(battle *sim.Battle, run int, point *Point) {
	size := p.stage.roster.size
	// A prime step spreads the sample over the ids, and so over armies and the archetypes within them.
	const step = 2_000_003
	turn := int64(run+battle.Tick()) * explainedPerTick
	for offset := range int64(min(size, explainedPerTick)) {
		id := components.CharacterID((turn+offset)*step%int64(size) + 1)
		if _, alive := battle.Character(id); !alive {
			continue
		}
		explanation, _ := battle.Explain(id) // It refuses only an unknown id.
		for _, verdict := range explanation.Slots {
			if index, found := p.ledger.slot(id, verdict.Slot); found && verdict.Status == sim.Rejected {
				point.Slots[index].reject(verdict.Reason, 1)
			}
		}
	}
}
