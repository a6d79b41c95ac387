package cleanup

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/nodes/orphan"
	"driftline.dev/driftline/internal/nodes/pool"
)

// The ConfigMaps in which the operator keeps its ledgers have this label, annotation and key.
const (
	LedgerLabel       = "driftline.dev/ledger"
	subjectAnnotation = "driftline.dev/cluster"
	ledgerKey         = "ledger.json"
)

// The subject of the ledger of the operator's own cluster, and how the others begin.
const (
	LocalSubject         = "local"
	ClusterSubjectPrefix = "cluster "
	TargetSubjectPrefix  = "target "
)

// ClusterSubject names the ledger of a Cluster that is reached through its kubeconfig Secret.
func ClusterSubject(cluster pool.ClusterID) string {
	return ClusterSubjectPrefix + cluster.Namespace + "/" + cluster.Name
}

// TargetSubject names the ledger of a ClusterTarget. clusterRef may be empty.
func TargetSubject(namespace, name, clusterRef string) string {
	return fmt.Sprintf(TargetSubjectPrefix+"%s/%s of %q", namespace, name, clusterRef)
}

type storedLedger struct {
	orphan.Ledger
	subject string
}

// isAbout reports whether the ledger is that of a cluster. It matches on the subject, which the operator wrote, because
// the content comes from the cluster itself and is not trusted.
func (l storedLedger) isAbout(cluster pool.ClusterID) bool {
	if cluster == (pool.ClusterID{}) {
		return l.subject == LocalSubject
	}
	return l.subject == ClusterSubject(cluster) ||
		strings.HasPrefix(l.subject, TargetSubjectPrefix+cluster.Namespace+"/") && strings.HasSuffix(l.subject, fmt.Sprintf(" of %q", cluster.Name))
}

// LedgerConfigMap returns the ConfigMap, with no data yet, that stores the ledger of a subject.
func LedgerConfigMap(namespace, subject string) *corev1.ConfigMap {
	return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{
		Namespace: namespace, Name: fmt.Sprintf("driftline-ledger-%.10x", sha256.Sum256([]byte(subject))),
		Labels: map[string]string{LedgerLabel: "true"}, Annotations: map[string]string{subjectAnnotation: subject},
	}}
}

// LedgerSubject returns the subject of a stored ledger.
func LedgerSubject(stored *corev1.ConfigMap) string { return stored.Annotations[subjectAnnotation] }

// EncodeLedger makes a ledger the data of its ConfigMap.
func EncodeLedger(l orphan.Ledger, into *corev1.ConfigMap) error {
	encoded, err := json.Marshal(l)
	if err == nil {
		into.Data = map[string]string{ledgerKey: string(encoded)}
	}
	return err
}

// DecodeLedger reads a stored ledger. It refuses one of a later format, which it might misread.
func DecodeLedger(stored *corev1.ConfigMap) (l orphan.Ledger, err error) {
	err = kube.Unmarshal([]byte(stored.Data[ledgerKey]), &l)
	if err == nil && l.Format != orphan.LedgerFormat {
		err = errors.New("its format needs a newer Driftline")
	}
	return l, err
}

// readLedgers finds none, and no error, where the operator is not installed.
func readLedgers(ctx context.Context, f *fleet.Fleet, source fleet.Source, namespace string) (ledgers []storedLedger, err error) {
	objects, err := f.Objects(ctx, source)
	if err != nil {
		return nil, err
	}
	store := objects.Store
	r, err := store.Resolve(ctx, corev1.SchemeGroupVersion.WithKind("ConfigMap"))
	if errors.Is(err, kube.ErrNotRecorded) || errors.Is(err, kube.ErrAbsent) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	listed, err := store.List(ctx, r, namespace, LedgerLabel)
	for _, data := range listed {
		var stored corev1.ConfigMap
		if err := kube.Unmarshal(data, &stored); err != nil {
			return ledgers, err
		}
		ledger, err := DecodeLedger(&stored)
		if err != nil {
			return ledgers, fmt.Errorf("ConfigMap %s: %w", stored.Name, err)
		}
		ledgers = append(ledgers, storedLedger{ledger, LedgerSubject(&stored)})
	}
	return ledgers, err
}
