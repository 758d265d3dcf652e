package spelling_test

import (
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/internal/load/spelling"
)

func TestFoldingTwiceChangesNothing(t *testing.T) {
	for letter := range unicode.MaxRune / 8 {
		if once := spelling.Fold("a" + string(letter)); once != spelling.Fold(once) {
			t.Errorf("%U folds to %q, and then to %q", letter, once, spelling.Fold(once))
		}
	}
	assert.Equal(t, spelling.Fold("ΟΔΥΣΣΕΥΣ-Α"), spelling.Fold(" οδυσσευς_α"))
}

func TestNearest(t *testing.T) {
	known := []string{"thrust", "spear-thrust", "heavy-punch", "light-punch", "hp", "stunned"}
	for word, want := range map[string]string{
		"thurst": "thrust", "THRUSTS": "thrust", "heavypunch": "heavy-punch", "stun": "stunned", "ph": "hp",
		"punch": "", "x": "", "fireball": "", "": "",
	} {
		assert.Equal(t, want, spelling.Nearest(word, known), word)
	}
}

func TestLookAlike(t *testing.T) {
	assert.True(t, spelling.LookAlike("Zo\u00eb", "zoe\u0308"))
	for _, whole := range []string{"Zoe", "Zoa", "Z\u00ebe", "Zo\u00ebs", "Zoe\u0308", ""} {
		assert.False(t, spelling.LookAlike(whole, "zoe\u0308"), whole)
	}
}
