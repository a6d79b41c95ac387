//go:build unix && !linux

package lab

import (
	"os/exec"
	"strconv"
	"syscall"
)

// startTied stands in for Linux's parent-death signal with a shell that kills
// cmd when its input closes, which happens when this program dies.
func startTied(cmd *exec.Cmd) (untie func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	watchdog := exec.Command("/bin/sh", "-c", `read -r line; kill -9 "$0"`, strconv.Itoa(cmd.Process.Pid))
	watchdog.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err = watchdog.StdinPipe(); err == nil {
		err = watchdog.Start()
	}
	if err != nil {
		killAndReap(cmd)
		return nil, err
	}
	return func() { killAndReap(watchdog) }, nil
}

func killAndReap(cmd *exec.Cmd) {
	_ = cmd.Process.Kill()
	_ = cmd.Wait()
}
