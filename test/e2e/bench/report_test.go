package bench

import (
	"flag"
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
)

var (
	benchRounds = flag.Int("rounds", 5, "how many times a benchmark runs each side")
	benchIdle   = flag.Duration("idle", 5*time.Minute, "how long a benchmark leaves the operator idle")
)

// cost is the time and the peak resident memory, in MiB, of some work.
type cost struct{ seconds, memory float64 }

func (c cost) String() string {
	if c.memory == 0 {
		return fmt.Sprintf("%.2f s", c.seconds)
	}
	return fmt.Sprintf("%.2f s, %.0f MiB", c.seconds, c.memory)
}

// inTurn runs each side once in each round, and returns their medians.
func inTurn(sides ...func() cost) []cost {
	seconds, memory := make([][]float64, len(sides)), make([][]float64, len(sides))
	for range *benchRounds {
		for i, side := range sides {
			c := side()
			seconds[i], memory[i] = append(seconds[i], c.seconds), append(memory[i], c.memory)
		}
	}
	medians := make([]cost, len(sides))
	for i := range sides {
		medians[i] = cost{percentile(seconds[i], 50), percentile(memory[i], 50)}
	}
	return medians
}

func percentile(values []float64, p float64) float64 {
	return slices.Sorted(slices.Values(values))[int(math.Ceil(p/100*float64(len(values))))-1]
}

func timed(work func()) float64 {
	start := time.Now()
	work()
	return time.Since(start).Seconds()
}

// costOf follows a child to its end. It reads the peak as it goes, since the one that Linux reports at the end is at
// least that of the process which forked it.
func costOf(child *lab.Child) (c cost) {
	c.seconds = timed(func() {
		for ticks := time.Tick(10 * time.Millisecond); ; {
			select {
			case <-child.Done():
				return
			case <-ticks:
				c.memory = max(c.memory, peakMemory(child.PID()))
			}
		}
	})
	return c
}

var peakLine = regexp.MustCompile(`VmHWM:\s+(\d+) kB`)

// peakMemory is 0 for a process that has gone.
func peakMemory(pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	found := peakLine.FindSubmatch(status)
	if found == nil {
		return 0
	}
	kilobytes, _ := strconv.ParseFloat(string(found[1]), 64) // It is all digits.
	return kilobytes / 1024
}

// driftline is the side that runs the binary, and requires its exit code.
func driftline(b *testing.B, kubeconfig string, code int, args ...string) func() cost {
	return func() cost {
		i := harness.Start(b, kubeconfig, args...)
		defer i.RequireExit(code)
		return costOf(i.Child)
	}
}

func heading(format string, args ...any) { fmt.Printf("\n"+format+"\n", args...) }

// A missed target is printed and fails nothing: it is a fact about the machine too.
func printFigure(what string, value float64, unit, relation string, target float64, met bool) {
	outcome := "met"
	if !met {
		outcome = "MISSED"
	}
	fmt.Printf("  %-46s %7.2f %-4s target %s %-4g %s\n", what, value, unit, relation, target, outcome)
}

func atMost(what string, value float64, unit string, target float64) {
	printFigure(what, value, unit, "≤", target, value <= target)
}

func atLeast(what string, value float64, unit string, target float64) {
	printFigure(what, value, unit, "≥", target, value >= target)
}

// printGrowth compares the cost of some input with that of ten times as much.
func printGrowth(command string, small, large cost) {
	fmt.Printf("  %s: %s, then %s\n", command, small, large)
	atMost("  time", large.seconds/small.seconds, "×", 12)
	atMost("  memory", large.memory/small.memory, "×", 12)
}
