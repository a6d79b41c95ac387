package wording

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/support/text"
)

// ToldBlocker is the same blocker on one or more members, in sentences.
type ToldBlocker struct {
	pool.Blocker
	// Expiry may be empty.
	Members, Facts, Outlook, Expiry string
}

// TellBlockers folds blockers that are alike. list names their members.
func TellBlockers(blockers []pool.Blocker, now time.Time, list func([]string) string) (told []ToldBlocker) {
	for _, group := range Fold(blockers, blockerKey, func(b pool.Blocker) string { return b.Member }) {
		told = append(told, tell(group.Items, list(group.Names), now))
	}
	return told
}

// blockerKey leaves out an object that is the member itself, so that one fault on many nodes is one row.
func blockerKey(b pool.Blocker) string {
	if b.ObjectKind == "Node" || b.Object == b.Member {
		b.Object = ""
	}
	return fmt.Sprint(b.Reason, b.Member == "", b.Object, b.Message, b.Fix, b.Step, b.Clears, b.ClearsAt)
}

func tell(group []pool.Blocker, members string, now time.Time) ToldBlocker {
	b := group[0]
	var objects, pods []string
	for _, other := range group {
		objects = append(objects, other.Object)
		if other.Pod != "" {
			pods = append(pods, other.Pod)
		}
		if other.Since.Before(b.Since) {
			b.Since = other.Since
		}
		if other.ExpiresAt.IsZero() || !b.ExpiresAt.IsZero() && other.ExpiresAt.After(b.ExpiresAt) {
			b.ExpiresAt = other.ExpiresAt
		}
	}
	if b.Member == "" {
		members = "whole pool"
	}
	facts := fmt.Sprintf("Look at %s %s", b.ObjectKind, text.Some(slices.Compact(objects)))
	if len(pods) > 0 {
		facts += " and pod " + text.Some(pods)
	}
	if string(b.Reason) != b.ObjectKind {
		facts += " (" + string(b.Reason) + ")"
	}
	if b.Step != "" {
		facts += "; held at step " + b.Step
	}
	if !b.Since.IsZero() {
		facts += "; for " + Age(b.Since, now)
	}
	told := ToldBlocker{Blocker: b, Members: members, Facts: facts + ".", Outlook: outlook(b, now)}
	if !b.ExpiresAt.IsZero() && (b.Clears != pool.AtTime || b.ExpiresAt.Before(b.ClearsAt)) {
		told.Expiry = "Regardless, expiry deletes what it holds by " + Moment(b.ExpiresAt, now) + "."
	}
	return told
}

func outlook(b pool.Blocker, now time.Time) string {
	switch b.Clears {
	case pool.Never:
		return "It will never clear by itself."
	case pool.AtTime:
		return "It clears by itself at " + Moment(b.ClearsAt, now) + "."
	default:
		return "It may clear by itself."
	}
}

// BlockedBy names the first blocker, or the first few, and counts the other distinct ones.
func BlockedBy(blockers []pool.Blocker, wide bool) string {
	var names []string
	for _, b := range blockers {
		name := string(b.Reason)
		if b.Reason == pool.PodDisruptionBudget {
			name = "PDB"
		}
		if b.Member != "" || b.Reason == pool.ClassNotReady {
			name += " " + b.Object
		}
		names = append(names, name)
	}
	names = slices.Compact(names)
	shown := min(len(names), 1)
	if wide {
		shown = min(len(names), 4)
	}
	summary := strings.Join(names[:shown], ", ")
	if len(names) > shown {
		summary += fmt.Sprintf(" (+%d)", len(names)-shown)
	}
	return summary
}
