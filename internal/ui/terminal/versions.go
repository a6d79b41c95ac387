package terminal

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/nodes/upgrade"
	"driftline.dev/driftline/internal/nodes/version"
	"driftline.dev/driftline/internal/ui/wording"
)

// Versions writes each cluster's versions, with a bar for each. A pool's empty sets are listed only with wide.
func (p *Printer) Versions(clusters []survey.ClusterVersions, wide bool) {
	var refs []survey.ClusterRef
	for _, c := range clusters {
		refs = append(refs, c.ClusterRef)
	}
	for i, c := range clusters {
		if i > 0 {
			p.line()
		}
		p.line(styled(&bold, c.Title(refs)), unstyled(": "), skewSpan(c.Skew))
		if len(c.Pools) == 0 && len(c.Errors) > 0 && len(c.ControlPlane.Versions) == 0 {
			continue
		}
		rows := versionRows("  control plane", "", "", c.ControlPlane.Versions, "Unknown")
		if c.ServerVersion != "" && !slices.ContainsFunc(c.ControlPlane.Versions, func(v version.Count) bool { return v.Version == c.ServerVersion }) {
			rows = append(rows, versionRows("  API server", "", "", []version.Count{{Version: c.ServerVersion}}, "")...)
		}
		rows = append(rows, versionRows("  workers", "", "", c.Workers.Versions, "none")...)
		for _, pool := range c.Pools {
			rows = append(rows, versionRows("    "+pool.Name, pool.Kind, pool.Declared, pool.Versions, "none")...)
			for _, set := range pool.Sets {
				if wide || len(set.Versions) > 0 {
					rows = append(rows, versionRows("      "+set.Name, set.Kind, set.Declared, set.Versions, "none")...)
				}
			}
		}
		var header []span
		for _, title := range []string{"  NAME", "KIND", "DECLARED", "RUNNING", "NODES"} {
			header = append(header, styled(&bold, title))
		}
		p.table(append([][]span{header}, rows...))
	}
}

func versionRows(name, kind, declared string, counts []version.Count, ifNone string) (rows [][]span) {
	if len(counts) == 0 {
		return [][]span{{unstyled(name), unstyled(kind), unstyled(declared), styled(&faint, ifNone)}}
	}
	total := 0
	for _, count := range counts {
		total += count.Replicas
	}
	for i, count := range counts {
		row := []span{unstyled(name), unstyled(kind), unstyled(declared), unstyled(count.Version)}
		style := &yellow
		if i == len(counts)-1 {
			style = &green
		}
		if count.Replicas > 0 {
			row = append(row, styled(style, fmt.Sprintf("%s  %d", bar(count.Replicas, total), count.Replicas)))
		}
		rows, name, kind, declared = append(rows, row), "", "", ""
	}
	return rows
}

var skewStyles = map[wording.SkewLevel]*lipgloss.Style{wording.SkewFine: &plain, wording.SkewAtLimit: &yellow, wording.SkewUnsupported: &red, wording.SkewUnknown: &purple}

func skewSpan(skew *upgrade.Skew) span {
	level, description := wording.DescribeSkew(skew)
	return styled(skewStyles[level], description)
}

var severityStyles = map[upgrade.Severity]*lipgloss.Style{upgrade.Error: &red, upgrade.Unknown: &purple, upgrade.Warning: &yellow}

// UpgradeCheck writes each cluster's verdict, findings and steps.
func (p *Printer) UpgradeCheck(clusters []survey.ClusterCheck) {
	var refs []survey.ClusterRef
	for _, c := range clusters {
		refs = append(refs, c.ClusterRef)
	}
	for i, c := range clusters {
		if i > 0 {
			p.line()
		}
		var from []string
		for _, count := range c.From {
			from = append(from, count.Version)
		}
		if len(from) == 0 {
			from = []string{"?"}
		}
		p.line(styled(&bold, c.Title(refs)), unstyledf(": %s → %s: ", strings.Join(from, ", "), c.To), upgradeVerdict(&c.Result))
		var rows [][]span
		for _, f := range c.Findings {
			rows = append(rows, []span{styled(severityStyles[f.Severity], "  "+string(f.Severity)), unstyled(f.Reason), unstyled(f.Pool), unstyled(f.Message)})
		}
		p.table(rows)
		if len(c.Steps) > 0 {
			p.Line("  To get there:")
		}
		for n, step := range c.Steps {
			p.Line("    %d. %s", n+1, step)
		}
	}
}

func upgradeVerdict(r *upgrade.Result) span {
	switch {
	case r.Has(upgrade.Error):
		return styled(&red, "not safe")
	case r.Has(upgrade.Unknown):
		return styled(&purple, "Unknown")
	case slices.ContainsFunc(r.Findings, func(f upgrade.Finding) bool { return f.Reason == upgrade.NodesNotSeen }):
		return styled(&green, "safe, as far as its Machines show")
	case slices.ContainsFunc(r.Findings, func(f upgrade.Finding) bool { return f.Reason == upgrade.MachinesNotSeen }):
		return styled(&green, "safe, as far as its Nodes show")
	}
	return styled(&green, "safe")
}
