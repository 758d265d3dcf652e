// Hero is a terminal game: lay a hero's cards on a timeline, against enemies who play by their skill lists.
//
//	hero [-seed N] [FILE...]
//
// Each FILE is a level: a scenario with a character that has control: player. Without any, it plays its own.
package main

import (
	"embed"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"

	"github.com/gdamore/tcell/v2"

	"github.com/fraysim/fray/content"
)

//go:embed levels
var levelFiles embed.FS

func main() {
	seed := flag.Uint64("seed", rand.Uint64(), "the seed of the first battle (default random)")
	flag.Lookup("seed").DefValue = "0"
	flag.Parse()
	if err := run(flag.Args(), *seed); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(paths []string, seed uint64) error {
	levels, err := loadLevels(paths)
	if err != nil {
		return err
	}
	a, err := newApp(levels, seed)
	if err != nil {
		return err
	}
	screen, err := tcell.NewScreen()
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		return fmt.Errorf("the game needs a terminal: %w", err)
	}
	defer screen.Fini()
	for !a.quit {
		a.draw(screen)
		switch event := screen.PollEvent().(type) {
		case *tcell.EventKey:
			a.press(event)
		case *tcell.EventError:
			return event
		}
	}
	return nil
}

func loadLevels(paths []string) (levels []*content.Set, err error) {
	load := func(path string) (*content.Set, error) { return content.LoadFile(path) }
	if len(paths) == 0 {
		load = func(name string) (*content.Set, error) { return content.Load(levelFiles, name) }
		if paths, err = fs.Glob(levelFiles, "levels/[0-9].yaml"); err != nil {
			return nil, err
		}
	}
	for _, path := range paths {
		level, err := load(path)
		if err != nil {
			return nil, err
		}
		if _, err := newGame(level, 1); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		levels = append(levels, level)
	}
	return levels, nil
}
