package operator

import (
	"context"
	"fmt"
	"net"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/manager"

	"driftline.dev/driftline/internal/ui/board"
	"driftline.dev/driftline/internal/ui/web"
)

// page is served by a standby too, so that it can say why it is empty.
type page struct {
	site     web.Site
	listener net.Listener
}

func (p page) Start(ctx context.Context) error { return p.site.Serve(ctx, p.listener) }

func (page) NeedLeaderElection() bool { return false }

// addPage returns the board that the page shows, or nil if it is turned off.
func addPage(ctx context.Context, mgr manager.Manager, options Options) (*board.Board, error) {
	if options.UIAddress == "" {
		return nil, nil
	}
	site, listener, err := web.Listen(ctx, options.UIAddress, options.UIHosts)
	if err != nil {
		return nil, fmt.Errorf("--ui-listen: %w", err)
	}
	site.Board = board.New(time.Now)
	site.NoSources = "This replica watches no cluster. It is standing by, or its shard has no ClusterTarget."
	site.NoComparisons = "This replica compares no Baseline."
	return site.Board, mgr.Add(page{site, listener})
}
