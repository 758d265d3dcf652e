package cache

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAWriteOutdatesExactlyTheCachesThatReadIt(t *testing.T) {
	registry := NewRegistry(new(Switches))
	for kind := range Kinds {
		for part := Parts(1); part < Everything; part <<= 1 {
			var built Lazy
			if version := registry.Version(kind); built.Begin(version) {
				built.Finish(version)
			}
			registry.Changed(part)
			assert.Equal(t, reads[kind]&part == 0, built.Fresh(registry.Version(kind)), "cache %d, part %b", kind, part)
		}
	}
}

func TestEachCacheHasItsOwnSwitch(t *testing.T) {
	off := Switches(1) << Tags
	registry := NewRegistry(&off)
	for kind := range Kinds {
		assert.Equal(t, kind != Tags, registry.On(kind))
	}
}
