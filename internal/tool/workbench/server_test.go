package workbench

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"

// ask sends a request exactly as it is written, and returns the status and the headers.
func ask(t *testing.T, address, line, host, headers string) (int, http.Header) {
	t.Helper()
	connection, err := net.Dial("tcp", address)
	require.NoError(t, err)
	defer connection.Close()
	_, _ = io.WriteString(connection, line+" HTTP/1.1\r\nHost: "+host+"\r\n"+headers+"\r\n")
	response, err := http.ReadResponse(bufio.NewReader(connection), nil)
	require.NoError(t, err)
	defer response.Body.Close()
	return response.StatusCode, response.Header
}

func status(t *testing.T, address, line, host, headers string) int {
	t.Helper()
	code, _ := ask(t, address, line, host, headers)
	return code
}

func TestAForeignHostIsRefused(t *testing.T) {
	address, _ := start(t, Options{Host: "desk.test"})
	for _, host := range []string{address, "localhost:1", "LOCALHOST", "[::1]:8080", "desk.test:80"} {
		assert.Equal(t, http.StatusOK, status(t, address, "GET /", host, ""), host)
	}
	for _, host := range []string{"other.test", "localhost.other.test", "127.0.0.1.other.test", "192.0.2.1", "0.0.0.0", ""} {
		assert.Equal(t, http.StatusForbidden, status(t, address, "GET /", host, ""), host)
		assert.Equal(t, http.StatusForbidden, status(t, address, "GET /api", host, upgrade+"Origin: http://"+host+"\r\n"), host)
	}
}

func TestAForeignOriginIsRefused(t *testing.T) {
	address, _ := start(t, Options{})
	own := "Origin: http://" + address + "\r\n"
	assert.Equal(t, http.StatusSwitchingProtocols, status(t, address, "GET /api", address, upgrade+own))
	for _, origin := range []string{"http://other.test", "null", "", "http://127.0.0.1:1", "https://" + address, "http://" + address + ".other.test"} {
		header := "Origin: " + origin + "\r\n"
		assert.Equal(t, http.StatusForbidden, status(t, address, "GET /api", address, upgrade+header), origin)
		assert.Equal(t, http.StatusForbidden, status(t, address, "GET /main.js", address, own+header), origin)
	}
}

func TestOnlyItsOwnAssetsAreServed(t *testing.T) {
	address, directory := startOn(t, punches, "page.html", "private")
	for path, mediaType := range map[string]string{"/": "text/html", "/main.js": "text/javascript", "/styles/base.css": "text/css"} {
		code, headers := ask(t, address, "GET "+path, address, "")
		assert.Equal(t, http.StatusOK, code, path)
		assert.Contains(t, headers.Get("Content-Type"), mediaType)
		assert.Contains(t, headers.Get("Content-Security-Policy"), "script-src 'self';")
	}
	for _, path := range []string{
		"/main.yaml", "/page.html", "/" + strings.ReplaceAll(directory, `\`, "/") + "/page.html", "/panels", "/panels/",
		"/../server.go", "/%2e%2e/tsconfig.json", "/panels/../main.js", `/..\server.go`,
	} {
		assert.Equal(t, http.StatusNotFound, status(t, address, "GET "+path, address, ""), path)
	}
}

func TestThePageCannotNameAPath(t *testing.T) {
	address, directory := startOn(t, punches, "other.yaml", "seed: 77")
	tab := connect(t, address)
	for _, name := range []string{directory + "/other", "../stock"} {
		assert.EqualError(t, tab.try("open", object{"origin": origin{Kind: fromStock, Name: name}}), "there is no such scenario")
	}
	assert.Error(t, tab.try("open", object{"origin": origin{Kind: fromUpload, Name: directory + "/up.yaml"}, "data": []byte("include: [other.yaml]")}))
	tab.do("open", object{"origin": origin{Kind: fromFile, Name: directory + "/other.yaml"}})
	assert.Equal(t, "1", tab.document.Seed)
}

func TestRequestsAreLimitedInSize(t *testing.T) {
	address, _ := start(t, Options{})
	assert.Equal(t, http.StatusRequestEntityTooLarge, status(t, address, "POST /api", address, "Content-Length: 9000000000\r\n"))
	assert.Equal(t, http.StatusMethodNotAllowed, status(t, address, "DELETE /main.js", address, ""))
	assert.Equal(t, http.StatusRequestHeaderFieldsTooLarge, status(t, address, "GET /", address, "Cookie: "+strings.Repeat("a", maxHeaderBytes+8192)+"\r\n"))

	tab := connect(t, address)
	assert.ErrorContains(t, tab.try("open", object{"origin": origin{Kind: fromUpload, Name: "big"}, "data": make([]byte, maxUploadBytes+1)}), "over 16 MiB")
	_ = tab.socket.Write(tab.ctx, websocket.MessageText, append(bytes.Repeat([]byte(" "), maxMessageBytes), `{"id":9}`...))
	_, _, err := tab.socket.Read(tab.ctx)
	assert.Error(t, err, "it gets no answer")
	connect(t, address).upload("small.yaml", []byte(punches))
}

func TestTabsAreLimitedAndGiveTheirPlacesBack(t *testing.T) {
	address, _ := start(t, Options{})
	var last *page
	for range mostTabs {
		last = connect(t, address)
	}
	assert.Equal(t, http.StatusServiceUnavailable, status(t, address, "GET /api", address, upgrade))
	require.NoError(t, last.socket.CloseNow())
	for deadline := time.Now().Add(patience); status(t, address, "GET /api", address, upgrade) != http.StatusSwitchingProtocols; {
		require.True(t, time.Now().Before(deadline))
	}
}

func sessionGoroutines() int {
	stacks := make([]byte, 1<<20)
	all := string(stacks[:runtime.Stack(stacks, true)])
	return strings.Count(all, "workbench.(*tab)") + strings.Count(all, "workbench.(*session)") + strings.Count(all, "tool/sweep")
}

func TestWorkEndsWithItsTabOrItsServer(t *testing.T) {
	const endless = "max_ticks: 2000000000\ncharacters: [{faction: a, at: [0, 0], control: player}, {faction: b, at: [3, 0]}]"
	address, stop := start(t, Options{})
	busy := func() *page {
		tab := connect(t, address)
		tab.upload("endless.yaml", []byte(endless))
		tab.send("sweep", object{"runs": 1000})
		tab.send("download", object{"replay": true, "tick": 2_000_000_000})
		assert.Contains(t, string(tab.do("view", object{"tick": 2_000_000_000})), "seeking", "a long seek answers as it goes")
		tab.send("find", object{"tick": 2_000_000_000})
		assert.Positive(t, sessionGoroutines())
		return tab
	}
	require.NoError(t, busy().socket.CloseNow())
	assert.Eventually(t, func() bool { return sessionGoroutines() == 0 }, patience, 10*time.Millisecond)
	busy()
	stop()
	assert.Eventually(t, func() bool { return sessionGoroutines() == 0 }, patience, 10*time.Millisecond)
}
