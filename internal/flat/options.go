package flat

import (
	"runtime"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unsafe"

	"github.com/fraysim/fray/sim"
)

// options is fray_options.
type options struct {
	Size, Flags             uint32
	Seed                    uint64
	Workers                 int32
	Reserved                uint32
	SystemSize, SystemCount uint32
	Systems, Events         uintptr
}

// The flags of options.
const (
	flagSeed = 1 << iota
	flagTally
	flagAdditions
	flagsKnown = 1<<iota - 1
)

// system is fray_system.
type system struct {
	Name, Events, Update, Context uintptr
	Phase, Reserved               int32
}

var phases = [...]sim.Phase{sim.BeforeDecision, sim.BeforeUpkeep, sim.AfterUpkeep}

func optionsOf(at unsafe.Pointer) ([]sim.Option, error) {
	if at == nil {
		return nil, nil
	}
	given, err := inputStruct[options](at, uintptr(*(*uint32)(at)), "fray_options")
	switch {
	case err != nil:
		return nil, err
	case given.Flags&^flagsKnown != 0 || given.Reserved != 0:
		return nil, fail(statusBadArgument, "fray_options sets a flag or a field that is newer than this library")
	case given.Seed != 0 && given.Flags&flagSeed == 0:
		return nil, fail(statusBadArgument, "fray_options has a seed, but not the flag FRAY_OPTION_SEED")
	case given.Workers < 0:
		return nil, fail(statusBadArgument, "the number of workers is %d", given.Workers)
	}
	chosen, err := systemsOf(&given)
	if err != nil {
		return nil, err
	}
	types, err := eventTypesOf(pointer(given.Events))
	chosen = append(chosen, sim.WithEvents(types...))
	for flag, option := range map[uint32]sim.Option{flagSeed: sim.WithSeed(given.Seed), flagTally: sim.WithTally(), flagAdditions: sim.WithAdditions()} {
		if given.Flags&flag != 0 {
			chosen = append(chosen, option)
		}
	}
	if given.Workers > 0 && runtime.GOARCH != "wasm" {
		chosen = append(chosen, sim.WithWorkers(int(given.Workers)))
	}
	return chosen, err
}

// eventTypesOf reads names with spaces or commas between them.
func eventTypesOf(at unsafe.Pointer) ([]sim.EventType, error) {
	text, err := optionalString(at, "events")
	known := sim.EventTypes()
	var types []sim.EventType
	for _, name := range strings.FieldsFunc(text, func(letter rune) bool { return letter == ',' || unicode.IsSpace(letter) }) {
		switch {
		case name == "all":
			types = append(types, known...)
		case slices.Contains(known, sim.EventType(name)):
			types = append(types, sim.EventType(name))
		default:
			return nil, fail(statusBadArgument, "%.60q is not a type of event; the types are %s", name, known)
		}
	}
	return types, err
}

func systemsOf(given *options) ([]sim.Option, error) {
	systems, err := inputStructs[system](pointer(given.Systems), uintptr(given.SystemSize), uintptr(given.SystemCount), "fray_system")
	if err != nil {
		return nil, err
	}
	var chosen []sim.Option
	taken := map[string]bool{}
	for _, own := range systems {
		name, err := inputString(pointer(own.Name), "a system's name")
		switch {
		case err != nil:
			return nil, err
		case name == "" || taken[name]:
			return nil, fail(statusBadArgument, "each system needs a name of its own, and %.60q is not one", name)
		case own.Update == 0:
			return nil, null("the update of system " + name)
		case own.Phase < 0 || int(own.Phase) >= len(phases) || own.Reserved != 0:
			return nil, fail(statusBadArgument, "system %.60q has an unknown phase, or sets a field that is newer than this library", name)
		}
		types, err := eventTypesOf(pointer(own.Events))
		if err != nil {
			return nil, err
		}
		taken[name] = true
		chosen = append(chosen, sim.WithSystem(sim.System{Name: name, Phase: phases[own.Phase], Events: types, Update: own.updater(name)}))
	}
	return chosen, nil
}

// owners leads from a *sim.Battle to its *battle, since a fork shares its parent's systems.
var owners sync.Map

func (s system) updater(name string) func(*sim.Battle) {
	return func(played *sim.Battle) {
		owner, _ := owners.Load(played)
		b := owner.(*battle)
		b.callingThread.Store(Host.Thread())
		defer b.callingThread.Store(0)
		if code := Host.Call(s.Update, b.handle, s.Phase, s.Context); code != 0 && b.callbackFailure == nil {
			b.callbackFailure = fail(statusCallbackFailed, "system %q returned %d", name, code)
		}
	}
}
