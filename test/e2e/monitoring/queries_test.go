//go:build promtool

package monitoring

import (
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"driftline.dev/driftline/test/e2e/harness"
)

const (
	alertsFile    = "../../../deploy/prometheus/alerts.yaml"
	dashboardFile = "../../../deploy/grafana/dashboard.json"
)

// promQuery is a query of the dashboard or of an alert.
type promQuery struct {
	where, expr string
	// shown are the labels that its legend, columns or annotations take from the result.
	shown []string
}

var (
	legendLabel   = regexp.MustCompile(`\{\{\s*(\w+)\s*\}\}`)
	templateLabel = regexp.MustCompile(`\$labels\.(\w+)`)
	labelValues   = regexp.MustCompile(`^label_values\((.+), (\w+)\)$`)
	matcherLabel  = regexp.MustCompile(`(\w+)\s*(?:=~|!~|!=|=)\s*"[^"]*"`)
	promWord      = regexp.MustCompile(`(\w+)`)
	promGrouping  = regexp.MustCompile(`\b(?:by|without|on|ignoring|group_left|group_right) ?\((?P<labels>[^)]*)\)`)
	// promToken matches lists of labels, ranges, functions and operators first, so that any other word is a metric.
	promToken = regexp.MustCompile(promGrouping.String() + `|\[[\w:]+\]|\w+\(|\b(?:and|or|unless|bool|sum|min|max|count|group)\b` +
		`|\b(?P<metric>[a-zA-Z_]\w*)(?P<matchers>\{(?:[^"}]|"[^"]*")*\})?`)
)

func captures(pattern *regexp.Regexp, text string) (found []string) {
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

type metricSelector struct{ metric, matchers string }

func (q promQuery) selectors() (found []metricSelector) {
	for _, match := range promToken.FindAllStringSubmatch(q.expr, -1) {
		if metric := match[promToken.SubexpIndex("metric")]; metric != "" {
			found = append(found, metricSelector{metric, match[promToken.SubexpIndex("matchers")]})
		}
	}
	return found
}

func (q promQuery) groupingLabels() []string {
	return captures(promWord, strings.Join(captures(promGrouping, q.expr), ","))
}

func alertQueries(t *testing.T) (queries []promQuery) {
	t.Helper()
	var file struct {
		Groups []struct {
			Rules []struct {
				Alert, Expr string
				Annotations struct{ Summary, Description string }
			}
		}
	}
	content, err := os.ReadFile(alertsFile)
	harness.Must(t, err)
	harness.Must(t, yaml.Unmarshal(content, &file))
	for _, group := range file.Groups {
		for _, rule := range group.Rules {
			queries = append(queries, promQuery{rule.Alert, rule.Expr, captures(templateLabel, rule.Annotations.Summary+rule.Annotations.Description)})
		}
	}
	return queries
}

type dashboardPanel struct {
	Title           string
	Panels          []dashboardPanel
	Targets         []struct{ Expr, LegendFormat string }
	Transformations []struct {
		Options struct{ RenameByName map[string]string }
	}
}

func (p dashboardPanel) queries() (queries []promQuery) {
	var columns []string
	for _, transformation := range p.Transformations {
		for column := range transformation.Options.RenameByName {
			if !strings.HasPrefix(column, "Value") {
				columns = append(columns, column)
			}
		}
	}
	for _, target := range p.Targets {
		queries = append(queries, promQuery{p.Title, target.Expr, slices.Concat(columns, captures(legendLabel, target.LegendFormat))})
	}
	for _, inner := range p.Panels {
		queries = append(queries, inner.queries()...)
	}
	return queries
}

// dashboardQueries returns those of the panels and the variables, as Grafana sends them for a selection.
func dashboardQueries(t *testing.T, cluster, pool string) []promQuery {
	t.Helper()
	var dashboard struct {
		Panels     []dashboardPanel
		Templating struct {
			List []struct{ Name, Type, Query string }
		}
	}
	content, err := os.ReadFile(dashboardFile)
	harness.Must(t, err)
	selected := strings.NewReplacer("$cluster", cluster, "${cluster}", cluster, "$pool", pool).Replace(string(content))
	harness.Must(t, json.Unmarshal([]byte(selected), &dashboard))
	queries := dashboardPanel{Panels: dashboard.Panels}.queries()
	for _, variable := range dashboard.Templating.List {
		if match := labelValues.FindStringSubmatch(variable.Query); match != nil {
			queries = append(queries, promQuery{"the variable " + variable.Name, match[1], match[2:]})
		} else if variable.Type != "datasource" {
			t.Fatalf("cannot check the variable %s: %s", variable.Name, variable.Query)
		}
	}
	return queries
}
