// Package workbench serves the page where a designer changes a rule, and sees what it does and why.
//
// The page is in assets. Each open tab has one WebSocket at /api, and with it a session of its own:
// a draft of the scenario, a cursor in its battle, and jobs that look ahead. All three end with the tab.
package workbench

import (
	"context"
	"embed"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

//go:embed assets
var assets embed.FS

// mediaTypes are spelled out, since some systems' own tables call JavaScript plain text.
var mediaTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// Inline styles are for the report of a sweep, whose frame inherits this policy.
const policy = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

const (
	mostTabs       = 32
	maxHeaderBytes = 64 << 10
	headerTimeout  = 10 * time.Second
)

// Options set up a workbench.
type Options struct {
	// File is what a new tab opens. Without one it offers the stock scenarios.
	File *File
	// Host is a name that the page may be asked for by, besides localhost and the listener's address.
	Host string
}

type server struct {
	Options
	tabs       chan struct{}
	onLoopback bool // Otherwise anyone on the network could write the file, so saving is off.
}

// Serve runs the workbench until the context ends, and returns once all its work has stopped.
func Serve(ctx context.Context, listener net.Listener, options Options) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	address, isTCP := listener.Addr().(*net.TCPAddr)
	handler := &server{Options: options, tabs: make(chan struct{}, mostTabs), onLoopback: isTCP && address.IP.IsLoopback()}
	web := &http.Server{
		Handler:           handler,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: headerTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
	}
	context.AfterFunc(ctx, func() { _ = web.Close() })
	var watching sync.WaitGroup
	if options.File != nil {
		watching.Add(1)
		go func() {
			defer watching.Done()
			options.File.watch(ctx)
		}()
	}
	err := web.Serve(listener)
	cancel()
	watching.Wait()
	for range mostTabs { // Each session gives its place back as it ends.
		handler.tabs <- struct{}{}
	}
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", policy)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	if status, reason := s.guard(r); status != http.StatusOK {
		w.Header().Set("Connection", "close") // so that a refused body is never read
		http.Error(w, reason, status)
	} else if r.URL.Path == "/api" {
		s.serveTab(w, r)
	} else {
		serveAsset(w, r)
	}
}

func serveAsset(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	}
	data, err := fs.ReadFile(assets, "assets/"+name) // An fs.FS refuses any name with ".." in it.
	mediaType, known := mediaTypes[path.Ext(name)]
	if err != nil || !known {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", mediaType)
	_, _ = w.Write(data)
}
