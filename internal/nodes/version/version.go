// Package version parses, orders and counts Kubernetes versions as distributions spell them.
package version

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/blang/semver/v4"
)

// Version is a Kubernetes release, and what a vendor appended to it.
type Version struct {
	Major, Minor, Patch uint64
	// HasPatch is false for "1.35", which stands for any patch of that minor.
	HasPatch bool
	// Stage is an upstream pre-release such as "rc.1".
	Stage string
	// Suffix is the vendor's part, such as "-eks-113cf36" or "+k3s1".
	Suffix string
}

// A semver library would rank "-eks-…" below its release as if it were a release candidate, so the parts are split here.
var syntax = regexp.MustCompile(`^v?(\d{1,9})\.(\d{1,9})(?:\.(\d{1,9})(?:-((?:alpha|beta|rc)(?:\.?\d{1,9})?)\b)?([-+.][0-9A-Za-z.+_-]+)?)?$`)

// Parse reads a version, with or without the leading v.
func Parse(s string) (Version, error) {
	parts := syntax.FindStringSubmatch(strings.TrimSpace(s))
	if parts == nil || parts[4] == "" && strings.HasPrefix(parts[5], ".") {
		return Version{}, fmt.Errorf("%q is not a Kubernetes version", s)
	}
	number := func(digits string) uint64 {
		n, _ := strconv.ParseUint(digits, 10, 64) // Absent is 0, and nine digits cannot overflow.
		return n
	}
	return Version{number(parts[1]), number(parts[2]), number(parts[3]), parts[3] != "", parts[4], parts[5]}, nil
}

func (v Version) String() string {
	s := fmt.Sprintf("v%d.%d", v.Major, v.Minor)
	if v.HasPatch {
		s += fmt.Sprintf(".%d", v.Patch)
	}
	if v.Stage != "" {
		s += "-" + v.Stage
	}
	return s + v.Suffix
}

// Canonical gives one spelling for each version. Text that is no version is returned as it is.
func Canonical(s string) string {
	if v, err := Parse(s); err == nil {
		return v.String()
	}
	return s
}

// Compare orders two releases. Vendor suffixes play no part.
func (v Version) Compare(other Version) int { return v.release().Compare(other.release()) }

func (v Version) release() semver.Version {
	release := semver.Version{Major: v.Major, Minor: v.Minor, Patch: v.Patch}
	if v.Stage != "" {
		digits := strings.TrimLeft(v.Stage, "abcdefghijklmnopqrstuvwxyz.")
		n, _ := strconv.ParseUint(digits, 10, 64)
		release.Pre = []semver.PRVersion{{VersionStr: strings.TrimRight(v.Stage, ".0123456789")}, {VersionNum: n, IsNum: true}}
	}
	return release
}

// CompareMinor orders two versions by major and minor alone.
func (v Version) CompareMinor(other Version) int {
	return cmp.Or(cmp.Compare(v.Major, other.Major), cmp.Compare(v.Minor, other.Minor))
}

// Satisfies reports whether a component that runs v is what was declared, vendor suffixes aside.
func (v Version) Satisfies(declared Version) bool {
	if !declared.HasPatch || !v.HasPatch {
		return v.CompareMinor(declared) == 0
	}
	return v.Compare(declared) == 0
}

// SameBuild is Satisfies, and where both name a vendor's build they must name the same one. One may be more exact
// than the other, as +k0s.0 is than +k0s.
func (v Version) SameBuild(declared Version) bool {
	a, b := strings.TrimLeft(v.Suffix, "-+")+".", strings.TrimLeft(declared.Suffix, "-+")+"."
	return v.Satisfies(declared) && (a == "." || b == "." || strings.HasPrefix(a, b) || strings.HasPrefix(b, a))
}

// MinorOnly returns the version without its patch and what follows it.
func (v Version) MinorOnly() Version { return Version{Major: v.Major, Minor: v.Minor} }
