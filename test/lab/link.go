package lab

import (
	"errors"
	"fmt"
	"io"
	"net"
	"sync"
)

// Link is a route to a cluster's API server that can be cut without disturbing
// the cluster's other clients.
type Link struct {
	// Kubeconfig acts as an administrator, through the link.
	Kubeconfig string

	listener net.Listener
	server   string

	mu      sync.Mutex
	cut     bool
	open    []net.Conn
	refused int
}

// NewLink opens a link, which the caller must close.
func (c *Cluster) NewLink() (*Link, error) {
	port, err := FreePort()
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", loopback(port))
	if err != nil {
		return nil, err
	}
	link := &Link{Kubeconfig: c.file(fmt.Sprintf("kubeconfig-link-%d", port)), listener: listener, server: c.address}
	if err := c.writeKubeconfig(link.Kubeconfig, loopback(port), c.Config.BearerToken); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	go link.serve()
	return link, nil
}

// Cut drops every connection, and each new one until Restore.
func (l *Link) Cut() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.cut = true
	for _, conn := range l.open {
		conn.Close()
	}
	l.open = nil
}

// Restore lets new connections through again.
func (l *Link) Restore() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.cut = false
}

// Refused counts the new connections that were dropped while the link was cut.
func (l *Link) Refused() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.refused
}

// Close cuts the link for good.
func (l *Link) Close() {
	l.listener.Close()
	l.Cut()
}

func (l *Link) serve() {
	for {
		conn, err := l.listener.Accept()
		if err != nil {
			return
		}
		go l.forward(conn)
	}
}

func (l *Link) forward(conn net.Conn) {
	defer conn.Close()
	if !l.admit(conn) {
		return
	}
	server, err := net.Dial("tcp", l.server)
	if err != nil {
		return
	}
	// An error in either direction just ends the connection, as on a real network.
	go func() {
		defer server.Close()
		_, _ = io.Copy(server, conn)
	}()
	_, _ = io.Copy(conn, server)
}

func (l *Link) admit(conn net.Conn) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.cut {
		l.refused++
		return false
	}
	l.open = append(l.open, conn)
	return true
}
