//go:build faults

package faults

import (
	"context"
	"errors"
	"strings"

	"driftline.dev/driftline/test/e2e/harness"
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

func (s *faultScene) standbyOf(leader *harness.Operator) *harness.Operator {
	if leader == s.replicas[0] {
		return s.replicas[1]
	}
	return s.replicas[0]
}

func (s *faultScene) awaitLeader() (leader *harness.Operator) {
	s.await("a leader", func(ctx context.Context) (err error) {
		leader, err = s.leader(ctx)
		return err
	})
	return leader
}

func (s *faultScene) leader(ctx context.Context) (leader *harness.Operator, err error) {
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
func (s *faultScene) leads(ctx context.Context, o *harness.Operator) error {
	if !o.Replica.Running() {
		if !strings.Contains(o.Replica.LogTail(), "leader election lost") {
			s.t.Fatalf("a replica has exited:\n%s", o.Replica.LogTail())
		}
		s.logf("  a replica has lost its Lease, and is started again")
		o.Start()
	}
	values, err := o.Gauges(ctx, `leader_election_master_status{name="driftline"}`)
	if err == nil && values[0] != 1 {
		return errors.New("it stands by")
	}
	return err
}
