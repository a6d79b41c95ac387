// Package page serves the web page from the operator.
package page

import (
	"context"
	"fmt"
	"net"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/manager"

	"driftline.dev/driftline/internal/ui/board"
	"driftline.dev/driftline/internal/ui/web"
)

// server runs in a standby too, so that the page can say why it is empty.
type server struct {
	site     web.Site
	listener net.Listener
}

func (s server) Start(ctx context.Context) error { return s.site.Serve(ctx, s.listener) }

func (server) NeedLeaderElection() bool { return false }

// Serve has the manager serve the page, and returns the board that it shows.
func Serve(ctx context.Context, mgr manager.Manager, address string, hosts []string) (*board.Board, error) {
	site, listener, err := web.Listen(ctx, address, hosts)
	if err != nil {
		return nil, fmt.Errorf("--ui-listen: %w", err)
	}
	site.Board = board.New(time.Now)
	site.NoSources = "This replica watches no cluster. It is standing by, or its shard has no ClusterTarget."
	site.NoComparisons = "This replica compares no Baseline."
	return site.Board, mgr.Add(server{site, listener})
}
