package lab

import (
	"context"
	"log"
	"os"
)

// task is code that runs beside a cluster's processes, inside this program.
type task struct {
	name    string
	logPath string
	cancel  context.CancelFunc
	done    chan struct{}
}

// Go runs a function until the cluster stops, which ends its context. What it logs joins the logs of the processes.
func (c *Cluster) Go(name string, run func(context.Context, *log.Logger)) error {
	logFile, err := os.Create(c.file(name + ".log"))
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	t := &task{name: name, logPath: logFile.Name(), cancel: cancel, done: make(chan struct{})}
	c.mu.Lock()
	c.tasks = append(c.tasks, t)
	c.mu.Unlock()
	go func() {
		defer close(t.done)
		defer logFile.Close()
		run(ctx, log.New(logFile, "", log.Ltime))
	}()
	return nil
}

func (t *task) stop() {
	t.cancel()
	<-t.done
}
