package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"time"
)

// patience is how long a peer waits to hear from the other.
const patience = 30 * time.Second

// greeting is the first thing that each peer sends. Hashes leave out the content, so it is compared here.
type greeting struct {
	Content uint64 `json:"content"`
	Start   uint64 `json:"start"`
}

// peer plays a session over a connection, as lines of JSON.
type peer struct {
	*session
	connection *net.TCPConn
	latency    time.Duration // added to each message, since loopback has next to none
	pace       time.Duration // between ticks
	whim       *rand.Rand
}

// arrival is a message, or the error that ended the stream.
type arrival struct {
	message
	err error
	due time.Time
}

// run plays the match to its end, and closes the connection.
func (p *peer) run() error {
	defer p.connection.Close()
	encoder, decoder := json.NewEncoder(p.connection), json.NewDecoder(p.connection)
	if err := p.greet(encoder, decoder); err != nil {
		return err
	}
	arrivals := p.listen(decoder)
	defer func() {
		// Closing with messages unread would reset the connection, and could lose our last one.
		_ = p.connection.CloseWrite()
		for range arrivals { //nolint:revive // It only drains.
		}
	}()
	ticker := time.NewTicker(p.pace)
	defer ticker.Stop()
	for !p.finished() {
		var err error
		select {
		case <-ticker.C:
			if p.ready() {
				err = p.advance(improvise(p.battle, factions[p.player], p.whim))
			}
		case next := <-arrivals:
			if err = next.err; err == nil {
				err = p.receive(next.message)
			}
		}
		// Our hashes go out even after a desync, so that the other peer finds it too.
		if fresh, found := p.news(); found {
			err = errors.Join(err, encoder.Encode(fresh))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *peer) greet(encoder *json.Encoder, decoder *json.Decoder) error {
	ours, theirs := greeting{Content: p.battle.Content().Fingerprint(), Start: p.battle.Hash()}, greeting{}
	if err := errors.Join(encoder.Encode(ours), p.read(decoder, &theirs)); err != nil {
		return err
	}
	switch {
	case theirs.Content != ours.Content:
		return errors.New("the other peer has different content")
	case theirs.Start != ours.Start:
		return errors.New("the other peer starts from a different seed or state")
	default:
		return nil
	}
}

func (p *peer) read(decoder *json.Decoder, value any) error {
	err := errors.Join(p.connection.SetReadDeadline(time.Now().Add(patience)), decoder.Decode(value))
	if errors.Is(err, io.EOF) {
		return errors.New("the other peer has left")
	}
	return err
}

// listen delivers each message once the latency has passed, and closes the channel after an error.
func (p *peer) listen(decoder *json.Decoder) <-chan arrival {
	travelling, arrivals := make(chan arrival, 64), make(chan arrival)
	go func() {
		defer close(travelling)
		for next := (arrival{}); next.err == nil; travelling <- next {
			next = arrival{}
			next.err = p.read(decoder, &next.message)
			next.due = time.Now().Add(p.latency)
		}
	}()
	go func() {
		defer close(arrivals)
		for next := range travelling {
			time.Sleep(time.Until(next.due))
			arrivals <- next
		}
	}()
	return arrivals
}

// connect returns the two ends of a TCP connection over loopback.
func connect() (ends [2]*net.TCPConn, err error) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return ends, err
	}
	defer listener.Close()
	address, _ := listener.Addr().(*net.TCPAddr)
	if ends[1], err = net.DialTCP("tcp", nil, address); err != nil {
		return ends, fmt.Errorf("can't reach the other peer: %w", err)
	}
	ends[0], err = listener.AcceptTCP()
	return ends, err
}
