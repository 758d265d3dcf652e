package content

import (
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/schema"
)

// Every type that embeds Settings or Traits needs its own pair of methods here, or it would inherit theirs.

func marshal(of *schema.Shape, pointer any) ([]byte, error) {
	var report schema.Report
	tree := of.Encode(&report, pointer)
	if report.Count() > 0 {
		return nil, errorsOf(&report, of)
	}
	return tree.AppendJSON(nil), nil
}

// unmarshal replaces a value whole, and leaves it alone on an error or a null.
func unmarshal[T any](of *schema.Shape, data []byte, into *T) error {
	tree, problem := (&document.Source{Text: string(data), Override: true}).ParseJSON()
	if problem != nil {
		return Errors{Problem(*problem)}
	}
	if tree.Absent() {
		return nil
	}
	var report schema.Report
	var value T
	if of.Unmarshal(&report, tree, &value); report.Count() > 0 {
		return Errors(arrange(report.Problems(of, tree), nil))
	}
	if scenario, isScenario := any(&value).(*Scenario); isScenario {
		scenario.noteMarching(tree)
	}
	*into = value
	return nil
}

// MarshalJSON writes a content file that loads as [Build] would build the scenario.
func (s Scenario) MarshalJSON() ([]byte, error) {
	var report schema.Report
	tree := s.tree(&report)
	if report.Count() > 0 {
		return nil, errorsOf(&report, format().scenario)
	}
	return tree.AppendJSON(nil), nil
}

// UnmarshalJSON reads what MarshalJSON writes, and refuses unknown fields. It checks no rule: [Build] does.
func (s *Scenario) UnmarshalJSON(data []byte) error { return unmarshal(format().scenario, data, s) }

// MarshalJSON writes a definition as a file has it.
func (s Skill) MarshalJSON() ([]byte, error) { return marshal(format().skill, &s) }

// UnmarshalJSON reads a definition as a file has it, and refuses unknown fields.
func (s *Skill) UnmarshalJSON(data []byte) error { return unmarshal(format().skill, data, s) }

// MarshalJSON writes a slot as a file has it, always as an object.
func (s Slot) MarshalJSON() ([]byte, error) { return marshal(format().slot, &s) }

// UnmarshalJSON reads a slot in any form that a file allows, and refuses unknown fields.
func (s *Slot) UnmarshalJSON(data []byte) error { return unmarshal(format().slot, data, s) }

// MarshalJSON writes a character as a file has it.
func (c Character) MarshalJSON() ([]byte, error) { return marshal(format().character, &c) }

// UnmarshalJSON reads a character as a file has it, and refuses unknown fields.
func (c *Character) UnmarshalJSON(data []byte) error { return unmarshal(format().character, data, c) }

// MarshalJSON writes an army as a file has it.
func (a Army) MarshalJSON() ([]byte, error) { return marshal(format().army, &a) }

// UnmarshalJSON reads an army as a file has it, and refuses unknown fields.
func (a *Army) UnmarshalJSON(data []byte) error { return unmarshal(format().army, data, a) }

// MarshalJSON writes a trigger as a file has it, always with a list of tests.
func (t Trigger) MarshalJSON() ([]byte, error) { return marshal(format().trigger, &t) }

// UnmarshalJSON reads a trigger in any form that a file allows, and refuses unknown fields.
func (t *Trigger) UnmarshalJSON(data []byte) error { return unmarshal(format().trigger, data, t) }

// MarshalJSON writes a test as a file has it. A value that its kind doesn't take is an error.
func (t Test) MarshalJSON() ([]byte, error) { return marshal(format().test, &t) }

// UnmarshalJSON reads a test as a file has it, and refuses unknown fields.
func (t *Test) UnmarshalJSON(data []byte) error { return unmarshal(format().test, data, t) }

// MarshalJSON writes the settings that are given, as a slot has them.
func (s Settings) MarshalJSON() ([]byte, error) { return marshal(format().settings, &s) }

// UnmarshalJSON reads settings as a slot has them, and refuses unknown fields.
func (s *Settings) UnmarshalJSON(data []byte) error { return unmarshal(format().settings, data, s) }

// MarshalJSON writes the traits that are given, as an archetype has them.
func (t Traits) MarshalJSON() ([]byte, error) { return marshal(format().traits, &t) }

// UnmarshalJSON reads traits as an archetype has them, and refuses unknown fields.
func (t *Traits) UnmarshalJSON(data []byte) error { return unmarshal(format().traits, data, t) }

// MarshalJSON writes a definition as a file has it.
func (c Condition) MarshalJSON() ([]byte, error) { return marshal(format().condition, &c) }

// UnmarshalJSON reads a definition as a file has it, and refuses unknown fields.
func (c *Condition) UnmarshalJSON(data []byte) error { return unmarshal(format().condition, data, c) }

// MarshalJSON writes a definition as a file has it.
func (r Resource) MarshalJSON() ([]byte, error) { return marshal(format().resource, &r) }

// UnmarshalJSON reads a definition as a file has it, and refuses unknown fields.
func (r *Resource) UnmarshalJSON(data []byte) error { return unmarshal(format().resource, data, r) }

// MarshalJSON writes a reaction as a file has it.
func (r Reaction) MarshalJSON() ([]byte, error) { return marshal(format().reaction, &r) }

// UnmarshalJSON reads a reaction as a file has it, and refuses unknown fields.
func (r *Reaction) UnmarshalJSON(data []byte) error { return unmarshal(format().reaction, data, r) }

// MarshalJSON writes an effect as a file has it.
func (e Effect) MarshalJSON() ([]byte, error) { return marshal(format().effect, &e) }

// UnmarshalJSON reads an effect as a file has it, and refuses unknown fields.
func (e *Effect) UnmarshalJSON(data []byte) error { return unmarshal(format().effect, data, e) }

// MarshalJSON writes a definition as a file has it.
func (t Terrain) MarshalJSON() ([]byte, error) { return marshal(format().terrain, &t) }

// UnmarshalJSON reads a definition as a file has it, and refuses unknown fields.
func (t *Terrain) UnmarshalJSON(data []byte) error { return unmarshal(format().terrain, data, t) }
