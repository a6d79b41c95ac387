package fleet

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheTimeoutOfAReadBeginsAfterTheLogin(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var refusal error
		source := Source{Login: func(context.Context) error {
			time.Sleep(50 * time.Second)
			return refusal
		}}
		read := func(context.Context, Source) (bool, error) {
			time.Sleep(50 * time.Second)
			return true, nil
		}
		if ran, err := Within(t.Context(), time.Minute, source, read); !ran || err != nil {
			t.Errorf("ran %t: %v", ran, err)
		}
		refusal = errors.New("refused")
		if ran, err := Within(t.Context(), time.Minute, source, read); ran || !errors.Is(err, refusal) {
			t.Errorf("after a failed login, ran %t: %v", ran, err)
		}
	})
}
