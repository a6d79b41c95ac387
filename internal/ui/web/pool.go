package web

import (
	"cmp"
	"net/url"
	"slices"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/ui/board"
	"driftline.dev/driftline/internal/ui/wording"
)

// mostNodes bounds the grid, which is sent again every second.
const mostNodes = 1000

type poolDetail struct {
	*board.Pool
	Chart *chart
	Grid  []gridNode
	// Hidden is how many nodes the grid leaves out.
	Hidden        int
	Legend        []nodeState
	BlockerGroups []wording.BlockerGroup
}

type nodeState struct {
	State, Label string
	Count        int
}

type gridNode struct {
	pool.Member
	nodeState
	rank int
}

// nodeStates are worst first. All but the last two are statuses of a drifted member.
var nodeStates = []nodeState{
	{State: "Unknown", Label: "unknown"}, {State: "Blocked", Label: "blocked"}, {State: "Queued", Label: "behind a blocked node"},
	{State: "Replacing", Label: "being replaced"}, {State: "Waiting", Label: "drifted, free to go"},
	{State: "NotReady", Label: "up to date, not ready"}, {State: "UpToDate", Label: "up to date"},
}

func poolLink(p *board.Pool) string {
	return link("pool", "source", p.Source, "cluster", p.Cluster, "kind", p.Kind, "namespace", p.Namespace, "name", p.Name)
}

func poolPage(f *board.Frame, query url.Values) page {
	key := board.Key{Source: query.Get("source"), Cluster: query.Get("cluster"), Kind: query.Get("kind"), Namespace: query.Get("namespace"), Name: query.Get("name")}
	shown := page{Title: key.Name, Section: "pools"}
	if at := slices.IndexFunc(f.Pools, func(p board.Pool) bool { return p.Key() == key }); at >= 0 {
		p := &f.Pools[at]
		detail := &poolDetail{Pool: p, Chart: rolloutChart(p.History, f.Now), BlockerGroups: wording.DescribeBlockers(p.Blockers, p.AsOf, false)}
		detail.layOutGrid()
		shown.Content = detail
	}
	return shown
}

func (d *poolDetail) layOutGrid() {
	statuses := make(map[string]string, len(d.Members))
	for _, m := range d.Members {
		statuses[m.Name] = m.Status
	}
	d.Legend = slices.Clone(nodeStates)
	for _, m := range d.PoolStatus.Pool.Members {
		state := "UpToDate"
		if d.State == pool.Unknown {
			state = "Unknown"
		} else if !m.Ready {
			state = "NotReady"
		}
		state = cmp.Or(statuses[m.Name], state)
		rank := max(0, slices.IndexFunc(nodeStates, func(s nodeState) bool { return s.State == state }))
		d.Legend[rank].Count++
		d.Grid = append(d.Grid, gridNode{m, nodeStates[rank], rank})
	}
	d.Legend = slices.DeleteFunc(d.Legend, func(s nodeState) bool { return s.Count == 0 })
	slices.SortStableFunc(d.Grid, func(a, b gridNode) int { return a.rank - b.rank })
	d.Grid, d.Hidden = d.Grid[:min(len(d.Grid), mostNodes)], max(0, len(d.Grid)-mostNodes)
}
