package systems

// Outcome is how a battle stands.
type Outcome uint8

// The outcomes.
const (
	Active Outcome = iota
	Victory
	Draw
	Timeout
)

// Judge returns how the battle stands, and for a victory the team.
func (e *Engine) Judge() (outcome Outcome, winner int) {
	world, present := e.world, 0
	for team := range world.TeamCount {
		if world.Teams[team].Survivors > 0 || world.Teams[team].LastArrival > world.Tick {
			present, winner = present+1, team
		}
	}
	switch {
	case world.Ended && world.Winner >= 0:
		return Victory, world.Winner
	case world.Ended, present == 0 && !world.Book.ManualEnding:
		return Draw, 0
	case present == 1 && !world.Book.ManualEnding:
		return Victory, winner
	case world.Tick >= world.Book.MaxTicks:
		return Timeout, 0
	default:
		return Active, 0
	}
}
