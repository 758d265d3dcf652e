package workbench

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// patience only keeps a broken test from hanging.
const patience = 2 * time.Minute

const punches = `
characters:
  - {name: Ada, faction: blue, at: [0, 0], skills: [heavy-punch, hold]}
  - {name: Bo, faction: red, at: [1, 0], skills: [light-punch]}
`

type object = map[string]any

// start serves a workbench on loopback. Stop returns once all its work has ended.
func start(t *testing.T, options Options) (address string, stop func()) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		assert.NoError(t, Serve(ctx, listener, options))
	}()
	stop = func() {
		cancel()
		<-done
	}
	t.Cleanup(stop)
	return listener.Addr().String(), stop
}

func write(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
}

// fileOf writes main.yaml and any other files, as names and texts, and opens it.
func fileOf(t *testing.T, text string, others ...string) (file *File, directory string) {
	t.Helper()
	directory = t.TempDir()
	for index := 0; index < len(others); index += 2 {
		write(t, filepath.Join(directory, others[index]), others[index+1])
	}
	write(t, filepath.Join(directory, "main.yaml"), text)
	return fileAt(t, filepath.Join(directory, "main.yaml")), directory
}

func startOn(t *testing.T, text string, others ...string) (address, directory string) {
	t.Helper()
	file, directory := fileOf(t, text, others...)
	address, _ = start(t, Options{File: file})
	return address, directory
}

// page speaks the protocol as the page does, and keeps the latest news.
type page struct {
	t        *testing.T
	ctx      context.Context
	socket   *websocket.Conn
	lastID   int
	document document
	outlook  outlook
}

type incoming struct {
	ID    int
	Topic string
	Value json.RawMessage
	Error string
}

func connect(t *testing.T, address string) *page {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	t.Cleanup(cancel)
	socket, _, err := websocket.Dial(ctx, "ws://"+address+"/api", nil) //nolint:bodyclose // Dial closes it.
	require.NoError(t, err)
	socket.SetReadLimit(-1)
	t.Cleanup(func() { _ = socket.CloseNow() })
	return &page{t: t, ctx: ctx, socket: socket}
}

func openFile(t *testing.T, address string) *page {
	t.Helper()
	opened := connect(t, address)
	opened.do("open", object{"origin": origin{Kind: fromFile, Name: "main.yaml"}})
	return opened
}

func (p *page) upload(name string, data []byte) {
	p.t.Helper()
	p.do("open", object{"origin": origin{Kind: fromUpload, Name: name}, "data": data})
}

func (p *page) receive() incoming {
	p.t.Helper()
	var next incoming
	require.NoError(p.t, wsjson.Read(p.ctx, p.socket, &next))
	switch next.Topic {
	case "document":
		p.document = decode[document](p.t, next.Value)
	case "outlook":
		if news := decode[outlook](p.t, next.Value); news.Revision == p.document.Revision { // A cancelled job may have a last word.
			p.outlook = news
		}
	}
	return next
}

func (p *page) await(holds func() bool) {
	p.t.Helper()
	for !holds() {
		p.receive()
	}
}

func (p *page) awaitForecast() {
	p.t.Helper()
	p.await(func() bool { return p.outlook.Revision == p.document.Revision && p.outlook.After != nil })
}

func (p *page) send(method string, params any) int {
	p.t.Helper()
	p.lastID++
	require.NoError(p.t, wsjson.Write(p.ctx, p.socket, object{"id": p.lastID, "method": method, "params": params}))
	return p.lastID
}

func (p *page) answer(id int) (json.RawMessage, error) {
	p.t.Helper()
	for {
		if next := p.receive(); next.ID == id && next.Error != "" {
			return nil, errors.New(next.Error)
		} else if next.ID == id {
			return next.Value, nil
		}
	}
}

func (p *page) try(method string, params any) error {
	p.t.Helper()
	_, err := p.answer(p.send(method, params))
	return err
}

func (p *page) do(method string, params any) json.RawMessage {
	p.t.Helper()
	value, err := p.answer(p.send(method, params))
	require.NoError(p.t, err, method)
	return value
}

func (p *page) view(params object) frame {
	p.t.Helper()
	for {
		if drawn := decode[frame](p.t, p.do("view", params)); drawn.Revision != 0 {
			return drawn
		}
	}
}

func (p *page) download(params object) downloaded {
	p.t.Helper()
	return decode[downloaded](p.t, p.do("download", params))
}

func decode[Value any](t *testing.T, raw json.RawMessage) (value Value) {
	t.Helper()
	require.NoError(t, json.Unmarshal(raw, &value))
	return value
}
