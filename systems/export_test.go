package systems

// EachSystem calls visit with the name and the update of each entry of the schedule.
func (e *Engine) EachSystem(visit func(name string, update func())) {
	for _, system := range e.schedule {
		visit(system.name, system.update)
	}
}
