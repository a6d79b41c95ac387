package lab

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

// TakeSlot waits for one of count slots of that name, which all of the user's processes share.
// It bounds costly work across test binaries, since go test runs several side by side.
// A slot is a lock on a file, so the end of a process frees it too.
func TakeSlot(ctx context.Context, name string, count int) (release func(), err error) {
	dir, err := cacheDir()
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return nil, err
	}
	for {
		for i := range count {
			file, err := tryLock(filepath.Join(dir, fmt.Sprintf("%s-%d.lock", name, i)))
			if err == nil {
				return func() { file.Close() }, nil
			}
			if !errors.Is(err, syscall.EWOULDBLOCK) {
				return nil, err
			}
		}
		select {
		case <-ctx.Done():
			return nil, fmt.Errorf("waiting for a %s slot: %w", name, context.Cause(ctx))
		case <-time.After(100 * time.Millisecond):
		}
	}
}

// tryLock locks the file until it is closed. The error is EWOULDBLOCK if it is locked already.
func tryLock(path string) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		file.Close()
		return nil, fmt.Errorf("locking %s: %w", path, err)
	}
	return file, nil
}
