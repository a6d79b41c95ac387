package harness

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

// Exit codes of driftline: the answer is yes, the answer is no, or it could not be found.
const (
	ExitYes     = 0
	ExitNo      = 1
	ExitUnknown = 2
)

// Invocation is one run of the binary, finished or not.
type Invocation struct {
	t              testing.TB
	args           []string
	Child          *lab.Child
	Stdout, stderr SyncBuffer
}

// Start runs driftline in the background. It can reach no cluster but the
// kubeconfig's, and none at all if that is empty.
func Start(t testing.TB, kubeconfig string, args ...string) *Invocation {
	t.Helper()
	binary, err := BuildBinary()
	Must(t, err)

	cmd := exec.Command(binary, args...)
	cmd.Env = []string{"HOME=" + t.TempDir(), "KUBECONFIG=" + kubeconfig}
	return StartCommand(t, cmd)
}

// StartCommand runs cmd in the background, until the test ends at the latest.
func StartCommand(t testing.TB, cmd *exec.Cmd) *Invocation {
	t.Helper()
	i := &Invocation{t: t, args: cmd.Args[1:]}
	cmd.Stdout, cmd.Stderr = &i.Stdout, &i.stderr
	var err error
	i.Child, err = lab.StartChild(cmd)
	Must(t, err)
	t.Cleanup(i.Child.Kill)
	return i
}

// Run runs driftline to its end and requires the exit code.
func Run(t testing.TB, kubeconfig string, code int, args ...string) *Invocation {
	t.Helper()
	return Start(t, kubeconfig, args...).RequireExit(code)
}

// RequireExit waits for the end, and fails the test on any other exit code.
func (i *Invocation) RequireExit(code int) *Invocation {
	i.t.Helper()
	select {
	case <-i.Child.Done():
	case <-time.After(lab.Patience):
		i.t.Fatalf("still running, want exit %d: %s", code, i)
	}
	if got := i.Child.ExitCode(); got != code {
		i.t.Fatalf("exit %d, want %d: %s", got, code, i)
	}
	return i
}

// RequireRunning fails the test if the command has exited by now.
func (i *Invocation) RequireRunning(when string) {
	i.t.Helper()
	if !i.Child.Running() {
		i.t.Fatalf("exit %d %s: %s", i.Child.ExitCode(), when, i)
	}
}

// AwaitOutput waits until a running invocation has printed the text.
func (i *Invocation) AwaitOutput(text string) {
	i.t.Helper()
	i.awaitIn(i.Output, text)
}

// AwaitReaction takes the action, and then waits until a running invocation prints the text anew.
// Unlike RequireRunning, it shows that the command has noticed the action and carries on.
func (i *Invocation) AwaitReaction(action func(), text string) {
	i.t.Helper()
	stdout, stderr := len(i.Stdout.String()), len(i.stderr.String())
	action()
	i.awaitIn(func() string { return i.Stdout.String()[stdout:] + i.stderr.String()[stderr:] }, text)
}

func (i *Invocation) awaitIn(output func() string, text string) {
	i.t.Helper()
	labtest.Eventually(i.t, fmt.Sprintf("driftline to print %q", text), func(context.Context) error {
		i.RequireRunning(fmt.Sprintf("while awaiting %q", text))
		if !strings.Contains(output(), text) {
			return fmt.Errorf("%s", i)
		}
		return nil
	})
}

// ExpectOutput checks that the output so far has each text.
func (i *Invocation) ExpectOutput(texts ...string) {
	i.t.Helper()
	for _, text := range texts {
		if !strings.Contains(i.Output(), text) {
			i.t.Errorf("output lacks %q: %s", text, i)
		}
	}
}

// ExpectNoOutput checks that the output so far has none of the texts.
func (i *Invocation) ExpectNoOutput(texts ...string) {
	i.t.Helper()
	for _, text := range texts {
		if strings.Contains(i.Output(), text) {
			i.t.Errorf("output holds %q: %s", text, i)
		}
	}
}

// Output returns the standard output so far, followed by the standard error.
func (i *Invocation) Output() string { return i.Stdout.String() + i.stderr.String() }

// String describes the run for a failure message.
func (i *Invocation) String() string {
	const limit = 4000
	return fmt.Sprintf("driftline %s\n--- stdout\n%.*s--- stderr\n%.*s",
		strings.Join(i.args, " "), limit, i.Stdout.String(), limit, i.stderr.String())
}

// SyncBuffer can be read while a process writes to it.
type SyncBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

// Write appends to the text.
func (b *SyncBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

// String returns the text so far.
func (b *SyncBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

// Use runs kubectl or Helm against the cluster, and returns its output. Only the command is split at spaces.
func Use(t testing.TB, cluster *lab.Cluster, program lab.Program, command string, args ...string) string {
	t.Helper()
	out, err := cluster.Use(t.Context(), program, append(strings.Fields(command), args...)...)
	Must(t, err)
	return out
}

// HTTPGet returns the body of the reply, whatever its status.
func HTTPGet(ctx context.Context, url string) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, http.NoBody)
	if err != nil {
		return "", err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return string(body), err
}

// WriteFile saves the content in a temporary file, and returns its path.
func WriteFile(t testing.TB, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "input.yaml")
	Must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// ExpectShut runs a wait with no settling time, which an open gate would end at once.
func ExpectShut(t *testing.T, kubeconfig string, args ...string) *Invocation {
	t.Helper()
	return Run(t, kubeconfig, ExitNo, append([]string{"wait", "--settle", "0s", "--timeout", "5s"}, args...)...)
}
