package workbench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	loaded "github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/tool/atomicfile"
)

// save writes the texts that differ from their files. It is all that the workbench ever writes.
func (s *session) save(ctx context.Context, _ struct{}) (any, error) {
	switch {
	case !s.watches():
		return nil, errors.New("this scenario isn't the file that is being served, so download it")
	case !s.maySave:
		return nil, errors.New("saving is off, since the workbench can be reached from the network; download the scenario")
	}
	s.file.disk.Lock()
	defer s.file.disk.Unlock()
	s.file.reload(false) // An editor may have saved since the last poll.
	s.seen, s.stale = s.file.latest(), true
	s.follow(ctx)
	switch {
	case len(s.seen.problems) > 0 || s.seen.scenario == nil:
		return nil, errors.New("the file has changes that don't load, and saving would lose them; mend it first, or download this scenario")
	case s.clash != nil:
		return nil, errors.New("the file has changed, so settle the conflict first")
	}
	names := slices.Sorted(maps.Keys(s.saved.To(s.draft.Texts)))
	err := s.write(names)
	s.file.reload(true)
	s.seen = s.file.latest()
	if s.follow(ctx); err == nil && len(names) > 0 {
		s.notify("Saved " + strings.Join(names, " and ") + ".")
	}
	return nil, err
}

// write first makes sure of every file, so that as a rule it writes all or none.
func (s *session) write(names []string) error {
	contents := map[string][]byte{}
	for _, name := range names {
		if _, included := s.seen.scenario.Texts[name]; !included {
			return fmt.Errorf("the file no longer includes %s, and the workbench writes no other; download this scenario", name)
		}
		old, err := s.file.readRegular(name)
		if err = errors.Join(err, atomicfile.Check(s.file.path(name))); err != nil {
			return err
		}
		contents[name] = loaded.SavedLike(old, s.draft.Texts[name])
	}
	for _, name := range names {
		if err := atomicfile.Write(s.file.path(name), func(w io.Writer) error {
			_, err := w.Write(contents[name])
			return err
		}); err != nil {
			return err
		}
	}
	return nil
}
