// Package wording holds the sentences and view models that the terminal, Markdown and web outputs share. It escapes
// nothing: each output does that for its own medium.
package wording

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"
)

func Join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

type Group[T any] struct {
	Items []T
	Names []string
}

// Fold groups the items that have the same key, in order of first appearance.
func Fold[T any](items []T, key, name func(T) string) []Group[T] {
	var groups []Group[T]
	positions := map[string]int{}
	for _, item := range items {
		at, seen := positions[key(item)]
		if !seen {
			at, positions[key(item)], groups = len(groups), len(groups), append(groups, Group[T]{})
		}
		groups[at].Items, groups[at].Names = append(groups[at].Items, item), append(groups[at].Names, name(item))
	}
	return groups
}

// Age is empty if since is not known.
func Age(since, now time.Time) string {
	if since.IsZero() {
		return ""
	}
	return duration.HumanDuration(max(now.Sub(since), 0))
}

// Moment gives a time, and how far off it is.
func Moment(t, now time.Time) string {
	stamp := t.UTC().Format("2006-01-02 15:04 MST")
	if t.After(now) {
		return fmt.Sprintf("%s (in %s)", stamp, Age(now, t))
	}
	return fmt.Sprintf("%s (%s ago)", stamp, Age(t, now))
}

// period gives one time, or the earliest and the latest.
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
