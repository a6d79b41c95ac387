package web

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

var securityHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
		"form-action 'self'; base-uri 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
	"X-Content-Type-Options":       "nosniff",
	"Referrer-Policy":              "no-referrer",
	"Cross-Origin-Resource-Policy": "same-origin",
	"Cross-Origin-Opener-Policy":   "same-origin",
	"Cache-Control":                "no-store",
}

// IsLoopback reports whether only this machine can reach a listener.
func IsLoopback(address net.Addr) bool {
	parsed, err := netip.ParseAddrPort(address.String())
	return err == nil && parsed.Addr().IsLoopback()
}

// guard sets the security headers, and refuses a Host header that is not allowed. That stops DNS rebinding, which needs
// a name and cannot use an IP address. Ports are not compared, since a tunnel changes them.
func guard(next http.Handler, address net.Addr, hosts []string) http.Handler {
	names := []string{"localhost"}
	for _, host := range hosts {
		names = append(names, hostname(host))
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range securityHeaders {
			w.Header().Set(name, value)
		}
		host := hostname(r.Host)
		ip, err := netip.ParseAddr(host)
		allowedIP := err == nil && (ip.IsLoopback() || !IsLoopback(address))
		if allowedIP || host != "" && slices.Contains(names, host) {
			next.ServeHTTP(w, r)
			return
		}
		http.Error(w, "This host name is not allowed. Add it with --allow-host, or the chart's ui.allowedHosts.", http.StatusForbidden)
	})
}

func hostname(host string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: host}).Hostname()), ".")
}
