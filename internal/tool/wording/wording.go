// Package wording puts each event into words, for the story, explain and the workbench alike.
package wording

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/sim"
)

// Speaker words events. Only its Name is required.
type Speaker struct {
	Name func(components.CharacterID) string
	// Scenario gives skills their display names, and tells why one whiffed.
	Scenario content.Scenario
	// Odds adds the chance of each blow that was rolled.
	Odds bool
}

// Sentence is the name of its subject, if it has one, followed by the rest. It has no full stop.
type Sentence struct {
	Subject components.CharacterID
	Rest    string
}

// Say returns the whole sentence for an event of a tick.
func (s Speaker) Say(tick int, event sim.Event) string { return s.whole(s.Event(tick, event)) }

func (s Speaker) whole(sentence Sentence) string {
	if sentence.Subject == 0 {
		return sentence.Rest
	}
	return s.Name(sentence.Subject) + sentence.Rest
}

// Event words an event of a tick.
func (s Speaker) Event(tick int, event sim.Event) Sentence {
	if event.Type == sim.EventCardPlayed {
		return s.cardPlayed(tick, event)
	}
	return sentences[event.Type](s, event)
}

// about returns a sentence that goes on from its subject's name with a space.
func about(subject components.CharacterID, format string, values ...any) Sentence {
	if subject == 0 { // A game's command can act for no character.
		return Sentence{Rest: "Someone " + fmt.Sprintf(format, values...)}
	}
	return Sentence{subject, " " + fmt.Sprintf(format, values...)}
}

// owned returns a sentence about something of its subject's, as in "Bo's thorns deal 6 to Ada".
func owned(owner components.CharacterID, format string, values ...any) Sentence {
	if owner == 0 {
		return Sentence{Rest: "The " + fmt.Sprintf(format, values...)}
	}
	return Sentence{owner, "'s " + fmt.Sprintf(format, values...)}
}

// Skill returns what to call a skill.
func (s Speaker) Skill(id string) string {
	return terminal.Safe(cmp.Or(s.Scenario.Skills[id].Name, id))
}

// means names the skill of an event, the condition whose reaction it is, or both.
func (s Speaker) means(e sim.Event) string {
	if e.Skill != "" && e.Cause != "" {
		return fmt.Sprintf("%s (%s)", s.Skill(e.Skill), Words(e.Cause))
	}
	return cmp.Or(s.Skill(e.Skill), Words(e.Cause))
}

// origin names what caused an effect, and whose that is unless it is the recipient's own.
func (s Speaker) origin(e sim.Event, doer, recipient components.CharacterID) string {
	switch means := s.means(e); {
	case doer == 0 || doer == recipient:
		return means
	case means == "":
		return s.Name(doer)
	default:
		return s.Name(doer) + "'s " + means
	}
}

// optional formats some text, or returns "" if there is none.
func optional(format, text string) string {
	if text == "" {
		return ""
	}
	return fmt.Sprintf(format, text)
}

// agree makes a verb agree with an id: "thorns deal", but "poison deals" and "hardness deals".
func agree(id, verb string) string {
	if strings.HasSuffix(id, "s") && !endsWithAny(id, "ss", "us", "is") {
		return verb
	}
	return verb + "s"
}

func endsWithAny(text string, endings ...string) bool {
	for _, ending := range endings {
		if strings.HasSuffix(text, ending) {
			return true
		}
	}
	return false
}

var separators = strings.NewReplacer("_", " ", "-", " ")

// Words writes an id as words.
func Words(id string) string { return separators.Replace(terminal.Safe(id)) }

// Having words a condition by its id: "is stunned", "is burning", but "has poison".
func Having(condition string) string {
	if endsWithAny(condition, "ed", "ing", "bound", "en", "ary", "ate", "ful", "less", "ous", "ble") {
		return "is " + Words(condition)
	}
	return "has " + Words(condition)
}

// Percent writes a chance, as in 29.5%.
func Percent(chance components.Fixed) string { return (chance * 100).String() + "%" }

// List joins words as in "a, b and c".
func List(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}

// Name returns what to call a character: its name, or its kind and id. It is safe for a terminal.
func Name(character sim.Character) string {
	if character.Name != "" {
		return terminal.Safe(character.Name)
	}
	return terminal.Safe(fmt.Sprintf("%s #%d", cmp.Or(character.Archetype, character.Faction, "newcomer"), character.ID))
}
