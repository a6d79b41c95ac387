package karpenter

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/support/text"
)

type requirement struct {
	Key      string   `json:"key"`
	Operator string   `json:"operator"`
	Values   []string `json:"values"`
}

const opIn = "In"

func (r requirement) String() string {
	if len(r.Values) == 0 {
		return r.Operator
	}
	return fmt.Sprintf("%s [%s]", r.Operator, text.Some(r.Values))
}

// labelAliases are the keys that Karpenter and its providers read as another.
var labelAliases = map[string]string{
	"beta.kubernetes.io/arch":           corev1.LabelArchStable,
	"beta.kubernetes.io/os":             corev1.LabelOSStable,
	corev1.LabelInstanceType:            corev1.LabelInstanceTypeStable,
	corev1.LabelFailureDomainBetaZone:   corev1.LabelTopologyZone,
	corev1.LabelFailureDomainBetaRegion: corev1.LabelTopologyRegion,
	"topology.ebs.csi.aws.com/zone":     corev1.LabelTopologyZone,
	"topology.disk.csi.azure.com/zone":  corev1.LabelTopologyZone,
	"topology.gke.io/zone":              corev1.LabelTopologyZone,
}

func canonicalLabel(key string) string {
	if canonical, aliased := labelAliases[key]; aliased {
		return canonical
	}
	return key
}

// fillEmptyZones rewrites the zone "" as the provider reads it, in requirements and in labels.
func (p provider) fillEmptyZones(requirements []requirement, labels map[string]string) {
	if p.emptyZone == "" {
		return
	}
	for _, r := range requirements {
		for i, value := range r.Values {
			if value == "" && canonicalLabel(r.Key) == corev1.LabelTopologyZone {
				r.Values[i] = p.emptyZone
			}
		}
	}
	for key, value := range labels {
		if value == "" && canonicalLabel(key) == corev1.LabelTopologyZone {
			labels[key] = p.emptyZone
		}
	}
}

func labelValue(labels map[string]string, canonicalKey string) (string, bool) {
	if value, present := labels[canonicalKey]; present {
		return value, true
	}
	for alias, canonical := range labelAliases {
		if value, present := labels[alias]; present && canonical == canonicalKey {
			return value, true
		}
	}
	return "", false
}

// constraint is all the requirements on one key. Karpenter intersects them before it tests a label, and for an
// absent label that differs from testing them one by one.
type constraint struct {
	key     string
	entries []requirement
	// listed means that only allowed will do. Otherwise anything within the bounds will, except excluded.
	listed            bool
	allowed, excluded []string
	bounded           bool
	least, most       int
	// unreadable marks an operator or bound that we do not know how to test.
	unreadable bool
}

func merge(requirements []requirement) []constraint {
	var constraints []constraint
	for _, r := range requirements {
		key := canonicalLabel(r.Key)
		at := slices.IndexFunc(constraints, func(c constraint) bool { return c.key == key })
		if at < 0 {
			at, constraints = len(constraints), append(constraints, constraint{key: key, least: math.MinInt, most: math.MaxInt})
		}
		constraints[at].add(r)
	}
	return constraints
}

func (c *constraint) add(r requirement) {
	c.entries = append(c.entries, r)
	switch r.Operator {
	case opIn:
		c.allowOnly(r.Values)
	case "DoesNotExist":
		c.allowOnly(nil)
	case "NotIn":
		c.excluded = append(c.excluded, r.Values...)
	case "Exists":
	case "Gt", "Gte", "Lt", "Lte":
		c.bound(r)
	default:
		c.unreadable = true
	}
}

func (c *constraint) allowOnly(values []string) {
	if c.listed {
		values = slices.DeleteFunc(slices.Clone(values), func(v string) bool { return !slices.Contains(c.allowed, v) })
	}
	c.listed, c.allowed = true, values
}

func (c *constraint) bound(r requirement) {
	limit, err := strconv.Atoi(strings.Join(r.Values, ","))
	if err != nil {
		c.unreadable = true
		return
	}
	c.bounded = true
	switch {
	case r.Operator == "Gt" && limit == math.MaxInt, r.Operator == "Lt" && limit == math.MinInt:
		c.allowOnly(nil)
	case r.Operator == "Gt":
		c.least = max(c.least, limit+1)
	case r.Operator == "Gte":
		c.least = max(c.least, limit)
	case r.Operator == "Lt":
		c.most = min(c.most, limit-1)
	default:
		c.most = min(c.most, limit)
	}
}

func (c *constraint) inBounds(value string) bool {
	if !c.bounded {
		return true
	}
	n, err := strconv.Atoi(value)
	return err == nil && n >= c.least && n <= c.most
}

func (c *constraint) accepts(value string) bool {
	return (!c.listed || slices.Contains(c.allowed, value)) && !slices.Contains(c.excluded, value) && c.inBounds(value)
}

// acceptsAbsence is true when the merged constraint reads as DoesNotExist or NotIn.
func (c *constraint) acceptsAbsence() bool {
	if c.listed {
		return !slices.ContainsFunc(c.allowed, c.accepts)
	}
	return c.least > c.most || slices.ContainsFunc(c.excluded, c.inBounds)
}

// metBy reports whether labels meet the constraint. An unreadable one is met, and left to Karpenter.
func (c *constraint) metBy(labels map[string]string) bool {
	if c.unreadable {
		return true
	}
	if value, present := labelValue(labels, c.key); present {
		return c.accepts(value)
	}
	return c.acceptsAbsence()
}

func (c *constraint) describe() string {
	parts := make([]string, len(c.entries))
	for i, r := range c.entries {
		parts[i] = r.String()
	}
	return strings.Join(parts, " and ")
}
