package lab

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
)

// Command describes a long-running program.
type Command struct {
	// Name identifies the process within its cluster and names its log.
	Name string
	Path string
	Args []string
	// Env is the whole environment. Nothing is inherited, so that the user's
	// settings cannot point a controller at a real cluster.
	Env []string
	// BeforeStart, if set, runs before every start.
	BeforeStart func(context.Context) error
	// Ready, if set, returns nil once the program serves.
	Ready func(context.Context) error
}

// Process is a Command that can be stopped and started again. It never
// restarts by itself, and it dies with the program that started it.
type Process struct {
	command Command
	dir     string

	mu    sync.Mutex
	child *Child
}

func newProcess(dir string, command Command) *Process {
	return &Process{command: command, dir: dir}
}

// Start starts the process and waits until it is ready.
func (p *Process) Start(ctx context.Context) error {
	if p.Running() {
		return fmt.Errorf("%s is already running", p.command.Name)
	}
	if p.command.BeforeStart != nil {
		if err := p.command.BeforeStart(ctx); err != nil {
			return fmt.Errorf("preparing %s: %w", p.command.Name, err)
		}
	}
	child, err := p.spawn()
	if err != nil {
		return fmt.Errorf("starting %s: %w", p.command.Name, err)
	}
	if p.command.Ready == nil {
		return nil
	}

	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	go func() {
		select {
		case <-child.Done():
			cancel(fmt.Errorf("it exited with code %d", child.ExitCode()))
		case <-ctx.Done():
		}
	}()
	if err := Await(ctx, p.command.Name+" to be ready", p.command.Ready); err != nil {
		child.Kill()
		return fmt.Errorf("%w\n%s", err, p.LogTail())
	}
	return nil
}

func (p *Process) spawn() (*Child, error) {
	log, err := os.OpenFile(p.LogPath(), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	defer log.Close()

	cmd := exec.Command(p.command.Path, p.command.Args...)
	cmd.Dir = p.dir
	// The lab is short of cores, and its programs have small heaps.
	cmd.Env = append([]string{"HOME=" + p.dir, "GOGC=300"}, p.command.Env...)
	cmd.Stdout, cmd.Stderr = log, log
	child, err := StartChild(cmd)
	if err != nil {
		return nil, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.child = child
	return child, nil
}

// Kill ends the process as a crash would, and returns once it has gone.
func (p *Process) Kill() {
	if child := p.current(); child != nil {
		child.Kill()
	}
}

// Stop asks the process to end, as a kubelet would, and returns its exit code.
func (p *Process) Stop(ctx context.Context) (int, error) {
	if err := p.signal(syscall.SIGTERM); err != nil {
		return 0, err
	}
	ctx, cancel := context.WithTimeout(ctx, Patience)
	defer cancel()
	select {
	case <-p.current().Done():
		return p.current().ExitCode(), nil
	case <-ctx.Done():
		return 0, fmt.Errorf("waiting for %s to exit: %w", p.command.Name, ctx.Err())
	}
}

// Restart kills the process and starts it with the same ports and data.
func (p *Process) Restart(ctx context.Context) error {
	p.Kill()
	return p.Start(ctx)
}

// Freeze suspends the process, which then reacts to nothing until Thaw.
func (p *Process) Freeze() error { return p.signal(syscall.SIGSTOP) }

// Thaw resumes a frozen process.
func (p *Process) Thaw() error { return p.signal(syscall.SIGCONT) }

// Running reports whether the process exists, frozen or not.
func (p *Process) Running() bool {
	child := p.current()
	return child != nil && child.Running()
}

// PID identifies the latest run.
func (p *Process) PID() int { return p.current().PID() }

// LogPath returns the file that collects the output of every run.
func (p *Process) LogPath() string {
	return filepath.Join(p.dir, p.command.Name+".log")
}

// LogTail returns the end of the log under a heading.
func (p *Process) LogTail() string {
	state := "running"
	if !p.Running() {
		state = "not running"
	}
	return logTail(fmt.Sprintf("%s (%s)", p.command.Name, state), p.LogPath())
}

func logTail(heading, path string) string {
	const maxLines, maxWidth = 12, 400
	var tail strings.Builder
	fmt.Fprintf(&tail, "--- %s\n", heading)
	log, err := os.ReadFile(path)
	if err != nil {
		return tail.String() + err.Error() + "\n"
	}
	lines := strings.Split(strings.TrimSpace(string(log)), "\n")
	for _, line := range lines[max(0, len(lines)-maxLines):] {
		fmt.Fprintf(&tail, "%.*s\n", maxWidth, line)
	}
	return tail.String()
}

func (p *Process) signal(signal os.Signal) error {
	if !p.Running() {
		return fmt.Errorf("%s is not running", p.command.Name)
	}
	return p.current().Signal(signal)
}

func (p *Process) current() *Child {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.child
}
