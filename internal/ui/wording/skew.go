package wording

import (
	"fmt"

	"driftline.dev/driftline/internal/nodes/upgrade"
	"driftline.dev/driftline/internal/support/text"
)

// SkewLevel is how much attention a skew needs.
type SkewLevel string

// The levels.
const (
	SkewFine        SkewLevel = "Fine"
	SkewAtLimit     SkewLevel = "AtLimit"
	SkewUnsupported SkewLevel = "Unsupported"
	SkewUnknown     SkewLevel = "Unknown"
)

// DescribeSkew puts a skew in words.
func DescribeSkew(skew *upgrade.Skew) (SkewLevel, string) {
	if skew == nil {
		return SkewUnknown, "skew Unknown"
	}
	description := fmt.Sprintf("skew of %s (limit %d)", text.Count(skew.Minors, "minor version"), skew.Limit)
	switch {
	case !skew.Supported && skew.Minors <= skew.Limit:
		return SkewUnsupported, "a kubelet is newer than the control plane, which the skew policy forbids"
	case !skew.Supported:
		return SkewUnsupported, description + ", outside the skew policy"
	case skew.Minors == skew.Limit:
		return SkewAtLimit, description + ", so workers must go first"
	}
	return SkewFine, description
}
