package sim

import (
	"errors"
	"fmt"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/store/snapshot"
)

// Reload changes the rules, definitions, board, teams and late armies of a running battle, or returns an
// error and changes nothing. Everything is matched by name, and what is in use must still be there.
//
// Characters keep their own state, and a slot's setting follows the new definition if it was the same as
// the old one's. There are no events. [Battle.Rollback] undoes it, and a recording includes it.
// docs/storage.md has the exact rules.
func (b *Battle) Reload(set *content.Set) error {
	if err := b.betweenTicks("reload"); err != nil {
		return err
	}
	if set == nil {
		return errors.New("can't reload: the content is nil")
	}
	book, err := rules.Of(set)
	if err != nil {
		return fmt.Errorf("can't reload: %w", err)
	}
	reloaded := newCore(book, &b.settings)
	if err := snapshot.Reload(b.world, reloaded.world); err != nil {
		return fmt.Errorf("can't reload: %w", err)
	}
	if b.Drew() {
		reloaded.world.NoteDraw()
	}
	old := b.world.Book
	b.adopt(reloaded)
	b.engine.Adapt(old)
	b.recordReload(set)
	return nil
}
