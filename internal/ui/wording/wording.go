// Package wording holds the sentences and view models that the terminal, Markdown and web outputs share. It escapes
// nothing: each output does that for its own medium.
package wording

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"driftline.dev/driftline/internal/support/text"
)

// Join is strings.Join without the empty parts.
func Join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// Age returns the time from since to now as kubectl writes it, or "" if since is zero.
func Age(since, now time.Time) string {
	if since.IsZero() {
		return ""
	}
	return duration.HumanDuration(max(now.Sub(since), 0))
}

// Moment returns a time in UTC, and how far it is from now.
func Moment(t, now time.Time) string {
	stamp := t.UTC().Format("2006-01-02 15:04 MST")
	if t.After(now) {
		return fmt.Sprintf("%s (in %s)", stamp, Age(now, t))
	}
	return fmt.Sprintf("%s (%s ago)", stamp, Age(t, now))
}

// period returns the earliest and the latest of the times, or one time if both are in the same minute. It skips zeros.
func period(times []time.Time) string {
	var stamps []string
	for _, t := range times {
		if !t.IsZero() {
			stamps = append(stamps, t.UTC().Format("2006-01-02 15:04"))
		}
	}
	if len(stamps) == 0 {
		return ""
	}
	return strings.Join(slices.Compact([]string{slices.Min(stamps), slices.Max(stamps)}), " to ") + " UTC"
}

// GroupBy groups the items that have the same key, in order of first appearance.
func GroupBy[T any](items []T, key func(T) string) (groups [][]T) {
	positions := map[string]int{}
	for _, item := range items {
		k := key(item)
		if at, seen := positions[k]; seen {
			groups[at] = append(groups[at], item)
			continue
		}
		positions[k] = len(groups)
		groups = append(groups, []T{item})
	}
	return groups
}

// List lists all names if wide, and otherwise the first few.
func List(names []string, wide bool) string {
	if wide {
		return strings.Join(names, ", ")
	}
	return text.Some(names)
}
