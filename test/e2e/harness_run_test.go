package e2e

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

const (
	exitYes     = 0
	exitNo      = 1
	exitUnknown = 2
)

// invocation is one run of the binary, finished or not.
type invocation struct {
	t              testing.TB
	args           []string
	child          *lab.Child
	stdout, stderr syncBuffer
}

// start runs driftline in the background. It can reach no cluster but the
// kubeconfig's, and none at all if that is empty.
func start(t testing.TB, kubeconfig string, args ...string) *invocation {
	t.Helper()
	binary, err := buildBinary()
	must(t, err)

	i := &invocation{t: t, args: args}
	cmd := exec.Command(binary, args...)
	cmd.Env = []string{"HOME=" + t.TempDir(), "KUBECONFIG=" + kubeconfig}
	cmd.Stdout, cmd.Stderr = &i.stdout, &i.stderr
	i.child, err = lab.StartChild(cmd)
	must(t, err)
	t.Cleanup(i.child.Kill)
	return i
}

// run runs driftline to its end and requires the exit code.
func run(t testing.TB, kubeconfig string, code int, args ...string) *invocation {
	t.Helper()
	return start(t, kubeconfig, args...).requireExit(code)
}

func (i *invocation) requireExit(code int) *invocation {
	i.t.Helper()
	select {
	case <-i.child.Done():
	case <-time.After(lab.Patience):
		i.t.Fatalf("still running, want exit %d: %s", code, i)
	}
	if got := i.child.ExitCode(); got != code {
		i.t.Fatalf("exit %d, want %d: %s", got, code, i)
	}
	return i
}

func (i *invocation) requireRunning(when string) {
	i.t.Helper()
	if !i.child.Running() {
		i.t.Fatalf("exit %d %s: %s", i.child.ExitCode(), when, i)
	}
}

// awaitOutput waits until a running invocation has printed the text.
func (i *invocation) awaitOutput(text string) {
	i.t.Helper()
	labtest.Eventually(i.t, fmt.Sprintf("driftline to print %q", text), func(context.Context) error {
		i.requireRunning(fmt.Sprintf("while awaiting %q", text))
		if !strings.Contains(i.output(), text) {
			return fmt.Errorf("%s", i)
		}
		return nil
	})
}

func (i *invocation) expectOutput(texts ...string) {
	i.t.Helper()
	for _, text := range texts {
		if !strings.Contains(i.output(), text) {
			i.t.Errorf("output lacks %q: %s", text, i)
		}
	}
}

func (i *invocation) expectNoOutput(texts ...string) {
	i.t.Helper()
	for _, text := range texts {
		if strings.Contains(i.output(), text) {
			i.t.Errorf("output holds %q: %s", text, i)
		}
	}
}

func (i *invocation) output() string { return i.stdout.String() + i.stderr.String() }

func (i *invocation) String() string {
	const limit = 4000
	return fmt.Sprintf("driftline %s\n--- stdout\n%.*s--- stderr\n%.*s",
		strings.Join(i.args, " "), limit, i.stdout.String(), limit, i.stderr.String())
}

// syncBuffer can be read while a process writes to it.
type syncBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *syncBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *syncBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
