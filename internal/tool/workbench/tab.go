package workbench

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

// maxUploadBytes is the largest file that the page can open. A message has room for the
// largest scenario, which a page hands back after a restart.
const (
	maxUploadBytes  = 16 << 20
	maxMessageBytes = 96 << 20
)

// request is a message from the page. It gets one reply with its id.
type request struct {
	ID     int             `json:"id"`
	Method string          `json:"method"`
	Params json.RawMessage `json:"params"`
}

// message goes to the page: a reply, or news on a topic.
type message struct {
	ID    int    `json:"id,omitempty"`
	Topic string `json:"topic,omitempty"`
	Value any    `json:"value"`
	Error string `json:"error,omitempty"`
	// Mistakes are the error's, if it is the loader's.
	Mistakes []mistake `json:"mistakes,omitempty"`
}

// job is work that runs beside the session, so it must not touch the session's state. A method that
// returns one is answered when the job is done.
type job func(ctx context.Context) (any, error)

// tab is the connection to one page, and the jobs that run for it.
type tab struct {
	socket  *websocket.Conn
	cancels map[string]context.CancelFunc
	running sync.WaitGroup
}

func (s *server) serveTab(w http.ResponseWriter, r *http.Request) {
	select {
	case s.tabs <- struct{}{}:
		defer func() { <-s.tabs }()
	default:
		http.Error(w, "too many tabs are open", http.StatusServiceUnavailable)
		return
	}
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	socket.SetReadLimit(maxMessageBytes)
	page := &tab{socket: socket, cancels: map[string]context.CancelFunc{}}
	ctx, cancel := context.WithCancel(r.Context())
	defer func() {
		cancel()
		page.running.Wait()
		_ = socket.CloseNow()
	}()
	newSession(page, s.File, s.onLoopback).run(ctx, page.listen(ctx, cancel))
}

// waitingRequests may queue behind a slow one while the socket is still watched for closing.
const waitingRequests = 8

// listen reads requests until the page goes away or breaks the protocol, and then calls gone.
func (t *tab) listen(ctx context.Context, gone func()) <-chan request {
	requests := make(chan request, waitingRequests)
	t.spawn(func() {
		defer gone()
		for {
			var next request
			if wsjson.Read(ctx, t.socket, &next) != nil {
				return
			}
			select {
			case requests <- next:
			case <-ctx.Done():
				return
			}
		}
	})
	return requests
}

func (t *tab) spawn(work func()) {
	t.running.Add(1)
	go func() {
		defer t.running.Done()
		work()
	}()
}

// send ignores a failure, since the reader sees the same closed socket.
func (t *tab) send(ctx context.Context, out message) { _ = wsjson.Write(ctx, t.socket, out) }

func (t *tab) reply(ctx context.Context, id int, value any, err error) {
	if err != nil {
		t.send(ctx, message{ID: id, Error: inWords(err), Mistakes: mistakes(err)})
	} else {
		t.send(ctx, message{ID: id, Value: value})
	}
}

// start runs a job in place of any other of its name, and gives its result to done.
func (t *tab) start(ctx context.Context, name string, work job, done func(any, error)) {
	t.stop(name)
	ctx, t.cancels[name] = context.WithCancel(ctx)
	t.spawn(func() { done(contained(ctx, work)) })
}

func (t *tab) stop(name string) {
	if cancel := t.cancels[name]; cancel != nil {
		cancel()
	}
}

// contained turns a panic into an error, so that one tab's fault doesn't end the work of the others.
func contained(ctx context.Context, work job) (value any, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("internal error: %v", fault)
		}
	}()
	return work(ctx)
}

// inWords returns an error as the page shows it.
func inWords(err error) string {
	var refusal *sim.Refusal
	var problems content.Errors
	switch {
	case errors.Is(err, context.Canceled):
		return "stopped"
	case errors.As(err, &refusal):
		return refusal.Text
	case errors.As(err, &problems):
		return strings.Join(tellProblems(problems), "\n")
	default:
		return err.Error()
	}
}

// mostProblems is how many mistakes or warnings the page lists.
const mostProblems = 20

func tellProblems(problems []content.Problem) []string {
	told := []string{}
	for _, problem := range problems[:min(len(problems), mostProblems)] {
		told = append(told, problem.String())
	}
	if more := len(problems) - len(told); more > 0 {
		told = append(told, fmt.Sprintf("and %d more", more))
	}
	return told
}
