//go:build faults

package e2e

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// killLeader first looks for leaks, which would otherwise die with the process.
func (s *faultScene) killLeader() func() {
	s.awaitLevel()
	killed := s.awaitLeader()
	killed.Kill()
	s.await("the standby to lead", func(ctx context.Context) error { return s.leads(ctx, s.standbyOf(killed)) })
	s.operatorRoute().hits.Add(1)
	return killed.Start
}

func (s *faultScene) standbyOf(leader *operatorProcess) *operatorProcess {
	if leader == s.replicas[0] {
		return s.replicas[1]
	}
	return s.replicas[0]
}

func (s *faultScene) awaitLeader() (leader *operatorProcess) {
	s.await("a leader", func(ctx context.Context) (err error) {
		leader, err = s.leader(ctx)
		return err
	})
	return leader
}

func (s *faultScene) leader(ctx context.Context) (leader *operatorProcess, err error) {
	for _, replica := range s.replicas {
		if s.leads(ctx, replica) == nil {
			leader = replica
		}
	}
	if leader == nil {
		return nil, errors.New("no replica leads")
	}
	return leader, nil
}

// leads also stands in for the kubelet of a replica that lost its Lease in a long fault. No other exit is right.
func (s *faultScene) leads(ctx context.Context, o *operatorProcess) error {
	if !o.replica.Running() {
		if !strings.Contains(o.replica.LogTail(), "leader election lost") {
			s.t.Fatalf("a replica has exited:\n%s", o.replica.LogTail())
		}
		s.logf("  a replica has lost its Lease, and is started again")
		o.Start()
	}
	values, err := o.gauges(ctx, `leader_election_master_status{name="driftline"}`)
	if err == nil && values[0] != 1 {
		return errors.New("it stands by")
	}
	return err
}

func (o operatorProcess) gauges(ctx context.Context, series ...string) ([]float64, error) {
	metrics, err := httpGet(ctx, o.replica.MetricsURL)
	if err != nil {
		return nil, err
	}
	values := make([]float64, len(series))
	for i, name := range series {
		_, rest, _ := strings.Cut(metrics, "\n"+name+" ")
		value, _, _ := strings.Cut(rest, "\n")
		if values[i], err = strconv.ParseFloat(value, 64); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return values, nil
}
