package wording

import "github.com/pmezard/go-difflib/difflib"

type lineRange struct{ from, to int }

// hunk is a run of desired lines and the live ones in their place. Either may be empty.
type hunk struct{ desired, live lineRange }

// maxLinePairs bounds the work of matching lines, which grows with the product of the two lengths or faster.
const maxLinePairs = 4_000_000

// hunks finds the runs of lines that differ. Past maxLinePairs, all between the common start and end is one hunk.
func hunks(desired, live []string) []hunk {
	start, desiredEnd, liveEnd := 0, len(desired), len(live)
	for start < min(desiredEnd, liveEnd) && desired[start] == live[start] {
		start++
	}
	for start < min(desiredEnd, liveEnd) && desired[desiredEnd-1] == live[liveEnd-1] {
		desiredEnd, liveEnd = desiredEnd-1, liveEnd-1
	}
	if (desiredEnd-start)*(liveEnd-start) > maxLinePairs {
		return []hunk{{lineRange{start, desiredEnd}, lineRange{start, liveEnd}}}
	}
	var found []hunk
	for _, op := range difflib.NewMatcher(desired[start:desiredEnd], live[start:liveEnd]).GetOpCodes() {
		if op.Tag != 'e' {
			found = append(found, hunk{lineRange{start + op.I1, start + op.I2}, lineRange{start + op.J1, start + op.J2}})
		}
	}
	return found
}
