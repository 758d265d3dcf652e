package workbench

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// guard returns why a request is refused, or status 200. Any web page can make a browser send requests
// to loopback: it then has a foreign Origin, or a foreign Host if it has pointed its own name here.
func (s *server) guard(r *http.Request) (status int, reason string) {
	origins := r.Header.Values("Origin")
	switch {
	case !s.ownHost(r):
		return http.StatusForbidden, "the workbench doesn't answer to this host name"
	case len(origins) > 1 || len(origins) == 1 && !strings.EqualFold(origins[0], "http://"+r.Host):
		return http.StatusForbidden, "the workbench answers only its own page"
	case r.ContentLength != 0:
		return http.StatusRequestEntityTooLarge, "the workbench takes no request body"
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		return http.StatusMethodNotAllowed, "the workbench takes only GET"
	default:
		return http.StatusOK, ""
	}
}

// ownHost ignores the port, which a tunnel changes.
func (s *server) ownHost(r *http.Request) bool {
	host := (&url.URL{Host: r.Host}).Hostname()
	address, err := netip.ParseAddr(host)
	if err != nil {
		return strings.EqualFold(host, "localhost") || host != "" && strings.EqualFold(host, s.Host)
	}
	local, isTCP := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return address.IsLoopback() || isTCP && local.AddrPort().Addr().Unmap() == address.Unmap()
}
