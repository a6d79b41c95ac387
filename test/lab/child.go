package lab

import (
	"os"
	"os/exec"
	"runtime"
)

// Child is a started command that does not outlive this program, however this
// program ends: a panic and a test timeout run no clean-up code.
type Child struct {
	cmd  *exec.Cmd
	done chan struct{}
}

// StartChild starts cmd and reaps it when it exits.
func StartChild(cmd *exec.Cmd) (*Child, error) {
	child := &Child{cmd: cmd, done: make(chan struct{})}
	started := make(chan error)
	go func() {
		// Linux ties the child to the thread that forked it: https://go.dev/issue/27505.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		defer close(child.done)

		untie, err := startTied(cmd)
		started <- err
		if err == nil {
			_ = cmd.Wait() // ExitCode reports the outcome.
			untie()
		}
	}()
	if err := <-started; err != nil {
		return nil, err
	}
	return child, nil
}

// Done is closed once the child has exited and its output has been copied.
func (c *Child) Done() <-chan struct{} { return c.done }

// Running reports whether the child has yet to exit.
func (c *Child) Running() bool {
	select {
	case <-c.done:
		return false
	default:
		return true
	}
}

// ExitCode waits for the child to exit. It returns -1 if a signal ended it.
func (c *Child) ExitCode() int {
	<-c.done
	return c.cmd.ProcessState.ExitCode()
}

// Signal sends a signal to the child.
func (c *Child) Signal(signal os.Signal) error { return c.cmd.Process.Signal(signal) }

// Kill ends the child, if it still runs, and waits until it has gone.
func (c *Child) Kill() {
	_ = c.cmd.Process.Kill() // It fails only if the child has already exited.
	<-c.done
}

// PID identifies the child while it runs.
func (c *Child) PID() int { return c.cmd.Process.Pid }
